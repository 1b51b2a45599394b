"""hanab.live's numbers for its variants. They are historical, so only a list can give them."""

import os
from functools import lru_cache
from pathlib import Path

import msgspec

from hanabi_logs.resources import user_cache_folder
from hanabi_logs.rules import HanabiLogsError, UnsupportedVariantError, parse_variant
from hanabi_logs.shared_files import replacing

_COMMON = {
    0: "No Variant",
    1: "6 Suits",
    2: "Black (6 Suits)",
    3: "Rainbow (6 Suits)",
    11: "Dark Rainbow (6 Suits)",
    12: "Black & Dark Rainbow (6 Suits)",
    13: "White (6 Suits)",
    15: "4 Suits",
    16: "Rainbow (5 Suits)",
    17: "Rainbow (4 Suits)",
    18: "3 Suits",
    21: "Black (5 Suits)",
    22: "White (5 Suits)",
    23: "Dark Rainbow (5 Suits)",
    24: "Up or Down (5 Suits)",
    40: "Up or Down (6 Suits)",
    69: "Brown (6 Suits)",
    70: "Brown (5 Suits)",
    106: "Pink (6 Suits)",
    107: "Pink (5 Suits)",
    176: "Omni (6 Suits)",
    177: "Omni (5 Suits)",
    180: "Null (6 Suits)",
    181: "Null (5 Suits)",
    1464: "Prism (6 Suits)",
    1465: "Prism (5 Suits)",
    # The old server's list, which a user may have kept, lacks these.
    2426: "Black & Dark Orange (6 Suits)",
    2427: "Scarce Ones & Critical Fours (6 Suits)",
}
_RENAMED = ("Cow & Pig", "Cow and Pig")
_HOW_TO_FETCH = "fetch the site's list once with `hanabi-logs download --variants`"


def variant_of_id(number: int, fallback: str | None) -> str:
    """The name of a variant. `fallback` is the user's word for an id that no list has."""
    name = _COMMON.get(number) or _site_list().get(number) or fallback
    if name is None:
        raise UnsupportedVariantError(
            f"variant id {number} is not known; name it with --variant, or {_HOW_TO_FETCH}"
        )
    return parse_variant(name).name


def is_built_in(number: int) -> bool:
    return number in _COMMON


def id_of_variant(name: str) -> int:
    spellings = {name.replace(*renamed) for renamed in (_RENAMED, _RENAMED[::-1])}
    for names in (_COMMON, _site_list()):
        for number, known in names.items():
            if known in spellings:
                return number
    raise UnsupportedVariantError(
        f"hanab.live's id for {name} is not known; if the site has that variant, {_HOW_TO_FETCH}"
    )


def save_site_list(names: dict[int, str]) -> None:
    """Keep the site's list for later runs."""
    with replacing(_list_path()) as draft:
        draft.write_bytes(msgspec.json.encode(names))


def _list_path() -> Path:
    folder = os.environ.get("HANABI_LOGS_CACHE") or user_cache_folder()
    if not folder:
        raise HanabiLogsError("there is no home folder; name one in HANABI_LOGS_CACHE")
    return Path(folder) / "variant-ids.json"


def _site_list() -> dict[int, str]:
    try:
        path = _list_path()
        return _read_list(path, path.stat().st_mtime_ns)
    except (OSError, ValueError):
        return {}


@lru_cache(maxsize=1)
def _read_list(path: Path, _modified: int) -> dict[int, str]:
    return msgspec.json.decode(path.read_bytes(), type=dict[int, str])
