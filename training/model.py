"""The network as PyTorch trains it."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from hanabi_logs.evaluation.inputs import INPUTS, ORDERED
from hanabi_logs.evaluation.network import NUM_OUTPUTS, Floats, Network, Output

_MEMBERS = 3
_UNITS = (96, 32)
_STEP_BETWEEN_LEVELS = 0.5
_OWN_SHARE = 0.5  # of an input's weight, beside what it shares with its like
_FIRST_SCALE = 0.05
_RARE = -4.0  # the log odds of a strike-out before any training


class Model(nn.Module):
    """Inputs that are alike share weights, such as one count in several seats' hands."""

    def __init__(self) -> None:
        super().__init__()
        members, units = _MEMBERS, _UNITS
        self.sharing = torch.block_diag(*_sharing()).to_sparse()
        self.first = nn.Parameter(
            torch.randn(self.sharing.shape[1], members * units[0]) * _FIRST_SCALE
        )
        self.first_bias = nn.Parameter(torch.zeros(members * units[0]))
        shapes = list(pairwise((*units, NUM_OUTPUTS)))
        self.second, self.last = (
            nn.Parameter(torch.randn(members, a, b) / a**0.5) for a, b in shapes
        )
        self.second_bias, self.last_bias = (
            nn.Parameter(torch.zeros(members, b)) for _, b in shapes
        )
        with torch.no_grad():
            self.last_bias[:, Output.STRIKE_OUT] = _RARE

    def forward(self, inputs: Tensor) -> Tensor:
        """[position, member, output], before the outputs are squashed."""
        weights = (self.sharing @ self.first).bfloat16()
        first = ((inputs.bfloat16() @ weights).float() + self.first_bias).relu()
        by_member = first.view(len(inputs), len(self.second), -1).transpose(0, 1)
        second = torch.baddbmm(self.second_bias[:, None], by_member, self.second).relu()
        return torch.baddbmm(self.last_bias[:, None], second, self.last).transpose(0, 1)

    @torch.no_grad()
    def outputs(self, inputs: Tensor) -> Floats:
        """As `network.predict`."""
        raw = torch.cat([self(batch) for batch in inputs.split(4096)])
        outputs = raw.sigmoid()
        outputs[..., Output.SHORTFALL] = nn.functional.softplus(raw[..., Output.SHORTFALL])
        return outputs.numpy()

    @torch.no_grad()
    def exported(self) -> Network:
        tensors = dict(self.named_parameters()) | {"first": self.sharing @ self.first}
        return Network(*(tensors[name].detach().numpy().copy() for name in Network._fields))


def _sharing() -> Iterator[Tensor]:
    """For each field, a matrix from its inputs to the weights that they add up."""
    for name in INPUTS.names or ():
        shape = INPUTS[name].shape
        size = int(np.prod(shape))
        if name in ORDERED:
            steps = torch.ones(size, size).tril()
            yield (steps - steps[size // 2]) * _STEP_BETWEEN_LEVELS
        elif not shape:
            yield torch.ones(1, 1)
        else:
            own = torch.eye(size).view(size, *shape)
            shared = [own.sum(axis + 1).reshape(size, -1) for axis in range(len(shape))]
            yield torch.cat([own.view(size, size) * _OWN_SHARE, *shared], dim=1)
