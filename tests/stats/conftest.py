import pytest

from tests.stats.made_up import MadeUpLibrary


@pytest.fixture
def library(tmp_path):
    return MadeUpLibrary(tmp_path / "library")
