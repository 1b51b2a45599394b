"""A position as its text tells it."""

from dataclasses import dataclass

from hanabi_logs.engine.words import clue_name
from hanabi_logs.formats.transcript import blank_game
from hanabi_logs.rules import Game, Identity, IdentitySet, Move, Rules, Variant, set_of

NOT = "not "  # before a colour or a rank that a card is known not to be


@dataclass(frozen=True)
class Held:
    card: Identity | None = None  # None for `?`
    told: tuple[str, ...] = ()  # by clues: keys of `cards_by_word`, each with or without `NOT`

    @property
    def is_touched(self) -> bool:
        return any(not word.startswith(NOT) for word in self.told)

    def allowed(self, variant: Variant) -> IdentitySet:
        """What its clues allow it to be."""
        members, by_word = variant.all_identities, cards_by_word(variant)
        for word in self.told:
            members &= by_word[word] if word in by_word else ~by_word[word.removeprefix(NOT)]
        return members


@dataclass(frozen=True, kw_only=True)
class TypedPosition:
    """It may be impossible, as while it is being set up. Laying it out finds that."""

    players: tuple[str, ...]
    rules: Rules  # its starting player is to move
    suit_names: tuple[str, ...] = ()
    stacks: tuple[tuple[Identity, ...], ...]  # [suit], bottom first
    discards: tuple[Identity, ...] = ()
    clues: float
    strikes: int = 0
    cards_left: int | None = None  # None: every card that is not listed
    turns_left: int | None = None  # of the final round; None: as many as the hands allow
    hands: tuple[tuple[Held, ...], ...]  # newest first
    deck: tuple[Identity | None, ...] = ()  # its top cards, where they are named

    @property
    def table(self) -> Game:
        """The players and the rules, with no card."""
        return blank_game(self.players, self.rules, self.suit_names)

    @property
    def mover(self) -> int:
        return self.rules.starting_player


def cards_by_word(variant: Variant) -> dict[str, IdentitySet]:
    """The cards that fit each colour and rank: those that its clue touches, if it has a clue."""
    faces = variant.faces.items()
    by_word = {
        suit.name.lower(): set_of(card for card, face in faces if face[0] == index)
        for index, suit in enumerate(variant.suits)
    }
    for rank in range(1, variant.stack_size + 1):
        by_word[str(rank)] = set_of(card for card, face in faces if face[1] == rank)
    return by_word | clue_words(variant)


def clue_words(variant: Variant) -> dict[str, IdentitySet]:
    """The cards that each clue touches: the colours, and then the ranks."""
    colors = {Move.color_clue(0, color): cards for color, cards in variant.color_touch.items()}
    ranks = {Move.rank_clue(0, rank): cards for rank, cards in variant.rank_touch.items()}
    return {clue_name(variant, clue): cards for clue, cards in (colors | ranks).items()}
