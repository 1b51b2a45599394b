"""What the bluffs have in common."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.interpretation import (
    Connection,
    Interpretation,
    Purpose,
)
from hanabi_logs.rules import Identity, IdentitySet, identities_in, set_of


def looks_like_finesse(clue: Clue, card: Identity) -> bool:
    """Whether a play clue on this card would make the next player play blind."""
    absent, plain = clue.absent_below(card), clue.plain
    if not absent or not clue.sight.playable >> absent[0] & 1:
        return False
    position = clue.finesse_position(clue.next_player)
    if position is not None and clue.is_answer(position):
        return True
    prompts = (o for o in clue.sight.hands[clue.next_player] if o in clue.before.sight.touched)
    return not any(
        plain.inferred[order] >> absent[0] & 1 and plain.inferred[order] & ~clue.sight.playable
        for order in prompts
        if order != clue.focus
    )


def one_away(clue: Clue) -> IdentitySet:
    """What the focus could be that needs exactly one more card before it can play."""
    return set_of(
        card for card in identities_in(clue.useful(clue.focus)) if len(clue.absent_below(card)) == 1
    )


def connects(clue: Clue, order: Order) -> bool:
    """Whether the receiver would take a blind play of this card for a true finesse."""
    card, sight = clue.seen(order), clue.sight
    if card is None:
        return False
    leads_to = sight.stack_order.next_up[card]
    gotten = clue.before.gotten_identities(without=clue.receiver)
    while leads_to & gotten:
        leads_to = sight.stack_order.next_up[leads_to.bit_length() - 1]
    if clue.rank is None:
        leads_to = sight.stack_order.suit_of[card] & ~(1 << card) & sight.needed
    return bool(leads_to & sight.possible[clue.focus])


def bluffs(clue: Clue, name: str, targets: IdentitySet) -> Iterator[Interpretation]:
    """A bluff with one of `targets` as its focus, if the next player can be bluffed."""
    bluffed = clue.next_player
    if not targets or clue.is_finessed(bluffed) or (bluffed == clue.receiver and clue.rank is None):
        return
    call = clue.signal(clue.finesse_position(bluffed), name)
    if call is None or connects(clue, call.order):
        return
    if targets := set_of(card for card in identities_in(targets) if looks_like_finesse(clue, card)):
        yield Interpretation(Purpose.BLUFF, name, clue.focus, targets, (call,))


def bluff_targets(clue: Clue) -> IdentitySet:
    """What the focus of a single bluff could be: a card that is one away, or a 3."""
    return one_away(clue) | clue.useful(clue.focus) & clue.sight.stack_order.threes


def two_calls(clue: Clue, name: str) -> tuple[Connection | None, Connection | None]:
    """The blind plays of the next two players. The second may be the card above the first."""
    sight = clue.sight
    first = clue.signal(clue.finesse_position(clue.next_player), name)
    order = clue.finesse_position(sight.next_seat(clue.next_player))
    if first is None or (card := clue.seen(first.order)) is None:
        return first, clue.signal(order, name)
    return first, clue.signal(order, name, sight.stack_order.after_playing(sight.playable, card))
