"""Reads the move in a language model's answer."""

from hanabi_logs.formats.answers.finding import parse_move
from hanabi_logs.formats.answers.phrases import move_phrases, seat_names, touches_text

__all__ = ["move_phrases", "parse_move", "seat_names", "touches_text"]
