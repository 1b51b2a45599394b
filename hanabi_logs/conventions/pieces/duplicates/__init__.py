"""Clues that get the twin of a clued card played on purpose."""
