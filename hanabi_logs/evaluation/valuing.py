"""The worth of one move in each of several worlds, by the network and, near the end, the search."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.engine import Board
from hanabi_logs.engine.compiling import kernel, record
from hanabi_logs.engine.measures import is_over
from hanabi_logs.engine.records import (
    MOVE,
    NONE,
    POSITION,
    Book,
    Deck,
    MoveRecord,
    Position,
    Records,
)
from hanabi_logs.engine.step import make_move
from hanabi_logs.evaluation.describing import Desk, describe
from hanabi_logs.evaluation.inputs import NUM_INPUTS
from hanabi_logs.evaluation.network import NUM_OUTPUTS, Floats, Network, Output, predict
from hanabi_logs.evaluation.notes import Notes
from hanabi_logs.evaluation.outline import draw_outline
from hanabi_logs.evaluation.search import UNSETTLED, Searcher, expected_plays
from hanabi_logs.evaluation.survey import learn_variant, most_cards, take_survey
from hanabi_logs.evaluation.worlds import Decks
from hanabi_logs.rules import End, Move

SEARCH_FROM = 3  # cards in the deck
_SEARCH_WORK = 20_000  # positions, for each move at effort 1
_BEST_CASE_WORK = 20_000
# Strike-outs are rare in the training games, and each costs the whole score. So a small risk of one
# is mostly the network's error, and is played down.
_SMALL_RISK = 0.25
_CLOSE_ENOUGH = 1e-6

# The facts of one world after the move.
_AFTER = record(
    cards_played=np.int64,
    most_cards=np.int64,
    is_over=np.bool_,
    struck_out=np.bool_,
    has_doomed_card=np.bool_,  # the search takes no account of a misplay to come
    plays_found=np.float64,  # by the search, or UNSETTLED
)
_NO_MOVE = (NONE, 0, 0)
_SHARE_KEPT = 0.5  # of the points still to come, by a team whose strike-out keeps its score


class Worth(NamedTuple):
    """The final score to expect after one move."""

    by_network: NDArray[np.float64]  # [world, member]
    by_search: NDArray[np.float64]  # likewise, with the network's risk of a strike-out
    most: NDArray[np.int64]  # [world]: the highest score that is still possible
    chances: NDArray[np.float64]  # [world]: of that score
    found: NDArray[np.float64]  # [world]: the search's own score; NaN where it did not settle

    @property
    def is_searched(self) -> bool:
        return not math.isnan(self.found.sum())

    def scores(self, search_share: float) -> NDArray[np.float64]:
        """The search knows what good play can make, and the network what a real team makes."""
        if not search_share or not self.is_searched:
            return self.by_network
        return search_share * self.by_search + (1 - search_share) * self.by_network

    def is_sure_of(self, score: int) -> bool:
        return bool(np.all(self.found > score - _CLOSE_ENOUGH))


class Valuer:
    """Values the moves of one position."""

    def __init__(self, board: Board, network: Network, effort: int = 1) -> None:
        self._board, self._network, self._desk = board, network, Desk.new()
        self._work = _SEARCH_WORK * effort * (board.deck_size <= SEARCH_FROM)
        self._start = np.empty(1, POSITION)
        self._start[0] = board.position
        learn_variant(board.book, self._desk.surveys[0])

    def worth(self, move: Move | None, notes: Records, decks: Decks) -> Worth:
        """With no move, that of the position itself. `notes` already have a clue's meaning."""
        board, network, worlds = self._board, self._network, len(decks)
        inputs, afters = np.empty((worlds, NUM_INPUTS), np.float32), np.empty(worlds, _AFTER)
        packed = np.array(move or _NO_MOVE, np.int8).view(MOVE)[0]
        room = self._desk, Searcher.new(self._work)
        _play_in_worlds(board.book, self._start, packed, notes[0], decks, *room, inputs, afters)
        outputs = np.empty((worlds, network.num_members, NUM_OUTPUTS), np.float32)
        predict(network, inputs, outputs)
        most = afters["most_cards"] + board.variant.score_offset
        by_network, by_search = np.empty((2, worlds, network.num_members))
        worth = Worth(by_network, by_search, most, np.zeros(worlds), np.empty(worlds))
        _add_up(afters, outputs, board.rules.keep_score_on_loss, worth)
        return worth

    def most_plays(self, notes: Records, deck: Deck) -> int | None:
        """With every card known and the deck in its best order. None if the search cannot tell."""
        book, desk, position = self._board.book, self._desk, self._board.position
        searcher = Searcher.new(_BEST_CASE_WORK, is_best_case=True)
        take_survey(book, position, deck, notes[0], desk.surveys[0])
        draw_outline(book, position, notes[0], desk.surveys[0], searcher.outlines[0], desk.hands[0])
        plays = expected_plays(book, desk.surveys[0], desk.hands[0], searcher)
        return None if plays == UNSETTLED else round(plays)


@kernel
def _play_in_worlds(
    book: Book,
    start: Records,
    move: MoveRecord,
    notes: Notes,
    decks: Decks,
    desk: Desk,
    searcher: Searcher,
    inputs: Floats,
    afters: Records,
) -> None:
    position: Position = desk.positions[0]
    for world in range(len(decks)):
        deck, after = decks[world], afters[world]
        desk.positions[0] = start[0]
        if move.kind != NONE:
            make_move(book, position, deck, move)
        describe(book, position, deck, notes, desk)
        for index in range(len(desk.numbers)):
            inputs[world, index] = desk.numbers[index]
        after.cards_played, after.most_cards = position.cards_played, most_cards(book, position)
        after.is_over, after.struck_out = (
            is_over(book, position, deck),
            position.end == End.STRIKEOUT,
        )
        after.has_doomed_card = desk.inputs[0].doomed.any()
        after.plays_found = 0 if after.is_over else UNSETTLED
        if searcher.tasks[0].work_left > 0 and not after.is_over:
            searcher.outlines[0] = desk.outlines[0]
            after.plays_found = expected_plays(book, desk.surveys[0], desk.hands[0], searcher)


@kernel
def _add_up(afters: Records, outputs: Floats, keeps_score: bool, worth: Worth) -> None:
    for world in range(len(afters)):
        after = afters[world]
        to_play = after.most_cards - after.cards_played
        now = worth.most[world] - to_play
        worth.found[world] = math.nan if after.plays_found == UNSETTLED else now + after.plays_found
        if after.struck_out or (after.has_doomed_card and after.plays_found != UNSETTLED):
            worth.found[world] = 0
        for member in range(outputs.shape[1]):
            output = outputs[world, member]
            risk, chance = output[Output.STRIKE_OUT.value], output[Output.MOST.value]
            risk *= risk * (1 + _SMALL_RISK) / (risk + _SMALL_RISK)
            plays = max(0, to_play - output[Output.SHORTFALL.value])
            if after.is_over:
                risk, plays, chance = after.struck_out, 0, not (to_play or after.struck_out)
            found = plays if after.has_doomed_card else after.plays_found
            if_out = keeps_score * (now + _SHARE_KEPT * plays)
            worth.by_network[world, member] = (1 - risk) * (now + plays) + risk * if_out
            worth.by_search[world, member] = (1 - risk) * (now + found) + risk * if_out
            worth.chances[world] += chance / outputs.shape[1]
