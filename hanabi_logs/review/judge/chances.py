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
from hanabi_logs.review.judge.verdicts import passes, with_gains
from hanabi_logs.rules import Move, Verdict

_LEAST_GAIN = 0.02  # points, for a turn to count towards a run
_LONG_RUN = 3  # turns; the evaluator is as sure of so many small gains as of one clear one
_ROUNDS_UNCLUED = 3  # before a playable card counts as left


class Chance(NamedTuple):
    kind: Kind
    card: Order
    decision: Decision
    move: Move
    gain: float


def missed_chances(case: Case, listed: Collection[Ruling]) -> list[Ruling]:
    """One ruling for each card's run of turns, on the best that has no finding yet."""
    taken = {ruling.turn for ruling in listed}
    betters = [ruling.better for ruling in listed if ruling.better]
    named = {
        card for one in betters for card in (one.plays if one.move.is_clue else [one.move.target])
    }
    runs: dict[tuple[Kind, Order], list[Chance]] = defaultdict(list)
    for decision in case.decisions.values():
        for chance in _chances_on(case, decision):
            if chance.card not in named:
                runs[chance.kind, chance.card].append(chance)
    rulings: dict[int, Ruling] = {}
    for run in filter(_is_sure, runs.values()):
        free = (one for one in run if one.decision.turn not in (*taken, *rulings))
        for chance in sorted(free, key=lambda one: -one.gain):
            if passes(chance.decision, chance.move):
                rulings[chance.decision.turn] = _ruling(case, chance, run)
                break
    return [*rulings.values()]


def _is_sure(run: list[Chance]) -> bool:
    if run[0].kind is Kind.FINESSE_NOT_GIVEN:
        return max(chance.gain for chance in run) >= CLEAR_LOSS / 2
    return len(run) >= _LONG_RUN or (len(run) > 1 and sum(c.gain for c in run) >= CLEAR_LOSS)


def _chances_on(case: Case, decision: Decision) -> Iterator[Chance]:
    """None for a move that worked in a way that we do not understand."""
    candidates, last = decision.expected.candidates, decision.last
    if (
        candidates is None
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
    mind, sight, expected = decision.before, decision.sight, decision.expected
    playable = sight.playable & ~mind.gotten_identities() & ~decision.after.gotten_identities()

    def sound(clues: list[Appraisal], card: Order) -> list[Appraisal]:
        known = (clue for clue in clues if team_would_know(case.profile, clue))
        return [
            clue for clue in known if clue.is_sound and card in clue.plays and not clue.maybe_mine
        ]

    for seat in sight.seats_after(decision.seat) if sight.tokens >= 1 else ():
        for place, card in enumerate(mind.finesse_positions(seat)):
            identity = sight.cards[card]
            if identity is None or not playable >> identity & 1 or card == decision.last.card:
                continue
            since, until = _waiting(case, card, decision.turn)
            if (until or len(case.minds)) - since >= _ROUNDS_UNCLUED * case.num_players:
                yield (
                    Kind.CLUE_NOT_GIVEN,
                    card,
                    [c.clue for c in sound(expected.clues_on(card), card)],
                )
            # A finesse pays only if the card is clued directly, or not at all, in its place.
            if place == 0 and case.profile.is_agreed and not _is_played_blind(case, card):
                nexts = (
                    o
                    for o in sight.holders
                    if sight.is_among(o, sight.stack_order.next_up[identity])
                )
                clues = sound([clue for order in nexts for clue in expected.clues_on(order)], card)
                blind = [c.clue for c in clues if c.meant and card in c.meant.blind_plays]
                yield Kind.FINESSE_NOT_GIVEN, card, blind


def _is_played_blind(case: Case, card: Order) -> bool:
    plays = (one for one in case.decisions.values() if one.last.card == card)
    return any(one.last.is_good_play and card not in one.sight.touched for one in plays)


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
    return replace(ruling, better=with_gains(chance.decision, chance.move))
