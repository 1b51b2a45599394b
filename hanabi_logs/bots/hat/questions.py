"""How a hand becomes a number: the answers to yes-or-no questions that everyone can work out.

Each question splits the numbers that are left between its two answers, so a likely answer keeps
room for further questions, as in arithmetic coding.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from hanabi_logs.rules import Identity, IdentitySet, identities_in, set_of

HandSets: TypeAlias = tuple[IdentitySet, ...]  # what each card may be, oldest first


class Stock(NamedTuple):
    """The public facts that questions depend on."""

    needed_by_wait: tuple[IdentitySet, ...]  # [plays that must come first]; 0 is playable
    needed: IdentitySet
    copies_left: tuple[IdentitySet, ...]  # of which at least one, two and three are left

    @property
    def playable(self) -> IdentitySet:
        return self.needed_by_wait[0]

    def copies(self, members: IdentitySet) -> int:
        return sum([(members & layer).bit_count() for layer in self.copies_left])

    def chance(self, members: IdentitySet, of: IdentitySet) -> float:
        """That a card known to be one `of` a set is among `members`."""
        return self.copies(members & of) / (self.copies(of) or 1)


class Question(NamedTuple):
    """Is the card at `place` one of `members`? Yes takes the first `yes_numbers` numbers."""

    place: int
    members: IdentitySet
    yes_numbers: int


def encode(stock: Stock, sets: HandSets, numbers: int, cards: Sequence[Identity]) -> int:
    """The number, below `numbers`, that describes these cards."""
    number = 0
    while question := _next_question(stock, sets, numbers):
        yes = bool(question.members >> cards[question.place] & 1)
        number += 0 if yes else question.yes_numbers
        sets, numbers = _answered(question, yes, sets, numbers)
    return number


def decode(stock: Stock, sets: HandSets, numbers: int, number: int) -> HandSets:
    """What the cards may be, given the number that describes them."""
    while question := _next_question(stock, sets, numbers):
        yes = number < question.yes_numbers
        number -= 0 if yes else question.yes_numbers
        sets, numbers = _answered(question, yes, sets, numbers)
    return sets


def _answered(question: Question, yes: bool, sets: HandSets, numbers: int) -> tuple[HandSets, int]:
    place = question.place
    narrowed = sets[place] & (question.members if yes else ~question.members)
    left = question.yes_numbers if yes else numbers - question.yes_numbers
    return (*sets[:place], narrowed, *sets[place + 1 :]), left


@lru_cache(maxsize=4096)
def _next_question(stock: Stock, sets: HandSets, numbers: int) -> Question | None:
    if numbers == 1:
        return None
    return _find_a_play(stock, sets, numbers) or _narrow_a_card(stock, sets, numbers)


def _find_a_play(stock: Stock, sets: HandSets, numbers: int) -> Question | None:
    """Until the hand has a known play, ask whether its likeliest card is playable."""
    chances = [stock.chance(stock.playable, members) for members in sets]
    best = max(chances, default=0)
    if best in (0, 1):
        return None
    kept_for_the_rest = sum(chance > 0 for chance in chances)
    yes_numbers = min(round(numbers * best), numbers - kept_for_the_rest)
    return Question(chances.index(best), stock.playable, max(yes_numbers, 1))


def _narrow_a_card(stock: Stock, sets: HandSets, numbers: int) -> Question | None:
    """Of the card likeliest to play soon, ask whether it is trash, then halve its identities."""
    worth = [_worth_asking(stock, members) for members in sets]
    if not any(worth):
        return None
    place = worth.index(max(worth))
    members = sets[place]
    if members & ~stock.needed:
        asked = ~stock.needed
        share = stock.chance(asked, members) / 2  # there is no more to ask about trash
    else:
        cards = [card for level in stock.needed_by_wait for card in identities_in(level & members)]
        asked = set_of(cards[: len(cards) // 2])
        share = stock.chance(asked, members)
    return Question(place, asked, min(max(round(numbers * share), 1), numbers - 1))


def _worth_asking(stock: Stock, members: IdentitySet) -> float:
    if members.bit_count() == 1:
        return 0
    waits = enumerate(stock.needed_by_wait)
    return sum([stock.chance(level, members) / 2**wait for wait, level in waits])
