"""The value network: several small ones side by side, whose disagreement gives an error."""

import math
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from hanabi_logs.engine.compiling import kernel

Floats: TypeAlias = NDArray[np.float32]

WEIGHTS_FILE = Path(__file__).with_name("weights.safetensors")
HABIT_WEIGHTS_FILE = WEIGHTS_FILE.with_stem("habit_weights")  # for teams without conventions


class Output(IntEnum):
    STRIKE_OUT = 0  # the chance of one
    SHORTFALL = 1  # if there is none: the points lost below the most that is still possible
    MOST = 2  # the chance of that most


NUM_OUTPUTS = len(Output)


class Network(NamedTuple):
    """Two hidden layers in each member. The members' first layers are stored as one."""

    first: Floats  # [input, member * unit]
    first_bias: Floats
    second: Floats  # [member, unit, unit]
    second_bias: Floats
    last: Floats  # [member, unit, output]
    last_bias: Floats

    @property
    def num_members(self) -> int:
        return len(self.second)


class Weights(NamedTuple):
    network: Network
    hand_odds: Floats  # see `own_hand`


@cache
def shipped_weights(*, has_conventions: bool = True) -> Weights:
    return load_weights(WEIGHTS_FILE if has_conventions else HABIT_WEIGHTS_FILE)


def load_weights(path: Path) -> Weights:
    tensors = load_file(path)
    return Weights(Network(*(tensors[name] for name in Network._fields)), tensors["hand_odds"])


@kernel
def predict(network: Network, inputs: Floats, outputs: Floats) -> None:
    """From [position, input] to [position, member, output]."""
    members, units, later_units = network.second.shape
    first, second = np.empty(members * units, np.float32), np.empty(later_units, np.float32)
    for position in range(len(inputs)):
        _layer(inputs[position], network.first, network.first_bias, first)
        _rectify(first)
        for member in range(members):
            own, output = first[member * units : (member + 1) * units], outputs[position, member]
            _layer(own, network.second[member], network.second_bias[member], second)
            _rectify(second)
            _layer(second, network.last[member], network.last_bias[member], output)
            output[Output.STRIKE_OUT.value] = _sigmoid(output[Output.STRIKE_OUT.value])
            output[Output.SHORTFALL.value] = _softplus(output[Output.SHORTFALL.value])
            output[Output.MOST.value] = _sigmoid(output[Output.MOST.value])


@kernel
def _layer(inputs: Floats, weights: Floats, bias: Floats, sums: Floats) -> None:
    """Most inputs are 0. Sums are taken in one order, so every machine gets the same ones."""
    for unit in range(len(sums)):
        sums[unit] = bias[unit]
    for index in range(len(inputs)):
        value = inputs[index]
        if value:
            for unit in range(len(sums)):
                sums[unit] += value * weights[index, unit]


@kernel
def _rectify(sums: Floats) -> None:
    for unit in range(len(sums)):
        sums[unit] = max(sums[unit], np.float32(0))


@kernel
def _sigmoid(value: float) -> float:
    return 1 / (1 + math.exp(-float(value)))


@kernel
def _softplus(value: float) -> float:
    return max(value, 0) + math.log1p(math.exp(-abs(float(value))))
