"""hanab.live's replay links, which hold a whole game in their address."""

import re
from dataclasses import fields, replace
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import unquote

from hanabi_logs.engine import Replay
from hanabi_logs.formats.pieces import too_many_moves
from hanabi_logs.formats.site_json import read_log
from hanabi_logs.formats.site_json_writer import log_of
from hanabi_logs.formats.site_schema import STOPPED, Action, Card, Log, Options
from hanabi_logs.formats.variant_ids import id_of_variant
from hanabi_logs.rules import (
    MAX_MOVES,
    STOCK_NAMES,
    End,
    Game,
    HanabiLogsError,
    MalformedLogError,
    MoveKind,
    Rules,
)

SITE = "https://hanab.live"
# A link with its game, a link with only an id, or the game's text alone on a line.
LINK = re.compile(
    r"""(?:replay-json/|/(?:shared-)?replay/(?=\d))[^\s#"'<>)\]|;]*
    | ^[\ \t]*[2-6]\d\d[a-zA-Z0-9-]{15,},\d[a-zA-Z0-9-]+,[\d-]+(?:,[^\s#]+)?(?=(?:\#\d+)?\s*$)""",
    re.VERBOSE | re.MULTILINE,
)

_DIGITS = ascii_lowercase + digits + ascii_uppercase
_GROUP = 20  # characters between two hyphens
_PAYLOAD = re.compile(
    r"""(?P<players>\d)(?P<lowest_rank>\d)(?P<highest_rank>\d)(?P<deck>[a-zA-Z0-9]{0,99}),
    (?P<lowest_type>\d)(?P<highest_type>\d)(?P<actions>(?:[a-zA-Z0-9]{2})*+),
    (?P<variant>\d{1,9})[./!?:]*""",
    re.VERBOSE | re.ASCII,
)
_FIELDS_BEFORE_SEED = 3


def read_link(link: str, source: str, variant: str | None) -> Game:
    """`link` is a match of `LINK`. `variant` stands in for a variant id that is not known."""
    if only_id := re.search(r"replay/(\d+)", link):
        raise MalformedLogError(
            f"this link holds only the game's id; fetch it with `hanabi-logs download {only_id[1]}`"
        )
    parts = unquote(link.strip().removeprefix("replay-json/")).split(",")
    payload = _PAYLOAD.fullmatch(",".join(parts[:_FIELDS_BEFORE_SEED]).replace("-", ""))
    if not payload:
        raise MalformedLogError(
            "the link is cut short or damaged: it should hold a deck, moves and a variant's id, "
            "with commas between them"
        )
    if not 2 <= int(payload["players"]) <= len(STOCK_NAMES):
        raise MalformedLogError(f"the link is for {payload['players']} players")
    log = Log(
        players=STOCK_NAMES[: int(payload["players"])],
        deck=_read_deck(payload),
        actions=_read_actions(payload),
        options=Options(variant_id=int(payload["variant"])),
        seed=",".join(parts[_FIELDS_BEFORE_SEED:]) or None,
    )
    return read_log(log, source, variant)


def write_link(game: Game) -> str:
    """The game's address on hanab.live. Raises if a link would show another game than this one.

    `link_losses` lists what the link leaves out.
    """
    if game.unknown:
        raise MalformedLogError(
            f"a link needs the whole deck, and nobody saw {len(game.unknown)} of its cards"
        )
    variant_id = id_of_variant(game.variant.name)
    stop = game.stop if _holds_stop(game) else None
    plain = replace(game, stop=stop, rules=Rules(variant=game.rules.variant))
    if plain.rules != game.rules and _course(plain) != _course(game):
        raise MalformedLogError(
            f"a link holds no options, and this game needs its own ({', '.join(_options(game))})"
        )
    log = log_of(plain)
    for action in log.actions or ():
        if action.type in (MoveKind.PLAY, MoveKind.DISCARD):
            action.value = None  # as the site writes them
    return f"{SITE}/replay-json/{link_payload(log, variant_id)}"


def link_losses(game: Game) -> list[str]:
    """What this game has that its link does not."""
    lost = {
        "names": game.players != STOCK_NAMES[: len(game.players)],
        "ids": game.source_id,
        "dates": game.played_at,
        "seeds": game.seed,
        "notes": game.notes,
        "options": _options(game),
        "the suits' names": game.suit_names,
        "how the game was stopped": game.stop and not _holds_stop(game),
    }
    return [what for what, has in lost.items() if has]


def link_payload(log: Log, variant_id: int) -> str:
    """What follows `/replay-json/`, for a log of generation 3."""
    cards = [(card.suit_index or 0, card.rank or 0) for card in log.deck or ()]
    low, high = min(rank for _, rank in cards), max(rank for _, rank in cards)
    deck = "".join(_DIGITS[suit * (high - low + 1) + rank - low] for suit, rank in cards)
    types = [int(action.type) for action in log.actions or ()]
    first, last = min(types, default=0), max(types, default=0)
    actions = "".join(
        _DIGITS[(0 if a.value is None else a.value + 1) * (last - first + 1) + int(a.type) - first]
        + _DIGITS[a.target or 0]
        for a in log.actions or ()
    )
    text = f"{len(log.players or ())}{low}{high}{deck},{first}{last}{actions},{variant_id}"
    return "-".join(text[at : at + _GROUP] for at in range(0, len(text), _GROUP))


def _span(lowest: str, highest: str) -> range:
    if highest < lowest:
        raise MalformedLogError("the link is damaged: a range of ranks or moves runs backwards")
    return range(int(lowest), int(highest) + 1)


def _read_deck(payload: re.Match[str]) -> list[Card]:
    ranks = _span(payload["lowest_rank"], payload["highest_rank"])
    faces = (divmod(_DIGITS.index(digit), len(ranks)) for digit in payload["deck"])
    return [Card(suit, ranks[rank]) for suit, rank in faces]


def _read_actions(payload: re.Match[str]) -> list[Action]:
    if len(payload["actions"]) > 2 * (MAX_MOVES + 1):  # two digits a move, and perhaps a stop
        raise too_many_moves()
    types = _span(payload["lowest_type"], payload["highest_type"])
    numbers = map(_DIGITS.index, payload["actions"])
    return [
        Action(types[code % len(types)], target, code // len(types) - 1)
        if code >= len(types)
        else Action(types[code], target)
        for code, target in zip(numbers, numbers, strict=True)
    ]


def _holds_stop(game: Game) -> bool:
    """A stop needs a seat to name, and an ending whose code fits in one digit."""
    stop = game.stop
    if stop is None or stop.seat is None or stop.end is End.VOTE:
        return False
    return (stop.end + 1) * (STOPPED + 1) + STOPPED < len(_DIGITS)


def _options(game: Game) -> list[str]:
    return [
        option.name.replace("_", " ")
        for option in fields(Rules)
        if option.name != "variant" and getattr(game.rules, option.name) != option.default
    ]


def _course(game: Game) -> object:
    """Who did what to which cards, and the result; None if the game does not replay."""
    try:
        replay = Replay(replace(game, stop=None))
    except HanabiLogsError:
        return None
    tokens = [(state.clue_tokens, state.hands) for state in replay.states]
    return replay.events, tokens, replay.outcome
