"""Moves that get two or three blind plays at once."""
