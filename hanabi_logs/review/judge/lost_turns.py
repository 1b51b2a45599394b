"""The quiet losses: no card was thrown away, but the team ran out of turns or tokens."""

from dataclasses import replace

from hanabi_logs.review.judge.choice import Choice
from hanabi_logs.review.judge.evidence import Circumstance, Counted, Remark
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.rules import MoveKind, Verdict


def rule_on_missed_play(choice: Choice) -> Ruling | None:
    """A player's last turn went by with a playable card in hand."""
    before, move = choice.before, choice.event.move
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


def rule_on_clue(choice: Choice) -> Ruling | None:
    """Hindsight cannot see what a clue tells, so it never grades one."""
    if not choice.event.move.is_clue:
        return None
    return choice.ruling(
        Kind.CLUE_TIMING, Verdict.UNCLASSIFIED, _face_up(choice, Remark.CLUE_TIMING)
    )


def rule_on_timing(choice: Choice) -> Ruling:
    """A harmless-looking discard, or a play that worked."""
    view = choice.view
    if choice.event.move.kind == MoveKind.PLAY:
        stalls = choice.best_line and choice.best_line[0].is_clue
        kind = Kind.STALL_NOT_TAKEN if stalls else Kind.PLAY_ORDER
        remark = Remark.DREW_TOO_SOON if stalls and view.deck_size else Remark.WRONG_ORDER
        if choice.event.move not in choice.sure_plays:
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
    is_discard = choice.event.move.kind == MoveKind.DISCARD
    if is_discard and not choice.stall and not choice.sure_plays:
        evidence = replace(evidence, circumstance=Circumstance.NO_CLUE_OR_PLAY)
        return choice.ruling(kind, Verdict.FORCED, evidence)
    verdict = Verdict.UNCLASSIFIED if choice.clearly_better else Verdict.LUCK
    return choice.ruling(kind, verdict, evidence, weigh=True)


def _face_up(choice: Choice, remark: Remark) -> Counted:
    """To one who sees every card all clues are alike, so a stall is named by the best of them."""
    best = next(iter(choice.best_line), None)
    return Counted(remark, face_up=choice.stall or best if best and best.is_clue else best)
