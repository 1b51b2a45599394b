"""The clues that model players give: play clues, prompts, finesses, saves and stalls."""

from hanabi_logs.bots.habitual.memory import last_copies
from hanabi_logs.engine.bits import bit, is_within
from hanabi_logs.engine.records import MAX_CLUE_VALUES, NONE, Book, MoveRecord, Position
from hanabi_logs.rules import MoveKind
from training.compiling import kernel
from training.model_team.team import (
    Team,
    chop_of,
    following,
    pace,
    seat_after,
)

_COLOR_CLUE, _RANK_CLUE = int(MoveKind.COLOR_CLUE), int(MoveKind.RANK_CLUE)
_LATE_DECK = 8
_NO_NUMBER = 0  # a clue that tells nothing of any card, and only spends the token

# What a clue is worth, where getting one card played is 1.
USELESS = -9.0
_KEPT_CARD = 0.3
_KEPT_LAST_COPY = 0.2  # on top of that
_TEMPO = 0.2  # the card plays at once
_LEADS_ON = 0.2
_LATE_LEADS_ON = 1.0
_SIGNAL = 0.9
_RESCUE = 3.0
_BAD_TOUCH = 0.9
_LATE_BAD_TOUCH = 0.2  # so few cards are needed that the holder will soon know
_LATER_SEAT = 0.02


@kernel
def best_clue(book: Book, position: Position, team: Team, rescue: int, move: MoveRecord) -> float:
    """Write the best clue into `move`, and return its worth. `rescue` is a card to keep."""
    best = USELESS
    wanted = (team.reach | following(team, team.reach & team.in_sight)) & position.needed
    listeners = book.num_players if position.turns_left == NONE else position.turns_left
    for steps in range(1, listeners):
        seat = seat_after(book, position.seat, steps)
        targets = 0
        for place in range(position.hand_sizes[seat]):
            order = position.hands[seat, place]
            card = bit(team.cards[order])
            if order == rescue or (card & wanted and (team.gotten[order] or card & ~team.claimed)):
                targets |= card
        signalled = _signalled(position, team, seat) if targets & team.untouchable else NONE
        worth = _SIGNAL + _RESCUE * (signalled == rescue)
        if signalled != NONE and worth > best:
            best, move.kind, move.target, move.value = worth, _RANK_CLUE, seat, _NO_NUMBER
        for kind in range(_COLOR_CLUE, _RANK_CLUE + 1 if targets else 0):
            for value in range(MAX_CLUE_VALUES):
                touch = _touch_set(book, kind, value)
                if touch & targets:
                    worth = _worth(book, position, team, seat, touch, rescue) - _LATER_SEAT * steps
                    if worth > best:
                        best, move.kind, move.target, move.value = worth, kind, seat, value
    return best


@kernel
def _signalled(position: Position, team: Team, seat: int) -> int:
    """A card that no clue can touch, to be played or kept. Teams get it by a signal."""
    chop = chop_of(position, team, seat)
    for place in range(position.hand_sizes[seat]):
        order: int = position.hands[seat, place]
        card = bit(team.cards[order]) & team.untouchable & position.needed & ~team.claimed
        if card & team.reach or (order == chop and card & last_copies(position)):
            return order
    return NONE


@kernel
def _is_late(book: Book, position: Position) -> bool:
    return bool(book.deck_size - position.next_order < _LATE_DECK)


@kernel
def _touch_set(book: Book, kind: int, value: int) -> int:
    """0 for a clue that the variant does not have."""
    return max(0, int(book.color_touch[value] if kind == _COLOR_CLUE else book.rank_touch[value]))


@kernel
def _worth(book: Book, position: Position, team: Team, seat: int, touch: int, rescue: int) -> float:
    focus = _focus(position, team, seat, touch)
    card = bit(team.cards[focus])
    if card & team.claimed and not team.gotten[focus]:
        return USELESS
    if card & team.reach & position.needed:
        worth = 1 + _TEMPO * (card & position.playable != 0)
    elif card & position.needed and _connection(book, position, team, seat, card) != NONE:
        worth = 2.0
    elif focus == rescue:
        worth = 0.0
    else:
        return USELESS
    if worth and following(team, card) & team.claimed and position.turns_left == NONE:
        worth += _LATE_LEADS_ON if _is_late(book, position) else _LEADS_ON
    if rescue != NONE and seat == seat_after(book, position.seat, 1):
        worth += _RESCUE * (focus == rescue or card & position.playable != 0)
    return float(worth) + _side_effects(book, position, team, seat, touch, focus)


@kernel
def _side_effects(
    book: Book, position: Position, team: Team, seat: int, touch: int, focus: int
) -> float:
    """What the other cards that a clue touches add to its worth."""
    useful, worth = position.needed & ~team.claimed & ~bit(team.cards[focus]), 0.0
    for place in range(position.hand_sizes[seat]):
        order = position.hands[seat, place]
        card = bit(team.cards[order])
        if card & touch and order != focus and not team.gotten[order]:
            if card & useful:
                worth += _KEPT_CARD + _KEPT_LAST_COPY * (card & last_copies(position) != 0)
            else:
                worth -= _LATE_BAD_TOUCH if _is_late(book, position) else _BAD_TOUCH
            useful &= ~card
    return worth


@kernel
def _focus(position: Position, team: Team, seat: int, touch: int) -> int:
    """The chop, else the newest card that is newly touched, else the newest."""
    chop, focus, is_new = chop_of(position, team, seat), NONE, False
    for place in range(position.hand_sizes[seat]):
        order: int = position.hands[seat, place]
        if bit(team.cards[order]) & touch:
            if order == chop:
                return order
            if not (is_new and team.gotten[order]):
                focus, is_new = order, not team.gotten[order]
    return focus


@kernel
def _connection(book: Book, position: Position, team: Team, receiver: int, card: int) -> int:
    """The card that a clue on `card` would prompt, or finesse from a third hand; or NONE."""
    if position.turns_left != NONE:
        return NONE
    for steps in range(1, book.num_players):
        seat = seat_after(book, position.seat, steps)
        may_be_blind = seat != receiver and pace(book, position) >= 0
        for place in range(position.hand_sizes[seat] - 1, -1, -1):
            order: int = position.hands[seat, place]
            link = bit(team.cards[order])
            is_link = link & team.reach and team.next_up[team.cards[order]] & card
            if is_link and (team.gotten[order] or (may_be_blind and link & ~team.claimed)):
                return order
            may_be_blind &= team.gotten[order] != 0
    return NONE


@kernel
def take_clue(book: Book, position: Position, team: Team, move: MoveRecord) -> None:
    """Let the team understand a clue that `best_clue` or `stall_clue` chose."""
    seat, touch = move.target, _touch_set(book, move.kind, move.value)
    focus = _focus(position, team, seat, touch)
    if focus == NONE:
        signalled = _signalled(position, team, seat)
        if signalled != NONE:
            team.gotten[signalled], team.beliefs[signalled] = True, bit(team.cards[signalled])
        return
    card = bit(team.cards[focus])
    link = NONE if card & team.reach else _connection(book, position, team, seat, card)
    if link != NONE:
        team.gotten[link], team.beliefs[link] = True, bit(team.cards[link])
        team.beliefs[focus] = card
    elif card & team.reach:
        look_alikes = position.clue_sets[focus] & touch & (team.reach | position.playable)
        team.beliefs[focus] = card | look_alikes & position.needed & ~team.claimed
    elif not team.gotten[focus] and is_within(card, last_copies(position)):
        team.beliefs[focus] = team.beliefs[focus] & last_copies(position) or card
    for place in range(position.hand_sizes[seat]):
        order = position.hands[seat, place]
        team.gotten[order] |= bit(team.cards[order]) & touch != 0


@kernel
def stall_clue(book: Book, position: Position, team: Team, move: MoveRecord) -> None:
    """Write a clue that asks for nothing: one on a last copy that is still untold, if any is."""
    move.kind, move.target, move.value = _RANK_CLUE, seat_after(book, position.seat, 1), _NO_NUMBER
    for steps in range(1, book.num_players):
        seat = seat_after(book, position.seat, steps)
        for place in range(position.hand_sizes[seat]):
            order = position.hands[seat, place]
            card = bit(team.cards[order])
            if card & last_copies(position) and team.beliefs[order] != card:
                for kind in range(_RANK_CLUE, _COLOR_CLUE - 1, -1):
                    for value in range(MAX_CLUE_VALUES):
                        touch = _touch_set(book, kind, value)
                        is_news = card & touch and team.beliefs[order] & ~touch
                        if is_news and _focus(position, team, seat, touch) == order:
                            move.kind, move.target, move.value = kind, seat, value
                            return
