"""A position from one seat. It is built from that seat's view, so it cannot tell them more."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import structs

from hanabi_logs.engine import Board, Event, SeatView
from hanabi_logs.engine.words import move_name
from hanabi_logs.review import Belief
from hanabi_logs.rules import Identity, MoveKind, Twist, set_of
from hanabi_logs.views.board.choices import BoardChoice
from hanabi_logs.views.board.frames import NO_BELIEFS, Frame, HeldCard, frame_of

# What players hear in place of a clue's value, by its kind.
_NOISES = {
    Twist.DUCK: {MoveKind.COLOR_CLUE: "quack", MoveKind.RANK_CLUE: "quack"},
    Twist.COW_AND_PIG: {MoveKind.COLOR_CLUE: "moo", MoveKind.RANK_CLUE: "oink"},
}


def seat_frame(
    view: SeatView,
    *,
    beliefs: Mapping[int, Belief] = NO_BELIEFS,
    choices: Sequence[BoardChoice] = (),
) -> Frame:
    """Only the seat's own beliefs are kept: a teammate's rest on the cards that it cannot see."""
    own = [] if keeps_secrets(view) else [o for o in view.hands[view.seat] if o in beliefs]
    before = view.at(max(view.turn - 1, 0))
    frame = frame_of(before, view, beliefs={o: beliefs[o] for o in own}, choices=choices)
    if view.variant.has_twist(Twist.THROW_IT_IN_A_HOLE):
        frame = _without_the_hole(_without_the_outcome(frame, before, view), view)
    if noises := next((_NOISES[twist] for twist in _NOISES if view.variant.has_twist(twist)), None):
        frame = _without_the_clue(frame, view, noises)
    return frame


def keeps_secrets(board: Board) -> bool:
    """Whether the variant hides from the players some facts that a `SeatView` holds."""
    return board.variant.has_twist(Twist.THROW_IT_IN_A_HOLE, *_NOISES)


def cards_seen(view: SeatView) -> tuple[Identity | None, ...]:
    """As `view.cards`, but nobody sees a card that they throw in the hole themselves."""
    if not view.variant.has_twist(Twist.THROW_IT_IN_A_HOLE):
        return view.cards
    own = {play.move.target for play in _plays(view) if _is_blind(play, view, view.seat)}
    return tuple(None if order in own else card for order, card in enumerate(view.cards))


def _without_the_clue(frame: Frame, view: SeatView, noises: Mapping[MoveKind, str]) -> Frame:
    """Only its giver knows what a clue was. The others learn which cards it touched."""
    event = view.event
    if not (frame.last and event and event.move.is_clue) or event.seat == view.seat:
        return frame
    noise = noises[event.move.kind]
    slots = [str(view.slot(order)) for order in reversed(event.touched)]
    where = f"slot{'s' * (len(slots) > 1)} {', '.join(slots)}" if slots else "no card"
    text = f"{view.players[event.seat]} {noise}s at {view.players[event.move.target]} ({where})"
    return structs.replace(
        frame, text=text, last=structs.replace(frame.last, move=None, clue=noise)
    )


def _without_the_outcome(frame: Frame, before: SeatView, view: SeatView) -> Frame:
    event = view.event
    if not (frame.last and event and event.move.kind == MoveKind.PLAY):
        return frame
    card = cards_seen(view)[event.move.target]
    named = "" if card is None else f" ({view.variant.card_name(card)})"
    what = move_name(before, event.move).removeprefix("play ")
    text = f"{view.players[event.seat]} throws {what}{named} in the hole"
    return structs.replace(frame, text=text, last=structs.replace(frame.last, misplayed=False))


def _without_the_hole(frame: Frame, view: SeatView) -> Frame:
    """Without the stacks and the strikes, and all that is counted from them."""
    discards = tuple(e.move.target for e in view.events if e.move.kind == MoveKind.DISCARD)
    unseen = [_unseen_by(seat, view, discards) for seat in range(view.num_players)]

    def recounted(card: HeldCard, seat: int) -> HeldCard:
        left = set_of(identity for identity, copies in unseen[seat].items() if copies)
        return structs.replace(card, proven=card.by_clues & left)

    return structs.replace(
        frame,
        hands=[[recounted(card, seat) for card in hand] for seat, hand in enumerate(frame.hands)],
        unseen=[list(copies.values()) for copies in unseen],
        discards=discards,
        stacks=None,
        score=None,
        max_score=None,
        strikes=None,
        playable=0,
        needed=view.variant.all_identities,
        critical=0,
        measures=(),
    )


def _unseen_by(seat: int, view: SeatView, discards: Sequence[int]) -> dict[Identity, int]:
    """By identity, the copies left once those that both `seat` and the onlooker saw are counted."""
    held = [order for holder, hand in enumerate(view.hands) if holder != seat for order in hand]
    thrown = [play.move.target for play in _plays(view) if not _is_blind(play, view, seat)]
    cards = cards_seen(view)
    seen = Counter(cards[order] for order in (*held, *thrown, *discards))
    return {card: view.variant.copies[card] - seen[card] for card in view.variant.faces}


def _plays(view: SeatView) -> list[Event]:
    return [event for event in view.events if event.move.kind == MoveKind.PLAY]


def _is_blind(play: Event, view: SeatView, seat: int) -> bool:
    """Whether `seat` never saw the card: it was their own, or came straight from the deck."""
    order = play.move.target
    from_deck = order == len(view.cards) - 1 and view.at(play.turn - 1).holder(order) is None
    return play.seat == seat or from_deck
