"""Libraries learn from `ANALYSER_VERSION` that their reviews are out of date, so it must rise."""

import json

import polars as pl
import pytest

from hanabi_logs.review import ANALYSER_VERSION
from tests.library.review_digest import COMMAND, RECORD, differences, digest_of, digest_today


def test_reviews_change_only_with_the_analysers_version():
    assert RECORD.exists(), f"Version {ANALYSER_VERSION} has no digest yet. Run `{COMMAND}`."
    changed = differences(json.loads(RECORD.read_text()), digest_today())
    assert not changed, (
        f"Reviews are not those of analyser version {ANALYSER_VERSION}: {', '.join(changed)}.\n"
        f"If that is meant, raise ANALYSER_VERSION in hanabi_logs/review/model.py and run "
        f"`{COMMAND}`. If no release has had this version, run `{COMMAND} --unreleased` instead."
    )


@pytest.mark.parametrize(
    ("points", "text", "differs"),
    [
        ([0.2499999, 1.0], "Bob lost 0.2 points", False),
        ([0.26, 1.0], "Bob lost 0.3 points", True),
        ([1.0, 0.25], "Bob lost 0.3 points", True),
        ([0.25, 1.0], "Cathy lost 0.3 points", True),
    ],
)
def test_a_digest_tells_a_change_from_noise(points, text, differs):
    old = pl.DataFrame({"points": [0.25, 1.0], "text": "Bob lost 0.3 points"})
    new = pl.DataFrame({"points": points, "text": text})
    assert bool(differences({"": digest_of(old)}, {"": digest_of(new)})) == differs
