"""Rules on a costly move without conventions, from the mover's seat.

A mistake needs a proof from clues and counting. Weighing the alternatives can withdraw one, and
tells luck from a gamble, but never makes one: it does not know what the team's clues mean.
"""

from collections.abc import Callable

from hanabi_logs.review.judge.choice import Choice
from hanabi_logs.review.judge.lost_cards import rule_on_lost_card, rule_on_strike
from hanabi_logs.review.judge.lost_turns import rule_on_clue, rule_on_missed_play, rule_on_timing
from hanabi_logs.review.judge.rulings import Ruling

# The first that has something to say decides.
_RULES: tuple[Callable[[Choice], Ruling | None], ...] = (
    rule_on_strike,
    rule_on_lost_card,
    rule_on_missed_play,
    rule_on_clue,
)


def rule_from_seat(choice: Choice) -> Ruling:
    """The ruling on a move that struck, threw a card away, or lowered the best score."""
    return next(filter(None, (rule(choice) for rule in _RULES)), None) or rule_on_timing(choice)
