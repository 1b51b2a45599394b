"""A typed position, with the value of each move in it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hanabi_logs.conventions import Profile
from hanabi_logs.conventions.profiles import NONE
from hanabi_logs.engine import SeatView, State
from hanabi_logs.formats.position import TypedPosition, dealt_in_full, seen_by_mover
from hanabi_logs.review.from_a_seat import (
    SeatMoves,
    mind_in_position,
    profile_for_position,
    why_no_conventions,
)
from hanabi_logs.review.valued_moves import ValuedMove
from hanabi_logs.rules import Identity, Move
from hanabi_logs.wording import counted, listed


class ValuedPosition(NamedTuple):
    state: State
    profile: Profile | None  # None if no conventions are read
    moves: list[ValuedMove]  # best first; none once the game is over
    notes: list[str]  # what was assumed, and why there are no values
    dealt: tuple[int, ...] = ()  # the orders whose cards were dealt at random, to try moves

    @property
    def view(self) -> SeatView:
        return self.state.seen_by(self.state.to_move)

    @property
    def conventions(self) -> str:
        return self.profile.name if self.profile else NONE


def value_position(
    position: TypedPosition,
    conventions: Profile | str,
    effort: int = 1,
    *,
    tried: Sequence[Move] = (),
    seed: int = 0,
) -> ValuedPosition:
    """After the moves `tried`, if any. For those, `seed` deals the cards that are not named.

    Raises `HanabiLogsError` if the position is impossible, or a move illegal.
    """
    start, assumed, unnamed = dealt_in_full(position, seed) if tried else seen_by_mover(position)
    state, profile = start.apply(*tried), profile_for_position(conventions)
    view, obstacle = state.seen_by(state.to_move), why_no_conventions(state)
    profile = None if obstacle else profile
    moves = []
    if not state.is_over:
        mind = mind_in_position(profile, view) if profile else None
        moves = SeatMoves(view, mind, effort).every_move()
    notes = [*_assumptions(start, assumed)]
    if moves and moves[0].loss is None:
        notes.insert(0, f"The moves have no values: {_why_no_values(view, profile, obstacle)}.")
    return ValuedPosition(state, profile, moves, notes, unnamed if tried else ())


def _assumptions(start: State, assumed: Sequence[Identity]) -> Iterator[str]:
    if not assumed:
        return
    verb = "is" if len(assumed) == 1 else "are"
    taken = f"{counted(len(assumed), 'unlisted card')} {verb} taken to be among the discards"
    needed = [start.variant.short_name(card) for card in assumed if start.needed >> card & 1]
    if needed:
        yield f"{taken}, with spare copies of {listed(needed)}. List the discards to be exact."
    else:
        yield f"{taken}: only trash."


def _why_no_values(view: SeatView, profile: Profile | None, obstacle: str | None) -> str:
    if profile is None:
        return f"they need conventions{f', and {obstacle}' if obstacle else ''}"
    if view.rules.all_or_nothing:
        return "All or Nothing has no score but the perfect one"
    hidden = [
        f"{name}'s"
        for seat, name in enumerate(view.players)
        if seat != view.seat and any(view.cards[order] is None for order in view.hands[seat])
    ]
    if not hidden:
        return "no hand fits what the mover knows"
    return (
        f"{view.players[view.seat]} sees {listed(hidden)} cards, so name them all. "
        "Any trash will do for a card that does not matter"
    )
