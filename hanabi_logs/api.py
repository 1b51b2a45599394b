"""The few objects that a notebook user meets."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from os import PathLike
from pathlib import Path

import polars as pl

from hanabi_logs import review
from hanabi_logs.engine import Replay, State, replay_to
from hanabi_logs.formats.answers import parse_move
from hanabi_logs.formats.position import parse_position, position_in
from hanabi_logs.formats.replays import read_replays
from hanabi_logs.library import Library, schema_of, tables_of
from hanabi_logs.review.position import value_position
from hanabi_logs.review.valued_moves import valued_moves
from hanabi_logs.rules import HanabiLogsError, IllegalMoveError, MalformedLogError, Move
from hanabi_logs.views.board.choices import rests_on_known_cards
from hanabi_logs.views.report import notebook_html, report_html
from hanabi_logs.views.review_text import headline, review_text
from hanabi_logs.views.seat_text import view_text
from hanabi_logs.views.valued_moves import moves_table
from hanabi_logs.wording import printable, printable_lines

__all__ = [
    "Game",
    "Review",
    "evaluate_position",
    "parse_move",
    "read_game",
    "read_games",
    "scan_table",
    "view_text",
]


class Review:
    """A reviewed game. It prints as its ledger, and draws itself in a notebook."""

    def __init__(self, reviewed: review.Review) -> None:
        self._review = reviewed

    def table(self, name: str) -> pl.DataFrame:
        """This game's rows of `games`, `turns`, `knowledge`, `clues` or `findings`."""
        schema_of(name)
        return self._tables[name].clone()

    def evaluate(self, turn: int, *, after: Iterable[Move | str] = ()) -> pl.DataFrame:
        """The moves open to that turn's mover, best first, each with its value and meaning.

        In an unfinished game, `turn` may be the one still to come. `after` are moves of one's
        own, made from that turn on: the table is then of the turn that follows them.
        """
        own: list[Move | str] = [after] if isinstance(after, Move | str) else list(after)
        if not own:
            return moves_table(valued_moves(self._review, turn))
        line = _line(self._review.replay, turn, own)
        return moves_table(valued_moves(replace(self._review, replay=line), turn + len(own)))

    def to_html(self) -> str:
        """One page that replays the game with its review, offline."""
        return report_html([self._review])

    @cached_property
    def _tables(self) -> dict[str, pl.DataFrame]:
        return tables_of([self._review])

    def __repr__(self) -> str:
        return printable_lines(review_text(self._review))

    def _repr_html_(self) -> str:
        return notebook_html(self._review)


def _line(replay: Replay, turn: int, moves: list[Move | str]) -> Replay:
    """The game up to `turn`, and then these moves."""
    if not 1 <= turn <= len(replay.states):
        raise HanabiLogsError(f"moves can start on turns 1 to {len(replay.states)}, not {turn}")
    state = replay.states[turn - 1]
    for given in moves:
        move = parse_move(given, state.seen_by(state.to_move)) if isinstance(given, str) else given
        before, state = state, state.apply(move)
        if not rests_on_known_cards(before, move):
            raise IllegalMoveError("that move depends on a card that nobody saw", turn=state.turn)
    line = replay_to(state, replay.game)
    if not line.outcome.is_in_progress:
        raise HanabiLogsError("these moves end the game, so none is left to value", turn=state.turn)
    return line


class Game:
    """One legal game. Get it from `read_game` or `read_games`."""

    def __init__(self, replay: Replay) -> None:
        self._replay, record = replay, replay.game
        self.game_id: str = record.game_id
        self.players: tuple[str, ...] = record.players
        self.variant: str = record.variant.name
        self.turns: int = record.turns
        self.score: int = self._replay.outcome.score

    def state_at(self, turn: int) -> State:
        """The position after this turn. Turn 0 is the deal."""
        if not 0 <= turn <= self.turns:
            raise HanabiLogsError(f"this game has turns 0 to {self.turns}, not {turn}")
        return self._replay.states[turn]

    def review(self, conventions: str | PathLike[str] = "auto", *, effort: int = 1) -> Review:
        """Review under a profile's name or a team's TOML file. `effort` raises search budgets."""
        _check_effort(effort)
        settings = review.Settings(conventions=str(conventions), effort=effort)
        return Review(review.review_game(self._replay, settings))

    def table(self, name: str) -> pl.DataFrame:
        """Short for `review().table(name)`."""
        return self._default_review.table(name)

    @cached_property
    def _default_review(self) -> Review:
        return self.review()

    def __repr__(self) -> str:
        return f"<Game {self.game_id}: {printable(headline(self._replay))}>"

    def _repr_html_(self) -> str:
        return self._default_review._repr_html_()


def read_games(
    path: str | PathLike[str],
    *,
    variant: str | None = None,
    refused: list[HanabiLogsError] | None = None,
) -> Iterator[Game]:
    """Each game of a file, folder or archive, in any format.

    A bad game raises, unless `refused` is given: then its error goes there and reading goes on.
    `variant` names the variant of links whose id is not known.
    """
    for item in read_replays(Path(path).expanduser(), variant):
        if isinstance(item, Replay):
            yield Game(item)
        elif refused is None:
            raise item
        else:
            refused.append(item)


def read_game(path: str | PathLike[str], *, variant: str | None = None) -> Game:
    """The one game in a file."""
    games = list(islice(read_games(path, variant=variant), 2))
    if len(games) != 1:
        reason = "it holds several games; use read_games" if games else "it holds no game"
        raise MalformedLogError(reason).at(source=str(path))
    return games[0]


def evaluate_position(
    position: str | PathLike[str], conventions: str | PathLike[str] = "auto", *, effort: int = 1
) -> pl.DataFrame:
    """As `Review.evaluate`, for a typed position: its text, or the path of its file."""
    _check_effort(effort)
    is_text = isinstance(position, str) and "\n" in position
    typed = parse_position(str(position)) if is_text else position_in(Path(position).expanduser())
    if typed is None:
        raise MalformedLogError("it holds no position").at(source=str(position))
    return moves_table(value_position(typed, str(conventions), effort).moves)


def _check_effort(effort: int) -> None:
    if effort < 1:
        raise HanabiLogsError(f"the effort must be at least 1, not {effort}")


def scan_table(name: str, library: str | PathLike[str] | None = None) -> pl.LazyFrame:
    """One table of a library; by default, of the one that the command line uses."""
    return Library(None if library is None else Path(library)).scan(name)
