"""The moves that might be best. Reading a clue is slow, so only the promising ones are read."""

from collections.abc import Callable, Iterator

from hanabi_logs.conventions import Appraisal, Mind, Profile, appraise
from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.reader.appraisal import team_would_know
from hanabi_logs.evaluation.valuing import SEARCH_FROM
from hanabi_logs.rules import IdentitySet, Move, MoveKind, identities_in, set_of

_SAFE_GUESS = 0.9  # the chance of playing above which a card that is not due is worth a look
_FEW_TOKENS = 2
_CLUES_READ = 4  # at effort 1
_STALLS_READ = 6  # at most, until one is true

# How promising a clue looks before it is read.
_WORTH_READING = 1.0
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
_LATE_DECK = 8


def card_moves(
    mind: Mind, legal: list[Move], chance_of_playing: Callable[[int], float], *, is_ending: bool
) -> list[Move]:
    """The plays that are due, and the usual discard. In the ending, guesses and any discard too."""
    sight, due = mind.sight, mind.plays(mind.seat)
    usual = [*reversed(mind.trash(mind.seat)), mind.chop(mind.seat)][0]
    may_discard = not due or sight.tokens < _FEW_TOKENS or sight.deck_size < _LATE_DECK

    def is_contender(move: Move) -> bool:
        if move.kind == MoveKind.DISCARD:
            return may_discard and (
                usual in (move.target, None) or (is_ending and sight.deck_size > 0)
            )
        return move.target in due or chance_of_playing(move.target) > (
            0 if is_ending else _SAFE_GUESS
        )

    return [move for move in legal if not move.is_clue and is_contender(move)]


def clue_moves(profile: Profile, mind: Mind, legal: list[Move], effort: int) -> Iterator[Move]:
    """Those of the promising clues that keep the conventions."""
    sight, clues = mind.sight, [move for move in legal if move.is_clue]
    if not clues:
        return
    look = _Look(mind)
    promise = {move: look.promise(move) for move in clues}
    may_stall = sight.is_endgame or not sight.may_discard or mind.is_locked(mind.seat)
    may_stall |= sight.deck_size <= SEARCH_FROM or mind.rules.discard_ban(mind) is not None
    found = 0
    for read, move in enumerate(sorted(promise, key=promise.__getitem__, reverse=True)):
        is_promising = promise[move] >= _WORTH_READING and read < _CLUES_READ * effort
        if not (is_promising or (may_stall and not found and read < _STALLS_READ * effort)):
            return
        clue = appraise(profile, mind, move)
        if clue.is_true and team_would_know(profile, clue) and _touches_fairly(mind, clue):
            found += 1
            yield move


def _touches_fairly(mind: Mind, clue: Appraisal) -> bool:
    """A bad touch is allowed to stop a loss, and once so few cards are needed that it is plain."""
    is_rescue = clue.fixed or mind.endangered(clue.receiver) in clue.kept
    is_late = mind.sight.is_endgame or mind.sight.deck_size < _LATE_DECK
    return not clue.bad_touches or bool(is_rescue) or is_late


class _Look:
    """A first look at each clue, by what it touches."""

    def __init__(self, mind: Mind) -> None:
        self.mind, self.sight = mind, (sight := mind.sight)
        self.gotten = mind.gotten_identities()
        self.is_late = sight.is_endgame or sight.deck_size < _LATE_DECK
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
