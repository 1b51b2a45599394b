"""Leaving a pool early never hangs, whatever its workers are doing."""

import pytest

from tests.library.processes import PATIENCE, running

LEAVING_EARLY = """
import time
from itertools import repeat
from hanabi_logs.parallel import in_order, process_pool
for _ in range(3):
    with process_pool(2) as pool:
        next(in_order(pool, {}, {}, 2))
print("left")
"""


@pytest.mark.parametrize(
    ("work", "tasks"),
    [("bytes", "repeat(30_000_000)"), ("time.sleep", "[0, 9999, 9999, 9999]")],
    ids=["handing over a result", "in a long task"],
)
def test_leaving_early(work, tasks):
    with running("-c", LEAVING_EARLY.format(work, tasks)) as process:
        assert process.communicate(timeout=PATIENCE) == ("left\n", "")
