"""How promising each clue looks by what it touches, before the reader is asked about it."""

from typing import cast

from hanabi_logs.conventions import Mind
from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.evaluation.reach import ENDGAME_DECK
from hanabi_logs.rules import IdentitySet, Move, identities_in, set_of

WORTH_READING = 1.0
_FIX = 4.0
_PLAY = 3.0
_LINK = 0.5  # for each card that it would get on the way
_SAVE = 3.0
_EARLY_SAVE = 1.5
_TEMPO = 2.0
_BLUFF = 1.5
_STALL = 0.6  # on a 5, or on a touched card that it tells more of
_OTHER_CARD = 0.3
_BAD_TOUCH = 1.2
_LATE_BAD_TOUCH = 0.4
_LATER_SEAT = 0.02


def is_late(mind: Mind) -> bool:
    """Whether so few cards are needed that a bad touch will soon be plain to its holder."""
    return mind.sight.is_endgame or mind.sight.deck_size < ENDGAME_DECK


def plain_promise(mind: Mind, clue: Move) -> float:
    """For a team without conventions, where a clue on one card says the most."""
    sight, touched = mind.sight, cast(tuple[Order, ...], mind.sight.view.would_touch(clue))
    wanted = sight.playable & ~mind.outlook.played

    def worth(order: Order) -> float:
        if sight.is_among(order, wanted):
            return _PLAY if len(touched) == 1 or order in mind.gotten else _TEMPO
        if order not in mind.gotten and sight.is_among(order, sight.critical):
            return _EARLY_SAVE
        return _OTHER_CARD

    return max(map(worth, touched), default=0) + _LATER_SEAT * len(touched)


class FirstLook:
    def __init__(self, mind: Mind) -> None:
        self.mind, self.sight = mind, mind.sight
        self.gotten = mind.gotten_identities()
        self.is_late = is_late(mind)
        self.blind = self._blind_plays() if "finesse" in mind.rules else 0
        self.may_bluff = "bluff" in mind.rules and not mind.rules.is_guess

    def promise(self, clue: Move) -> float:
        mind, sight, seat = self.mind, self.sight, Seat(clue.target)
        touch = sight.view.touch_set(clue)
        touched = [order for order in sight.hands[seat] if sight.is_among(order, touch)]
        new = [order for order in touched if order not in mind.gotten]
        chop = mind.chop(seat)
        focus = chop if chop in new else max(new, default=None)
        worth = self._of_new_focus(focus, is_chop=focus == chop) if focus is not None else 0
        worth = max(worth, *(self._of_telling(o, touch) for o in sight.hands[seat]))
        useful = sight.needed & ~self.gotten
        for order in sorted(new, key=lambda order: order != focus):
            card = 1 << (sight.cards[order] or 0)
            bad_touch = _LATE_BAD_TOUCH if self.is_late else _BAD_TOUCH
            worth += _OTHER_CARD if card & useful else -bad_touch
            useful &= ~card
        return worth - _LATER_SEAT * sight.turns_between(mind.seat, seat)

    def _of_new_focus(self, focus: Order, *, is_chop: bool) -> float:
        sight, card = self.sight, self.sight.cards[focus]
        if card is None or not (sight.needed & ~self.gotten) >> card & 1:
            return 0
        links = set_of(sight.missing_below(card)) & ~self.mind.outlook.played
        if not links & ~(self.gotten | self.blind):
            return _PLAY + _LINK * min(links.bit_count(), 1)
        order = sight.stack_order
        if is_chop and (sight.critical | order.twos) >> card & 1:
            return _SAVE if self.mind.endangered(sight.holders[focus]) is not None else _EARLY_SAVE
        if self.may_bluff and links.bit_count() == 1 and self.blind & sight.playable:
            return _BLUFF
        return _STALL * (order.tops >> card & 1)

    def _of_telling(self, order: Order, touch: IdentitySet) -> float:
        """For what the clue tells of a gotten card, whether it touches it or not."""
        mind, sight = self.mind, self.sight
        if order not in mind.gotten:
            return 0
        is_touched = sight.is_among(order, touch)
        is_news = mind.inferred[order] & (~touch if is_touched else touch)
        if order in mind.outlook.misplays or sight.is_among(order, ~mind.inferred[order]):
            return _FIX * is_touched
        is_stuck = order not in mind.outlook.plays and sight.is_among(order, mind.outlook.playable)
        if is_stuck and (is_touched or is_news):
            return _TEMPO * (1 if is_touched else 0.5)
        card = sight.cards[order]
        links = set_of(sight.missing_below(card)) & ~self.gotten if card is not None else 0
        if is_touched and links and not links & ~self.blind and sight.is_among(order, sight.needed):
            return _TEMPO
        return _STALL * bool(is_touched and is_news)

    def _blind_plays(self) -> IdentitySet:
        """What teammates could play from their finesse positions, one card after another."""
        sight, members = self.sight, 0
        near = self.mind.outlook.playable
        for card in identities_in(near):
            near |= sight.stack_order.next_up[card]
        for seat in sight.seats_after(self.mind.seat):
            for order in self.mind.finesse_positions(seat):
                if not sight.is_among(order, near):
                    break
                members |= 1 << (sight.cards[order] or 0)
        return members
