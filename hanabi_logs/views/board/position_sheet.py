"""A position, as the browser gets it: to be set up, and with the values of its moves."""

from msgspec import structs

from hanabi_logs.engine import State
from hanabi_logs.engine.records import HALVES
from hanabi_logs.engine.words import turn_text
from hanabi_logs.formats.position import TypedPosition
from hanabi_logs.formats.position.model import clue_words
from hanabi_logs.review.from_a_seat import mind_in_position
from hanabi_logs.review.judge.hearing import beliefs_of
from hanabi_logs.review.position import ValuedPosition
from hanabi_logs.rules import Identity
from hanabi_logs.rules.options import MAX_PLAYERS, MIN_PLAYERS
from hanabi_logs.views.board.candidates import OfferedMove, offered_move
from hanabi_logs.views.board.frames import NO_BELIEFS, Frame, frame_of
from hanabi_logs.views.board.requests import Arrangement, PositionPlace
from hanabi_logs.views.board.table import Table, table_of
from hanabi_logs.views.board.wire import Wire
from hanabi_logs.views.table_menus import USUAL_VARIANTS


class Editor(Wire, frozen=True):
    """What the browser needs to set a position up without knowing a rule."""

    arrangement: Arrangement
    table: Table
    copies: list[int]  # by face
    stacks: list[tuple[Identity, ...]]  # by face: the stack that it tops
    clue_words: list[str]  # the colours, by their clue's value, and then the ranks
    clue_step: float
    variants: list[str]
    seats: list[int]


class Analysis(Wire, frozen=True):
    table: Table
    frame: Frame
    moves: list[OfferedMove]  # best first
    tried: list[str]  # what each move tried did
    dealt: tuple[int, ...]  # the orders that were dealt at random, to try those moves
    notes: list[str]


class PositionSheet(Wire, frozen=True):
    address: str
    place: PositionPlace
    editor: Editor
    analysis: Analysis | None  # None while it is being set up
    fault: str | None  # why it cannot be analysed
    profiles: dict[str, str]  # titles by name
    example: str


def editor_of(position: TypedPosition) -> Editor:
    deal = State.deal(position.table)
    variant = deal.variant
    stacks = {
        card: route[: route.index(card) + 1]
        for routes in variant.routes
        for route in routes[::-1]
        for card in route
    }
    return Editor(
        arrangement=Arrangement(
            seats=len(position.players),
            variant=variant.name,
            mover=position.mover,
            stacks=position.stacks,
            discards=position.discards,
            clues=position.clues,
            strikes=position.strikes,
            cards_left=position.cards_left,
            turns_left=position.turns_left,
            hands=position.hands,
        ),
        table=table_of(deal),
        copies=list(variant.copies.values()),
        stacks=[stacks[card] for card in variant.faces],
        clue_words=list(clue_words(variant)),
        clue_step=int(deal.book["discard_gain"]) / HALVES,
        variants=list(dict.fromkeys((*USUAL_VARIANTS, variant.name))),
        seats=list(range(MIN_PLAYERS, MAX_PLAYERS + 1)),
    )


def analysis_of(valued: ValuedPosition) -> Analysis:
    state, profile, view = valued.state, valued.profile, valued.view
    views = map(state.seen_by, range(state.num_players))
    minds = tuple(mind_in_position(profile, seen) for seen in views) if profile else ()
    before = state.at(max(state.turn - 1, 0))
    frame = frame_of(before, state, beliefs=beliefs_of(minds) if minds else NO_BELIEFS)
    return Analysis(
        table=table_of(state),
        # The other measures rest on the clues spent, which a position does not tell.
        frame=structs.replace(frame, measures=frame.measures[:1]),
        moves=[offered_move(view, move) for move in valued.moves],
        tried=[turn_text(state.at(turn), state.at(turn + 1)) for turn in range(state.turn)],
        dealt=valued.dealt,
        notes=valued.notes,
    )
