"""Clues that touch trash on purpose."""
