"""Strikes, and discards of a card that was still wanted, judged by clues and counting alone."""

from dataclasses import replace

from hanabi_logs.conventions.model.cards import Seat
from hanabi_logs.review.judge.choice import Choice
from hanabi_logs.review.judge.evidence import Circumstance, Counted, Remark
from hanabi_logs.review.judge.misplays import NEAR_CERTAIN
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.rules import IdentitySet, Move, MoveKind, Verdict

# From this chance of harm, a move with a safe alternative is a risk taken, and not bad luck.
_KNOWING_RISK = 0.5


def rule_on_strike(choice: Choice) -> Ruling | None:
    if not choice.event.misplayed:
        return None
    chance = choice.odds.p_playable
    if chance == 0:
        return _hopeless_play(choice)
    evidence = Counted(Remark.STRIKE, chance=chance)
    if not choice.safe_moves:
        evidence = replace(evidence, circumstance=Circumstance.NO_SAFE_MOVE)
        return choice.ruling(Kind.STRIKE, Verdict.FORCED, evidence)
    if choice.is_last_chance and not choice.costly:
        evidence = replace(evidence, circumstance=Circumstance.LAST_TURN)
        return choice.ruling(Kind.STRIKE, Verdict.GAMBLE, evidence)
    verdict = Verdict.LUCK if chance >= NEAR_CERTAIN else Verdict.GAMBLE
    return choice.ruling(Kind.STRIKE, verdict, evidence, weigh=choice.costly)


def _hopeless_play(choice: Choice) -> Ruling:
    kind, remark = Kind.PLAYED_KNOWN_UNPLAYABLE, Remark.HOPELESS_PLAY
    discard = Move.discard(choice.event.move.target)
    better = next(iter(choice.safe_moves), discard if discard in choice.legal else None)
    if better is None:
        return choice.ruling(kind, Verdict.FORCED, Counted(remark, Circumstance.NO_SAFE_MOVE))
    if not choice.costly and choice.is_last_chance:
        return choice.ruling(kind, Verdict.UNCLASSIFIED, Counted(remark, Circumstance.LAST_TURN))
    if not choice.costly and choice.odds.p_critical == 0 and not choice.discard_risks:
        return choice.ruling(kind, Verdict.UNCLASSIFIED, Counted(remark, Circumstance.NO_DISCARD))
    return choice.mistake(kind, Counted(remark), better)


def rule_on_lost_card(choice: Choice) -> Ruling | None:
    move, view = choice.event.move, choice.view
    if move.kind != MoveKind.DISCARD:
        return None
    if Move.play(move.target) in choice.sure_plays:
        return _playable_thrown_away(choice)
    if choice.lost_last_copy:
        return _last_copy(choice)
    return _twin_too_late(choice) if view.needed >> choice.identity & 1 else None


def _playable_thrown_away(choice: Choice) -> Ruling:
    kind, card = Kind.DISCARDED_KNOWN_PLAYABLE, choice.event.move.target
    teammate = _teammate_holding(choice, choice.view.holder_sets(choice.event.seat)[card])
    evidence = Counted(Remark.PLAYABLE_DISCARDED, teammate=teammate)
    if teammate is None and choice.costly and choice.weighing and choice.weighing.gain > 0:
        return choice.mistake(kind, evidence, Move.play(card))
    return choice.ruling(kind, Verdict.UNCLASSIFIED, evidence)


def _last_copy(choice: Choice) -> Ruling:
    kind, risk = Kind.LAST_COPY_LOST, choice.odds.p_critical

    def evidence(circumstance: Circumstance | None = None) -> Counted:
        return Counted(Remark.LAST_COPY, circumstance, chance=risk)

    if risk == 1 and choice.clearly_better:
        return choice.mistake(Kind.DISCARDED_KNOWN_CRITICAL, evidence(), choice.clearly_better)
    if not choice.safe_moves:
        return choice.ruling(kind, Verdict.FORCED, evidence(Circumstance.NO_SAFE_MOVE))
    if risk == 1:
        return choice.ruling(kind, Verdict.UNCLASSIFIED, evidence(Circumstance.NOTHING_BETTER))
    better = choice.clearly_better if choice.costly else None
    if risk >= _KNOWING_RISK or (better and not better.is_clue):
        return choice.ruling(kind, Verdict.GAMBLE, evidence(), weigh=choice.costly)
    return choice.ruling(kind, Verdict.LUCK, evidence(Circumstance.UP_TO_CONVENTIONS))


def _twin_too_late(choice: Choice) -> Ruling | None:
    """A needed card whose other copies are all still in the deck."""
    before = choice.before
    first_undrawn = len(before.cards) - before.deck_size
    held = [order for hand in choice.after.hands for order in hand if order < first_undrawn]
    undrawn = before.cards[first_undrawn:]
    if before.pace <= 0 or choice.identity not in undrawn:
        return None
    if any(before.cards[order] == choice.identity for order in held):
        return None
    evidence = Counted(Remark.TWIN_BURIED, depth=len(undrawn) - undrawn.index(choice.identity))
    return choice.ruling(Kind.TWIN_BURIED, Verdict.LUCK, evidence)


def _teammate_holding(choice: Choice, identities: IdentitySet) -> Seat | None:
    view = choice.view
    for seat, hand in enumerate(view.hands):
        if any((card := view.cards[o]) is not None and identities >> card & 1 for o in hand):
            return Seat(seat)
    return None
