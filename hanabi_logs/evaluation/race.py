"""A race against the deck: plain players finish an outline, with the needed draws in a set order.

How many points they fall short tells the network about tempo, which it cannot count by itself.
"""

from enum import IntEnum

from hanabi_logs.engine.bits import bit, count_bits, lowest
from hanabi_logs.engine.compiling import kernel
from hanabi_logs.engine.records import HALVES, NONE, Book
from hanabi_logs.evaluation.outline import (
    Hands,
    Outline,
    clue,
    discard,
    end_turn,
    most_plays,
    play,
    sure_plays,
)
from hanabi_logs.evaluation.survey import Survey, following


class Draws(IntEnum):
    """Where in the deck the needed cards lie that nobody holds."""

    ON_TOP = 0
    SPREAD = 1  # evenly, the lowest first
    SPREAD_HIGHEST_FIRST = 2


NUM_DRAWS = len(Draws)


@kernel
def shortfall(book: Book, survey: Survey, outline: Outline, hands: Hands, draws: int) -> int:
    """The points lost below what the turns allow. It uses the outline up."""
    most, needed = most_plays(book, outline), count_bits(outline.needed)
    missing = outline.in_deck & ~survey.in_hands
    deck_size, num_missing = outline.deck_size, count_bits(missing)
    for seat in range(book.num_players):
        outline.on_chop[seat] = 0
    while outline.turns_left != 0 and outline.needed:
        takes_card, card = _move(book, survey, outline, hands), 0
        is_due = (2 * count_bits(missing) - 1) * deck_size >= 2 * (
            outline.deck_size - 1
        ) * num_missing
        if takes_card and missing and (is_due or draws == Draws.ON_TOP):
            card = _by_points(survey, missing, draws != Draws.SPREAD_HIGHEST_FIRST)
            missing &= ~card
        end_turn(book, outline, takes_card, card)
    return most - needed + count_bits(outline.needed)


@kernel
def _move(book: Book, survey: Survey, outline: Outline, hands: Hands) -> bool:
    """Play, else clue, else stall while turns are short, else discard. True if a card leaves."""
    plays = sure_plays(outline, hands, outline.seat)
    if plays:
        play(book, survey, outline, _by_points(survey, plays, True))
        return True
    if outline.half_tokens >= HALVES and _clues(book, survey, outline, hands):
        return False
    discard(book, outline)
    return True


@kernel
def _clues(book: Book, survey: Survey, outline: Outline, hands: Hands) -> bool:
    """Give a clue or a stall, if either is of use."""
    sure = 0
    for seat in range(book.num_players):
        sure |= sure_plays(outline, hands, seat)
    wanted = outline.playable & ~sure | following(survey, sure)
    listeners = book.num_players if outline.turns_left == NONE else outline.turns_left
    for steps in range(1, listeners):
        seat = (outline.seat + steps) % book.num_players
        cards = outline.held[seat] & wanted & ~outline.known[seat]
        if cards:
            clue(outline, seat, _by_points(survey, cards, True))
            return True
    pace = outline.deck_size + book.num_players - count_bits(outline.needed)
    if outline.half_tokens == book.max_half_tokens or (sure and pace < book.num_players):
        clue(outline, outline.seat, 0)
        return True
    return False


@kernel
def _by_points(survey: Survey, cards: int, most: bool) -> int:
    """The card on which the most points rest, or the fewest."""
    best = lowest(cards)
    while cards:
        lead = survey.resting[lowest(cards)] - survey.resting[best]
        if lead > 0 if most else lead < 0:
            best = lowest(cards)
        cards &= cards - 1
    return bit(best)
