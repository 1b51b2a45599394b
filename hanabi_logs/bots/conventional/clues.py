"""Which clues are worth a look, and what each would gain."""

from collections.abc import Iterator

from hanabi_logs.bots.conventional.dangers import danger
from hanabi_logs.bots.conventional.flaws import flaws
from hanabi_logs.bots.conventional.turn import Option, Turn
from hanabi_logs.conventions import Appraisal, appraise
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
    table = turn.table
    may_stall = to_beat is None or to_beat < -TOKEN
    for seat in table.seats_after(table.seat):
        wanted = table.variant.all_identities if may_stall else _worth_touching(turn, seat)
        for move in table.clues_to(seat):
            if table.touch_set(move) & wanted:
                clue = appraise(turn.mind, move)
                yield Option(move, _gain(turn, clue) - _cost(turn, clue))


def _worth_touching(turn: Turn, seat: int) -> IdentitySet:
    """Anything in a hand that needs a rescue; elsewhere, cards whose links are all at hand."""
    mind, table, outlook = turn.mind, turn.table, turn.mind.outlook
    hand = table.hands[seat]
    if mind.endangered(seat) is not None or any(order in hand for order in outlook.misplays):
        return table.variant.all_identities
    to_get = table.needed & ~outlook.played
    absent = to_get & ~turn.in_sight
    cards = (card for order in hand if (card := table.cards[order]) is not None)
    return to_get & set_of(c for c in cards if not set_of(table.ladders.below[c]) & absent)


def _gain(turn: Turn, clue: Appraisal) -> float:
    table, receiver = turn.table, clue.clue.target
    if not table.deck_size:
        return sum(_gets_busy(turn, clue, seat) for seat in turn.yet_to_move)
    # A moved card is kept too, but its holder learns nothing of it.
    kept = set(clue.kept).difference(clue.plays, clue.meaning.moved)
    return (
        len(clue.plays) * (LATE_PLAY if turn.is_late else 1)
        + KEPT_CARD * len(kept)
        + KEPT_LAST_COPY * sum(table.is_among(order, table.critical) for order in kept)
        + FIX * len(clue.fixed)
        + TEMPO * _gets_busy(turn, clue, receiver)
    )


def _gets_busy(turn: Turn, clue: Appraisal, seat: int) -> bool:
    return bool(clue.after.plays(seat)) and not turn.mind.plays(seat)


def _cost(turn: Turn, clue: Appraisal) -> float:
    table = turn.table
    token = TOKEN * (not table.is_endgame) + LAST_TOKEN * (table.tokens < 2)
    return token + flaws(turn, clue) + danger(turn, clue.after, table.tokens - 1)
