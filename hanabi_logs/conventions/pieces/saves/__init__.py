"""Which cards are saved on the chop, and with which clue."""
