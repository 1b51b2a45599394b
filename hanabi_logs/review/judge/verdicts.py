"""From a move's departures to its verdict and a better move, for real and imagined moves alike."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.departures import Departure, departures_of
from hanabi_logs.review.judge.evidence import (
    BadTouch,
    Evidence,
    Excuse,
    Misplay,
    MissedFix,
    MissedPlay,
    MissedSave,
    OddDiscard,
    Unmarked,
)
from hanabi_logs.review.judge.excuses import excuse_for
from hanabi_logs.review.judge.rulings import Ruling
from hanabi_logs.rules import Move, MoveKind, Verdict

# Says what in the rest of the game shows that a departure is our own misreading.
Misreading = Callable[[Evidence], Excuse | None]
FAULTS = (Verdict.MISTAKE, Verdict.INACCURACY)
_SAME_WORTH = 0.05  # points


def judge(decision: Decision, misreading: Misreading = lambda _: None) -> list[Ruling]:
    """A ruling on each departure, mistakes first. An imagined move has no `misreading`."""
    rulings = []
    for departure in departures_of(decision):
        ruling = _from_seat(decision, departure)
        doubt = misreading(departure.evidence) if ruling.verdict in FAULTS else None
        if doubt is Excuse.KNEW_BETTER:
            continue
        if ruling.verdict is Verdict.MISTAKE:
            ruling = (
                ruling.excused(Verdict.UNCLASSIFIED, doubt) if doubt else advised(decision, ruling)
            )
        rulings.append(ruling)
    return sorted(rulings, key=lambda ruling: ruling.verdict is not Verdict.MISTAKE)


def _from_seat(decision: Decision, departure: Departure) -> Ruling:
    kind, duty, evidence, convention = departure
    ruling = Ruling.of(decision.turn, kind, Verdict.MISTAKE, evidence)
    is_heard = not decision.after.sight.view.is_over
    if is_heard and (name := decision.profile.excuser(duty, decision.before, decision.after)):
        verdict = Verdict.GAMBLE if decision.last.misplayed else Verdict.FORCED
        return replace(ruling.excused(verdict, Excuse.ALLOWED), allowed_by=name)
    row = excuse_for(decision, departure)
    return (
        ruling.excused(row.verdict, row.excuse) if row else replace(ruling, convention=convention)
    )


def passes(decision: Decision, move: Move, saving: Order | None = None) -> bool:
    """Whether the judge would find no fault with this move in the decision's place.

    It must not leave the card `saving` in danger, even with an excuse.
    """
    other = Decision.imagined(decision.expected, decision.state, move)
    for departure in departures_of(other):
        if isinstance(departure.evidence, MissedSave) and departure.evidence.card == saving:
            return False
        if _from_seat(other, departure).verdict is Verdict.MISTAKE:
            return False
    return True


def advised(decision: Decision, ruling: Ruling) -> Ruling:
    """The ruling with the best move that avoids its fault. With no such move, it was forced.

    A move that the evaluator finds worse than the one made is named only to avoid a mistake.
    """
    worse = None
    for move in _clean_moves(decision, ruling.evidence):
        if not _is_worse(decision, move):
            return replace(ruling, better=move)
        worse = worse or move
    if worse and ruling.verdict is Verdict.MISTAKE:
        return replace(ruling, better=worse)
    if worse:
        return ruling.excused(Verdict.GAMBLE, Excuse.NO_WORSE)
    return ruling.excused(Verdict.FORCED, Excuse.NO_CLEAN_MOVE)


def _clean_moves(decision: Decision, evidence: Evidence) -> Iterator[Move]:
    """Those that were expected come first."""
    saving = evidence.card if isinstance(evidence, MissedSave) else None
    for group in (_remedies(decision, evidence), *_other_moves(decision, evidence)):
        moves = (move for move in group if move != decision.move and _is_harmless(decision, move))
        ranked = decision.expected.best_first(moves)
        yield from (move for move in ranked if passes(decision, move, saving))


def _is_worse(decision: Decision, move: Move) -> bool:
    candidates = decision.expected.candidates
    if candidates is None or decision.move not in candidates.legal:
        return False
    return candidates.value(move).loss > candidates.value(decision.move).loss + _SAME_WORTH


def _remedies(decision: Decision, evidence: Evidence) -> Iterable[Move]:
    """The moves that were expected."""
    expected = decision.expected
    match evidence:
        case MissedSave(card=card, is_exposed=False):
            return (clue.clue for clue in expected.keeping_clues(card))
        case Unmarked(card=card):
            # Where cards go in a known order, a save of the one in front lets the next player help.
            chop = decision.before.endangered(decision.sight.holders[card])
            has_help = decision.profile.is_agreed and decision.sight.tokens >= 2
            cards = [card, chop] if has_help and chop is not None else [card]
            return (c.clue for one in cards for c in expected.clues_on(one) if not c.misplays)
        case MissedFix(card=card):
            return (clue.clue for clue in expected.fixing_clues(card))
        case MissedPlay(card=card) | Misplay(other=int(card)) if card in expected.plays:
            return [Move.play(card)]
        case OddDiscard() if decision.card in expected.plays:
            return [Move.play(decision.card)]
        case OddDiscard(expected=int(card)):
            return [Move.discard(card)]
    if decision.move.is_clue and decision.rescued_chop in decision.last.touched:
        return (clue.clue for clue in expected.saving_clues(decision.receiver))
    return ()


def _other_moves(decision: Decision, evidence: Evidence) -> Iterator[list[Move]]:
    """First the clean moves; then flawed ones, which a save or a strike can make worth it."""
    if isinstance(evidence, MissedFix | Unmarked):
        return
    expected, sight = decision.expected, decision.sight
    spare = evidence.card if isinstance(evidence, BadTouch) else None
    clues = [c for c in expected.true_clues if spare not in sight.view.would_touch(c.clue)]
    may_discard = sight.may_discard and (sight.pace > 0 or not sight.deck_size)
    yield [
        *map(Move.play, expected.plays),
        *(clue.clue for clue in clues if clue.is_sound),
        *([Move.discard(expected.discard)] if may_discard and expected.discard is not None else []),
        *(clue.clue for clue in clues if not clue.bad_touches),
    ]
    yield [clue.clue for clue in clues if clue.kept and clue.bad_touches and not spare]
    if isinstance(evidence, Misplay):
        safe = (o for o in decision.hand if not decision.before.inferred[o] & sight.critical)
        yield [*map(Move.discard, safe if sight.may_discard else ()), *(c.clue for c in clues)]


def _is_harmless(decision: Decision, move: Move) -> bool:
    """Nobody is told to make a move that, as the cards lay, would have failed."""
    if move.is_clue:
        return True
    card, sight = decision.state.cards[move.target], decision.sight
    if move.kind == MoveKind.PLAY:
        return card is not None and bool(sight.playable >> card & 1)
    return card is None or not sight.critical >> card & 1
