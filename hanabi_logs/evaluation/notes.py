"""What a mover takes the team to believe, as a record that kernels can read."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np

from hanabi_logs.conventions import Appraisal, Mind, Purpose
from hanabi_logs.conventions.model.habits import Habits
from hanabi_logs.conventions.model.interpretation import Precedence
from hanabi_logs.engine import State
from hanabi_logs.engine.compiling import record
from hanabi_logs.engine.records import MAX_DECK, Records
from hanabi_logs.evaluation.habit_records import NUM_HABITS, habit_records
from hanabi_logs.rules.options import MAX_PLAYERS

# The marks that a card can bear, one bit each.
GOTTEN = 1
FINESSED = 2
MOVED = 4  # off the chop
ASKED = 8  # prompted or finessed
PLANNED = 16  # it will be played with no further clue
DOOMED = 32  # it will be misplayed, unless it is fixed
FIRST_DUE = 64  # its holder's next play
MISREAD = 128  # the clue just given makes its holder take it for something else
PLAY_CLUED = 256
MAYBE_ASKED = 512  # one of the readings that its holder believes has them play it blind

Notes: TypeAlias = Any
NOTES = record(
    beliefs=(np.int64, MAX_DECK),  # [order] -> what its holder takes it for
    marks=(np.int16, MAX_DECK),  # [order]
    warned=np.int8,  # one bit for each seat that may not discard
    is_early_game=np.bool_,
    # The team.
    has_good_touch=np.bool_,
    has_finesses=np.bool_,
    slips=np.float32,  # the chance of a slip on each turn
    habits=(np.int8, (MAX_PLAYERS, NUM_HABITS)),  # without conventions: each seat's `HABITS`
    newest_first=np.int8,  # one bit for each seat that discards its newest card
    # The clue just given, if the move was one.
    is_unclear=np.bool_,
    is_stall=np.bool_,
    is_last_resort=np.bool_,  # it has a meaning only because nothing else fits
    links=np.int8,  # the prompts and blind plays that it asks for
    receivers_links=np.int8,
    layers=np.int8,
)


def notes_of(mind: Mind, slips: float = 0.0) -> Records:
    """One record, for a play or a discard by the seat of `mind`."""
    beliefs = [mind.sight.variant.all_identities] * MAX_DECK
    for order, belief in mind.inferred.items():
        beliefs[order] = belief
    notes = np.zeros(1, NOTES)
    notes["beliefs"] = beliefs
    if not mind.rules.is_agreed:
        notes["marks"][0, [*mind.gotten]] = GOTTEN
        write_habits(notes, [*map(mind.rules.habits_of, mind.sight.seats)])
        return notes
    notes["marks"] = _marks(mind)
    notes["warned"] = sum(1 << seat for seat in mind.warned)
    notes["is_early_game"] = mind.is_early_game
    notes["has_good_touch"] = "good_touch" in mind.rules
    notes["has_finesses"] = "finesse" in mind.rules
    notes["slips"] = slips
    return notes


def write_habits(notes: Records, habits: Sequence[Habits]) -> None:
    """Into one record. Habits and beliefs are all that is noted of a team without conventions."""
    records = habit_records(habits)
    notes["habits"][0, : len(habits)] = records.view(np.int8).reshape(len(habits), NUM_HABITS)
    notes["newest_first"] = np.packbits(records["discards_newest"], bitorder="little")


def notes_after(clue: Appraisal, slips: float = 0.0) -> Records:
    """One record, for this clue."""
    notes, meant = notes_of(clue.after, slips), clue.meant
    if not clue.after.rules.is_agreed:
        return notes
    for mark, orders in ((DOOMED, clue.misplays), (MISREAD, clue.misread)):
        for order in orders:
            notes["marks"][0, order] |= mark
    notes["is_unclear"] = clue.is_unclear
    notes["is_stall"] = clue.purpose is Purpose.STALL
    if meant:
        asked = meant.asked
        notes["is_last_resort"] = meant.precedence is Precedence.FALLBACK and meant.identities != 0
        notes["links"] = len(asked)
        notes["receivers_links"] = sum(link.seat == clue.receiver for link in asked)
        notes["layers"] = sum(link.is_layer for link in asked)
    return notes


def onlookers_notes(minds: Sequence[Mind], state: State) -> Records:
    """One record, as the last mover has it, but with each holder's own beliefs.

    Where we read a false belief, people with conventions more often know better than misplay.
    So theirs is put right.
    """
    notes = notes_of(minds[state.event.seat if state.event else 0])
    beliefs, marks = notes["beliefs"][0], notes["marks"][0]
    is_agreed = minds[0].rules.is_agreed
    for mind, hand in zip(minds, minds[0].sight.hands, strict=True):
        for order in hand:
            card, belief = state.cards[order], mind.inferred[order]
            if is_agreed and card is not None and not belief >> card & 1:
                belief = 1 << card
            beliefs[order] = belief
            marks[order] &= ~DOOMED
    if is_agreed and state.event and not state.event.move.is_clue:
        marks[state.event.move.target] = PLANNED
        marks[list(state.hands[state.event.seat])] &= ~FIRST_DUE
    return notes


def _marks(mind: Mind) -> list[int]:
    believed = (option for message in mind.messages for option in message.believed)
    marked: dict[int, Iterable[int]] = {
        GOTTEN: mind.gotten,
        FINESSED: mind.finessed,
        MOVED: mind.moved,
        ASKED: mind.asked,
        PLANNED: mind.outlook.plays,
        DOOMED: mind.outlook.misplays,
        FIRST_DUE: (order for seat in mind.sight.seats for order in mind.plays(seat)[:1]),
        PLAY_CLUED: (order for order in mind.gotten if mind.is_play_clued(order)),
        MAYBE_ASKED: (o for option in believed for o in option.blind_plays if o not in mind.gotten),
    }
    marks = [0] * MAX_DECK
    for mark, orders in marked.items():
        for order in orders:
            marks[order] |= mark
    return marks
