"""The actions of each generation of hanab.live's JSON, as moves and a stop."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec.structs import replace

from hanabi_logs.engine.records import MAX_CLUE_VALUES, MAX_DECK
from hanabi_logs.formats.pieces import quoted
from hanabi_logs.formats.site_schema import END_WORDS, STOPPED, STOPPED_BY_VOTE, Action
from hanabi_logs.rules import End, MalformedLogError, MoveKind, Stop, pack_moves
from hanabi_logs.rules.options import MAX_PLAYERS

_Packed: TypeAlias = dict[object, dict[int | None, dict[int | None, bytes]]]
_Fields: TypeAlias = tuple[int | None, int | None, int | None]  # kind, target, value

_CARD_MOVES = {"play": MoveKind.PLAY, "discard": MoveKind.DISCARD, "deckPlay": MoveKind.PLAY}
_CLUE_KINDS: dict[int | str | None, MoveKind] = {
    "color": MoveKind.COLOR_CLUE,
    "rank": MoveKind.RANK_CLUE,
    0: MoveKind.RANK_CLUE,  # generation 1
    1: MoveKind.COLOR_CLUE,
}
_FIRST_GENERATION_WORDS: dict[int | str, str] = dict(
    enumerate(("clue", "play", "discard", "deckPlay", "timeout", "idleTimeout"))
)
_NUMBERS_AS_TEXT: dict[int | str, int] = {str(n): n for n in range(STOPPED_BY_VOTE + 1)}
_ENDS: dict[int | str | None, End] = {
    **{end.value: end for end in End},
    **dict(zip(END_WORDS, End, strict=True)),
    None: End.TERMINATED,
}


def _packed_forms() -> _Packed:
    """[type][target][value]: the bytes of each ordinary move, as a lookup is the fastest way."""
    values = (None, *range(MAX_CLUE_VALUES))
    return {
        kind.value: {
            target: {
                value: pack_moves([(kind, target, value or 0)])
                for value in values
                if value is not None or kind < MoveKind.COLOR_CLUE
            }
            for target in range(MAX_DECK if kind < MoveKind.COLOR_CLUE else MAX_PLAYERS)
        }
        for kind in MoveKind
    }


_PACKED = _packed_forms()
_PACKED_CARD_MOVES: _Packed = {word: _PACKED[kind] for word, kind in _CARD_MOVES.items()}
_PACKED_CLUES: _Packed = {word: _PACKED[kind] for word, kind in _CLUE_KINDS.items()}


def read_actions(actions: list[Action], *, first_generation: bool) -> tuple[bytes, Stop | None]:
    """The packed moves, and the stop that follows them."""
    if actions and isinstance(actions[0].type, str) and actions[0].type.isdigit():
        actions = [replace(a, type=_NUMBERS_AS_TEXT.get(a.type, a.type)) for a in actions]
    if first_generation:
        actions = [_in_words(action) for action in actions]
    stop, count = None, len(actions)
    while count and _is_stop(actions[count - 1]):
        stop, count = _stop(actions[count - 1], turn=count), count - 1
    moves = actions[:count]
    quickly = _pack_worded if moves and isinstance(moves[0].type, str) else _pack_numbered
    try:
        return quickly(moves), stop
    except KeyError:
        return pack_moves(_move(action, turn) for turn, action in enumerate(moves, 1)), stop


def _pack_numbered(actions: list[Action]) -> bytes:
    return b"".join([_PACKED[action.type][action.target][action.value] for action in actions])


def _pack_worded(actions: list[Action]) -> bytes:
    return b"".join(
        [
            _PACKED_CLUES[clue.type][
                action.receiver_index if action.target is None else action.target
            ][(clue.rank or clue.color) if clue.value is None else clue.value]
            if action.type == "clue" and (clue := action.clue)
            else _PACKED_CARD_MOVES[action.type][action.order][None]
            for action in actions
        ]
    )


def _in_words(action: Action) -> Action:
    word = _FIRST_GENERATION_WORDS.get(action.type, action.type)
    if word in END_WORDS:
        return Action("gameOver", end_condition=word)
    return Action(str(word), target=action.target, clue=action.clue)


def _is_stop(action: Action) -> bool:
    return action.type in (STOPPED, STOPPED_BY_VOTE, "gameOver")


def _stop(action: Action, turn: int) -> Stop | None:
    condition = action.value if action.end_condition is None else action.end_condition
    end = End.VOTE if action.type == STOPPED_BY_VOTE else _ENDS.get(condition)
    if end is None:
        raise MalformedLogError(f"there is no end condition {quoted(condition)}", turn=turn)
    seat = _first_given(action.player_index, action.target)
    return Stop(end, None if seat is None or seat < 0 else seat) if end else None


def _move(action: Action, turn: int) -> tuple[int, int, int]:
    if _is_stop(action):
        raise MalformedLogError("the game is stopped here, and yet more moves follow", turn=turn)
    read: Callable[[Action], _Fields] = _worded if isinstance(action.type, str) else _numbered
    kind, target, value = read(action)
    if kind is None:
        what = "a clue must be by colour or by rank" if action.type == "clue" else None
        raise MalformedLogError(what or f"unknown action type {quoted(action.type)}", turn=turn)
    is_clue = kind >= MoveKind.COLOR_CLUE
    if target is None:
        raise MalformedLogError(f"the action names no {'seat' if is_clue else 'card'}", turn=turn)
    if is_clue and value is None:
        raise MalformedLogError("the clue names no colour or rank", turn=turn)
    return kind, target, value or 0


def _numbered(action: Action) -> _Fields:
    target = _first_given(action.target, action.order, action.receiver_index)
    return int(action.type) if action.type in _PACKED else None, target, action.value


def _worded(action: Action) -> _Fields:
    receiver = _first_given(action.target, action.receiver_index)
    if action.type == "colorClue":
        return MoveKind.COLOR_CLUE, receiver, action.color_index
    if action.type == "rankClue":
        return MoveKind.RANK_CLUE, receiver, action.rank
    if action.type != "clue" or not (clue := action.clue):
        return _CARD_MOVES.get(str(action.type)), _first_given(action.order, action.target), None
    return _CLUE_KINDS.get(clue.type), receiver, _first_given(clue.value, clue.color, clue.rank)


def _first_given(*values: int | None) -> int | None:
    return next((value for value in values if value is not None), None)
