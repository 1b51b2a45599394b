"""Lists the rulings with their costs, which add up to all the points that were lost."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hanabi_logs.engine import Replay
from hanabi_logs.hindsight import Hindsight, best_from
from hanabi_logs.review.judge.chances import missed_chances
from hanabi_logs.review.judge.choice import Choice
from hanabi_logs.review.judge.counting import rule_by_counting
from hanabi_logs.review.judge.endings import Ending
from hanabi_logs.review.judge.facts import facts_in
from hanabi_logs.review.judge.hearing import Hearing
from hanabi_logs.review.judge.prices import Prices, price_game
from hanabi_logs.review.judge.rulings import Ruling
from hanabi_logs.review.judge.valuations import Valuation, valuations_of
from hanabi_logs.rules import Move, Verdict

# With neither a price nor a strike or lost card, such a ruling would tell the team nothing.
_UNREMARKABLE = (Verdict.LUCK, Verdict.FORCED, Verdict.GAMBLE)


class Entry(NamedTuple):
    ruling: Ruling
    cause: Ruling  # itself, if it follows from no other
    chain: tuple[int, ...]  # its own turn, and those of the rulings that follow from it
    better_line: tuple[Move, ...]


class Ledger(NamedTuple):
    entries: tuple[Entry, ...]  # by turn
    prices: Prices
    valuations: Mapping[int, Valuation]  # by turn


def ledger_of(replay: Replay, hindsight: Hindsight | None, hearing: Hearing, effort: int) -> Ledger:
    """A loss that the conventions leave open is judged by counting, then by the moves' values."""
    lower, upper = _bounds(replay, hindsight)
    prices = price_game(replay, lower, upper)
    is_signal = {turn for turn, reading in enumerate(hearing.readings) if reading.interpretation}
    # A misplay or a discard that was meant as a signal is listed only if it cost something.
    facts = {f.turn for f in facts_in(replay.batch) if f.max_score_lost or f.turn not in is_signal}
    eventful = facts | set(prices.drops) | set(prices.forfeit_shares)
    by_turn = _worth_listing(hearing.rulings, eventful)
    case = hearing.case
    for turn in sorted(eventful):
        # Only a proof makes a mistake of a move by a team that has agreed on nothing.
        is_habit = (
            case and not case.profile.is_agreed and not case.is_misclick(case.decisions[turn])
        )
        if turn in by_turn and not (is_habit and turn in facts):
            continue
        costly = turn in prices.drops or (turn == replay.game.turns and prices.forfeit > 0)
        line = hindsight.line(turn - 1) if hindsight and costly else ()
        before, after = replay.states[turn - 1 : turn + 1]
        move, decision = replay.game.moves[turn - 1], case.decisions[turn] if case else None
        counted = rule_by_counting(Choice(before, move, effort, costly, line, decision), after)
        if turn not in by_turn or counted.verdict is Verdict.MISTAKE:
            by_turn[turn] = counted
    valuations = valuations_of(case, hearing.rulings) if case else {}
    if case:
        by_turn = Ending(case, valuations, by_turn, lower).ruled(list(prices.drops))
        by_turn |= {ruling.turn: ruling for ruling in missed_chances(case, by_turn.values())}
    rulings = [by_turn[turn] for turn in sorted(by_turn)]
    entries = (
        Entry(
            ruling,
            by_turn[ruling.cause_turn],
            tuple(other.turn for other in rulings if ruling.turn in (other.turn, other.cause_turn)),
            _better_line(replay, hindsight, ruling, prices, effort),
        )
        for ruling in rulings
    )
    return Ledger(tuple(entries), prices, valuations)


def _bounds(replay: Replay, hindsight: Hindsight | None) -> tuple[Sequence[int], Sequence[int]]:
    if hindsight:
        return hindsight.lower, hindsight.upper
    # Without the deck we know only what the team reached, and what the discards allowed.
    lower = [replay.outcome.stack_score] * len(replay.states)
    upper = [state.max_score for state in replay.states]
    if replay.outcome.is_in_progress:  # so far, only the discards have put points out of reach
        return upper, upper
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
    if hindsight and ruling.better:
        is_hard = hindsight.lower != hindsight.upper  # so each further search would take seconds
        if is_hard and ruling.verdict is not Verdict.MISTAKE:
            return (ruling.better,)
        best = best_from(replay.states[ruling.turn - 1].apply(ruling.better), effort)
        return (ruling.better, *(best.line if best else ()))
    return hindsight.line(ruling.turn - 1) if hindsight and prices.of_turn(ruling.turn) else ()
