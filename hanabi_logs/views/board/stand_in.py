"""A game that looks the same from the mover's seat, for asking the review about a puzzle.

The review needs every hand. The stand-in is made from the seat's view alone, so no answer from it
depends on the mover's real cards, or on the deck.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from hanabi_logs.engine import Replay, SeatView
from hanabi_logs.hindsight import identity_odds
from hanabi_logs.review import Belief, ClueJudgement, Finding, Review, Settings
from hanabi_logs.review.judge.hearing import hear
from hanabi_logs.review.reviewer import judged
from hanabi_logs.review.valued_moves import mover_in
from hanabi_logs.rules import Game, Identity, IdentitySet, Move, fill_deck, pack_moves


class Trial(NamedTuple):
    """What the review says of a move, had the log ended with it."""

    findings: list[Finding]
    clue: ClueJudgement | None


class StandIn:
    """Its mover holds the likeliest cards that fit what they believe."""

    def __init__(self, view: SeatView, settings: Settings) -> None:
        # A correction of the puzzle's own move would not be about the move that is tried.
        so_far = tuple(one for one in settings.corrections if one.turn <= view.turn)
        self._view, self._settings = view, replace(settings, corrections=so_far)
        review = self._review(_likeliest_hand(view, {}))
        believed, mover = review.judgement.beliefs, mover_in(review, review.replay.final)
        self.candidates = mover and mover.candidates
        held = view.hands[view.seat] if believed else ()
        self.beliefs: dict[int, Belief] = {order: believed[view.turn][order] for order in held}
        self.believed_sets = _compatible_sets(view, self.beliefs)
        self._hand = _likeliest_hand(view, self.believed_sets)

    @staticmethod
    def can_be_made(view: SeatView) -> bool:
        """Whether the log names every card that the seat saw."""
        drawn = range(len(view.cards) - view.deck_size)
        return all(view.cards[o] is not None or o in view.hands[view.seat] for o in drawn)

    def trial(self, move: Move) -> Trial:
        review, turn = self._review(self._hand, move), self._view.turn + 1
        return Trial(
            [found for found in review.findings if found.turn == turn and found.seat is not None],
            next((clue for clue in review.judgement.clues if clue.turn == turn), None),
        )

    def _review(self, hand: Mapping[int, Identity], *moves: Move) -> Review:
        view = self._view
        cards = [hand.get(order, card) for order, card in enumerate(view.cards)]
        deck, undrawn = fill_deck(view.variant, cards)
        game = Game(
            players=view.players,
            rules=view.rules,
            suit_names=tuple(suit.name for suit in view.variant.suits),
            deck=deck,
            packed_moves=pack_moves([*(event.move for event in view.events), *moves]),
        )
        # With its deck unknown, the review puts no price on a move that the deck's order made up.
        drawn = {len(deck) - view.deck_size for move in moves if not move.is_clue}
        replay, settings = Replay(replace(game, unknown=undrawn - drawn)), self._settings
        hearing = hear(replay, settings.profile, settings.corrections, settings.effort)
        return judged(replay, settings, hearing)


def _compatible_sets(view: SeatView, beliefs: Mapping[int, Belief]) -> dict[int, IdentitySet]:
    """What each card is believed to be, leaving out a belief that no hand could bear out."""
    sets: dict[int, IdentitySet] = {}
    for order, belief in beliefs.items():
        if identity_odds(view, view.seat, order, sets | {order: belief.inferred}):
            sets[order] = belief.inferred
    return sets


def _likeliest_hand(view: SeatView, allowed: Mapping[int, IdentitySet]) -> dict[int, Identity]:
    hand: dict[int, Identity] = {}
    for order in view.hands[view.seat]:
        settled = {other: 1 << card for other, card in hand.items()}
        odds = identity_odds(view, view.seat, order, {**allowed, **settled})
        hand[order] = max(odds, key=odds.__getitem__)
    return hand
