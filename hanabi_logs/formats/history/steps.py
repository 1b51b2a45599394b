"""One entry of a history, whether it was saved as an id, a string or a dict."""

import re
from enum import StrEnum
from typing import NamedTuple

from hanabi_logs.formats.pieces import quoted
from hanabi_logs.rules import MalformedLogError

COLOR_LETTERS = "RYGWB"
STEP_STRING = re.compile(
    r"""\(?\s*(?: (?P<verb>Play|Discard) \s+ (?P<slot>\d)
    | (?P<deal>Deal) \s+ (?P<card>[RYGWB]\d|XX)
    | Reveal \s+ player \s+ \+(?P<offset>\d) \s+
      (?: colou?r \s+ (?P<color>[RYGWB]) | rank \s+ (?P<rank>\d) ))\s*\)?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# The environment prints an entry of its history as the move, and then what came of it.
_PRINTED_ITEM = re.compile(
    r"""<\s* (?P<move>\([^()]*\)) (?:\s+ by \s+ player \s+ (?P<player>-1|\d))?
    (?P<scored>\s+ scored)? (?:\s+ info_token)? (?:\s+ (?P<card>[RYGWB]\d))?
    (?:\s+ reveal \s+ (?P<touched>\d(?:\s*,\s*\d)*))? \s*>""",
    re.VERBOSE | re.ASCII,
)


class StepKind(StrEnum):
    """As the environment's dicts name them."""

    PLAY = "PLAY"
    DISCARD = "DISCARD"
    REVEAL_COLOR = "REVEAL_COLOR"
    REVEAL_RANK = "REVEAL_RANK"
    DEAL = "DEAL"


class HistoryStep(NamedTuple):
    """Slots, colours and ranks count from 0. `offset` counts seats after the mover."""

    kind: StepKind
    slot: int = 0
    offset: int = 0
    color: int = 0
    rank: int = 0
    is_hidden: bool = False  # a deal, as the player who got the card saw it
    outcome: "PrintedOutcome | None" = None


class PrintedOutcome(NamedTuple):
    """What a printed history says of a move besides the move itself."""

    player: int
    scored: bool
    card: HistoryStep | None  # the one played or discarded, as its deal
    touched: tuple[int, ...] | None  # slots


class Shape(NamedTuple):
    """The sizes that give ids their meaning."""

    players: int
    hand_size: int
    colors: int
    ranks: int

    @property
    def move_ids(self) -> int:
        return 2 * self.hand_size + (self.players - 1) * (self.colors + self.ranks)

    def deal(self, number: int) -> HistoryStep:
        color, rank = divmod(number, self.ranks)
        return HistoryStep(StepKind.DEAL, color=color, rank=rank)

    def move(self, number: int) -> HistoryStep:
        if not 0 <= number < self.move_ids:
            raise MalformedLogError(f"a move's id is 0 to {self.move_ids - 1}, not {number}")
        if number < 2 * self.hand_size:
            is_play, slot = divmod(number, self.hand_size)
            return HistoryStep(StepKind.PLAY if is_play else StepKind.DISCARD, slot=slot)
        clue, color_clues = number - 2 * self.hand_size, (self.players - 1) * self.colors
        if clue < color_clues:
            later, color = divmod(clue, self.colors)
            return HistoryStep(StepKind.REVEAL_COLOR, offset=later + 1, color=color)
        later, rank = divmod(clue - color_clues, self.ranks)
        return HistoryStep(StepKind.REVEAL_RANK, offset=later + 1, rank=rank)


def parse_entry(entry: object) -> HistoryStep | int:
    """An id stays a number, since only its place in the game tells a deal from a move."""
    if type(entry) is int:
        return entry
    if number := re.fullmatch(
        r"([0-9]{1,9})(?:\.0*)?", str(entry)
    ):  # numpy may have made it a float
        return int(number[1])
    if isinstance(entry, str) and (words := STEP_STRING.fullmatch(entry.strip())):
        return _from_words(words)
    if isinstance(entry, str) and (item := _from_printed_item(entry.strip())):
        return item
    if isinstance(entry, dict) and str(entry.get("action_type")).upper() in StepKind.__members__:
        return _from_dict(entry)
    raise MalformedLogError(
        f"expected an id, a move such as '(Play 0)' or a dict with an action_type, "
        f"but found {quoted(entry)}"
    )


def parse_card(card: object) -> HistoryStep | int:
    """A listed card, as the deal of it: an id, `Y1`, or a dict with a colour and a rank."""
    if isinstance(card, dict):
        return _from_dict({**card, "action_type": StepKind.DEAL})
    if isinstance(card, str) and re.fullmatch(r"[A-Za-z]\d", card):
        return parse_entry(f"(Deal {card})")
    return parse_entry(card)


def _from_printed_item(text: str) -> HistoryStep | None:
    item = _PRINTED_ITEM.fullmatch(text)
    words = STEP_STRING.fullmatch(item["move"]) if item else None
    if not item or not words:
        return None
    step = _from_words(words)
    if step.kind is StepKind.DEAL or item["player"] is None:
        return step
    card = _deal_of(item["card"]) if item["card"] else None
    touched = tuple(map(int, item["touched"].split(","))) if item["touched"] else None
    return step._replace(
        outcome=PrintedOutcome(int(item["player"]), bool(item["scored"]), card, touched)
    )


def _deal_of(card: str) -> HistoryStep:
    if card.upper() == "XX":
        return HistoryStep(StepKind.DEAL, is_hidden=True)
    return HistoryStep(
        StepKind.DEAL, color=COLOR_LETTERS.index(card[0].upper()), rank=int(card[1]) - 1
    )


def _from_words(words: re.Match[str]) -> HistoryStep:
    if words["verb"]:
        return HistoryStep(StepKind(words["verb"].upper()), slot=int(words["slot"]))
    if words["deal"]:
        return _deal_of(words["card"])
    if words["color"]:
        color = COLOR_LETTERS.index(words["color"].upper())
        return HistoryStep(StepKind.REVEAL_COLOR, offset=int(words["offset"]), color=color)
    return HistoryStep(
        StepKind.REVEAL_RANK, offset=int(words["offset"]), rank=int(words["rank"]) - 1
    )


def _from_dict(entry: dict[str, object]) -> HistoryStep:
    kind = StepKind(str(entry["action_type"]).upper())

    def number(key: str) -> int:
        value = entry.get(key)
        if key == "color" and str(value).upper() in tuple(COLOR_LETTERS):
            return COLOR_LETTERS.index(str(value).upper())
        if type(value) is not int:
            raise MalformedLogError(f"a {kind} needs a {key}, but found {quoted(value)}")
        return value

    if kind in (StepKind.PLAY, StepKind.DISCARD):
        return HistoryStep(kind, slot=number("card_index"))
    return HistoryStep(
        kind,
        offset=0 if kind is StepKind.DEAL else number("target_offset"),
        color=0 if kind is StepKind.REVEAL_RANK else number("color"),
        rank=0 if kind is StepKind.REVEAL_COLOR else number("rank"),
    )
