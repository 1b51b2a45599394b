"""The words in which a review judges a move."""

from enum import StrEnum


class Verdict(StrEnum):
    """Only `MISTAKE` accuses anyone."""

    MISTAKE = "mistake"  # from this seat, a clearly better move existed
    INACCURACY = "inaccuracy"  # no convention was broken, but another move was worth more
    CONSEQUENCE = "consequence"  # a reasonable move, undone by an earlier finding
    GAMBLE = "gamble"  # a risk taken knowingly
    LUCK = "luck"  # a normal move punished by unseen cards, or the deal itself
    FORCED = "forced"  # no safe move existed
    UNCLASSIFIED = "unclassified"  # odd, but maybe a convention that we do not read
