"""Joins rulings to prices: the findings whose points add up to all that was lost."""

from collections.abc import Iterable, Sequence

from hanabi_logs.conventions.judgement import Ruling
from hanabi_logs.engine import Replay
from hanabi_logs.hindsight import Hindsight, best_from
from hanabi_logs.review.choice import Choice
from hanabi_logs.review.facts import facts_in
from hanabi_logs.review.game_rows import game_rows
from hanabi_logs.review.model import Finding
from hanabi_logs.review.prices import Prices, price_game
from hanabi_logs.review.seat_rulings import rule_from_seat
from hanabi_logs.rules import Move, Verdict
from hanabi_logs.wording import listed, points_text

# With neither a price nor a strike or lost card, such a ruling would tell the team nothing.
_UNREMARKABLE = (Verdict.LUCK, Verdict.FORCED, Verdict.GAMBLE)


def ledger(
    replay: Replay, hindsight: Hindsight | None, rulings: Iterable[Ruling], effort: int
) -> tuple[Finding, ...]:
    """The findings by turn. Where the conventions are silent, the mover's seat decides."""
    prices = price_game(replay, *_bounds(replay, hindsight))
    eventful = {fact.turn for fact in facts_in(replay.batch)} | set(prices.drops)
    by_turn = _worth_listing(tuple(rulings), eventful)
    for turn in eventful - set(by_turn):
        costly = turn in prices.drops or (turn == replay.game.turns and prices.forfeit > 0)
        line = hindsight.line(turn - 1) if hindsight and costly else ()
        choice = Choice(replay.states[turn - 1], replay.states[turn], costly, line, effort)
        by_turn[turn] = rule_from_seat(choice)

    def priced(ruling: Ruling) -> Finding:
        cost = _cost_text(replay, ruling, by_turn.values(), prices)
        return Finding(
            turn=ruling.turn,
            seat=replay.events[ruling.turn - 1].seat,
            kind=ruling.kind,
            verdict=ruling.verdict,
            points=prices.of_turn(ruling.turn),
            cause_turn=ruling.cause_turn,
            text=f"Turn {ruling.turn}: {ruling.text} {cost}",
            convention=ruling.convention,
            better_move=ruling.better_move,
            better_line=_better_line(replay, hindsight, ruling, prices, effort),
            lost_perfect=ruling.turn == prices.perfect_lost_on,
        )

    findings = map(priced, by_turn.values())
    return tuple(sorted([*findings, *game_rows(replay, prices)], key=lambda row: row.turn))


def _bounds(replay: Replay, hindsight: Hindsight | None) -> tuple[Sequence[int], Sequence[int]]:
    if hindsight:
        return hindsight.lower, hindsight.upper
    # Without the deck we know only what the team reached, and what the discards allowed.
    lower = [replay.outcome.stack_score] * len(replay.states)
    upper = [state.max_score for state in replay.states]
    if replay.final.is_over:
        lower[-1] = upper[-1] = replay.outcome.score
    return lower, upper


def _worth_listing(rulings: Sequence[Ruling], eventful: set[int]) -> dict[int, Ruling]:
    causes = {ruling.cause_turn for ruling in rulings if ruling.cause_turn != ruling.turn}
    return {
        ruling.turn: ruling
        for ruling in rulings
        if ruling.verdict not in _UNREMARKABLE or ruling.turn in eventful | causes
    }


def _better_line(
    replay: Replay, hindsight: Hindsight | None, ruling: Ruling, prices: Prices, effort: int
) -> tuple[Move, ...]:
    if hindsight and ruling.better_move:
        best = best_from(replay.states[ruling.turn - 1].apply(ruling.better_move), effort)
        return (ruling.better_move, *(best.line if best else ()))
    return hindsight.line(ruling.turn - 1) if hindsight and prices.of_turn(ruling.turn) else ()


def _cost_text(replay: Replay, ruling: Ruling, rulings: Iterable[Ruling], prices: Prices) -> str:
    """The price of this turn, and of the later ones that it caused."""
    chain = sorted(r.turn for r in rulings if ruling.turn in (r.turn, r.cause_turn))
    paid_on = [turn for turn in chain if prices.of_turn(turn)]
    unsettled = not prices.unsettled.isdisjoint(chain)
    if not paid_on:
        struck = any(replay.events[turn - 1].misplayed for turn in chain)
        if unsettled:
            return "Its cost is not known."
        return "It cost a strike, but no point." if struck else "It cost no point."
    text = f"Cost: {'at least ' * unsettled}{points_text(sum(map(prices.of_turn, paid_on)))}"
    if paid_on != [ruling.turn]:
        text += f", lost on turn{'s' * (len(paid_on) > 1)} {listed([*map(str, paid_on)])}"
    if not prices.forfeit_shares.keys().isdisjoint(paid_on):
        text += f" (the strike-out forfeited {prices.forfeit}, shared by its strikes)"
    return f"{text}."
