"""A variant as small tables: copies, what each clue touches, and the routes up each stack."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from string import ascii_lowercase

from hanabi_logs.rules.cards import START, Identity, IdentitySet, identity_of, set_of
from hanabi_logs.rules.suits import Suit, Trait


class Twist(StrEnum):
    """A rule that a variant's name begins with."""

    ALTERNATING_CLUES = "Alternating Clues"
    CHIMNEYS = "Chimneys"
    CLUE_STARVED = "Clue Starved"
    COLOR_BLIND = "Color Blind"
    COLOR_MUTE = "Color Mute"
    COW_AND_PIG = "Cow & Pig"
    CRITICAL_FOURS = "Critical Fours"
    DUCK = "Duck"
    FUNNELS = "Funnels"
    NUMBER_BLIND = "Number Blind"
    NUMBER_MUTE = "Number Mute"
    ODDS_AND_EVENS = "Odds and Evens"
    REVERSED = "Reversed"
    SCARCE_ONES = "Scarce Ones"
    SUDOKU = "Sudoku"
    SYNESTHESIA = "Synesthesia"
    THROW_IT_IN_A_HOLE = "Throw It in a Hole"
    TOTALLY_BLIND = "Totally Blind"
    UP_OR_DOWN = "Up or Down"


_UP_OR_DOWN_ROUTES = ((1, 2, 3, 4, 5), (START, 2, 3, 4, 5), (5, 4, 3, 2, 1), (START, 4, 3, 2, 1))
_COPIES_CHANGED = {
    Twist.UP_OR_DOWN: {1: 1, START: 1},
    Twist.SCARCE_ONES: {1: 2},
    Twist.CRITICAL_FOURS: {4: 1},
}
# The letters that players use where the first one would clash.
_USUAL_LETTERS = {"Black": "k", "Black Powder": "k", "Rainbow": "m", "Pink": "i", "Brown": "n"}


@dataclass(frozen=True)
class Variant:
    """The cards of a game and how clues touch them. `parse_variant` makes one from its name."""

    name: str
    suits: tuple[Suit, ...]
    twist: Twist | None = None
    stack_size: int = 5
    special_rank: int | None = None
    special_traits: Trait = Trait.NONE

    @cached_property
    def ranks(self) -> tuple[int, ...]:
        """The ranks of each suit, START last."""
        start = (START,) if self.twist is Twist.UP_OR_DOWN else ()
        return (*range(1, self.stack_size + 1), *start)

    @cached_property
    def faces(self) -> dict[Identity, tuple[int, int]]:
        """The (suit, rank) of every identity, by suit and then rank."""
        suits = range(len(self.suits))
        return {identity_of(suit, rank): (suit, rank) for suit in suits for rank in self.ranks}

    @cached_property
    def all_identities(self) -> IdentitySet:
        return set_of(self.faces)

    @cached_property
    def copies(self) -> dict[Identity, int]:
        return {card: self._copies(self.suits[s], rank) for card, (s, rank) in self.faces.items()}

    @cached_property
    def deck(self) -> bytes:
        """The unshuffled deck: by suit, then rank, copies together."""
        return bytes(card for card, count in self.copies.items() for _ in range(count))

    @cached_property
    def clue_colors(self) -> tuple[str, ...]:
        """A colour clue's value is an index into this list, not a suit."""
        if self.twist is Twist.COLOR_MUTE:
            return ()
        return tuple(dict.fromkeys(color for suit in self.suits for color in suit.colors))

    @cached_property
    def clue_ranks(self) -> tuple[int, ...]:
        if self.twist in (Twist.NUMBER_MUTE, Twist.SYNESTHESIA):
            return ()
        if self.twist is Twist.ODDS_AND_EVENS:
            return (1, 2)
        unnamed = self.special_traits & (Trait.EVERY_RANK | Trait.NO_RANK | Trait.DECEPTIVE)
        ranks = range(1, self.stack_size + 1)
        return tuple(rank for rank in ranks if not (unnamed and rank == self.special_rank))

    @cached_property
    def color_touch(self) -> dict[int, IdentitySet]:
        """The identities that each colour clue touches, by the clue's value."""
        return {
            value: set_of(c for c, face in self.faces.items() if self._color_touches(value, *face))
            for value in range(len(self.clue_colors))
        }

    @cached_property
    def rank_touch(self) -> dict[int, IdentitySet]:
        """The identities that each rank clue touches, by the clue's value."""
        return {
            value: set_of(c for c, face in self.faces.items() if self._rank_touches(value, *face))
            for value in self.clue_ranks
        }

    @cached_property
    def routes(self) -> tuple[tuple[tuple[Identity, ...], ...], ...]:
        """For each suit, every sequence of identities that completes its stack."""
        return tuple(
            tuple(tuple(identity_of(index, rank) for rank in route) for route in self._routes(suit))
            for index, suit in enumerate(self.suits)
        )

    @cached_property
    def score_offset(self) -> int:
        """The score of empty stacks: 0, or -5 with Black Powder."""
        return -self.stack_size * sum(Trait.POWDER in suit.traits for suit in self.suits)

    @property
    def perfect_score(self) -> int:
        return len(self.suits) * self.stack_size + self.score_offset

    @property
    def color_blind(self) -> bool:
        return self.twist in (Twist.COLOR_BLIND, Twist.TOTALLY_BLIND)

    @property
    def number_blind(self) -> bool:
        return self.twist in (Twist.NUMBER_BLIND, Twist.TOTALLY_BLIND)

    @cached_property
    def suit_letters(self) -> tuple[str, ...]:
        """One distinct letter for each suit, as in `g4`."""
        letters: list[str] = []
        for suit in self.suits:
            name = suit.name.removesuffix(" Reversed").removeprefix("Dark ")
            choices = _USUAL_LETTERS.get(name, "") + name.lower() + ascii_lowercase
            letters.append(next(c for c in choices if c.isalpha() and c not in letters))
        return tuple(letters)

    def has_suit_with(self, trait: Trait) -> bool:
        return any(trait in suit.traits for suit in self.suits)

    def card_name(self, identity: Identity) -> str:
        """As said aloud: `green 4`."""
        suit, rank = self.faces[identity]
        return f"{self.suits[suit].name.lower()} {'START' if rank == START else rank}"

    def short_name(self, identity: Identity) -> str:
        """As written in notes: `g4`."""
        suit, rank = self.faces[identity]
        return f"{self.suit_letters[suit]}{'S' if rank == START else rank}"

    def _copies(self, suit: Suit, rank: int) -> int:
        if Trait.ONE_COPY in suit.traits:
            return 1
        if self.twist is Twist.SUDOKU:
            return 2
        first, last = 1, self.stack_size
        if Trait.REVERSED in suit.traits:
            first, last = last, first
        elif self.twist in _COPIES_CHANGED and rank in _COPIES_CHANGED[self.twist]:
            return _COPIES_CHANGED[self.twist][rank]
        return 3 if rank == first else 1 if rank == last else 2

    def _routes(self, suit: Suit) -> tuple[tuple[int, ...], ...]:
        upwards = tuple(range(1, self.stack_size + 1))
        if self.twist is Twist.UP_OR_DOWN:
            return _UP_OR_DOWN_ROUTES
        if self.twist is Twist.SUDOKU:
            return tuple(upwards[start:] + upwards[:start] for start in range(self.stack_size))
        return (upwards[::-1],) if Trait.REVERSED in suit.traits else (upwards,)

    def _rank_traits(self, rank: int) -> Trait:
        return self.special_traits if rank == self.special_rank else Trait.NONE

    def _color_touches(self, value: int, suit_index: int, rank: int) -> bool:
        suit = self.suits[suit_index]
        colors = len(self.clue_colors)
        color_of_rank = colors - 1 if rank == START else (rank - 1) % colors
        if self.color_blind:
            return False
        if suit.traits & (Trait.EVERY_COLOR | Trait.NO_COLOR):
            return Trait.EVERY_COLOR in suit.traits
        synesthetic = self.twist is Twist.SYNESTHESIA and Trait.NO_RANK not in suit.traits
        if synesthetic and value == color_of_rank:
            return True
        if self._rank_traits(rank) & (Trait.EVERY_COLOR | Trait.NO_COLOR):
            return Trait.EVERY_COLOR in self.special_traits
        if Trait.PRISM in suit.traits:
            return value == color_of_rank
        return self.clue_colors[value] in suit.colors

    def _rank_touches(self, value: int, suit_index: int, rank: int) -> bool:
        if self.number_blind:
            return False
        for traits in (self.suits[suit_index].traits, self._rank_traits(rank)):
            if traits & (Trait.EVERY_RANK | Trait.NO_RANK):
                return Trait.EVERY_RANK in traits
        if Trait.DECEPTIVE in self._rank_traits(rank):
            return value == self.clue_ranks[suit_index % len(self.clue_ranks)]
        match self.twist:
            case Twist.ODDS_AND_EVENS:
                return rank % 2 == value % 2
            case Twist.FUNNELS:
                return rank <= value
            case Twist.CHIMNEYS:
                return rank >= value
        return rank == value
