"""The words for what a ruling is about. They are stored in libraries, so none may change."""

from enum import StrEnum


class Kind(StrEnum):
    # Departures, which may be mistakes.
    MISSED_SAVE = "missed_save"
    MISLEADING_CLUE = "misleading_clue"
    BAD_TOUCH = "bad_touch"
    MISSED_FINESSE = "missed_finesse"
    MISSED_PLAY = "missed_play"
    WRONG_CARD = "wrong_card"
    PLAYED_A_SAVE = "played_a_save"
    PLAYED_TOO_EARLY = "played_too_early"
    UNASKED_PLAY = "unasked_play"
    DISCARDED_CLUED = "discarded_clued"
    WRONG_DISCARD = "wrong_discard"
    # Damage done by a move that is not itself at fault.
    STRIKE = "strike"
    LAST_COPY_LOST = "last_copy_lost"
    NEEDED_CARD_LOST = "needed_card_lost"
