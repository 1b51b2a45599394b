"""What stays the same all game: the players, the look of each card, and the cards on show."""

from collections.abc import Mapping

from hanabi_logs.engine import Board
from hanabi_logs.rules import START, Identity
from hanabi_logs.views.board.palette import Paint, clue_paint, suit_paint
from hanabi_logs.views.board.wire import Wire
from hanabi_logs.views.glossary import plain_words


class SuitLook(Wire, frozen=True):
    name: str
    letter: str
    paint: Paint


class Face(Wire, frozen=True):
    identity: Identity
    suit: int
    rank: str
    name: str
    short: str


class Table(Wire, frozen=True):
    players: tuple[str, ...]
    suits: list[SuitLook]
    faces: list[Face]  # by suit, then rank
    clue_paints: list[Paint]  # by a colour clue's value
    hand_size: int
    max_tokens: int
    lives: int
    perfect_score: int
    cards: tuple[Identity | None, ...]  # by order; None where the onlooker does not know it
    plain_words: Mapping[str, str] | None = None  # to show for the board's own jargon


def table_of(board: Board, conventions: str | None = None) -> Table:
    """The table as this onlooker knows it. A seat's view gives away none of its own cards."""
    variant = board.variant
    standard = board.rules.parsed_variant  # a log may have its own names for the suits
    return Table(
        players=board.players,
        suits=[
            SuitLook(suit.name, letter, suit_paint(suit.name, standard.suits[index]))
            for index, (suit, letter) in enumerate(
                zip(variant.suits, variant.suit_letters, strict=True)
            )
        ],
        faces=[
            Face(
                identity=card,
                suit=suit,
                rank="S" if rank == START else str(rank),
                name=variant.card_name(card),
                short=variant.short_name(card),
            )
            for card, (suit, rank) in variant.faces.items()
        ],
        clue_paints=list(map(clue_paint, variant.clue_colors, standard.clue_colors)),
        hand_size=board.rules.hand_size(board.num_players),
        max_tokens=board.rules.clue_tokens,
        lives=board.rules.lives,
        perfect_score=variant.perfect_score,
        cards=board.cards,
        plain_words=plain_words(conventions),
    )
