"""The values that conventions are written against. Nothing here reads a move."""
