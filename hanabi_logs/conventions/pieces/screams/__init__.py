"""Discards made in place of a play, to warn a teammate or to win back a clue."""
