"""Conventions by the names that players use, and why a game was read with none."""

from typing import NamedTuple

from hanabi_logs.conventions.pieces import PIECES
from hanabi_logs.conventions.reach import Obstacle
from hanabi_logs.review.voice.speaker import with_article
from hanabi_logs.rules import Variant

_SITE = "https://hanabi.github.io"


class ConventionWords(NamedTuple):
    title: str
    level: int | None = None  # the H-Group's
    link: str | None = None

    def __str__(self) -> str:
        """`bluff (level 11)`."""
        return f"{self.title} (level {self.level})" if self.level else self.title


def convention_words(name: str) -> ConventionWords:
    """A piece that this version does not have is spelled out from its name."""
    piece = PIECES.get(name)
    if piece is None:
        return ConventionWords(name.replace("_", " "))
    if piece.page:
        return ConventionWords(piece.title, link=f"{_SITE}/{piece.page}#{piece.section}")
    link = f"{_SITE}/level-{piece.level}#{piece.section}" if piece.level else None
    return ConventionWords(piece.title, piece.level, link)


def a_convention(name: str) -> str:
    """`a finesse`, `an 8 clue save`."""
    return with_article(convention_words(name).title)


def obstacle_text(obstacle: Obstacle, variant: Variant) -> str:
    """A clause about conventions."""
    uncovered = f"they do not cover {variant.name}, where"
    return {
        Obstacle.OPEN_STACKS: f"{uncovered} a stack can be built in more than one order",
        Obstacle.SHORT_STACKS: f"{uncovered} a suit has fewer than five ranks",
        Obstacle.SWAPPED_MOVES: f"{uncovered} some cards are played by discarding them",
        Obstacle.HIDDEN_OUTCOMES: f"{uncovered} players are not told all that a move showed",
        Obstacle.LIMITED_CLUES: f"{uncovered} a clue cannot always be a colour or a number",
        Obstacle.ODD_NUMBERS: f"{uncovered} a number clue does not name one rank",
        Obstacle.CARD_CYCLING: "card cycling changes which card is the chop",
        Obstacle.SPEEDRUN: "speedruns are played by other conventions",
        Obstacle.UNKNOWN_CARDS: "the log does not show some cards that the players saw",
    }[obstacle]
