"""The moments of a game at which a player showed a habit, or went against it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from hanabi_logs.conventions.model.cards import within
from hanabi_logs.conventions.model.habits import Discards
from hanabi_logs.engine import Event, Replay, State
from hanabi_logs.hindsight import card_odds
from hanabi_logs.rules import IdentitySet, MoveKind

FAIR_CHANCE = 0.5  # of playing; below it, leaving a card unplayed shows no caution
_FEWEST_UNMARKED = 3  # with fewer, the oldest or the newest goes by chance


class Moment(NamedTuple):
    habit: str  # a field of `Habits`
    seat: int
    turn: int
    answer: bool | Discards
    card: int  # the order of the card concerned
    did_harm: bool = False  # a last copy was lost, a card misplayed, or a playable one left waiting
    clue_turn: int | None = None  # of the one-card clue that it answers


class Step:
    """One move, with the position before it."""

    def __init__(self, before: State, after: State) -> None:
        assert after.event is not None
        self.before, self.after = before, after
        self.event: Event = after.event
        self.seat, self.move = self.event.seat, self.event.move
        self.hand = before.hands[self.seat]
        self.card = self.move.target if not self.move.is_clue else None
        self.is_discard = self.move.kind == MoveKind.DISCARD and self.card in self.hand
        self.is_play = self.move.kind == MoveKind.PLAY and self.card in self.hand

    @cached_property
    def possible(self) -> dict[int, IdentitySet]:
        """What clues and counting tell the mover of their cards."""
        return self.before.holder_sets(self.seat)

    @cached_property
    def unmarked(self) -> list[int]:
        return [order for order in self.hand if order not in self.before.touched]

    def is_among(self, order: int, members: IdentitySet) -> bool:
        card = self.before.cards[order]
        return card is not None and bool(members >> card & 1)

    def is_sure(self, order: int) -> bool:
        return within(self.possible[order], self.before.playable)

    def is_known_trash(self, order: int) -> bool:
        return not self.possible[order] & self.before.needed

    def moment(self, habit: str, answer: bool | Discards, card: int) -> Moment:
        is_lost = self.is_discard and self.is_among(self.move.target, self.before.critical)
        did_harm = is_lost or self.event.misplayed
        return Moment(habit, self.seat, self.event.turn, answer, card, did_harm)


def steps_of(replay: Replay) -> list[Step]:
    return list(map(Step, replay.states, replay.states[1:]))


def moments_of(steps: Sequence[Step]) -> list[Moment]:
    """By turn. The last round is left out, as nothing is then worth keeping."""
    steps = [step for step in steps if step.before.deck_size]
    told: set[int] = set()
    moments: list[Moment] = []
    for place, step in enumerate(steps):
        if (card := _unsure_single_card(step)) is not None:
            told.add(card)
            moments += _one_card_clue(step, card, steps[place + 1 :])
        moments += _discard(step, told)
        moments += _guess(step, told)
        moments += _warning(step, steps[:place])
    return sorted(moments, key=lambda moment: moment.turn)


def _unsure_single_card(step: Step) -> int | None:
    """The one card that a clue touched, if its holder still cannot tell whether it plays."""
    if len(step.event.touched) != 1:
        return None
    (card,), playable = step.event.touched, step.after.playable
    possible = step.after.holder_sets(step.move.target)[card]
    return card if possible & playable and possible & ~playable else None


def _one_card_clue(clue: Step, card: int, later: Sequence[Step]) -> Iterator[Moment]:
    """Whether the card could play, and whether its holder played it."""
    plays, answer = clue.is_among(card, clue.before.playable), _answer(clue, card, later)
    is_played = answer is not None and answer.is_play
    did_harm = answer is not None and is_played != plays
    if clue.before.cards[card] is not None:
        yield clue.moment("means_play", plays, card)._replace(did_harm=did_harm)
    if answer:
        receiver, turn = clue.move.target, answer.event.turn
        yield Moment("plays_on_clue", receiver, turn, is_played, card, did_harm, clue.event.turn)


def _answer(clue: Step, card: int, later: Sequence[Step]) -> Step | None:
    """The move that shows how the clue was taken: the play, a discard, or a second clue."""
    had_a_turn = False
    for step in later:
        if card in step.event.touched:
            return step if had_a_turn else None
        if step.seat == clue.move.target:
            if step.is_sure(card) or not step.possible[card] & step.before.playable:
                return None
            if step.is_discard or step.card == card:
                return step
            had_a_turn |= step.move.is_clue
    return None


def _discard(step: Step, told: set[int]) -> Iterator[Moment]:
    card, unmarked = step.move.target, step.unmarked
    if not step.is_discard or step.is_known_trash(card):
        return
    # A card that was to be played, and has been overtaken, is trash to its holder.
    if unmarked and len(unmarked) < len(step.hand) and card not in told:
        yield step.moment("keeps_marked", card in unmarked, card)
    if card in unmarked and len(unmarked) >= _FEWEST_UNMARKED:
        ends = {unmarked[0]: Discards.OLDEST, unmarked[-1]: Discards.NEWEST}
        yield step.moment("discards", ends.get(card, Discards.ANY), card)


def _guess(step: Step, told: set[int]) -> Iterator[Moment]:
    before, card = step.before, step.move.target
    if step.is_play and card not in told and not step.is_sure(card):
        yield step.moment("guesses", True, card)
    elif step.is_discard and before.strikes + 1 < before.rules.lives:
        marked = (order for order in step.hand if order in before.touched and order not in told)
        likely = [
            o for o in marked if FAIR_CHANCE <= card_odds(before, step.seat, o).p_playable < 1
        ]
        if likely:
            yield step.moment("guesses", False, likely[0])


def _warning(step: Step, earlier: Sequence[Step]) -> Iterator[Moment]:
    """A clue that only marks a last copy; or its discard, where a teammate had a clue to give."""
    before, touched = step.before, step.event.touched
    if not any(step.is_among(order, before.playable) for order in touched):
        new = (order for order in touched if order not in before.touched)
        for card in [order for order in new if step.is_among(order, before.critical)][:1]:
            yield step.moment("warns", True, card)
    card = step.move.target
    if step.is_discard and card in step.unmarked:
        for other in earlier[1 - before.num_players :]:
            if other.before.clue_tokens >= 1 and other.is_among(card, other.before.critical):
                yield other.moment("warns", False, card)._replace(did_harm=True)
