import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _scratch_library(tmp_path, monkeypatch):
    """No test may reach the user's own library."""
    monkeypatch.setenv("HANABI_LOGS_LIBRARY", str(tmp_path / "default-library"))
