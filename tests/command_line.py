"""Runs the real command, as a user would."""

import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from unittest.mock import patch

import pytest

from hanabi_logs.cli import main


def run(*arguments):
    """In this process, which saves the seconds that a new one takes to load the engine."""
    command = ["hanabi-logs", *map(str, arguments)]
    with (
        patch.object(sys, "argv", command),
        redirect_stdout(StringIO()) as out,
        redirect_stderr(StringIO()) as err,
        pytest.raises(SystemExit) as ending,
    ):
        main()
    return subprocess.CompletedProcess(command, ending.value.code, out.getvalue(), err.getvalue())


def run_apart(*arguments, **options):
    """In a new process, with real pipes and nothing imported yet."""
    command = [sys.executable, "-m", "hanabi_logs", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
