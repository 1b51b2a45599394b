"""The small choices on which teams differ."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Switches:
    """The defaults are H-Group's."""

    color_saves: bool = True  # a colour clue on the chop may be a save
    early_saves: bool = True  # a clue may be a save even if its receiver has a card to play
    two_saves_up_to: int = 6  # the largest table at which 2s are saved
    strict: bool = True  # not acting on a clue, or not saving a card with a twin left, is a fault
    screams_move_chop: bool = True  # a scream discard is a last resort, and moves the next chop
