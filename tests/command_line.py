"""Runs the real command, as a user would."""

import subprocess
import sys


def run(*arguments, **options):
    command = [sys.executable, "-m", "hanabi_logs", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
