"""The `hanabi-logs` command."""

import importlib
import pkgutil

from hanabi_logs.cli import commands
from hanabi_logs.cli.app import app
from hanabi_logs.cli.terminal import complain, spell_out_unencodable
from hanabi_logs.rules import HanabiLogsError


def main() -> None:
    """Run the command line. Bad input ends in a message and exit status 1."""
    spell_out_unencodable()
    for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
        importlib.import_module(module.name)
    try:
        app(prog_name="hanabi-logs")
    except (HanabiLogsError, OSError) as error:
        complain(f"Error: {_explained(error)}")
        raise SystemExit(1) from None


def _explained(error: Exception) -> str:
    if not isinstance(error, OSError) or not error.strerror:
        return str(error)
    return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
