"""What the duplication conventions have in common."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.cards import Order, Seat, sole
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.past import PastClue, clues_before
from hanabi_logs.rules import IdentitySet


def duplicate_plays(clue: Clue, name: str) -> Iterator[Interpretation]:
    """A play clue on a copy of a card known elsewhere, for viewers who see the focus."""
    card = clue.candidates(clue.focus) & clue.sight.playable
    if clue.is_to_viewer or clue.focus not in clue.new or sole(card) is None:
        return
    if is_known_elsewhere(clue.before, card, clue.receiver):
        yield Interpretation(
            Purpose.PLAY, name, clue.focus, card, (), Precedence.OVERRIDING, excused=(clue.focus,)
        )


def is_known_elsewhere(mind: Mind, card: IdentitySet, seat: Seat) -> bool:
    """Whether a player other than this one knows that they hold this card."""
    holders = mind.sight.holders
    return any(mind.inferred[order] == card and holders[order] != seat for order in mind.gotten)


def clue_for_duplicate(play: PlayOrDiscard) -> PastClue | None:
    """The clue of this round that got a card played, though its twin was known in another hand."""
    card, before = 1 << play.identity, play.before
    if play.last.misplayed or before.sight.is_endgame:
        return None
    if not is_known_elsewhere(before, card, play.mover):
        return None
    for clue in clues_before(before):
        options = (*clue.message.own, *clue.message.receivers)
        is_cause = clue.focus == play.card or any(o.asks_for(play.card) for o in options)
        if is_cause and is_known_elsewhere(clue.before, card, play.mover):
            return clue
    return None


def filled_in_plays(play: PlayOrDiscard, clue: PastClue) -> list[Order]:
    """The cards touched earlier that the clue has shown to be playable."""
    was = clue.before.plays(clue.receiver)
    return [
        o
        for o in play.plain.plays(clue.receiver)
        if o in clue.touched and o not in (*was, *clue.new)
    ]
