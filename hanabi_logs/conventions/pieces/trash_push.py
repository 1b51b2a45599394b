"""Touching known trash on the chop pushes the next untouched card on to the stacks."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation


class TrashPush(Convention):
    name, title = "trash_push", "trash push"
    level, section = 14, "the-trash-push"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if (pushed := pushed_card(clue)) is not None:
            yield from forward_plays(clue, pushed, self.name)


def pushed_card(clue: Clue) -> Order | None:
    return next_to_chop(clue) if clue.chop in clue.touched and clue.is_known_trash else None


def next_to_chop(clue: Clue) -> Order | None:
    """The receiver's new chop, once the clue has touched the old one."""
    return clue.plain.chop(clue.receiver)


def forward_plays(clue: Clue, order: Order, name: str) -> Iterator[Interpretation]:
    """An untouched card of the receiver's is to be played, after teammates who move first."""
    between, giver = clue.sight.turns_between, clue.giver
    for play in clue.plays(order):
        if all(between(giver, link.seat) < between(giver, clue.receiver) for link in play.asked):
            yield play._replace(convention=name)
