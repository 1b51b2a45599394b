"""The built-in profiles, and a team's own from a TOML file."""

import tomllib
from collections.abc import Collection, Iterable
from dataclasses import asdict, replace
from difflib import get_close_matches
from functools import cache, lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

from hanabi_logs.conventions.model.profile import Profile
from hanabi_logs.conventions.model.switches import Switches
from hanabi_logs.conventions.pieces import PIECES
from hanabi_logs.rules import HanabiLogsError

AUTO = "auto"
NONE = "none"
TABLE, BASICS, BGA, HGROUP = "table", "basics", "bga", "hgroup"  # the families
MAX_FILE_BYTES = 65_536

HIGHEST_LEVEL = 25
# Without these a clue would have no focus and a hand no chop, so no file can add or remove them.
_IN_EVERY_FAMILY = ("focus", "discard_order")
_HABITS = tuple(name for name, piece in PIECES.items() if TABLE in piece.also_in)
PIECE_NAMES = tuple(name for name in PIECES if name not in (*_IN_EVERY_FAMILY, *_HABITS))
_KEYS = ("name", "base", "add", "remove", "switches")


def _profile(name: str, names: Collection[str], switches: Switches) -> Profile:
    pieces = (piece for piece in PIECES.values() if piece.name in (*names, *_IN_EVERY_FAMILY))
    return Profile(name, tuple(pieces), switches)


def _built_in() -> Iterable[Profile]:
    habits = tuple(PIECES[name] for name in (*_HABITS, "focus"))
    yield Profile(TABLE, habits, Switches(strict=False), is_agreed=False)
    bga = Switches(color_saves=False, early_saves=False, two_saves_up_to=3, screams_move_chop=False)
    for name, switches in {BASICS: Switches(color_saves=False, strict=False), BGA: bga}.items():
        yield _profile(name, [p.name for p in PIECES.values() if name in p.also_in], switches)
    for level in range(1, HIGHEST_LEVEL + 1):
        names = [p.name for p in PIECES.values() if p.level and p.level <= level]
        yield _profile(f"{HGROUP}-{level}", names, Switches())


PROFILES = {profile.name: profile for profile in _built_in()}
PROFILE_NAMES = tuple(PROFILES)
BUILT_IN = (AUTO, NONE, *PROFILE_NAMES)  # all that `--conventions` takes, but for a file


@cache
def guessed(family: str) -> Profile:
    """Games rarely show a team's level, so H-Group is read with them all."""
    name = f"{HGROUP}-{HIGHEST_LEVEL}" if family == HGROUP else family
    return replace(PROFILES[name], is_guess=True)


def load_profile(name_or_path: str | PathLike[str]) -> Profile:
    """A built-in profile, or the one in a TOML file. Raises `HanabiLogsError` if it is neither."""
    name = str(name_or_path)
    if name in PROFILES:
        return PROFILES[name]
    path = Path(name)
    try:
        if path.suffix.lower() != ".toml" and not path.is_file():
            raise HanabiLogsError(
                f"{_unknown('conventions', name, BUILT_IN)}, or the path of a TOML file"
            )
        with path.expanduser().open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        reason = f"the conventions file cannot be read ({error.strerror})"
        raise HanabiLogsError(reason).at(source=name) from None
    return profile_in(toml_text(content, name), name)


def fingerprint(conventions: str) -> str:
    """A text that changes whenever what `conventions` stands for does, as when a file is edited."""
    return conventions if conventions in (AUTO, NONE) else load_profile(conventions).fingerprint


def toml_text(content: bytes, file_name: str) -> str:
    """The text of a conventions file."""
    if len(content) > MAX_FILE_BYTES:
        reason = f"a conventions file may hold at most {MAX_FILE_BYTES:,} bytes"
    else:
        try:
            return content.decode("utf-8-sig")
        except UnicodeDecodeError:
            reason = "the conventions file is not UTF-8 text; save it as UTF-8"
    raise HanabiLogsError(reason).at(source=file_name)


@lru_cache(maxsize=32)
def profile_in(toml: str, file_name: str) -> Profile:
    """The profile that a conventions file's text describes."""
    try:
        return _from_toml(tomllib.loads(toml), Path(file_name))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        reason = f"the conventions file is not valid TOML: {error}"
        raise HanabiLogsError(reason).at(source=file_name) from None


def _from_toml(fields: dict[str, Any], path: Path) -> Profile:
    try:
        _check_names("key", fields, _KEYS)
        name = _field(fields, "name", path.stem).strip()
        if not name or name in BUILT_IN:
            raise HanabiLogsError(f'a team\'s profile needs a name of its own, not "{name}"')
        if "base" not in fields:
            raise HanabiLogsError('the key "base" is missing; try base = "hgroup-1"')
        base = _field(fields, "base", "")
        _check_names("base", [base], PROFILE_NAMES)
        if base == TABLE:
            return _table(fields)
        pieces = _pieces(PROFILES[base], _field(fields, "add", []), _field(fields, "remove", []))
        return _profile(name, pieces, _switches(PROFILES[base], _field(fields, "switches", {})))
    except HanabiLogsError as error:
        raise error.at(source=str(path)) from None


def _table(fields: dict[str, Any]) -> Profile:
    if any(fields.get(key) for key in ("add", "remove", "switches")):
        raise HanabiLogsError(f'"{TABLE}" has no conventions to change; try base = "basics"')
    return PROFILES[TABLE]


def _pieces(base: Profile, added: list[Any], removed: list[Any]) -> set[str]:
    _check_names("convention", [*added, *removed], PIECE_NAMES)
    if both := sorted(set(added) & set(removed)):
        raise HanabiLogsError(f'"{both[0]}" is both added and removed')
    return {piece.name for piece in base.pieces}.union(added).difference(removed)


def _switches(base: Profile, given: dict[str, Any]) -> Switches:
    defaults = asdict(base.switches)
    _check_names("switch", given, tuple(defaults))
    return replace(base.switches, **{key: _field(given, key, defaults[key]) for key in given})


_TYPE_WORDS = {
    str: "a text in quotes",
    list: 'a list, such as ["bluff"]',
    dict: "a table, headed [switches]",
    bool: "true or false",
    int: "a whole number",
}


def _field(fields: dict[str, Any], key: str, default: Any) -> Any:
    value = fields.get(key, default)
    if type(value) is not type(default):
        raise HanabiLogsError(f'"{key}" must be {_TYPE_WORDS[type(default)]}')
    return value


def _check_names(what: str, names: Iterable[Any], choices: tuple[str, ...]) -> None:
    for name in names:
        if name not in choices:
            raise HanabiLogsError(_unknown(what, str(name), choices))


def _unknown(what: str, name: str, choices: tuple[str, ...]) -> str:
    close = get_close_matches(name.lower(), choices, n=1)
    hint = f' (did you mean "{close[0]}"?)' if close else ""
    return f'unknown {what} "{name}"{hint}; the choices are {", ".join(choices)}'
