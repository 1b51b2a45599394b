"""Fits the network to its own returns, over and over."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from hanabi_logs.evaluation.network import Floats, Network, Output
from training.examples import Examples, Part, examples_of
from training.model import Model
from training.quick_games import quick_part
from training.targets import luck_of, returns, settled

_BATCH = 1024
_AVERAGING = 0.995  # the weights that are kept are a running average of those being trained
_CALM_SHORTFALL = 0.7  # errors count for less where the shortfall is large, and so less certain


@dataclass(frozen=True)
class Schedule:
    passes: int = 10
    trace: float = 0.7  # lambda: how far a return looks ahead
    first_trace: float = 0.95
    rate: float = 1e-3
    decay: float = 0.1
    luck_passes: tuple[int, ...] = (0,)  # before which the draws' luck is worked out afresh


class Learner:
    def __init__(
        self, model: Model, rate: float, decay: float, averaging: float = _AVERAGING
    ) -> None:
        self.model, self._rate = model, rate
        self._averaged = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(averaging))
        self._optimizer = torch.optim.AdamW(
            model.parameters(), rate, weight_decay=decay, fused=True
        )

    @property
    def average(self) -> Model:
        return self._averaged.module

    def learn(
        self,
        examples: Examples,
        luck: Floats,
        trace: float,
        progress: float,
        rng: np.random.Generator,
        size=_BATCH,
    ) -> None:
        """One pass. `progress`, from 0 to 1, lowers the rate."""
        inputs, facts = examples
        values = settled(self.average.outputs(inputs), facts)
        targets = torch.from_numpy(returns(facts, values, luck, trace))
        (rows,) = np.nonzero(~facts["is_over"] & ~facts["is_set_aside"])
        self._optimizer.param_groups[0]["lr"] = self._rate * (1 - 0.9 * progress)
        for batch in torch.from_numpy(rng.permutation(rows)).tensor_split(len(rows) // size):
            self._optimizer.zero_grad()
            _loss(self.model(inputs[batch]), targets[batch, None]).backward()
            self._optimizer.step()
            self._averaged.update_parameters(self.model)


def pretrained(model: Model, rounds: int, rng: np.random.Generator) -> Model:
    learner = Learner(model, 4e-3, 0.02, 0.95)
    for number in range(rounds):
        examples = examples_of([quick_part(100, rng) for _ in range(10)])
        no_luck = np.zeros((len(examples.facts), len(Output)), np.float32)
        learner.learn(examples, no_luck, 0.6 + 0.4 * 0.9**number, number / rounds, rng, 2048)
    return learner.average


def fit(
    model: Model, parts: Sequence[Part], rng: np.random.Generator, schedule: Schedule, report
) -> Network:
    examples, learner = examples_of(parts), Learner(model, schedule.rate, schedule.decay, 0.99)
    luck = np.zeros((len(examples.facts), len(Output)), np.float32)
    for number in range(schedule.passes):
        if number in schedule.luck_passes:
            luck = luck_of(learner.average.exported(), parts, rng)
        trace = schedule.trace + (schedule.first_trace - schedule.trace) * 0.6**number
        learner.learn(examples, luck, trace, number / schedule.passes, rng)
        report(number, learner.average)
    return learner.average.exported()


def _loss(raw: Tensor, targets: Tensor) -> Tensor:
    """Luck can take a target outside 0 to 1, which the log loss bears when it is written out."""
    chances = [Output.STRIKE_OUT, Output.MOST]
    log_loss = nn.functional.softplus(raw[..., chances]) - raw[..., chances] * targets[..., chances]
    survives = 1 - raw[..., Output.STRIKE_OUT].detach().sigmoid()
    shortfall = nn.functional.softplus(raw[..., Output.SHORTFALL])
    error = (survives * shortfall - targets[..., Output.SHORTFALL]).square()
    weighed = error / (_CALM_SHORTFALL + shortfall.detach())
    return (weighed + log_loss @ torch.tensor([3.0, 0.5])).mean()
