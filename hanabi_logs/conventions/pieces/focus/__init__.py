"""Which card a clue is about."""
