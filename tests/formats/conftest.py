import pytest

from tests.formats.fake_site import FakeSite


@pytest.fixture
def site(monkeypatch):
    with FakeSite() as fake:
        monkeypatch.setenv("HANABI_LOGS_SERVER", fake.address)
        yield fake
