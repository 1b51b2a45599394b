"""Discarding a known, needed, touched card says that a teammate's touched card is its twin."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.engine import Event
from hanabi_logs.rules import MoveKind


class SarcasticDiscard(Convention):
    name = "sarcastic_discard"

    def observe(self, before: Mind, mind: Mind, event: Event) -> None:
        table, order, card = mind.table, event.move.target, event.identity
        if event.move.kind != MoveKind.DISCARD or card is None or order not in table.touched:
            return
        if before.inferred[order] != 1 << card or not table.needed >> card & 1:
            return
        touched = [table.touched.intersection(hand) for hand in table.hands]
        if any(before.inferred[other] == 1 << card for other in touched[event.seat]):
            return  # the twin is in the same hand
        others = table.seats_after(event.seat)
        seen = (seat for seat in others if any(table.cards[o] == card for o in touched[seat]))
        holder = next(seen, mind.seat)
        if holder not in others:
            return
        candidates = [other for other in touched[holder] if table.possible[other] >> card & 1]
        if len(candidates) == 1:
            mind.note(candidates[0], 1 << card)
