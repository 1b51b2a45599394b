"""A game being entered, as the browser gets it."""

from collections import Counter

from msgspec import structs

from hanabi_logs.engine import Replay, State
from hanabi_logs.rules import IllegalMoveError, Move
from hanabi_logs.views.board.choices import BoardChoice, choices_of, rests_on_known_cards
from hanabi_logs.views.board.frames import Frame, frame_of
from hanabi_logs.views.board.requests import Draft
from hanabi_logs.views.board.table import Table, table_of
from hanabi_logs.views.board.wire import Wire
from hanabi_logs.wording import counted


class RecordSheet(Wire, frozen=True):
    draft: Draft
    title: str
    game_id: str
    table: Table
    frames: list[Frame]
    choices: list[BoardChoice]  # illegal moves too, so that a click on one can be explained
    unnamed: list[int]  # by face: the copies that no line has named yet
    example: str
    last_entry: str | None
    ending: str | None
    warning: str | None  # what a review would lack if the game were saved now


def record_sheet(draft: Draft, replay: Replay, title: str, last_entry: str | None) -> RecordSheet:
    state = replay.final
    named = Counter(state.cards)
    ended = state.is_over or replay.game.stop is not None
    return RecordSheet(
        draft=draft,
        title=title,
        game_id=replay.game.game_id,
        table=table_of(state),
        frames=[frame_of(state.at(max(s.turn - 1, 0)), s) for s in replay.states],
        choices=[] if ended else _every_choice(state),
        unnamed=[copies - named[card] for card, copies in state.variant.copies.items()],
        example=f"plays 2 draws {state.variant.short_name(state.variant.deck[0])}",
        last_entry=last_entry,
        ending=f"The game is over, with a score of {replay.outcome.score}." if ended else None,
        warning=_warning(state),
    )


def _warning(state: State) -> str | None:
    unnamed = sum(state.cards[order] is None for hand in state.hands for order in hand)
    if not unnamed or not state.turn:
        return None
    return (
        f"{counted(unnamed, 'unnamed card')} in the hands may switch the review's conventions off."
    )


def _every_choice(state: State) -> list[BoardChoice]:
    hand, variant = state.hands[state.to_move], state.variant
    moves = [*map(Move.play, hand), *map(Move.discard, hand)]
    moves += [move for move in state.legal_moves() if not move.is_clue and move not in moves]
    for offset in range(1, state.num_players):
        seat = (state.to_move + offset) % state.num_players
        moves += [Move.color_clue(seat, color) for color in variant.color_touch]
        moves += [Move.rank_clue(seat, rank) for rank in variant.rank_touch]
    faults = {move: _fault(state, move) for move in moves}
    # Fillers cannot say what a clue touches: one to unseen cards is legal if any of its kind is.
    open_to = {(move.kind, move.target) for move in moves if not faults[move]}
    for move in moves:
        if (move.kind, move.target) in open_to and not rests_on_known_cards(state, move):
            faults[move] = None
    return [
        structs.replace(choice, fault=faults[choice.move], asks=_asks(state, choice.move))
        for choice in choices_of(state, moves)
    ]


def _fault(state: State, move: Move) -> str | None:
    try:
        state.apply(move)
    except IllegalMoveError as error:
        return error.reason
    return None


def _asks(state: State, move: Move) -> tuple[str, ...]:
    unknown = not rests_on_known_cards(state, move)
    if move.is_clue:
        return ("touched",) if unknown else ()
    draws = state.deck_size > 0 and state.slot(move.target) is not None
    return ("card",) * unknown + ("draw",) * draws
