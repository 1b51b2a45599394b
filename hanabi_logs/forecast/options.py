"""What a mover could do, and what they have reason to think of their own hand."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from hanabi_logs.conventions import Appraisal, Mind, Profile, appraise
from hanabi_logs.conventions.model.cards import Order, within
from hanabi_logs.conventions.reader.appraisal import team_would_know
from hanabi_logs.forecast.seating import Note, Notes, notes_of
from hanabi_logs.forecast.worlds import Weights, Worlds, weights_of
from hanabi_logs.rules import Move, MoveKind

# How likely an identity is for a card of one's own, where 1 is as likely as counting says.
_AGAINST_BELIEF = 0.002
_PLAYABLE_UNCLUED = 0.22  # teammates would have clued it
_PLAYABLE_JUST_DRAWN = 0.45  # they have had only one round to do so
_WITH_TOKENS_TO_SPARE = 0.6  # on top of either
_LAST_COPY_UNSAVED = 0.3  # on the chop
_SPARE_TOKENS = 3

_FAIR_GUESS = 0.2  # the least chance of playing at which a guess is worth a look


class Option(NamedTuple):
    """A move, with what the team would believe after it."""

    move: Move
    notes: Notes
    clue: Appraisal | None = None
    is_guess: bool = False  # a play that nothing has asked for


def own_hand(mind: Mind, made: Move) -> dict[int, Weights]:
    """A player who plays a card is trusted to have known that it would play, if it can."""
    sight, hand = mind.sight, {}
    just_drawn = {event.drawn for event in sight.view.events[-len(sight.hands) :]}
    spare = _WITH_TOKENS_TO_SPARE if sight.tokens >= _SPARE_TOKENS else 1
    for order in sight.hands[mind.seat]:
        belief = mind.inferred[order]
        weights = weights_of(sight.possible[order])
        if made == Move.play(order):
            belief = belief & sight.playable or sight.possible[order] & sight.playable or belief
        elif order not in mind.gotten:
            unclued = _PLAYABLE_JUST_DRAWN if order in just_drawn else _PLAYABLE_UNCLUED
            weights *= weights_of(sight.playable, unclued * spare, 1)
            if order == mind.chop(mind.seat):
                weights *= weights_of(sight.critical, _LAST_COPY_UNSAVED, 1)
        hand[int(order)] = weights * weights_of(belief, 1, _AGAINST_BELIEF)
    return hand


def option_of(profile: Profile, mind: Mind, move: Move) -> Option:
    clue = appraise(profile, mind, move) if move.is_clue else None
    return Option(move, _notes_from(clue.after if clue else mind), clue)


def options_of(profile: Profile, mind: Mind, worlds: Worlds) -> Iterator[Option]:
    """The moves that no teammate would misread: plays, the usual discard, and true clues."""
    sight, notes, plays = mind.sight, _notes_from(mind), mind.plays(mind.seat)
    # Before the last round, a teammate may take a guess for a signal and misplay too.
    has_spare_life = sight.view.rules.lives - sight.view.strikes > 1 + bool(sight.deck_size)
    for order in sight.hands[mind.seat]:
        chance = np.mean(weights_of(sight.playable)[worlds.decks[:, order]])
        if order in plays or (has_spare_life and chance >= _FAIR_GUESS):
            yield Option(Move.play(order), notes, is_guess=order not in plays)
    if sight.may_discard and (spare := _usual_discards(mind)):
        yield Option(Move.discard(spare[0]), notes)
    for seat in sight.seats_after(mind.seat):
        for move in sight.clues_to(seat):
            clue = appraise(profile, mind, move)
            if clue.is_true and team_would_know(profile, clue):
                yield Option(move, _notes_from(clue.after), clue)


def as_a_signal(mind: Mind, made: Option) -> Option | None:
    """An odd move, as if it showed teammates their playable cards and the useful ones it touches.

    None for a move whose meaning is plain.
    """
    sight = mind.sight
    if made.clue:
        is_odd, touched = not made.clue.is_true, sight.view.would_touch(made.move)
    elif made.move.kind == MoveKind.PLAY:
        own = Order(made.move.target)  # in no hand, if it is played from the deck
        is_odd, touched = own in sight.holders and not sight.possible[own] & sight.playable, ()
    else:
        is_odd, touched = made.move.target not in _usual_discards(mind), ()
    if not is_odd:
        return None
    notes = _notes_from(mind)
    for order in sight.holders:
        card = sight.cards[order]
        if card is not None and (order in touched or within(1 << card, sight.playable)):
            notes[order] = Note(1 << card, is_gotten=True, is_moved=False)
    return made._replace(notes=notes)


def _notes_from(mind: Mind) -> Notes:
    return notes_of([mind] * len(mind.sight.hands))


def _usual_discards(mind: Mind) -> list[Order]:
    """Known trash, oldest first, and then the chop."""
    chop = mind.chop(mind.seat)
    return [*reversed(mind.trash(mind.seat)), *([] if chop is None else [chop])]
