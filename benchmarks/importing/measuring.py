"""Running a command in a new process, start-up included, and reading what it cost. Linux only."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

# A child's peak memory starts at its parent's, so a small process stands between us and it.
_LAUNCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


class Cost(NamedTuple):
    """`cpu` sums the process and its workers; `peak_mb` is the largest of them."""

    cpu: float
    wall: float
    peak_mb: float
    output: list[str]


def run_python(*arguments: object, cores: int) -> Cost:
    allowed = sorted(os.sched_getaffinity(0))[-cores:]
    started = time.perf_counter()
    finished = subprocess.run(
        [sys.executable, "-c", _LAUNCHER, sys.executable, *map(str, arguments)],
        preexec_fn=lambda: os.sched_setaffinity(0, allowed),
        capture_output=True,
        text=True,
        check=False,
    )
    wall = time.perf_counter() - started
    if finished.returncode:
        raise SystemExit(finished.stderr)
    *output, used = finished.stdout.splitlines()
    cpu, peak_kb = map(float, used.split())
    return Cost(cpu, wall, peak_kb / 1024, output)
