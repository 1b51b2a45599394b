"""What each entry of the ledger cost, and the rows that belong to no move."""

from hanabi_logs.engine import Replay
from hanabi_logs.engine.words import move_name
from hanabi_logs.hindsight import Hindsight
from hanabi_logs.review.judge.evidence import (
    BadTouch,
    FalseClue,
    LostEnding,
    MissedFix,
    MissedPlay,
    MissedSave,
    Misunderstanding,
    Plan,
    Unmarked,
)
from hanabi_logs.review.judge.hearing import Hearing
from hanabi_logs.review.judge.ledger import Entry
from hanabi_logs.review.judge.prices import Prices
from hanabi_logs.review.voice.conventions import obstacle_text
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import End, MoveKind, Verdict
from hanabi_logs.wording import listed, points_text

_STOPS = {
    End.TIMEOUT: "The clock ran out",
    End.IDLE: "The game was closed for idling",
    End.VOTE: "The team voted to stop",
}
_FAULTS: dict[type, str] = {
    BadTouch: "which touched a card that was not needed",
    FalseClue: "which was misleading",
    MissedFix: "in place of a clue that would have corrected this",
    MissedPlay: "in place of the play that was expected",
    MissedSave: "in place of a warning",
    Unmarked: "in place of a warning",
}
_FAMILIES = {"bga": "Board Game Arena's conventions", "basics": "the basic conventions"}


def cost_text(replay: Replay, entry: Entry, prices: Prices) -> str:
    """What this turn cost, together with the later turns that it caused."""
    chain, ruling = entry.chain, entry.ruling
    paid_on = [turn for turn in chain if turn in prices.drops]
    unsettled = not prices.unsettled.isdisjoint(chain)
    struck_out = not prices.forfeit_shares.keys().isdisjoint(chain)
    points = "at least " * unsettled + points_text(sum(prices.drops[turn] for turn in paid_on))
    if ruling.cause_turn != ruling.turn:
        cause = _cause_text(Speaker(replay, ruling.cause_turn), entry)
        return f"This lost {points}. {cause}" if paid_on else cause
    if paid_on:
        turns = f"turn{'s' * (len(paid_on) > 1)} {listed([*map(str, paid_on)])}"
        later = f", lost on {turns}" * (paid_on != [ruling.turn])
        strike = ", and one of the strikes that ended the game" * struck_out
        why = "In this game the team then ran short of turns. "
        return f"{why * isinstance(ruling.evidence, Plan)}Cost: {points}{later}{strike}."
    if struck_out:
        return "It cost one of the strikes that ended the game."
    if unsettled:
        return "Its cost is not known."
    struck = any(replay.events[turn - 1].misplayed for turn in chain)
    cost = "a strike, but no point" if struck else "no point"
    if replay.outcome.is_in_progress:
        return f"So far it has cost {cost}."
    return f"{'In this game it' if ruling.verdict is Verdict.INACCURACY else 'It'} cost {cost}."


def _cause_text(speaker: Speaker, entry: Entry) -> str:
    text, cause = f"The cause was {speaker.dated_move}", entry.cause
    if isinstance(entry.ruling.evidence, LostEnding) and cause.better:
        is_lost = speaker.event.misplayed or speaker.event.move.kind == MoveKind.DISCARD
        is_waste = is_lost and speaker.state.deck_size > 0
        return (
            f"{text}, which {'drew a card without scoring, and ' * is_waste}left the team no time "
            f"to spare. The better move there ({move_name(speaker.state, cause.better)}) would "
            "probably have avoided this loss."
        )
    if isinstance(cause.evidence, Misunderstanding) and cause.verdict is Verdict.LUCK:
        return f"It goes back to {speaker.dated_move}, which two players read differently."
    fault = _FAULTS.get(type(cause.evidence)) if cause.verdict is not Verdict.UNCLASSIFIED else None
    return f"{text}, {fault}." if fault else f"{text}."


def deal_text(replay: Replay, prices: Prices) -> str:
    best = replay.game.variant.perfect_score - prices.deal
    return (
        f"The deal: even with every card face up, this deck allowed no more than {best}. "
        f"Cost: {points_text(prices.deal)}."
    )


def stop_text(replay: Replay, prices: Prices) -> str:
    end, score, stack_score, _ = replay.outcome
    is_exact = prices.stopped_is_exact
    reach = f" and {score + prices.stopped} still within reach" if is_exact else ""
    text = (
        f"{_STOPS.get(end, 'The game was stopped')} after turn {replay.game.turns}, with "
        f"{stack_score} on the stacks{reach}."
    )
    if score != stack_score:
        text += " A game that is stopped scores 0."
    return f"{text} That gave up {'' if is_exact else 'at least '}{points_text(prices.stopped)}."


def unattributed_text(replay: Replay, prices: Prices) -> str:
    why = (
        "the log does not show every card"
        if replay.game.unknown
        else "the search did not settle every turn. A higher effort may do so"
    )
    return f"{points_text(prices.unattributed)} cannot be traced to a turn: {why}."


def conventions_note(replay: Replay, hearing: Hearing) -> str:
    """Why this profile, where it was not the one asked for."""
    if hearing.obstacle:
        return (
            f"Reviewed without conventions: {obstacle_text(hearing.obstacle, replay.game.variant)}."
        )
    if hearing.case is None or not hearing.case.profile.is_guess:
        return ""
    name = hearing.conventions
    if name in _FAMILIES:
        return f"Of the built-in profiles, {name} ({_FAMILIES[name]}) explains this game best."
    return (
        f"Read as H-Group ({name}), with every level allowed and the simplest meaning preferred. "
        "Choose your team's level for a stricter review."
    )


def hindsight_note(replay: Replay, hindsight: Hindsight | None) -> str:
    if hindsight is None:
        return "The log does not show every card, so the best reachable score is not known."
    if list(hindsight.lower) == list(hindsight.upper):
        return ""
    why = "the log does not show every card" if replay.game.unknown else "the search ran out"
    return f"On some turns the best reachable score is a range, because {why}."
