"""The conventions of variants. Each works out from the variant's rules whether it applies."""
