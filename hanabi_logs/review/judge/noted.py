"""What the players' notes show of a move's meaning.

Notes have no date, so they are evidence for the review, like later moves, and never reach a mind.
"""

from collections.abc import Mapping, Sequence

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.review.marks import Marks


def answers_noted(
    marks: Mapping[tuple[int, int], Marks], minds: Sequence[Sequence[Mind]]
) -> dict[int, Order]:
    """By turn, a card that its move may have finessed or moved, and that is noted so.

    The note must be the mover's or the holder's, and one that our own reading leaves unexplained.
    """
    answers: dict[int, Order] = {}
    for (writer, order), mark in sorted(marks.items()):
        card = Order(order)
        if not (mark.finessed or mark.chop_moved) or _is_explained(minds, card, mark):
            continue
        for turn, seats in enumerate(minds):
            sight = seats[0].sight
            if sight.last is None or writer not in (sight.last.seat, sight.holders.get(card)):
                continue
            if _may_mean(seats[sight.last.seat], card, mark):
                answers.setdefault(turn, card)
                break
    return answers


def _is_explained(minds: Sequence[Sequence[Mind]], card: Order, mark: Marks) -> bool:
    return any(
        card in (mind.finessed if mark.finessed else mind.moved)
        for seats in minds
        for mind in seats
        if mind.sight.holders.get(card) == mind.seat
    )


def _may_mean(mover: Mind, card: Order, mark: Marks) -> bool:
    options = mover.heard.own if mover.heard else ()
    return any(card in (o.blind_plays if mark.finessed else o.moved) for o in options)
