"""Clues that ask for the card they touch, and clues that take that back."""
