"""What the team will play on the strength of the clues given so far."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from hanabi_logs.conventions.beliefs.table import within
from hanabi_logs.rules import IdentitySet

if TYPE_CHECKING:
    from hanabi_logs.conventions.beliefs.mind import Mind


class Outlook(NamedTuple):
    plays: tuple[int, ...]  # the orders that will be played, lower ranks first
    misplays: tuple[int, ...]  # the orders that will be played and fail, unless they are fixed
    played: IdentitySet  # what `plays` adds to the stacks, as far as this seat knows
    playable: IdentitySet  # after that


def outlook_of(mind: Mind) -> Outlook:
    table = mind.table
    waiting = _beliefs_once_resolved(mind)
    rules_out_played = "good_touch" in mind.profile
    plays: list[int] = []
    misplays: list[int] = []
    played, playable = 0, table.playable

    def is_due(order: int) -> bool:
        return within(waiting[order] & ~played if rules_out_played else waiting[order], playable)

    while (order := next(filter(is_due, waiting), None)) is not None:
        del waiting[order]
        card = mind.identity(order)
        if card is None:
            plays.append(order)
        elif playable >> card & 1:
            plays.append(order)
            played |= 1 << card
            playable = playable & ~(1 << card) | table.ladders.above[card]
        else:
            misplays.append(order)
    return Outlook(tuple(plays), tuple(misplays), played, playable)


def _beliefs_once_resolved(mind: Mind) -> dict[int, IdentitySet]:
    """The gotten cards, covers first. A focus that is read rightly is as good as known."""
    orders = [*mind.links, *(order for order in mind.inferred if order in mind.gotten)]
    beliefs = {order: mind.inferred[order] for order in orders}
    for promise in mind.promises:
        meant = promise.meant
        is_shown = meant and (meant.blind_plays or not promise.saves)
        if meant and is_shown and beliefs[promise.focus] >> meant.identity & 1:
            beliefs[promise.focus] = 1 << meant.identity
    return beliefs
