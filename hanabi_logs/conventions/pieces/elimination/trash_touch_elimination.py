"""If a clue touches trash needlessly, a teammate holds the one card that the trash looks like."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.cards import sole
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.past import PastClue, clues_before
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.conventions.model.touches import has_clean_clue
from hanabi_logs.conventions.pieces.elimination.shared import (
    EliminationNotes,
    carried,
    holder_of,
    with_hand,
)
from hanabi_logs.rules import Identity, IdentitySet


class TrashTouchElimination(Convention):
    name, title = "trash_touch_elimination", "trash touch elimination"
    level, section = 18, "trash-touch-elimination-tte"
    is_rare = True

    def remember(self, before: Mind, plain: Mind) -> EliminationNotes | None:
        sight, last = plain.sight, plain.sight.last
        notes = carried(self.name, before, sight)
        assert last is not None
        if len(last.touched) > 1:
            card, giver = sole(_missing_beside_focus(before, sight)), last.seat
        elif found := _trash_taken_for_last_copy(before, sight):
            card, giver = found[0], found[1].message.sender
        else:
            return notes
        holder = None if card is None else holder_of(card, before, sight)
        if card is None or holder is None or holder in (giver, last.seat):
            return notes
        return with_hand(notes, card, sight.hands[holder], sight)

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        """A chop move, if the receiver discards the focus since they saw the real card."""
        if found := _trash_taken_for_last_copy(discard.before, discard.sight):
            _, clue = found
            if moved := clue.untouched_before(clue.new[0]):
                yield Interpretation(Purpose.CHOP_MOVE, self.name, moved=moved)


def _missing_beside_focus(before: Mind, sight: Sight) -> IdentitySet:
    """What needlessly touched trash would be taken for; empty if the clue touched none."""
    assert sight.last is not None
    new = [order for order in sight.last.touched if order not in before.gotten]
    trash = [order for order in new if sight.is_among(order, ~sight.needed)]
    useful = [order for order in new if order not in trash]
    if not trash or len(useful) != 1 or not has_clean_clue(before, useful[0]):
        return 0
    card = sight.cards[useful[0]]
    assert card is not None
    return sight.clue_sets[trash[0]] & sight.needed & ~before.gotten_identities() & ~(1 << card)


def _trash_taken_for_last_copy(before: Mind, sight: Sight) -> tuple[Identity, PastClue] | None:
    """If just-clued trash is discarded: the last copy that it looked like, and the clue."""
    last = sight.last
    if last is None or last.card is None or last.identity is None or not last.is_discard:
        return None
    if last.card not in sight.touched or before.sight.needed >> last.identity & 1:
        return None
    card = sole(sight.clue_sets[last.card] & sight.needed)
    if card is None or not sight.critical >> card & 1 or before.sight.is_endgame:
        return None
    clue = next((c for c in clues_before(before) if c.focus == last.card), None)
    return (card, clue) if clue and last.card in clue.new else None
