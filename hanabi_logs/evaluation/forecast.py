"""The expected score and the chance of a perfect one, for one who sees every hand."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.conventions import Mind
from hanabi_logs.engine import State
from hanabi_logs.engine.records import NONE, Records
from hanabi_logs.evaluation.network import Network, Output, shipped_weights
from hanabi_logs.evaluation.notes import onlookers_notes
from hanabi_logs.evaluation.valuing import Valuer, Worth
from hanabi_logs.evaluation.worlds import Decks, onlookers_worlds
from hanabi_logs.rules import End

_Numbers = NDArray[np.float64]

_WORLDS = 16  # where the log leaves out held cards
_SEARCH_SHARE = 0.8
# The network's own error changes from turn to turn, so a small change is followed only in part.
_SHARE_FOLLOWED = 0.35
_NEWS = 1.0  # points; the part of a change beyond this is followed at once
_FOLLOWED_FROM = 3  # cards in the deck


class Forecast(NamedTuple):
    expected_score: float
    p_perfect: float
    luck: float | None = None  # what this turn's draw added, against the average draw


class _Raw(NamedTuple):
    """The evaluator's word on one turn, before it is smoothed."""

    most: int  # the highest score that any order of the deck allows
    score: float
    chance: float  # of a perfect score
    luck: float | None
    lucky_chance: float  # what the draw added to `chance`


def forecasts(states: Sequence[State], minds: Sequence[Sequence[Mind]]) -> Iterator[Forecast]:
    """One for each turn. It depends on that turn and the earlier ones alone."""
    has_conventions, last, score, chance = minds[0][0].rules.is_agreed, None, 0.0, 0.0
    network = (
        _never_striking_out() if has_conventions else shipped_weights(has_conventions=False).network
    )
    for state, seats in zip(states, minds, strict=True):
        perfect, raw = state.variant.perfect_score, _raw(state, seats, network)
        if last is None or state.is_over:
            score, chance = raw.score, raw.chance
        else:
            # A draw's luck and a fall in what is possible are certain, so they count in full.
            score += (raw.luck or 0) + raw.most - last.most
            chance += raw.lucky_chance
            share = _share_followed(state, raw.score - score)
            score += share * (raw.score - score)
            chance += share * (raw.chance - chance)
        score, last = min(score, raw.most), raw
        # Every game that is not perfect loses a point at least.
        chance = min(1.0, max(chance, 1 - (perfect - score), 0.0)) if raw.most == perfect else 0.0
        luck = None if raw.luck is None else round(raw.luck, 3)
        yield Forecast(round(score, 3), round(chance, 3), luck)


@cache
def _never_striking_out() -> Network:
    """On their last life, strong people take far more care than the bots that it learned from."""
    network = shipped_weights().network
    bias = network.last_bias.copy()
    bias[:, Output.STRIKE_OUT] = -np.inf
    return network._replace(last_bias=bias)


def _share_followed(state: State, change: float) -> float:
    ending = 1 - min(1, state.deck_size / _FOLLOWED_FROM)
    news = max(0, 1 - _NEWS / abs(change)) if change else 0
    return _SHARE_FOLLOWED + (1 - _SHARE_FOLLOWED) * max(ending, news)


def _raw(state: State, minds: Sequence[Mind], network: Network) -> _Raw:
    perfect = state.variant.perfect_score
    if state.is_over:
        keeps = state.end in (End.NORMAL, End.UNFINISHED) or state.rules.keep_score_on_loss
        score = state.stack_score * keeps
        return _Raw(score, float(score), float(score == perfect), 0.0, 0.0)
    notes = onlookers_notes(minds, state)
    valuer, drawn = Valuer(state, network), state.event and state.event.drawn
    decks, weights = onlookers_worlds(state, _WORLDS), None
    is_draw_known = drawn is not None and state.cards[drawn] is not None and len(decks) == 1
    if drawn is not None and is_draw_known:
        decks, weights = _other_draws(state, drawn)
    worth = valuer.worth(None, notes, decks)
    scores, chances = _scores_and_chances(worth, perfect)
    most = _most(state, valuer, notes, worth)
    if weights is None:
        luck = 0.0 if state.turn and drawn is None else None
        return _Raw(most, float(scores.mean()), float(chances.mean()), luck, 0.0)
    luck, lucky_chance = (float(row[0] - row @ weights) for row in (scores, chances))
    return _Raw(most, float(scores[0]), float(chances[0]), luck, lucky_chance)


def _other_draws(state: State, drawn: int) -> tuple[Decks, _Numbers]:
    """The true deck, and one for each card that could have been drawn; and the chance of each."""
    copies = {card: n for card, n in state.unseen_copies(NONE).items() if n}
    true_card = int(state.seen[drawn])
    copies = {true_card: copies.pop(true_card, 0) + 1, **copies}
    decks = np.tile(state.seen, (len(copies), 1))
    decks[:, drawn] = list(copies)
    counts = np.array(list(copies.values()))
    return decks, counts / counts.sum()


def _scores_and_chances(worth: Worth, perfect: int) -> tuple[_Numbers, _Numbers]:
    scores = worth.scores(_SEARCH_SHARE).mean(axis=1)
    return scores, worth.chances * (worth.most == perfect)


def _most(state: State, valuer: Valuer, notes: Records, worth: Worth) -> int:
    """With turns to spare, nothing but a lost card can put a score out of reach."""
    most = int(worth.most.max())
    is_all_seen = all(state.cards[order] is not None for hand in state.hands for order in hand)
    if not is_all_seen or (state.deck_size and state.pace > state.num_players):
        return most
    plays = valuer.most_plays(notes, state.seen)
    return most if plays is None else min(most, state.stack_score + plays)
