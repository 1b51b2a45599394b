"""The conventions that a variant switches on. Each tells from its tables whether it applies."""
