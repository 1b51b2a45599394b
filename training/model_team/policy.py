"""How a model player chooses a move."""

from hanabi_logs.bots.habitual.memory import last_copies
from hanabi_logs.engine.bits import bit, count_bits
from hanabi_logs.engine.records import HALVES, NONE, Book, MoveRecord, Position
from hanabi_logs.rules import MoveKind
from training.compiling import kernel
from training.model_team.clues import USELESS, best_clue, stall_clue, take_clue
from training.model_team.team import (
    Team,
    best_play,
    chop_of,
    following,
    happens,
    is_blind,
    known_trash,
    look_around,
    pace,
    reconsider,
    seat_after,
)

_PLAY, _DISCARD = int(MoveKind.PLAY), int(MoveKind.DISCARD)
# What a clue must be worth to come before a discard, and before a play of one's own.
_BEATS_DISCARD = 0.2
_BEATS_PLAY = 1.9
_MISPLAYS_AMONG_SLIPS = 0.25


@kernel
def choose_move(book: Book, position: Position, team: Team, luck: float, move: MoveRecord) -> None:
    """Write the next move, and let the team understand it. `luck` is a random number below 1."""
    seat, team.dice = position.seat, luck
    is_slip = happens(team, team.slips)
    reconsider(book, position, team, seat)
    reconsider(book, position, team, seat_after(book, seat, 1))
    look_around(book, position, team)
    play = best_play(position, team, seat)
    if position.turns_left != NONE:
        _take_last_turn(book, position, team, play, move)
    elif is_slip and happens(team, _MISPLAYS_AMONG_SLIPS) and _may_guess(book, position):
        _move_card(_PLAY, position.hands[seat, position.hand_sizes[seat] - 1], move)
    elif is_slip or not _rescue(book, position, team, move):
        _take_plain_turn(book, position, team, play, move)


@kernel
def _take_plain_turn(
    book: Book, position: Position, team: Team, play: int, move: MoveRecord
) -> None:
    has_clue = position.half_tokens >= HALVES
    is_free = play == NONE or not is_blind(position, team, play)
    if has_clue and is_free and not happens(team, team.whims):
        is_eager = happens(team, team.eagerness)
        worth = best_clue(book, position, team, NONE, move)
        if worth > (_BEATS_DISCARD if play == NONE else _BEATS_PLAY - is_eager):
            take_clue(book, position, team, move)
            return
    if play != NONE:
        _move_card(_PLAY, play, move)
    elif has_clue and _should_stall(book, position, team):
        _stall(book, position, team, move)
    else:
        _move_card(_DISCARD, _spare_card(position, team), move)


@kernel
def _take_last_turn(
    book: Book, position: Position, team: Team, play: int, move: MoveRecord
) -> None:
    has_clue = position.half_tokens >= HALVES
    guess = _best_guess(position, team) if _may_guess(book, position) else NONE
    if play != NONE:
        _move_card(_PLAY, play, move)
    elif has_clue and best_clue(book, position, team, NONE, move) > 0:
        take_clue(book, position, team, move)
    elif guess != NONE and (team.gotten[guess] or happens(team, team.guesses)):
        _move_card(_PLAY, guess, move)
    elif has_clue:
        _stall(book, position, team, move)
    else:
        _move_card(_DISCARD, _spare_card(position, team), move)


@kernel
def _rescue(book: Book, position: Position, team: Team, move: MoveRecord) -> bool:
    """Stop the next player from misplaying, or from losing a card that matters."""
    seat, has_clue = seat_after(book, position.seat, 1), position.half_tokens >= HALVES
    play = best_play(position, team, seat)
    if play != NONE:
        card = bit(team.cards[play])
        if card & position.playable or not has_clue:
            return False
        team.beliefs[play] = card
        _stall(book, position, team, move)
        return True
    chop = chop_of(position, team, seat)
    if chop == NONE or known_trash(position, team, seat) != NONE:
        return False
    card = bit(team.cards[chop])
    is_last_copy = card & last_copies(position) != 0
    if not (is_last_copy or card & _worth_keeping(book, position, team)):
        return False
    if has_clue and best_clue(book, position, team, chop, move) > USELESS / 2:
        take_clue(book, position, team, move)
        return True
    if is_last_copy and not has_clue and pace(book, position) > 0:
        # A scream discard.
        team.moved[chop] = True
        _move_card(_DISCARD, _spare_card(position, team), move)
        return True
    return False


@kernel
def _worth_keeping(book: Book, position: Position, team: Team) -> int:
    """The cards with a twin left that are saved too: the playable ones, and the 2s."""
    early = position.playable
    for suit in range(book.num_suits):
        early |= bit(book.routes[suit, 0, 1])
    return int(early & position.needed & ~team.claimed & ~team.twice_in_sight)


@kernel
def _should_stall(book: Book, position: Position, team: Team) -> bool:
    """With no play and no good clue: whether a discard is illegal, unsafe, or draws too soon."""
    seat = position.seat
    if position.half_tokens == book.max_half_tokens:
        return True
    if chop_of(position, team, seat) == NONE and known_trash(position, team, seat) == NONE:
        return True
    if pace(book, position) >= book.num_players:
        return False
    others_can_play = position.playable & team.in_sight
    return not happens(team, team.whims) if others_can_play else happens(team, 3 * team.whims)


@kernel
def _may_guess(book: Book, position: Position) -> bool:
    return bool(position.strikes < book.lives - 1 and position.hand_sizes[position.seat])


@kernel
def _best_guess(position: Position, team: Team) -> int:
    """A gotten card that may play, else the newest that may."""
    guess = NONE
    for place in range(position.hand_sizes[position.seat]):
        order = position.hands[position.seat, place]
        is_likelier = guess == NONE or team.gotten[order] or not team.gotten[guess]
        if team.beliefs[order] & position.playable and is_likelier:
            guess = order
    return guess


@kernel
def _spare_card(position: Position, team: Team) -> int:
    """Known trash, else the chop, else the card of a locked hand that is least missed."""
    seat = position.seat
    spare = known_trash(position, team, seat)
    if spare == NONE:
        spare = chop_of(position, team, seat)
    if spare != NONE:
        return spare
    least = 0.0
    for place in range(position.hand_sizes[seat]):
        order = position.hands[seat, place]
        at_stake = team.beliefs[order] & last_copies(position)
        risk = count_bits(at_stake) + count_bits(following(team, at_stake))
        loss = risk / count_bits(team.beliefs[order])
        if spare == NONE or loss < least:
            spare, least = order, loss
    return spare


@kernel
def _stall(book: Book, position: Position, team: Team, move: MoveRecord) -> None:
    stall_clue(book, position, team, move)
    take_clue(book, position, team, move)


@kernel
def _move_card(kind: int, order: int, move: MoveRecord) -> None:
    move.kind, move.target, move.value = kind, order, 0
