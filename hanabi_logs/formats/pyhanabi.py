"""The text logs of pyhanabi, in which a person plays with an agent."""

import random
import re
from dataclasses import replace
from pathlib import PurePosixPath

from hanabi_logs.formats.pieces import quoted
from hanabi_logs.formats.transcript import Transcript, against_recorded_score
from hanabi_logs.rules import (
    Game,
    HanabiLogsError,
    MalformedLogError,
    Move,
    MoveKind,
    Rules,
    identity_of,
    parse_variant,
)

TREATMENT = re.compile(
    r"^[ \t]*Treatment: *\(u?'(?P<agent>[^'\n]*)', *(?P<seed>-?\d{1,30})L?\)", re.MULTILINE
)

_RULES = Rules(discard_at_max_clues=True, keep_score_on_loss=True)
_SUITS = ("Green", "Yellow", "White", "Blue", "Red")
_PERSON = "You"
_DEALT = 10
_UNDEALT = re.compile(r"\s*\[([^\]]*)\]")
_MOVE_LINE = re.compile(r"^[ \t]*MOVE:(.*)", re.MULTILINE)
_FIELDS = re.compile(
    r"\s*(?P<seat>[01])\s+(?P<action>[0-3])"
    + "".join(rf"\s+(?P<{name}>-?\d{{1,2}}|None)" for name in ("slot", "target", "color", "rank"))
    + r"\s*"
)
_KINDS = (MoveKind.COLOR_CLUE, MoveKind.RANK_CLUE, MoveKind.PLAY, MoveKind.DISCARD)
_SCORE = re.compile(r"^[ \t]*Score (\d{1,2})\s*$", re.MULTILINE)


def read_pyhanabi(text: str, source: str) -> Game:
    """Its id is the one in the file's name, as in `game003d9bcb9d27dacf.log`."""
    named = re.match(r"game([0-9a-f]+)\b", PurePosixPath(source.replace("\\", "/")).name)
    source_id = named[1] if named else None
    try:
        return replace(_game(text), source=source, source_id=source_id)
    except HanabiLogsError as error:
        raise error.at(game=source_id) from None


def _game(text: str) -> Game:
    treatment = TREATMENT.search(text)
    if not treatment:
        raise MalformedLogError("expected a line such as Treatment: ('full', 8002)")
    deck = _shuffled(int(treatment["seed"]))
    listed = _UNDEALT.match(text, treatment.end())
    faces = re.findall(r"\(\s*(\d),\s*(\d)\s*\)", listed[1] if listed else "")
    if [identity_of(int(suit), int(rank)) for suit, rank in faces] != list(deck[_DEALT:]):
        raise MalformedLogError(
            f"the listed cards are not those of seed {treatment['seed']}, "
            "so the hands that were dealt cannot be known"
        )
    players = (treatment["agent"], _PERSON)
    transcript = Transcript(Game(players=players, rules=_RULES, deck=deck, suit_names=_SUITS))
    for line in _MOVE_LINE.finditer(text):
        _move(transcript, line[1])
    if score := _SCORE.search(text):
        return against_recorded_score(transcript, int(score[1]))
    return replace(transcript.finish(), warnings=("the log has no score, so it may be cut short",))


def _shuffled(seed: int) -> bytes:
    """Python 2's `random.shuffle`, which drew other numbers than today's does."""
    rng, deck = random.Random(seed), bytearray(parse_variant(_RULES.variant).deck)
    for index in reversed(range(1, len(deck))):
        other = int(rng.random() * (index + 1))
        deck[index], deck[other] = deck[other], deck[index]
    return bytes(deck)


def _move(transcript: Transcript, line: str) -> None:
    turn, fields = transcript.next_turn, _FIELDS.fullmatch(line)

    def number(name: str) -> int:
        if not fields or fields[name] == "None":
            raise MalformedLogError(
                f"expected a move's seat, action, slot, target, colour and rank, "
                f"but found {quoted(line.strip())}",
                turn=turn,
            )
        return int(fields[name])

    transcript.expect_mover(number("seat"))
    kind = _KINDS[number("action")]
    if kind in (MoveKind.PLAY, MoveKind.DISCARD):
        transcript.move_by_age(kind, number("slot"))
    else:
        value = number("color" if kind == MoveKind.COLOR_CLUE else "rank")
        transcript.give_clue(Move(kind, number("target"), value))
