"""Where the cards are that a position does not list."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from hanabi_logs.formats.fillers import match_fillers
from hanabi_logs.rules import Identity, IdentitySet, MalformedLogError, Variant, set_of
from hanabi_logs.wording import listed


class Gap(NamedTuple):
    """A place in a hand or the deck whose card is not named."""

    order: int
    allowed: IdentitySet
    is_touched: bool = False
    name: str = ""  # `Bob's slot 1`


def still_in_play(
    variant: Variant, unlisted: Counter[Identity], gaps: list[Gap], needed: int, held: int
) -> Counter[Identity]:
    """The unlisted copies that fill the gaps. The others are taken to have been discarded.

    Last copies are kept first, then other needed cards, so that no more is lost than must be. The
    trash that is kept is mixed, and like the clued cards, so that counting proves little from it.
    `held` has the identities that are named in a hand or the deck.
    """
    _check_clues(variant, unlisted, gaps)
    clued = 0
    for gap in gaps:
        clued |= gap.allowed * gap.is_touched

    def rank(copy: tuple[Identity, int]) -> tuple[int, ...]:
        card, number = copy
        is_held, face = held >> card & 1, variant.faces[card]
        if needed >> card & 1:
            return 0, number + is_held, -is_held, -face[1]
        return 1, number, -(clued >> card & 1), (face[1] - face[0]) % variant.stack_size

    kept: list[Identity] = []
    copies = [(card, number) for card, count in unlisted.items() for number in range(count)]
    for card, _ in sorted(copies, key=rank):
        if len(kept) < len(gaps) and _have_room([*kept, card], gaps):
            kept.append(card)
    if lost := [card for card in +unlisted if (needed & ~held & ~set_of(kept)) >> card & 1]:
        raise MalformedLogError(
            "the deck and the hidden cards cannot hold all that is still needed: there is no room "
            f"for {listed([variant.short_name(card) for card in lost])}. "
            "Put the cards that were lost under Discards, or raise Cards left"
        )
    return Counter(kept)


def fill_gaps(
    cards: Counter[Identity], gaps: list[Gap], needed: IdentitySet, rng: Random
) -> dict[int, Identity]:
    """By order, these cards at random. A clued card is a useful one, if its clues allow that."""
    pool, filled = sorted(cards.elements()), {}
    rng.shuffle(pool)
    waiting = sorted(gaps, key=lambda gap: gap.allowed.bit_count())
    while waiting:
        gap, *waiting = waiting
        narrow = {other.order: other.allowed for other in waiting if set_of(pool) & ~other.allowed}
        tries = sorted(pool, key=lambda card: gap.is_touched and not needed >> card & 1)
        filled[gap.order] = next(
            card
            for card in tries
            if gap.allowed >> card & 1
            and match_fillers(narrow, Counter(pool) - Counter([card])) is not None
        )
        pool.remove(filled[gap.order])
    return filled


def _check_clues(variant: Variant, unlisted: Counter[Identity], gaps: list[Gap]) -> None:
    allowed = {}
    for gap in (gap for gap in gaps if gap.allowed != variant.all_identities):
        allowed[gap.order] = gap.allowed
        if match_fillers(allowed, unlisted) is None:
            raise MalformedLogError(
                f"no card is left for {gap.name}: every copy that fits its clues is elsewhere"
            )


def _have_room(cards: Iterable[Identity], gaps: list[Gap]) -> bool:
    """Whether each card can have a gap of its own. Gaps that allow the same are of one kind."""
    kinds = Counter(gap.allowed for gap in gaps)
    fits = {
        index: set_of(kind for kind, allowed in enumerate(kinds) if allowed >> card & 1)
        for index, card in enumerate(cards)
    }
    return match_fillers(fits, Counter(dict(enumerate(kinds.values())))) is not None
