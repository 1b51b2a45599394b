import pytest

from hanabi_logs.library import Library, batches
from tests.library.samples import QUICK, games


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library")


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(batches, "QUICK_BATCH", 4)


@pytest.fixture
def stocked(library, small_batches):
    """Twelve quick games in three parts."""
    library.import_games(games(12), QUICK)
    return library
