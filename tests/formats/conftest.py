import pytest

from tests.formats.fake_site import NEW, FakeSite


@pytest.fixture
def site(monkeypatch, request):
    with FakeSite(getattr(request, "param", NEW)) as fake:
        monkeypatch.setenv("HANABI_LOGS_SERVER", fake.address)
        yield fake
