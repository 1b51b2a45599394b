"""A variant as small tables: copies, what each clue touches, and the routes up each stack."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from string import ascii_lowercase

from hanabi_logs.rules.cards import START, Identity, IdentitySet, identity_of, set_of
from hanabi_logs.rules.suits import Suit, Trait


class Twist(StrEnum):
    """A rule that a variant's name lists before its suits."""

    ALTERNATING_CLUES = "Alternating Clues"
    CHIMNEYS = "Chimneys"
    CLUE_STARVED = "Clue Starved"
    COLOR_BLIND = "Color Blind"
    COLOR_MUTE = "Color Mute"
    COW_AND_PIG = "Cow and Pig"
    CRITICAL_ONES = "Critical Ones"
    CRITICAL_TWOS = "Critical Twos"
    CRITICAL_THREES = "Critical Threes"
    CRITICAL_FOURS = "Critical Fours"
    CRITICAL_FIVES = "Critical Fives"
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
CRITICAL_RANKS = {
    Twist.CRITICAL_ONES: 1,
    Twist.CRITICAL_TWOS: 2,
    Twist.CRITICAL_THREES: 3,
    Twist.CRITICAL_FOURS: 4,
    Twist.CRITICAL_FIVES: 5,
}
# The letters that players use where the first one would clash.
_USUAL_LETTERS = {"Black": "k", "Black Powder": "k", "Rainbow": "m", "Pink": "i", "Brown": "n"}


@dataclass(frozen=True)
class Variant:
    """The cards of a game and how clues touch them. `parse_variant` makes one from its name."""

    name: str
    suits: tuple[Suit, ...]
    twists: frozenset[Twist] = frozenset()
    stack_size: int = 5
    special_rank: int | None = None
    special_traits: Trait = Trait.NONE
    old_rules: bool = False  # see `Rules.old_rules`

    @cached_property
    def ranks(self) -> tuple[int, ...]:
        """The ranks of each suit, START last."""
        start = (START,) if Twist.UP_OR_DOWN in self.twists else ()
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
        if Twist.COLOR_MUTE in self.twists:
            return ()
        return tuple(dict.fromkeys(color for suit in self.suits for color in suit.colors))

    @cached_property
    def clue_ranks(self) -> tuple[int, ...]:
        if self.has_twist(Twist.NUMBER_MUTE, Twist.SYNESTHESIA):
            return ()
        if Twist.ODDS_AND_EVENS in self.twists:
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
        return self.has_twist(Twist.COLOR_BLIND, Twist.TOTALLY_BLIND)

    @property
    def number_blind(self) -> bool:
        return self.has_twist(Twist.NUMBER_BLIND, Twist.TOTALLY_BLIND)

    @cached_property
    def suit_letters(self) -> tuple[str, ...]:
        """One distinct letter for each suit, as in `g4`."""
        letters: list[str] = []
        for suit in self.suits:
            name = suit.name.removesuffix(" Reversed").removeprefix("Dark ")
            choices = _USUAL_LETTERS.get(name, "") + name.lower() + ascii_lowercase
            letters.append(next(c for c in choices if c.isalpha() and c not in letters))
        return tuple(letters)

    def has_twist(self, *any_of: Twist) -> bool:
        return not self.twists.isdisjoint(any_of)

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
        is_reversed = Trait.REVERSED in suit.traits
        is_critical = any(CRITICAL_RANKS.get(twist) == rank for twist in self.twists)
        if Trait.ONE_COPY in suit.traits or (is_critical and not (self.old_rules and is_reversed)):
            return 1
        if Twist.SUDOKU in self.twists:
            return 2
        if Twist.UP_OR_DOWN in self.twists and rank in (1, START):
            return 1
        if Twist.SCARCE_ONES in self.twists and rank == 1 and not is_reversed:
            return 2
        first, last = (self.stack_size, 1) if is_reversed else (1, self.stack_size)
        return 3 if rank == first else 1 if rank == last else 2

    def _routes(self, suit: Suit) -> tuple[tuple[int, ...], ...]:
        upwards = tuple(range(1, self.stack_size + 1))
        if Twist.UP_OR_DOWN in self.twists:
            return _UP_OR_DOWN_ROUTES
        if Twist.SUDOKU in self.twists:
            return tuple(upwards[start:] + upwards[:start] for start in range(self.stack_size))
        return (upwards[::-1],) if Trait.REVERSED in suit.traits else (upwards,)

    def _rank_traits(self, rank: int) -> Trait:
        return self.special_traits if rank == self.special_rank else Trait.NONE

    def _color_touches(self, value: int, suit_index: int, rank: int) -> bool:
        suit = self.suits[suit_index]
        colors = len(self.clue_colors)
        if self.color_blind:
            return False
        if self._is_synesthetic(suit) and value == (rank - 1) % colors:
            return True
        if suit.traits & (Trait.EVERY_COLOR | Trait.NO_COLOR):
            return Trait.EVERY_COLOR in suit.traits
        if self._rank_traits(rank) & (Trait.EVERY_COLOR | Trait.NO_COLOR):
            return Trait.EVERY_COLOR in self.special_traits
        if Trait.PRISM in suit.traits:
            return value == (colors - 1 if rank == START else (rank - 1) % colors)
        return self.clue_colors[value] in suit.colors

    def _is_synesthetic(self, suit: Suit) -> bool:
        """Whether the colour of a card's rank touches it."""
        exempt = Trait.NO_RANK | Trait.NO_COLOR if self.old_rules else Trait.NO_RANK
        return Twist.SYNESTHESIA in self.twists and not suit.traits & exempt

    def _rank_touches(self, value: int, suit_index: int, rank: int) -> bool:
        if self.number_blind:
            return False
        for traits in (self.suits[suit_index].traits, self._rank_traits(rank)):
            if traits & (Trait.EVERY_RANK | Trait.NO_RANK):
                return Trait.EVERY_RANK in traits
        if Trait.DECEPTIVE in self._rank_traits(rank):
            return value == self.clue_ranks[suit_index % len(self.clue_ranks)]
        if Twist.ODDS_AND_EVENS in self.twists:
            return rank != START and rank % 2 == value % 2
        if Twist.FUNNELS in self.twists:
            return rank <= value
        if Twist.CHIMNEYS in self.twists:
            return rank >= value
        return rank == value
