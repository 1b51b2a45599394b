"""Imports in processes of their own."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

PATIENCE = 240  # seconds; the first run may have to compile


@contextmanager
def running(*arguments, **options):
    """A Python process in its own group, which is killed at the end with all that it started."""
    process = subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        **options,
    )
    with process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def importing(log, library, *flags, **options):
    command = ("import", log, "--quick", "--library", library.path, *flags)
    return running("-m", "tests.library.small_batches", *command, **options)


def wait_until(condition, process):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert process.poll() is None, process.communicate()
        assert time.monotonic() < deadline
        time.sleep(0.01)
