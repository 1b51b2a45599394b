"""If a player skips their own play to give the only clue there is, it asks for an extra card."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence
from hanabi_logs.conventions.pieces.play_clues.shared import as_play_clue


class OccupiedPlayClue(Convention):
    name, title = "occupied_play_clue", "occupied play clue"
    level, section = 20, "the-occupied-play-clue--the-occupied-finesse-opc"
    is_rare = True

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if (
            clue.next_player == clue.receiver
            or clue.focus not in clue.new
            or not _is_occupied(clue)
        ):
            return
        if clue.focus == clue.chop and clue.rules.saves(clue) & clue.sight.possible[clue.focus]:
            yield from as_play_clue(clue, self.name)
        elif clue.may_be_plain_play:
            for play in clue.plays(clue.focus):
                if len(play.blind_plays) == 1:
                    yield play._replace(convention=self.name, precedence=Precedence.OVERRIDING)


def _is_occupied(clue: Clue) -> bool:
    """Whether the giver had a play, and leaves the next player with nothing but a discard."""
    before, sight = clue.before, clue.before.sight
    if not before.plays(clue.giver) or sight.is_endgame or before.is_busy(clue.next_player):
        return False
    useful = sight.playable & ~before.gotten_identities()
    for seat in clue.sight.seats_after(clue.next_player):
        if seat == clue.viewer:
            continue
        cards = [order for order in before.finesse_positions(seat) if order not in clue.touched]
        if before.endangered(seat) in cards or any(sight.is_among(o, useful) for o in cards):
            return False
    return True
