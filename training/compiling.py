"""How the training's own kernels are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Never cached, as numba would miss a change in the package's kernels that it calls."""
    return cast(_Function, numba.njit(error_model="numpy")(function))
