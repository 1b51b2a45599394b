"""Fits the network to its own returns, over and over."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from hanabi_logs.evaluation.network import NUM_OUTPUTS, Floats, Network, Output
from training.examples import Examples, examples_of
from training.games import Part
from training.model import Model
from training.targets import luck_of, returns, settled


class Schedule(NamedTuple):
    batch: int
    rate: float  # at the start; it falls to a tenth
    decay: float
    averaging: float  # the weights that are kept are a running average of those being trained
    first_trace: float  # lambda: how far a return looks ahead
    last_trace: float
    fading: float  # from the first to the last, on each pass


_FIRST_LESSONS = Schedule(2048, 4e-3, 0.02, 0.95, first_trace=1.0, last_trace=0.6, fading=0.9)
FINE_TUNING = Schedule(1024, 1e-3, 0.1, 0.99, first_trace=0.95, last_trace=0.7, fading=0.6)
_PASSES = 12
_CALM_SHORTFALL = 0.7  # errors count for less where the shortfall is large, and so less certain
_WEIGHT_OF_CHANCES = {Output.STRIKE_OUT: 3.0, Output.MOST: 0.5}


def first_lessons(
    play: Callable[[int, np.random.Generator], Part], thousands: int, seed: int
) -> Model:
    """A new model, trained on so many compiled games, each seen once."""
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    learner = _Learner(Model(), _FIRST_LESSONS, thousands, rng)
    for number in range(thousands):
        examples = examples_of([play(100, rng) for _ in range(10)])
        learner.learn(examples, np.zeros((len(examples.facts), NUM_OUTPUTS), np.float32), number)
    return learner.average


def fine_tuned(
    model: Model,
    parts: Sequence[Part],
    rng: np.random.Generator,
    schedule: Schedule = FINE_TUNING,
    passes: int = _PASSES,
) -> Network:
    examples, luck = examples_of(parts), luck_of(model.exported(), parts, rng)
    learner = _Learner(model, schedule, passes, rng)
    for number in range(passes):
        learner.learn(examples, luck, number)
    return learner.average.exported()


class _Learner:
    def __init__(self, model: Model, schedule: Schedule, passes: int, rng: np.random.Generator):
        self._model, self._schedule, self._passes, self._rng = model, schedule, passes, rng
        self._averaged = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(schedule.averaging))
        self._optimizer = torch.optim.AdamW(
            model.parameters(), schedule.rate, weight_decay=schedule.decay, fused=True
        )

    @property
    def average(self) -> Model:
        return cast(Model, self._averaged.module)

    def learn(self, examples: Examples, luck: Floats, number: int) -> None:
        """Make the pass of this number."""
        (inputs, facts), schedule = examples, self._schedule
        longer = (schedule.first_trace - schedule.last_trace) * schedule.fading**number
        values = settled(self.average.outputs(inputs), facts)
        targets = torch.from_numpy(returns(facts, values, luck, schedule.last_trace + longer))
        (rows,) = np.nonzero(~facts["is_over"] & ~facts["is_set_aside"])
        self._optimizer.param_groups[0]["lr"] = schedule.rate * (1 - 0.9 * number / self._passes)
        shuffled = torch.from_numpy(self._rng.permutation(rows))
        for batch in shuffled.tensor_split(max(1, len(rows) // schedule.batch)):
            self._optimizer.zero_grad()
            _loss(self._model(inputs[batch]), targets[batch, None]).backward()
            self._optimizer.step()
            self._averaged.update_parameters(self._model)


def _loss(raw: Tensor, targets: Tensor) -> Tensor:
    """Luck can take a target outside 0 to 1, which the log loss bears when it is written out."""
    chances, weights = [*_WEIGHT_OF_CHANCES], torch.tensor([*_WEIGHT_OF_CHANCES.values()])
    log_loss = nn.functional.softplus(raw[..., chances]) - raw[..., chances] * targets[..., chances]
    survives = 1 - raw[..., Output.STRIKE_OUT].detach().sigmoid()
    shortfall = nn.functional.softplus(raw[..., Output.SHORTFALL])
    error = (survives * shortfall - targets[..., Output.SHORTFALL]).square()
    return (error / (_CALM_SHORTFALL + shortfall.detach()) + log_loss @ weights).mean()
