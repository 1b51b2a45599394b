"""Fills the inputs that are about one seat: its cards, and what it is about to do."""

from hanabi_logs.engine.bits import count_bits, is_within, lowest
from hanabi_logs.engine.compiling import kernel
from hanabi_logs.engine.records import HALVES, NONE, Book, Position
from hanabi_logs.evaluation.inputs import Inputs, Next, Stake
from hanabi_logs.evaluation.notes import (
    DOOMED,
    FINESSED,
    FIRST_DUE,
    GOTTEN,
    MAYBE_ASKED,
    MISREAD,
    MOVED,
    Notes,
)
from hanabi_logs.evaluation.survey import (
    Survey,
    after_playing,
    chop_of,
    following,
    trusts_good_touch,
)
from hanabi_logs.evaluation.table_inputs import set_level

_MIDDLE = 3  # the points that rest on the middle card of a stack


@kernel
def fill_seats(
    book: Book, position: Position, notes: Notes, survey: Survey, inputs: Inputs
) -> None:
    """Go once round the table, each seat making its usual move."""
    playable, half_tokens, has_rescuer = position.playable, position.half_tokens, False
    for steps in range(book.num_players if position.turns_left == NONE else position.turns_left):
        seat = (position.seat + steps) % book.num_players
        _count_cards(book, position, notes, survey, seat, steps, inputs)
        move, order = _next_move(position, notes, survey, seat, playable)
        inputs.next_move[steps, move] = 1
        inputs.has_no_token[steps] = half_tokens < HALVES
        inputs.is_warned[steps] = notes.warned >> seat & 1
        _fill_chops(position, notes, survey, seat, steps, move, inputs)
        card = survey.cards[order] if order != NONE else 0
        if move == Next.PLAY:
            after = following(survey, card)
            inputs.leads_on[steps] = after & survey.in_hands & ~survey.held[seat] != 0
            playable = after_playing(survey, playable, card)
        elif card:
            inputs.exposed[steps, _stake(position, notes, survey, order)] = 1
            if card & position.needed & ~position.two_left and not has_rescuer:
                inputs.unrescued[steps] = survey.resting[lowest(card)]
        has_rescuer |= half_tokens >= HALVES
        if move == Next.PLAY:
            half_tokens += book.finish_gain * (card & survey.tops != 0)
        elif move != Next.MISPLAY and half_tokens < HALVES:
            half_tokens += book.discard_gain
    set_level(inputs.tokens_after_round, half_tokens // HALVES)


@kernel
def _next_move(
    position: Position, notes: Notes, survey: Survey, seat: int, playable: int
) -> tuple[int, int]:
    """What a seat does once the stacks take these cards, and with which card."""
    due = trash = NONE
    for place in range(position.hand_sizes[seat]):
        order = position.hands[seat, place]
        gone = position.playable & ~playable if trusts_good_touch(notes, order) else 0
        is_outranked = due != NONE and notes.marks[due] & FIRST_DUE
        if is_within(survey.beliefs[order] & ~gone, playable) and not is_outranked:
            due = order
        if trash == NONE and not survey.beliefs[order] & position.needed:
            trash = order
    if due != NONE:
        return Next.PLAY.value if survey.cards[due] & playable else Next.MISPLAY.value, due
    if trash != NONE:
        return Next.DISCARD_TRASH.value, trash
    chop = chop_of(position, notes, seat, 0)
    return Next.LOCKED.value if chop == NONE else Next.DISCARD_CHOP.value, chop


@kernel
def _fill_chops(
    position: Position,
    notes: Notes,
    survey: Survey,
    seat: int,
    steps: int,
    move: int,
    inputs: Inputs,
) -> None:
    chop, second = chop_of(position, notes, seat, 0), chop_of(position, notes, seat, 1)
    if chop != NONE and move != Next.DISCARD_CHOP:
        inputs.sheltered[steps, _stake(position, notes, survey, chop)] = 1
    if second != NONE:
        inputs.second_chop[steps, _stake(position, notes, survey, second)] = 1


@kernel
def _stake(position: Position, notes: Notes, survey: Survey, order: int) -> int:
    card = survey.cards[order]
    points = survey.resting[lowest(card)]
    if not card & position.needed:
        return Stake.TRASH.value
    if not card & position.two_left:
        return Stake.LAST_OF_ONE_POINT.value + min(points, _MIDDLE) - 1
    if card & survey.held_twice:
        is_gotten = card & survey.claimed and not notes.marks[order] & GOTTEN
        return Stake.TWIN_GOTTEN.value if is_gotten else Stake.TWIN_HELD.value
    if card & survey.reach:
        return Stake.SPARE_PLAYABLE.value
    return Stake.SPARE_MIDDLE.value + max(-1, min(points - _MIDDLE, 1))


@kernel
def _count_cards(
    book: Book,
    position: Position,
    notes: Notes,
    survey: Survey,
    seat: int,
    steps: int,
    inputs: Inputs,
) -> None:
    held, newest = survey.held[seat], 0
    for place in range(position.hand_sizes[seat]):
        order = position.hands[seat, place]
        card, marks = survey.cards[order], notes.marks[order]
        if marks & GOTTEN:
            _count_gotten(book, position, notes, survey, order, steps, inputs)
        else:
            newest = card
            inputs.loose_trash[steps] += not card & position.needed & ~survey.claimed
            inputs.loose_last_copies[steps] += card & position.needed & ~position.two_left != 0
            inputs.moved[steps] += marks & MOVED != 0
        inputs.known_trash[steps] += not survey.beliefs[order] & position.needed
        inputs.wrong[steps] += not survey.beliefs[order] & card
        inputs.misread[steps] += marks & MISREAD != 0
        inputs.doomed[steps] += marks & DOOMED != 0
        inputs.maybe_asked[steps] += marks & MAYBE_ASKED != 0
    after, wanted = following(survey, held), survey.reach & ~survey.claimed
    set_level(inputs.load[steps], count_bits(held & ~survey.held_twice))
    inputs.chained[steps] = count_bits(after & held)
    inputs.feeds_next_seat[steps] = count_bits(after & survey.held[(seat + 1) % book.num_players])
    inputs.loose_playable[steps] = count_bits(held & wanted)
    inputs.finessable[steps] = following(survey, newest & wanted) & survey.in_hands & ~held != 0
    if held & wanted:
        inputs.clue_gets[steps] = _best_play_clue(position, notes, survey, seat)


@kernel
def _count_gotten(
    book: Book,
    position: Position,
    notes: Notes,
    survey: Survey,
    order: int,
    steps: int,
    inputs: Inputs,
) -> None:
    card, belief = survey.cards[order], survey.beliefs[order]
    inputs.blind[steps] += notes.marks[order] & FINESSED != 0
    if not card & position.needed or _has_newer_gotten_twin(book, position, notes, survey, order):
        inputs.bad_touches[steps] += belief & position.needed != 0
    elif card & position.playable and is_within(belief, position.playable):
        inputs.due[steps] += 1
    elif card & survey.queued:
        inputs.queued[steps] += 1
    elif card & survey.reach:
        inputs.needs_telling[steps] += 1
    elif belief == card:
        inputs.known_waiting[steps] += 1
    else:
        inputs.waiting[steps] += 1


@kernel
def _has_newer_gotten_twin(
    book: Book, position: Position, notes: Notes, survey: Survey, order: int
) -> bool:
    card = survey.cards[order]
    for seat in range(book.num_players if card & survey.held_twice else 0):
        for place in range(position.hand_sizes[seat]):
            other = position.hands[seat, place]
            if other > order and survey.cards[other] == card and notes.marks[other] & GOTTEN:
                return True
    return False


@kernel
def _best_play_clue(position: Position, notes: Notes, survey: Survey, seat: int) -> int:
    """The most cards that a clue gets, with its focus playable and no trash or twin touched."""
    chop, best = chop_of(position, notes, seat, 0), 0
    for clue in range(survey.num_clues):
        useful, focus, count, is_clean = position.needed & ~survey.claimed, NONE, 0, True
        for place in range(position.hand_sizes[seat]):
            order = position.hands[seat, place]
            card = survey.cards[order] & survey.touches[clue]
            if card and not notes.marks[order] & GOTTEN:
                focus = focus if focus == chop != NONE else order
                is_clean &= card & useful != 0
                useful &= ~card
                count += 1
        if is_clean and count and survey.cards[focus] & survey.reach:
            best = max(best, count)
    return best
