"""Which clues are worth a look, and what each would gain."""

from collections.abc import Iterator

from hanabi_logs.bots.conventional.dangers import danger
from hanabi_logs.bots.conventional.flaws import flaws
from hanabi_logs.bots.conventional.turn import Option, Turn
from hanabi_logs.conventions import Appraisal, appraise
from hanabi_logs.conventions.model.cards import Seat
from hanabi_logs.rules import IdentitySet, set_of

LATE_PLAY = 1.5
KEPT_CARD = 0.3
KEPT_LAST_COPY = 0.2  # on top of that
FIX = 1.5
TEMPO = 0.5  # an idle receiver has a card to play at once
TOKEN = 0.5
LAST_TOKEN = 0.3  # on top of that


def clue_options(turn: Turn, to_beat: float | None) -> Iterator[Option]:
    """Appraising takes most of a bot's time, so idle clues are weighed only for want of better."""
    sight = turn.sight
    may_stall = to_beat is None or to_beat < -TOKEN
    for seat in sight.seats_after(sight.seat):
        wanted = sight.variant.all_identities if may_stall else _worth_touching(turn, seat)
        for move in sight.clues_to(seat):
            if sight.view.touch_set(move) & wanted:
                clue = appraise(turn.profile, turn.mind, move)
                yield Option(move, _gain(turn, clue) - _cost(turn, clue))


def _worth_touching(turn: Turn, seat: Seat) -> IdentitySet:
    """Anything in a hand that needs a rescue; elsewhere, cards whose links are all at hand."""
    mind, sight, outlook = turn.mind, turn.sight, turn.mind.outlook
    hand = sight.hands[seat]
    if mind.endangered(seat) is not None or any(order in hand for order in outlook.misplays):
        return sight.variant.all_identities
    to_get = sight.needed & ~outlook.played
    absent = to_get & ~turn.in_sight
    cards = (card for order in hand if (card := sight.cards[order]) is not None)
    return to_get & set_of(c for c in cards if not set_of(sight.stack_order.below[c]) & absent)


def _gain(turn: Turn, clue: Appraisal) -> float:
    sight, receiver = turn.sight, clue.receiver
    if not sight.deck_size:
        return sum(_gets_busy(turn, clue, seat) for seat in turn.yet_to_move)
    # A moved card is kept too, but its holder learns nothing of it.
    kept = set(clue.kept).difference(clue.plays, clue.moved)
    return (
        len(clue.plays) * (LATE_PLAY if turn.is_late else 1)
        + KEPT_CARD * len(kept)
        + KEPT_LAST_COPY * sum(sight.is_among(order, sight.critical) for order in kept)
        + FIX * len(clue.fixed)
        + TEMPO * _gets_busy(turn, clue, receiver)
    )


def _gets_busy(turn: Turn, clue: Appraisal, seat: Seat) -> bool:
    return bool(clue.after.plays(seat)) and not turn.mind.plays(seat)


def _cost(turn: Turn, clue: Appraisal) -> float:
    sight = turn.sight
    token = TOKEN * (not sight.is_endgame) + LAST_TOKEN * (sight.tokens < 2)
    return token + flaws(turn, clue) + danger(turn, clue.after, sight.tokens - 1)
