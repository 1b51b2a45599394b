"""Touching both copies of a card in one hand asks for the third finesse position."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.model.touches import may_hold

_THIRD = 3


class UnknownDupeDischarge(Convention):
    name, title = "unknown_dupe_discharge", "unknown dupe discharge"
    level, section = 16, "the-unknown-dupe-discharge-udd"
    is_rare = True

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if len(clue.touched) < 2 or clue.next_player == clue.receiver or clue.focus not in clue.new:
            return
        sight, candidates, twins = clue.sight, clue.candidates(clue.focus), 0
        if candidates & ~sight.needed:
            return  # the receiver takes it for trash, which comes to the same
        for order in clue.touched:
            twins |= clue.candidates(order) if order != clue.focus else 0
        twins &= candidates & ~sight.critical
        if not twins or clue.may_be_stall or clue.before.sight.is_deal:
            return
        is_plain = twins & sight.playable or (
            clue.focus == clue.chop and twins & clue.rules.saves(clue)
        )
        call = clue.signal(clue.finesse_position(clue.next_player, _THIRD), self.name)
        for discharge in clue.with_reaction(self.name, twins, call):
            is_sure = not clue.is_to_viewer and not is_plain
            yield discharge._replace(
                precedence=Precedence.OVERRIDING if is_sure else discharge.precedence,
                excused=tuple(o for o in clue.touched if clue.candidates(o) & twins),
            )

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        """Discarding the focus afterwards shows its holder what the other copy is."""
        if not discard.was_touched or not discard.sight.needed >> discard.identity & 1:
            return
        message = discard.before.message_on(discard.card)
        if message is None or message.believed[0].convention != self.name:
            return
        card = 1 << discard.identity
        held = may_hold(discard.plain, discard.mover, card)
        notes = ((held[0], card),) if len(held) == 1 else ()
        yield Interpretation(
            Purpose.TRANSFER, self.name, precedence=Precedence.EXCEPTION, notes=notes
        )
