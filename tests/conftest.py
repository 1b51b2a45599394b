import pytest
from hypothesis import settings

from hanabi_logs.parallel import collect_garbage_seldom

collect_garbage_seldom()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _scratch_settings(tmp_path, monkeypatch):
    """No test may reach hanab.live, or the user's own library or list of variants."""
    monkeypatch.setenv("HANABI_LOGS_LIBRARY", str(tmp_path / "default-library"))
    monkeypatch.setenv("HANABI_LOGS_SERVER", "no server")
    monkeypatch.setenv("HANABI_LOGS_CACHE", str(tmp_path / "cache"))
