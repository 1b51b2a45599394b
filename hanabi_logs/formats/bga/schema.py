"""The parts of a page's set-up and log that tell the game. Numbers are often written as text."""

import json
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, field

from hanabi_logs.formats.pieces import composed, quoted
from hanabi_logs.rules import MalformedLogError

HIDDEN_RANK = 6

_Shape = TypeVar("_Shape")


class BgaCard(Struct):
    id: int
    color: int = field(name="type")
    rank: int = field(name="type_arg")


class BgaPlayer(Struct):
    name: str


class GameState(Struct):
    active_player: int | str | None = None


class BgaSetup(Struct):
    players: dict[int, BgaPlayer]
    playerorder: list[int]
    gamestate: GameState = field(default_factory=GameState)


class BgaEvent(Struct):
    type: str
    args: Any = None
    log: Any = None

    def arg(self, name: str) -> Any:
        """PHP writes an empty object as a list."""
        return self.args.get(name) if isinstance(self.args, dict) else None


class Packet(Struct):
    data: list[BgaEvent]
    time: float | None = None
    table_id: int | None = None


class CardMove(Struct):
    player_name: str
    card_id: int
    color: int
    value: int


class BgaClue(Struct):
    player_name: str
    target_name: str
    color: int | None = None
    value: int | None = None


def setup_and_packets(data: bytes) -> tuple[dict[str, Any], list[Packet]]:
    """From the piece that `split_page` made."""
    both = json.loads(data)
    log = both["log"]["data"]
    packets = log.get("data", log.get("logs")) if isinstance(log, dict) else log
    return both["setup"], shaped(packets, list[Packet], "the log")


def plain_name(name: str) -> str:
    """Without half of an emoji, which could be neither stored nor printed."""
    return composed(name.encode(errors="replace").decode())


def cards_in(listed: Any, what: str) -> list[BgaCard]:
    """The highest id first."""
    cards = shaped(
        list(listed.values()) if isinstance(listed, dict) else listed, list[BgaCard], what
    )
    if isinstance(listed, dict):
        _check_keys(dict(zip(listed, cards, strict=True)), what)
    return sorted(cards, key=lambda card: -card.id)


def _check_keys(cards: dict[str, BgaCard], what: str) -> None:
    """A key need not be its card's id, unless all the others are."""
    odd = [key for key, card in cards.items() if key != str(card.id)]
    if len(odd) == 1 and len(cards) > 2:
        raise MalformedLogError(f"{what} lists card {cards[odd[0]].id} as {quoted(odd[0])}")


def shaped(value: Any, shape: type[_Shape], what: str) -> _Shape:
    try:
        return msgspec.convert(value, shape, strict=False, str_keys=True)
    except msgspec.ValidationError as error:
        raise MalformedLogError(
            f"{what} is not as we know it from Board Game Arena's Hanabi: {error}"
        ) from None
