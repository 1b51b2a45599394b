"""Chop moving a playable card gets a blind play from the next player, and then that card."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.model.touches import has_clean_clue
from hanabi_logs.conventions.pieces.stalls.shared import had_better_than_five


class ChopMoveIgnition(Convention):
    name, title = "chop_move_ignition", "chop move ignition"
    level, section = 21, "the-chop-move-ignition-cmi-with-1-card-chop-moved"
    is_rare = True

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if clue.next_player == clue.receiver or not (moved := _moved(clue)):
            return
        sight, target = clue.sight, moved[-1]
        playable = clue.candidates(target) & sight.playable & clue.unclaimed
        call = clue.signal(clue.finesse_position(clue.next_player), self.name)
        if not playable or call is None:
            return
        if not clue.is_to_viewer and not _is_needless(clue, moved):
            return
        trash = [*moved[:1]] if len(moved) > 1 else []
        trash += clue.new if clue.is_known_trash else []
        yield Interpretation(
            Purpose.PLAY,
            self.name,
            target,
            playable,
            (call,),
            Precedence.ON_REACTION if clue.is_to_viewer else Precedence.EXCEPTION,
            notes=tuple((order, sight.possible[order] & ~sight.needed) for order in trash),
        )


def _moved(clue: Clue) -> tuple[Order, ...]:
    """The cards that the clue seems to move, as a 5's chop move or a trash chop move."""
    before = clue.before
    if not clue.new or clue.chop in clue.touched or before.sight.is_endgame:
        return ()
    if not clue.unclaimed & ~before.sight.playable & ~before.sight.critical:
        return ()  # each card left could be given a clue of its own
    if clue.rank != 5:
        return clue.untouched_before(clue.new[0]) if clue.is_known_trash else ()
    older = clue.untouched_before(clue.new[0])
    if len(older) != 1:
        return ()
    may_stall = before.is_early_game or clue.may_be_stall
    # The receiver does not see the playable chop that rules out a stall.
    is_stall = may_stall and not (clue.is_to_viewer or had_better_than_five(clue))
    return () if is_stall else older


def _is_needless(clue: Clue, moved: tuple[Order, ...]) -> bool:
    """Whether the playable card could have been clued, and the chop is not worth keeping."""
    chop = clue.candidates(moved[0])
    has_twin = any(clue.candidates(order) == chop for order in clue.hand if order != moved[0])
    is_spare = len(moved) == 1 or has_twin or not chop & clue.sight.needed
    return is_spare and has_clean_clue(clue.before, moved[-1])
