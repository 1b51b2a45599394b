"""What the network should say of each step: TD(lambda) returns, less the luck of the draws."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.engine.records import Records
from hanabi_logs.evaluation.network import NUM_OUTPUTS, Floats, Network, Output, predict
from hanabi_logs.rules import MoveKind
from training.compiling import kernel
from training.examples import FACTS, inputs_of
from training.games import Part

_OUT, _SHORTFALL, _MOST = map(int, Output)
_DRAWS_TRIED = 4


def settled(outputs: Floats, facts: Records) -> Floats:
    """The members' mean, with the truth wherever the game is over.

    The shortfall counts as 0 after a strike-out, so that all three columns can be averaged.
    """
    outputs[..., _SHORTFALL] *= 1 - outputs[..., _OUT]
    values: Floats = outputs.mean(axis=1)
    over = facts[facts["is_over"]]
    shortfall, survived = over["most_cards"] - over["cards_played"], ~over["struck_out"]
    truth = (over["struck_out"], shortfall * survived, (shortfall == 0) & survived)
    values[facts["is_over"]] = np.stack(truth, axis=1)
    return values


def luck_of(network: Network, parts: Sequence[Part], rng: np.random.Generator) -> Floats:
    """What each step's draw added to its value. Whatever the network, that is 0 on average."""
    return np.concatenate([_luck(network, part, rng) for part in parts])


def _luck(network: Network, part: Part, rng: np.random.Generator) -> Floats:
    (rows,) = np.nonzero(np.isin(part.steps["move"]["kind"], (MoveKind.PLAY, MoveKind.DISCARD)))
    drawing = Part(part.lines, part.steps[rows])

    def values(draws: NDArray[np.float64] | None) -> Floats:
        facts = np.zeros(len(rows), FACTS)
        outputs = np.empty((len(rows), network.num_members, NUM_OUTPUTS), np.float32)
        predict(network, inputs_of(drawing, facts, draws), outputs)
        return settled(outputs, facts)

    spread = (np.arange(_DRAWS_TRIED)[:, None] + rng.random(len(rows))) / _DRAWS_TRIED
    luck = np.zeros((len(part.steps), NUM_OUTPUTS), np.float32)
    luck[rows] = values(None) - np.mean([values(draws) for draws in spread], axis=0)
    return luck


@kernel
def returns(facts: Records, values: Floats, luck: Floats, trace: float) -> Floats:
    """They are those of the team's own moves: where it tried another, the one set aside counts."""
    targets = values.copy()
    for row in range(len(facts) - 2, -1, -1):
        now, then = facts[row], facts[row + 1]
        if now.is_over or now.is_set_aside or now.line != then.line:
            continue
        later = values[row + 1] - luck[row + 1] + trace * (targets[row + 1] - values[row + 1])
        fall = now.most_cards - then.most_cards
        targets[row, _OUT] = later[_OUT]
        targets[row, _SHORTFALL] = later[_SHORTFALL] + fall * (1 - later[_OUT])
        targets[row, _MOST] = 0 if fall else later[_MOST]
    return targets
