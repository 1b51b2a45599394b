"""What conventions can expect of a player, and how firmly a team is held to them."""

from enum import Enum, IntEnum, auto


class Duty(Enum):
    """A convention lists those that it lays down in `expects`, and lifts one in `excuses`."""

    TRUE_CLUES = auto()  # give no clue that will be misread
    CLEAN_CLUES = auto()  # touch no trash and no duplicate
    PLAY = auto()  # make a play that is due
    WAIT = auto()  # play no card that is not due
    PLAY_THE_FOCUS = auto()  # and no other card that the clue touched
    USUAL_DISCARD = auto()  # known trash first, then the chop
    STOP_MISPLAYS = auto()
    SAVE = auto()  # laid down card by card, in `protects`
    NO_DISCARD = auto()  # laid down turn by turn, in `bans_discard`


# What a player sets aside when they play or discard as a signal.
SIGNAL_DUTIES = (Duty.PLAY, Duty.WAIT, Duty.PLAY_THE_FOCUS, Duty.USUAL_DISCARD, Duty.NO_DISCARD)


class Strictness(IntEnum):
    """The lower it is, the more excuses the team has."""

    HABITS = auto()  # nothing was agreed
    LOOSE = auto()  # the `strict` switch is off
    GUESSED = auto()  # we chose the conventions, and the team may play more or fewer
    NAMED = auto()
