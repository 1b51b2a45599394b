"""Touching known trash on the chop asks its holder to play the next untouched card."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.trash.shared import pushed_card


class TrashPush(Convention):
    name, title = "trash_push", "trash push"
    level, section = 14, "the-trash-push"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if (pushed := pushed_card(clue)) is not None:
            for play in clue.plays(pushed):
                if all(clue.moves_before_receiver(link.seat) for link in play.connections):
                    yield play._replace(convention=self.name)
