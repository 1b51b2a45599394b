"""The points that players gave up, in words that are the same on the page and in the terminal."""

from hanabi_logs.evaluation import ENDGAME_DECK
from hanabi_logs.stats.given_up import MIN_TREND_GAMES, OPENING_ROUNDS
from hanabi_logs.stats.intervals import MIN_GAMES
from hanabi_logs.views.team_words import Row, interval_text, value_text
from hanabi_logs.wording import counted

TITLE = "Points given up a game"
PARTS = {
    "opening": "Opening",
    "middle": "Middle",
    "endgame": "Endgame",
    "play": "Plays",
    "discard": "Discards",
    "clue": "Clues",
}
NO_BLAME = (
    "How far each player's moves were behind the best ones from their own seat. Everyone gives up "
    "a little on ordinary moves, even in a perfect game: this is no count of mistakes, nor of "
    "points that the team lost."
)
BY_NAME = (
    "By name and not by rank. Where two ranges overlap, take the difference for chance. "
    "At a smaller table a player has more moves, and so gives up more."
)
PHASES_NOTE = (
    f"The opening is the first {OPENING_ROUNDS} rounds, and the endgame starts with "
    f"{ENDGAME_DECK} cards in the deck."
)
TOO_FEW_GAMES = (
    f"A player needs {MIN_GAMES} games whose moves have values. Quick imports, games read without "
    "conventions and reviews by earlier versions have none."
)
NO_TREND = f"A trend takes {MIN_TREND_GAMES} games."


def estimate_text(row: Row) -> str:
    """`1.2 (0.90 to 1.5)`."""
    return f"{value_text(row['value'])} ({interval_text(row)})"


def moves_text(row: Row) -> str:
    return f"{counted(row['moves'], 'move')} in {counted(row['games'], 'game')}"


def trend_text(first: Row, last: Row) -> str:
    """From a player's first run of games to their last."""
    return (
        f"First {counted(first['games'], 'game')}: {estimate_text(first)}. "
        f"Latest {last['games']:,}: {estimate_text(last)}."
    )
