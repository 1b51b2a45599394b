"""Many games replayed at once, with no Python object per turn or card."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hanabi_logs.engine.book import book_for
from hanabi_logs.engine.records import BOOK, MAX_DECK, MOVE, POSITION, Records
from hanabi_logs.engine.rows import ENTRY, TURN, KnowledgeColumns, fill_rows
from hanabi_logs.engine.step import deal
from hanabi_logs.rules import End, Game, Rules


class Outcome(NamedTuple):
    """How a game ended. `score` is by the source's rules, `stack_score` what the stacks show."""

    end: End
    score: int
    stack_score: int
    strikes: int

    @property
    def is_in_progress(self) -> bool:
        """The log just stops, so the game has no final score yet."""
        return self.end is End.UNFINISHED

    @property
    def shown_score(self) -> int:
        """The final score or, in a game in progress, the score so far."""
        return self.stack_score if self.is_in_progress else self.score


class Batch(NamedTuple):
    """`entries` has an `ENTRY` per game; `turns` (of `TURN`) and `knowledge` skip illegal games."""

    games: Sequence[Game]
    entries: Records
    turns: Records
    knowledge: KnowledgeColumns

    def outcomes(self) -> list[Outcome | None]:
        """One per game, None where a move is illegal; `replay` says why."""
        entries = self.entries
        legal = np.flatnonzero(entries["legal_moves"] == entries["turns"])
        last = self.turns[entries["first_turn_row"][legal] + entries["turns"][legal]]
        columns = (legal, entries["end"][legal], last["stack_score"], last["strikes"])
        outcomes: list[Outcome | None] = [None] * len(entries)
        for index, *figures in zip(*(column.tolist() for column in columns), strict=True):
            outcomes[index] = _outcome(self.games[index], *figures)
        return outcomes


def replay_batch(games: Sequence[Game]) -> Batch:
    """Replay the games, of any mix of variants and table sizes."""
    tables: dict[tuple[Rules, int], int] = {}
    entries = np.zeros(len(games), ENTRY)
    entries["book"] = [tables.setdefault((g.rules, len(g.players)), len(tables)) for g in games]
    entries["turns"] = [game.turns for game in games]
    entries["first_move"] = np.cumsum(entries["turns"]) - entries["turns"]
    entries["deck"] = _padded([game.deck for game in games])
    entries["seen"] = _padded([game.known_deck for game in games])
    books, deals = np.zeros(len(tables), BOOK), np.zeros(len(tables), POSITION)
    for table, index in tables.items():
        books[index] = book_for(*table)
        deal(books[index], deals[index])

    rows = entries["turns"] + 1
    held = (books["num_players"] * books["hand_size"])[entries["book"]]
    moves = np.frombuffer(bytearray().join([game.packed_moves for game in games]), MOVE)
    scratch = np.empty(rows.max(initial=1), POSITION)
    turns, knowledge = np.zeros(rows.sum(), TURN), _empty_knowledge(int(rows @ held))
    turn_rows, card_rows = fill_rows(books, deals, entries, moves, scratch, turns, knowledge)
    filled = KnowledgeColumns._make(column[:card_rows] for column in knowledge)
    return Batch(games, entries, turns[:turn_rows], filled)


def _padded(decks: list[bytes]) -> Records:
    joined = b"".join([deck.ljust(MAX_DECK, b"\xff") for deck in decks])
    return np.frombuffer(joined, np.int8).reshape(-1, MAX_DECK)


def _empty_knowledge(rows: int) -> KnowledgeColumns:
    return KnowledgeColumns(
        turn=np.empty(rows, np.int16),
        seat=np.empty(rows, np.int8),
        order=np.empty(rows, np.int8),
        slot=np.empty(rows, np.int8),
        clue_set=np.empty(rows, np.int64),
        holder_set=np.empty(rows, np.int64),
    )


def _outcome(game: Game, end_by_rules: int, stack_score: int, strikes: int) -> Outcome:
    # Bots write a stop after a game that ended by itself; the rules' ending then stands.
    end = game.stop.end if game.stop and end_by_rules == End.UNFINISHED else End(end_by_rules)
    keeps = end is End.NORMAL or game.rules.keep_score_on_loss
    return Outcome(end, stack_score if keeps else 0, stack_score, strikes)
