import re
import tomllib
from importlib.metadata import version
from pathlib import Path

from tests.command_line import run_apart

ROOT = Path(__file__).parent.parent


def test_the_command_prints_the_installed_version():
    result = run_apart("--version")
    assert (result.returncode, result.stdout) == (0, f"hanabi-logs {version('hanabi-logs')}\n")


def test_the_changelog_begins_with_this_version():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert re.findall(r"^## (.+)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)[0] == declared
