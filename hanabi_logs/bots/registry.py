"""Bots by name: the built-in ones, and `module:Class` for a user's own."""

import pkgutil
import sys
import traceback
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hanabi_logs.bots.coach import CoachedPlayer
from hanabi_logs.bots.conventional import PROFILES_PLAYED, ConventionalPlayer
from hanabi_logs.bots.habitual import HabitualPlayer
from hanabi_logs.bots.hat import HatPlayer
from hanabi_logs.bots.player import BotError, Player, PlayerFactory
from hanabi_logs.bots.random_player import RandomPlayer
from hanabi_logs.conventions import Profile
from hanabi_logs.conventions.profiles import TABLE

BUILT_IN: dict[str, PlayerFactory] = {
    "random": RandomPlayer,
    **{name: partial(ConventionalPlayer, name) for name in PROFILES_PLAYED},
    TABLE: HabitualPlayer,
    "coach": CoachedPlayer,
    "hat": HatPlayer,
}


class Bot(NamedTuple):
    """A kind of player: its name in logs, and how to make one for a seat."""

    name: str
    make: PlayerFactory


def load_bot(bot: str | PlayerFactory) -> Bot:
    """A built-in bot's name, `module:Class`, or the class itself."""
    if not isinstance(bot, str):
        return Bot(getattr(bot, "__name__", type(bot).__name__), bot)
    name = bot.strip()
    if name.lower() in BUILT_IN:
        return Bot(name.lower(), BUILT_IN[name.lower()])
    if ":" not in name:
        raise BotError(
            f"there is no bot called {name!r}; choose from {', '.join(BUILT_IN)}, "
            "or give your own as module:Class"
        )
    return Bot(name, _import_class(name))


def player_for(profile: Profile) -> Player:
    """A bot for one seat of a team that plays by this profile."""
    return ConventionalPlayer(profile) if profile.is_agreed else HabitualPlayer(profile.habits)


def describe_failure(error: BaseException) -> str:
    """One line that stands in for a traceback: the error, and where it was raised."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, ImportError | SyntaxError):
        return text
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{text} ({Path(frame.filename).name}, line {frame.lineno})"


def _import_class(name: str) -> PlayerFactory:
    module_name, _, class_name = name.rpartition(":")
    if not all(part.isidentifier() for part in module_name.split(".")) or ".py:" in name:
        raise BotError(f"{name!r} is not module:Class; for Mine in my_bot.py, write my_bot:Mine")
    # An installed command, unlike `python -m`, does not search the current folder.
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    try:
        module = pkgutil.resolve_name(f"{module_name}:")
    except Exception as error:
        raise BotError(f"cannot load {name}: {describe_failure(error)}") from error
    factory: PlayerFactory | None = getattr(module, class_name, None)
    if not callable(factory):
        raise BotError(f"cannot load {name}: {module_name} has no class {class_name!r}")
    if isinstance(factory, type) and not hasattr(factory, "move"):
        raise BotError(f"{name} is not a player: it needs a method move(self, view, rng)")
    return factory
