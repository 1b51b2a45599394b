"""Clues that look like a finesse, and get an unrelated card played."""
