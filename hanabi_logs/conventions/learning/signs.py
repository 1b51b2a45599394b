"""The moves that tell a team with conventions from one without, read from the cards alone."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from hanabi_logs.conventions.learning.moments import Step
from hanabi_logs.conventions.model.cards import stack_order_of
from hanabi_logs.rules import IdentitySet, MoveKind, set_of


class FamilySign(Enum):
    # Plays of a card that clues and counting do not prove playable.
    BLIND_PLAY_ASKED = auto()  # it played, within a round of a teammate's clue
    PLAY_FROM_SEVERAL = auto()  # it played, and no clue had touched it alone
    MISPLAY = auto()
    # Clues that touch a new card, by what their focus is.
    FOCUS_PLAYS = auto()
    FOCUS_PLAYS_LATER = auto()  # after cards that are marked
    FOCUS_NEEDS_BLIND_PLAY = auto()
    CHOP_SAVED = auto()
    TWO_SAVED = auto()
    AIMLESS_CLUE = auto()
    BAD_TOUCH = auto()
    SECOND_CLUE = auto()  # it touches nothing new
    # Discards of a card that is not known trash.
    CHOP_DISCARD = auto()
    OTHER_DISCARD = auto()
    MARKED_DISCARD = auto()
    # Clues that H-Group and Board Game Arena's players would read differently.
    CHOP_FOCUS = auto()
    LEFTMOST_FOCUS = auto()
    # Which of the two cards their receiver then played first, with success.
    CHOP_PLAYED = auto()
    LEFTMOST_PLAYED = auto()
    # H-Group has no clue that touches nothing, but its players may sit at a table that allows one.
    EMPTY_CLUES_ALLOWED = auto()
    EMPTY_CLUE = auto()


def signs_of(steps: Sequence[Step]) -> Iterator[FamilySign]:
    """Before the endgame, in which every team improvises."""
    if steps and steps[0].before.rules.empty_clues:
        yield FamilySign.EMPTY_CLUES_ALLOWED
    alone: set[int] = set()
    for place, step in enumerate(steps):
        before = step.before
        if before.pace < before.num_players or not before.deck_size:
            continue
        if len(step.event.touched) == 1:
            alone.update(step.event.touched)
        if step.event.touched:
            yield from _of_clue(step)
            yield from _of_answer(step, steps[place + 1 :])
        elif step.move.is_clue:
            yield FamilySign.EMPTY_CLUE
        elif step.is_discard:
            yield from _of_discard(step)
        elif step.is_play and not step.is_sure(step.move.target):
            last_round = steps[max(0, place + 1 - before.num_players) : place]
            yield from _of_play(step, alone, last_round)


def _of_play(step: Step, alone: set[int], last_round: Sequence[Step]) -> Iterator[FamilySign]:
    if step.event.misplayed:
        yield FamilySign.MISPLAY
    elif step.card not in step.unmarked:
        if step.card not in alone:
            yield FamilySign.PLAY_FROM_SEVERAL
    elif any(earlier.event.touched for earlier in last_round):
        yield FamilySign.BLIND_PLAY_ASKED


def _of_discard(step: Step) -> Iterator[FamilySign]:
    card = step.move.target
    if step.is_known_trash(card):
        return
    if card not in step.unmarked:
        yield FamilySign.MARKED_DISCARD
        return
    yield FamilySign.CHOP_DISCARD if card == step.unmarked[0] else FamilySign.OTHER_DISCARD


def _of_clue(step: Step) -> Iterator[FamilySign]:
    before, clue = step.before, _Clue(step)
    if before.turn and before.clue_tokens == before.rules.clue_tokens:
        return  # it may only pass the turn
    if not clue.new:
        yield FamilySign.SECOND_CLUE
        return
    if any(before.cards[order] is None for order in clue.new):
        return
    if any(step.is_among(order, ~before.needed | clue.marked) for order in clue.new):
        yield FamilySign.BAD_TOUCH
    chop, leftmost = clue.chop, clue.new[-1]
    if chop not in clue.new:
        yield clue.aim(leftmost)
        return
    on_chop, on_left = clue.aim(chop), clue.aim(leftmost)
    yield on_left if on_chop is FamilySign.AIMLESS_CLUE else on_chop
    if on_chop is FamilySign.FOCUS_PLAYS and on_left is FamilySign.AIMLESS_CLUE:
        yield FamilySign.CHOP_FOCUS
    is_color_save = on_chop is FamilySign.CHOP_SAVED and step.move.kind == MoveKind.COLOR_CLUE
    if on_left not in (FamilySign.AIMLESS_CLUE, on_chop) and (
        on_chop is FamilySign.AIMLESS_CLUE or is_color_save
    ):
        yield FamilySign.LEFTMOST_FOCUS


def _of_answer(step: Step, later: Sequence[Step]) -> Iterator[FamilySign]:
    """Teams have rules of their own for the order of 1s, so those show nothing."""
    clue, is_ones = _Clue(step), step.move.kind == MoveKind.RANK_CLUE and step.move.value == 1
    if is_ones or len(clue.new) < 2 or clue.chop not in clue.new:
        return
    signs = {clue.new[0]: FamilySign.CHOP_PLAYED, clue.new[-1]: FamilySign.LEFTMOST_PLAYED}
    answer = next((one for one in later if signs.keys() & {one.card, *one.event.touched}), None)
    if answer is None or not answer.is_play or answer.event.misplayed:
        return
    if not answer.is_sure(answer.move.target):
        yield signs[answer.move.target]


class _Clue:
    def __init__(self, step: Step) -> None:
        self.step, before = step, step.before
        touched, hands = before.touched, before.hands
        self.new = [order for order in step.event.touched if order not in touched]
        self.chop = next((o for o in hands[step.move.target] if o not in touched), None)
        self.marked = self._identities([o for hand in hands for o in hand if o in touched])
        others = (hand for seat, hand in enumerate(hands) if seat != step.seat)
        unmarked = ([o for o in hand if o not in step.after.touched] for hand in others)
        self.newest = self._identities([order for hand in unmarked for order in hand[-1:]])

    def _identities(self, orders: list[int]) -> IdentitySet:
        cards = self.step.before.cards
        return set_of(card for order in orders if (card := cards[order]) is not None)

    def aim(self, focus: int) -> FamilySign:
        """What the clue would be for, if it were about this card."""
        step, before = self.step, self.step.before
        card, stacks = before.cards[focus], stack_order_of(before.variant)
        assert card is not None
        if not step.is_among(focus, before.needed & ~self.marked):
            return FamilySign.AIMLESS_CLUE
        missing = set_of(stacks.below[card]) & before.needed
        if not missing:
            return FamilySign.FOCUS_PLAYS
        if focus == self.chop and step.is_among(focus, before.critical):
            return FamilySign.CHOP_SAVED
        if not missing & ~self.marked:
            return FamilySign.FOCUS_PLAYS_LATER
        is_number = step.move.kind == MoveKind.RANK_CLUE
        if focus == self.chop and is_number and step.is_among(focus, stacks.twos):
            return FamilySign.TWO_SAVED
        is_found = not missing & ~self.marked & ~self.newest
        return FamilySign.FOCUS_NEEDS_BLIND_PLAY if is_found else FamilySign.AIMLESS_CLUE
