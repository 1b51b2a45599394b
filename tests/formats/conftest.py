import pytest

from tests.formats.fake_site import FakeSite


@pytest.fixture(autouse=True)
def _scratch_settings(tmp_path, monkeypatch):
    """No test may reach hanab.live, or the user's own list of variants."""
    monkeypatch.setenv("HANABI_LOGS_SERVER", "no server")
    monkeypatch.setenv("HANABI_LOGS_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def site(monkeypatch):
    with FakeSite() as fake:
        monkeypatch.setenv("HANABI_LOGS_SERVER", fake.address)
        yield fake
