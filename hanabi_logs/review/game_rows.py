"""The ledger's rows that belong to no move: the deal, a stop, and what cannot be placed."""

from collections.abc import Iterator

from hanabi_logs.engine import Replay
from hanabi_logs.review.model import Finding
from hanabi_logs.review.prices import Prices
from hanabi_logs.rules import End, Verdict
from hanabi_logs.wording import points_text

_STOPS = {
    End.UNFINISHED: "The log ends",
    End.TIMEOUT: "The clock ran out",
    End.IDLE: "The game was closed for idling",
    End.VOTE: "The team voted to stop",
}


def game_rows(replay: Replay, prices: Prices) -> Iterator[Finding]:
    last = replay.game.turns
    if prices.deal:
        best = replay.game.variant.perfect_score - prices.deal
        text = (
            f"The deal: even with every card face up, this deck allowed no more than {best}. "
            f"Cost: {points_text(prices.deal)}."
        )
        yield Finding(0, None, "deal", Verdict.LUCK, prices.deal, 0, text, lost_perfect=True)
    if prices.stopped:
        text = _stop_text(replay, prices)
        row = Finding(last, None, "stopped", Verdict.UNCLASSIFIED, prices.stopped, last, text)
        yield row._replace(lost_perfect=prices.perfect_given_up)
    if prices.unattributed:
        why = (
            "the log does not show every card"
            if replay.game.unknown
            else "the search did not settle every turn. A higher effort may do so"
        )
        text = f"{points_text(prices.unattributed)} cannot be placed on a turn: {why}."
        yield Finding(
            last, None, "unattributed", Verdict.UNCLASSIFIED, prices.unattributed, last, text
        )


def _stop_text(replay: Replay, prices: Prices) -> str:
    end, score, stack_score, _ = replay.outcome
    is_exact = prices.stopped_is_exact
    reach = f" and {score + prices.stopped} still within reach" if is_exact else ""
    text = (
        f"{_STOPS.get(end, 'The game was stopped')} after turn {replay.game.turns}, with "
        f"{stack_score} on the stacks{reach}."
    )
    if score != stack_score:
        text += " A game that is not finished scores 0."
    return f"{text} Cost: {'' if is_exact else 'at least '}{points_text(prices.stopped)}."
