import json
import sys
from pathlib import Path

import pytest

from hanabi_logs.cli import main
from tests.formats.fake_site import NEW, FakeSite
from tests.formats.samples import as_dict, sample_game


@pytest.fixture
def site(monkeypatch, request):
    with FakeSite(getattr(request, "param", NEW)) as fake:
        monkeypatch.setenv("HANABI_LOGS_SERVER", fake.address)
        yield fake


@pytest.fixture
def call(tmp_path, monkeypatch):
    """Runs a command beside game.json, and gives its exit status."""
    monkeypatch.chdir(tmp_path)
    log = as_dict(sample_game(1)) | {"players": ["Zoë", "Łukasz", "Cathy"]}
    Path("game.json").write_text(json.dumps(log))

    def run(command):
        monkeypatch.setattr(sys, "argv", ["hanabi-logs", *command.split()])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code

    return run
