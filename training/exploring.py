"""Moves that the bots would not make, so that the network learns what those are worth too."""

from random import Random

from hanabi_logs.bots.coach import MARGIN
from hanabi_logs.conventions import Mind, Profile, appraise
from hanabi_logs.evaluation import Candidates
from hanabi_logs.evaluation.network import Weights
from hanabi_logs.rules import Move

_ANY_MOVE = 0.1  # the share of tries that may be any legal move, however bad
_CLUES_LOOKED_AT = 5
_CLUES_FOR_EACH_OTHER_MOVE = 2


def other_move(profile: Profile, mind: Mind, intended: Move, rng: Random) -> Move:
    """Mostly one that a sensible player might make."""
    others = [move for move in mind.sight.view.legal_moves() if move != intended]
    if others and rng.random() < _ANY_MOVE:
        return rng.choice(others)
    spare = [*mind.trash(mind.seat)[:1], mind.chop(mind.seat)]
    usual = [*map(Move.play, mind.plays(mind.seat))]
    usual += [Move.discard(order) for order in spare if order is not None][:1]
    usual = [move for move in usual if move in others]
    clues = [move for move in others if move.is_clue]
    if rng.random() * (len(usual) + _CLUES_FOR_EACH_OTHER_MOVE) >= len(usual):
        tried = rng.sample(clues, min(len(clues), _CLUES_LOOKED_AT))
        if clue := next((c for c in tried if appraise(profile, mind, c).is_true), None):
            return clue
    return rng.choice(usual or [intended])


def advised_move(weights: Weights, profile: Profile, mind: Mind, intended: Move) -> Move:
    """The evaluator's choice. Where it overrates a move, the games that follow will show it."""
    candidates = Candidates.of(profile, mind, weights=weights)
    if candidates is None or candidates.value(intended).loss < MARGIN:
        return intended
    return candidates.best.move
