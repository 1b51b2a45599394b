"""Real games and expected values, kept outside the repository because of their licences."""

import gzip
import json
import os
from pathlib import Path

import pytest

FOLDER = Path(
    os.environ.get("HANABI_LOGS_TEST_DATA", Path(__file__).parents[2] / "shared" / "data")
)


def reference_path(name):
    """The path of a reference file. Skips the test where it is absent, but fails in CI."""
    path = FOLDER / name
    if not path.exists():
        stop = pytest.fail if os.environ.get("HANABI_LOGS_REQUIRE_TEST_DATA") else pytest.skip
        stop(f"the reference data is absent ({name}); set HANABI_LOGS_TEST_DATA to its folder")
    return path


def reference_lines(name):
    """The objects of a reference file that holds one a line, gzipped or not."""
    path = reference_path(name)
    with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as lines:
        return [json.loads(line) for line in lines]
