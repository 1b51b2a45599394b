"""Rulings by clues and counting alone, for a costly move on which no convention has a word.

A mistake needs a proof. Weighing the alternatives can withdraw one, and tells luck from a gamble,
but never makes one: it does not know what the team's clues mean.
"""

from hanabi_logs.conventions.model.cards import Seat
from hanabi_logs.engine import State
from hanabi_logs.review.judge.choice import Choice
from hanabi_logs.review.judge.evidence import Circumstance, Counted, Remark
from hanabi_logs.review.judge.excuses import NEAR_CERTAIN
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.rules import IdentitySet, Move, MoveKind, Verdict

# From this chance of harm, a move with a safe alternative is a risk taken, and not bad luck.
_KNOWING_RISK = 0.5


def rule_by_counting(choice: Choice, after: State) -> Ruling:
    """On a move that struck, threw a card away, or lowered the best score."""
    is_harmed = after.strikes > choice.before.strikes or after.max_score < choice.before.max_score
    if choice.move.is_clue:
        # Hindsight cannot see what a clue tells, so it never grades one.
        timing = choice.ruling(
            Kind.CLUE_TIMING, Verdict.UNCLASSIFIED, _face_up(choice, Remark.CLUE_TIMING)
        )
        return _play_not_made(choice) or timing
    return (
        rule_on_risk(choice, is_harmed=is_harmed)
        or _twin_too_late(choice)
        or _play_not_made(choice)
        or _timing(choice)
    )


def rule_on_risk(choice: Choice, *, is_harmed: bool) -> Ruling | None:
    """On a play or discard. `is_harmed`: it struck or lost a last copy or, if imagined, could."""
    if choice.move.kind == MoveKind.PLAY:
        return _strike(choice) if is_harmed else None
    if Move.play(choice.move.target) in choice.sure_plays:
        return _playable_thrown_away(choice)
    return _last_copy(choice) if is_harmed else None


def _strike(choice: Choice) -> Ruling:
    chance = choice.odds.p_playable
    if chance == 0:
        return _hopeless_play(choice)
    evidence = Counted(Remark.STRIKE, chance=chance)
    if not choice.safe_moves:
        evidence = evidence._replace(circumstance=Circumstance.NO_SAFE_MOVE)
        return choice.ruling(Kind.STRIKE, Verdict.FORCED, evidence)
    if choice.is_last_chance and not choice.costly:
        evidence = evidence._replace(circumstance=Circumstance.LAST_TURN)
        return choice.ruling(Kind.STRIKE, Verdict.GAMBLE, evidence)
    verdict = Verdict.LUCK if chance >= NEAR_CERTAIN else Verdict.GAMBLE
    return choice.ruling(Kind.STRIKE, verdict, evidence, weigh=choice.costly)


def _hopeless_play(choice: Choice) -> Ruling:
    kind, remark = Kind.PLAYED_KNOWN_UNPLAYABLE, Remark.HOPELESS_PLAY
    discard = Move.discard(choice.move.target)
    better = next(iter(choice.safe_moves), discard if discard in choice.legal else None)
    if better is None:
        return choice.ruling(kind, Verdict.FORCED, Counted(remark, Circumstance.NO_SAFE_MOVE))
    if not choice.costly and choice.is_last_chance:
        return choice.ruling(kind, Verdict.UNCLASSIFIED, Counted(remark, Circumstance.LAST_TURN))
    if not choice.costly and choice.odds.p_critical == 0 and not choice.discard_risks:
        return choice.ruling(kind, Verdict.UNCLASSIFIED, Counted(remark, Circumstance.NO_DISCARD))
    return choice.mistake(kind, Counted(remark, chance=0), better)


def _playable_thrown_away(choice: Choice) -> Ruling:
    kind, card = Kind.DISCARDED_KNOWN_PLAYABLE, choice.move.target
    teammate = _teammate_holding(choice, choice.view.holder_sets(choice.view.seat)[card])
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
    before, card = choice.before, choice.move.target
    identity, undrawn = before.cards[card], before.cards[len(before.cards) - before.deck_size :]
    if choice.move.kind != MoveKind.DISCARD or identity is None or before.pace <= 0:
        return None
    is_held = any(before.cards[o] == identity for hand in before.hands for o in hand if o != card)
    if is_held or identity not in undrawn or not before.needed >> identity & 1:
        return None
    evidence = Counted(Remark.TWIN_BURIED, depth=len(undrawn) - undrawn.index(identity))
    return choice.ruling(Kind.TWIN_BURIED, Verdict.LUCK, evidence)


def _teammate_holding(choice: Choice, identities: IdentitySet) -> Seat | None:
    view = choice.view
    for seat, hand in enumerate(view.hands):
        if any((card := view.cards[o]) is not None and identities >> card & 1 for o in hand):
            return Seat(seat)
    return None


def _play_not_made(choice: Choice) -> Ruling | None:
    """A player's last turn went by with a playable card in hand."""
    before, move = choice.before, choice.move
    first = choice.best_line[0] if choice.best_line else None
    if not choice.is_last_chance or move.kind == MoveKind.PLAY or first is None:
        return None
    card = before.cards[first.target] if first.kind == MoveKind.PLAY else None
    if card is None or not before.playable >> card & 1:
        return None
    is_sure = first in choice.sure_plays
    evidence = Counted(Remark.PLAY_NOT_MADE, chance=1 if is_sure else None, face_up=first)
    # A clue, or the token that a discard earns, may be meant to get a later player's card.
    if is_sure and (before.turns_left == 1 or (not move.is_clue and before.clue_tokens >= 1)):
        return choice.mistake(Kind.PLAY_NOT_MADE, evidence, first)
    return choice.ruling(Kind.PLAY_NOT_MADE, Verdict.UNCLASSIFIED, evidence)


def _timing(choice: Choice) -> Ruling:
    """A harmless-looking discard, or a play that worked."""
    view = choice.view
    if choice.move.kind == MoveKind.PLAY:
        stalls = choice.best_line and choice.best_line[0].is_clue
        kind = Kind.STALL_NOT_TAKEN if stalls else Kind.PLAY_ORDER
        remark = Remark.DREW_TOO_SOON if stalls and view.deck_size else Remark.WRONG_ORDER
        if choice.move not in choice.sure_plays:
            # The card may have been known by convention, and weighing would call it a risk.
            return choice.ruling(kind, Verdict.UNCLASSIFIED, _face_up(choice, remark))
        return _by_weighing(choice, kind, _face_up(choice, remark))
    kind = Kind.DISCARD_COST_A_TURN
    if view.pace > 0 or view.deck_size == 0:
        return _by_weighing(choice, kind, _face_up(choice, Remark.TOO_FEW_TURNS))
    better = choice.clearly_better
    if better and better.kind != MoveKind.DISCARD:
        return choice.mistake(kind, Counted(Remark.NO_PACE), better)
    return _by_weighing(choice, kind, Counted(Remark.NO_PACE))


def _by_weighing(choice: Choice, kind: Kind, evidence: Counted) -> Ruling:
    is_discard = choice.move.kind == MoveKind.DISCARD
    if is_discard and not choice.stall and not choice.sure_plays:
        evidence = evidence._replace(circumstance=Circumstance.NO_CLUE_OR_PLAY)
        return choice.ruling(kind, Verdict.FORCED, evidence)
    verdict = Verdict.UNCLASSIFIED if choice.clearly_better else Verdict.LUCK
    return choice.ruling(kind, verdict, evidence, weigh=True)


def _face_up(choice: Choice, remark: Remark) -> Counted:
    """The best move with every card known. If that is any clue, it names one that is harmless."""
    best = next(iter(choice.best_line), None)
    return Counted(remark, face_up=choice.stall or best if best and best.is_clue else best)
