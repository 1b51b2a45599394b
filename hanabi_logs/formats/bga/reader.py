"""Plays a page's events through, and checks them against the rules and the page's own score."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from itertools import pairwise

from hanabi_logs.engine import State
from hanabi_logs.formats.bga.deal import (
    CARD_EVENTS,
    CLUE_EVENTS,
    MOVE_EVENTS,
    Deal,
    deal_of,
    revealed_in,
)
from hanabi_logs.formats.bga.schema import (
    BgaClue,
    BgaEvent,
    CardMove,
    Packet,
    plain_name,
    setup_and_packets,
    shaped,
)
from hanabi_logs.formats.pieces import quoted
from hanabi_logs.formats.transcript import Transcript, UnsaidTouchError
from hanabi_logs.rules import (
    End,
    Game,
    HanabiLogsError,
    MalformedLogError,
    Move,
    MoveKind,
    Stop,
    set_of,
)

UNTRIED_WARNING = (
    "the reader of Board Game Arena's pages is built from other programs' descriptions, and is "
    "untried on a real page. The moves, cards and score agree, but check that each opening hand "
    "lies in the right order"
)


def read_bga(data: bytes, source: str, variant: str | None) -> Game:
    setup, packets = setup_and_packets(data)
    table_id = _table_id(packets)
    events = [event for packet in packets for event in packet.data]
    try:
        game = _play(deal_of(setup, events, variant), events)
        _check_times(packets)
    except HanabiLogsError as error:
        if isinstance(error, UnsaidTouchError):
            error.reason += ". Save the page as another player sees the replay"
        raise error.at(game=table_id) from None
    return replace(
        game,
        source=source,
        source_id=table_id,
        played_at=_start(packets),
        warnings=(UNTRIED_WARNING,),
    )


def _table_id(packets: Sequence[Packet]) -> str | None:
    ids = list(dict.fromkeys(str(packet.table_id) for packet in packets if packet.table_id))
    if len(ids) > 1:
        raise MalformedLogError(f"the page's log names two tables, {ids[0]} and {ids[1]}")
    return ids[0] if ids else None


def _check_times(packets: Sequence[Packet]) -> None:
    """Moves that are out of order may still be legal."""
    times = [p.time for p in packets for event in p.data if event.type in MOVE_EVENTS]
    for turn, (before, time) in enumerate(pairwise(times), 2):
        if before and time and time < before:
            raise MalformedLogError("the page dates this move before the previous one", turn=turn)


def _play(deal: Deal, events: Sequence[BgaEvent]) -> Game:
    transcript = Transcript(deal.game)
    scores: list[int] = []
    scored_after = 0  # the turn
    for event in events:
        what = f"the event after turn {transcript.state.turn}"
        if event.type in CARD_EVENTS:
            _move_card(transcript, deal, event.type, shaped(event.args, CardMove, what))
        elif event.type in CLUE_EVENTS:
            _give_clue(transcript, deal, event.type, shaped(event.args, BgaClue, what))
        elif event.type == "revealCards":
            _check_revealed(transcript.state, deal, event)
        elif event.type == "newScores":
            scores = list(shaped(event.arg("newScores"), dict[str, int], what).values())
            scored_after = transcript.state.turn
    game, final = transcript.finish(), transcript.state
    stop = _stop(final, events)
    is_lost = stop is not None or final.end is End.STRIKEOUT
    _check_score(final, scores, is_lost=is_lost)
    keeps_score = is_lost and scored_after == final.turn and any(scores)
    return replace(game, stop=stop, rules=replace(game.rules, keep_score_on_loss=keeps_score))


def _move_card(transcript: Transcript, deal: Deal, kind: str, move: CardMove) -> None:
    transcript.expect_mover(_seat(transcript, move.player_name))
    is_discard = kind == "discardCard"
    transcript.move_card(
        MoveKind.DISCARD if is_discard else MoveKind.PLAY, deal.orders[move.card_id]
    )
    event = transcript.state.event
    if event and not is_discard and event.misplayed != (kind == "missCard"):
        said = "fits, and it does not" if event.misplayed else "does not fit, and it does"
        raise MalformedLogError(f"the page says that this card {said}", turn=event.turn)


def _give_clue(transcript: Transcript, deal: Deal, kind: str, clue: BgaClue) -> None:
    transcript.expect_mover(_seat(transcript, clue.player_name))
    receiver = _seat(transcript, clue.target_name)
    value = clue.color if kind == "giveColor" else clue.value
    if value is None or not 1 <= value <= len(transcript.variant.suits):
        raise MalformedLogError("the clue names no colour or rank", turn=transcript.next_turn)
    by_color = kind == "giveColor"
    move = Move.color_clue(receiver, value - 1) if by_color else Move.rank_clue(receiver, value)
    transcript.give_clue(move, _touched(transcript, deal.game, move))


def _touched(transcript: Transcript, game: Game, clue: Move) -> list[int] | None:
    """Cards that stay hidden are those left over, so a clue may touch all of them or none."""
    if not transcript.offers(clue):  # the engine says what is wrong
        return None
    touch, hidden = transcript.state.touch_set(clue), set_of(game.deck[o] for o in game.unknown)
    if hidden & touch and hidden & ~touch:
        return None
    return [o for o in transcript.state.hands[clue.target] if touch >> game.deck[o] & 1]


def _check_revealed(state: State, deal: Deal, event: BgaEvent) -> None:
    """Where moves are missing, a hand is shown with cards that were never drawn."""
    cards = revealed_in(event)
    not_held = [card.id for card in cards if state.holder(deal.orders[card.id]) is None]
    if 0 < len(not_held) < len(cards):
        raise MalformedLogError(
            f"the page shows card {not_held[0]} in a hand, and by its moves nobody holds it",
            turn=state.turn,
        )


def _seat(transcript: Transcript, name: str) -> int:
    if transcript.state.players.count(plain_name(name)) != 1:
        raise MalformedLogError(
            f"{quoted(name)} is not the name of one player at the table", turn=transcript.next_turn
        )
    return transcript.state.players.index(plain_name(name))


def _stop(final: State, events: Sequence[BgaEvent]) -> Stop | None:
    endings = [e for e in events if e.type == "gameStateChange" and e.arg("name") == "gameEnd"]
    if final.is_over or not endings:
        return None
    details = endings[-1].arg("args")
    was_forced = isinstance(details, dict) and details.get("abandon_forced_by_metasite")
    if not was_forced and not any(
        e.type == "simpleNote" and "abandon" in str(e.log) for e in events
    ):
        raise MalformedLogError(
            f"the page ends the game after turn {final.turn}, and by the rules it goes on"
        )
    return Stop(End.TERMINATED)


def _check_score(final: State, scores: list[int], *, is_lost: bool) -> None:
    """A game that was lost or abandoned may score 0."""
    for score in scores or [0]:
        if score != final.stack_score and not (is_lost and score == 0):
            said = f"a score of {score}" if scores else "no score"
            raise MalformedLogError(
                f"the page gives {said}, and its moves give {final.stack_score}"
            )
    if len(set(scores)) > 1:
        raise MalformedLogError(f"the page gives both 0 and {final.stack_score} as the score")


def _start(packets: Sequence[Packet]) -> datetime | None:
    with suppress(StopIteration, ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(next(packet.time for packet in packets if packet.time), UTC)
    return None
