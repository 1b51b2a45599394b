"""What a user asks for: games by id or address, and teams by their players' names."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import unquote

from hanabi_logs.formats.pieces import quoted
from hanabi_logs.rules import HanabiLogsError
from hanabi_logs.rules.options import MAX_PLAYERS

_ADDRESS = re.compile(r"(?:https?://)?(?:www\.)?(?P<host>[^/]*)(?P<path>/[^?#]*).*", re.IGNORECASE)
_GAME_PATH = re.compile(r"/(?:replay|shared-replay|export)/([0-9]{1,15})(?:/[0-9]*)?")
_PLAYERS_PATH = re.compile(r"/(?:history|scores|stats|profile)/(.+)")


@dataclass
class Wishes:
    """Names that are given together are one team."""

    ids: list[int] = field(default_factory=list)
    teams: list[list[str]] = field(default_factory=list)
    hosts: set[str] = field(default_factory=set)  # those that the addresses name


def parse_wishes(words: Iterable[str]) -> Wishes:
    """Each word is a game's id, an address on the site, or a player's name, perhaps after an @."""
    wishes, names = Wishes(), []
    for word in filter(None, (part.strip() for typed in words for part in _split(typed))):
        if number := re.fullmatch(r"#?([1-9][0-9]{0,14})", word):
            wishes.ids.append(int(number[1]))
        elif address := _ADDRESS.fullmatch(word):
            _add_address(wishes, address["host"], address["path"])
        else:
            names.append(word.removeprefix("@"))
    wishes.teams += [names] if names else []
    wishes.teams = list(map(_each_once, wishes.teams))
    for name in (name for team in wishes.teams for name in team):
        if not name.strip("."):
            raise HanabiLogsError(f"{quoted(name)} is not a player's name")
    return wishes


def site_host(host: str) -> str:
    """One spelling for the names of one site."""
    host = host.lower().removeprefix("www.")
    return "hanab.live" if host == "hanabi.live" else host


def _each_once(team: list[str]) -> list[str]:
    """The site ignores case in names, and refuses one that is given twice."""
    names = list({name.casefold(): name for name in team}.values())
    if len(names) > MAX_PLAYERS:
        raise HanabiLogsError(
            f"names fetch the games that they played together, and no game has {len(names)} players"
        )
    return names


def _split(word: str) -> list[str]:
    return [word] if "/" in word else word.split(",")


def _add_address(wishes: Wishes, host: str, path: str) -> None:
    if game := _GAME_PATH.fullmatch(path):
        wishes.ids.append(int(game[1]))
    elif players := _PLAYERS_PATH.fullmatch(path):
        wishes.teams.append([unquote(name) for name in players[1].strip("/").split("/")])
    elif "replay-json/" in path:
        raise HanabiLogsError(
            "this link holds the whole game, so there is nothing to download; "
            "paste it into a file and import that"
        )
    else:
        raise HanabiLogsError(
            f"expected an address that ends in /replay/ID or /history/NAME, not {quoted(path)}"
        )
    wishes.hosts |= {site_host(host)} - {""}
