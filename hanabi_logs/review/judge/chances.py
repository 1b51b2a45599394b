"""Missed chances: no agreement was broken, but the evaluator is sure of a better play or clue."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.reader.appraisal import Appraisal, team_would_know
from hanabi_logs.evaluation import CLEAR_LOSS
from hanabi_logs.review.judge.case import Case
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.evidence import MissedChance
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.review.judge.verdicts import passes
from hanabi_logs.rules import Move, Verdict

_LEAST_GAIN = 0.02  # points, for a turn to count towards a run
_CLEAR_FINESSE = 0.1  # points
_LONG_RUN = 3  # turns, where a discard counts twice; so many small gains are as sure as a large one
_ROUNDS_UNCLUED = 3  # before a playable card counts as left
_ROUNDS_FORGOTTEN = 7  # from here on, one turn with a better clue for it is enough


class Chance(NamedTuple):
    kind: Kind
    card: Order
    decision: Decision
    move: Move
    gain: float


def missed_chances(case: Case, listed: Collection[Ruling]) -> list[Ruling]:
    """One ruling for each card's run of turns, on the best that has no finding yet."""
    taken = {ruling.turn for ruling in listed}
    named = {card for ruling in listed for card in _cards_named(case, ruling)}
    runs: dict[tuple[Kind, Order], list[Chance]] = defaultdict(list)
    for decision in case.decisions.values():
        for chance in _chances_on(case, decision):
            runs[chance.kind, chance.card].append(chance)
    rulings: dict[int, Ruling] = {}
    for run in (run for run in runs.values() if _is_sure(case, run)):
        if (run[0].move.is_clue, run[0].card) in named:
            continue
        free = (one for one in run if one.decision.turn not in (*taken, *rulings))
        for chance in sorted(free, key=lambda one: -one.gain):
            if passes(chance.decision, chance.move):
                rulings[chance.decision.turn] = _ruling(case, chance, run)
                named.add((chance.move.is_clue, chance.card))
                break
    return [*rulings.values()]


def _cards_named(case: Case, ruling: Ruling) -> list[tuple[bool, int]]:
    """Those that a finding has said to get played, each with whether that is by a clue."""
    if (move := ruling.better) is None:
        return []
    cards = case.decisions[ruling.turn].expected.gets_played(move)
    return [(move.is_clue, card) for card in cards]


def _is_sure(case: Case, run: list[Chance]) -> bool:
    first, gains = run[0], [chance.gain for chance in run]
    if first.kind is Kind.FINESSE_NOT_GIVEN:
        return max(gains) >= _CLEAR_FINESSE
    discards = sum(chance.decision.last.is_discard for chance in run)
    is_long = len(run) > 1 and len(run) + discards >= _LONG_RUN
    is_forgotten = _rounds_waited(case, first.card, first.decision.turn) >= _ROUNDS_FORGOTTEN
    return (
        is_long
        or sum(gains) >= 2 * CLEAR_LOSS
        or (first.kind is Kind.CLUE_NOT_GIVEN and is_forgotten)
    )


def _chances_on(case: Case, decision: Decision) -> Iterator[Chance]:
    """None for a move that worked in a way that we do not understand."""
    candidates, last = decision.expected.candidates, decision.last
    if (
        candidates is None
        or not candidates.may_advise
        or decision.move not in candidates.legal
        or decision.after.sight.correction
    ):
        return
    if last.is_good_play and last.card not in decision.expected.plays:
        return
    if decision.move.is_clue and not decision.appraisal.is_true:
        return
    for kind, card, moves in (*_plays_put_off(case, decision), *_clues_not_given(case, decision)):
        gain, move = max(((candidates.lead(m, decision.move), m) for m in moves), default=(0, None))
        if move and gain >= _LEAST_GAIN:
            yield Chance(kind, card, decision, move, gain)


def _plays_put_off(case: Case, decision: Decision) -> Iterator[tuple[Kind, Order, list[Move]]]:
    for card in decision.expected.plays:
        if card != decision.last.card and case.is_among(card, decision.sight.playable):
            yield Kind.PLAY_PUT_OFF, card, [Move.play(card)]


def _clues_not_given(case: Case, decision: Decision) -> Iterator[tuple[Kind, Order, list[Move]]]:
    mind, sight = decision.before, decision.sight
    playable = sight.playable & ~mind.gotten_identities()
    for seat in sight.seats_after(decision.seat) if sight.tokens >= 1 else ():
        unclued = mind.finesse_positions(seat)
        for card in (order for order in unclued if sight.is_among(order, playable)):
            may_be_blind = card == unclued[0] and case.profile.is_agreed
            finesses = (
                [*_finesses(decision, card)]
                if may_be_blind and not _is_played_blind(case, card)
                else []
            )
            yield Kind.FINESSE_NOT_GIVEN, card, finesses
            is_left = card not in decision.after.gotten
            if is_left and _rounds_waited(case, card, decision.turn) >= _ROUNDS_UNCLUED:
                direct = [clue.clue for clue in _clues_for(decision, card, card)]
                yield Kind.CLUE_NOT_GIVEN, card, [*direct, *finesses]


def _clues_for(decision: Decision, card: Order, touched: Order) -> Iterator[Appraisal]:
    """The true clues on one card that get another, or the same, played."""
    for clue in decision.expected.clues_on(touched):
        is_known = team_would_know(decision.profile, clue)
        # A fix owes its value to a misplay that we foresee, and that is a departure's to name.
        if is_known and clue.is_true and card in clue.plays and not (clue.maybe_mine or clue.fixed):
            yield clue


def _finesses(decision: Decision, card: Order) -> Iterator[Move]:
    """The clues that get this card played blind, and more cards in all than the move made."""
    sight, identity = decision.sight, decision.sight.cards[card]
    assert identity is not None
    made = len(decision.appraisal.plays) if decision.move.is_clue else 1
    for order in sight.holders:
        if sight.is_among(order, sight.stack_order.next_up[identity]):
            for clue in _clues_for(decision, card, order):
                is_blind = clue.meant and card in clue.meant.blind_plays
                if is_blind and clue.is_sound and len(clue.plays) > made:
                    yield clue.clue


def _is_played_blind(case: Case, card: Order) -> bool:
    plays = (one for one in case.decisions.values() if one.last.card == card)
    return any(one.last.is_good_play and card not in one.sight.touched for one in plays)


def _rounds_waited(case: Case, card: Order, turn: int) -> float:
    since, until = _waiting(case, card, turn)
    return ((until or len(case.minds)) - since) / case.num_players


def _waiting(case: Case, card: Order, turn: int) -> tuple[int, int | None]:
    """The first turn on which a held card was playable, and the turn that ended its wait."""
    since, was_gotten = turn, card in case.decisions[turn].before.gotten
    for one in reversed(case.between(1, turn - 1)):
        if card not in one.sight.holders or not case.is_among(card, one.sight.playable):
            break
        since = one.turn
    for one in case.between(turn):
        is_gone = one.last.card == card or not case.is_among(card, one.after.sight.playable)
        if is_gone or (not was_gotten and card in one.after.gotten):
            return since, one.turn
    return since, None


def _ruling(case: Case, chance: Chance, run: list[Chance]) -> Ruling:
    turns = tuple(one.decision.turn for one in run)
    evidence = MissedChance(chance.card, turns, chance.gain, *_waiting(case, chance.card, turns[0]))
    ruling = Ruling.of(chance.decision.turn, chance.kind, Verdict.INACCURACY, evidence)
    return replace(ruling, better=chance.move)
