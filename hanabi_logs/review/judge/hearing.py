"""The one pass over a game: list each move's departure, and trace each loss to the earliest."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from hanabi_logs.conventions.choosing import read_as_learned
from hanabi_logs.conventions.learning.learned import Learned, learned_alone
from hanabi_logs.conventions.model.correction import Correction
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.profile import Profile
from hanabi_logs.conventions.profiles import AUTO, NONE, load_profile
from hanabi_logs.conventions.reach import Obstacle, obstacle
from hanabi_logs.conventions.reader.game import read_game, sights_of, with_corrections
from hanabi_logs.engine import Replay
from hanabi_logs.review.judge.acquittals import unless_noted
from hanabi_logs.review.judge.bad_clues import bad_touch, false_clue
from hanabi_logs.review.judge.clues import rule_on_clue
from hanabi_logs.review.judge.decisions import Case, Decision
from hanabi_logs.review.judge.discards import double_discard, rule_on_lost_card
from hanabi_logs.review.judge.evidence import MissedPlay
from hanabi_logs.review.judge.misclicks import misclick_rulings, rule_on_misclick
from hanabi_logs.review.judge.misplays import Traced, lucky_play, rule_on_strike
from hanabi_logs.review.judge.neglect import missed_fix, missed_play, missed_save
from hanabi_logs.review.judge.rulings import Belief, ClueRuling, Reading, Ruling
from hanabi_logs.review.judge.tracing import Earlier
from hanabi_logs.rules import Verdict

_Rule = Callable[[Decision], Ruling | None]
# A move has one ruling: the first mistake among these, or else the first departure.
_CLUE_RULES: tuple[_Rule, ...] = (false_clue, bad_touch, missed_save, missed_fix, missed_play)
_PLAY_RULES: tuple[_Rule, ...] = (missed_save, missed_fix, missed_play, lucky_play)
_DISCARD_RULES: tuple[_Rule, ...] = (missed_play, missed_save, missed_fix, double_discard)


@dataclass(frozen=True, slots=True, kw_only=True)
class Hearing:
    """A whole game, judged. Without conventions it has only the reason, and misclicks."""

    case: Case | None = None
    obstacle: Obstacle | None = None
    readings: tuple[Reading, ...] = ()  # [turn], from 0
    rulings: tuple[Ruling, ...] = ()  # at most one a turn
    clues: tuple[ClueRuling, ...] = ()
    beliefs: tuple[Mapping[int, Belief], ...] = ()  # [turn][order], for each held card

    @property
    def conventions(self) -> str:
        """The profile used, never `auto`. A guess has its family's name, as it names no level."""
        if self.case is None:
            return NONE
        profile = self.case.profile
        return profile.name.partition("-")[0] if profile.is_guess else profile.name


def hear(
    replay: Replay,
    conventions: Profile | str = AUTO,
    corrections: Sequence[Correction] = (),
    effort: int = 1,
    learned: Learned | None = None,
) -> Hearing:
    """Judge a game under `auto`, `none`, a profile, its name or the path of a TOML file.

    Raises `HanabiLogsError` if `conventions` is none of these.
    """
    misclicks = misclick_rulings(corrections)
    if conventions == NONE:
        return Hearing(rulings=misclicks)
    if isinstance(conventions, str):
        profile = None if conventions == AUTO else load_profile(conventions)
    else:
        profile = conventions
    if reason := obstacle(replay):
        return Hearing(obstacle=reason, rulings=misclicks)
    sights = sights_of(replay)
    if profile:
        minds = read_game(profile, sights)
    else:
        minds = read_as_learned(learned or learned_alone(replay), sights)
    if minds and corrections:
        # The family is chosen first, since a correction names one of its pieces.
        minds = read_game(minds.profile, with_corrections(sights, corrections))
    assert minds is not None
    return hear_case(Case(replay, minds, effort))


def hear_case(case: Case) -> Hearing:
    rulings: dict[int, Ruling] = {}
    listed: set[int] = set()
    for turn, decision in case.decisions.items():
        ruling, cause = _loss(decision, rulings) or (None, None)
        if cause:
            rulings.setdefault(cause.turn, cause)
            listed.add(cause.cause_turn)
        is_loss = ruling is not None
        if not (decision.last.misplayed or (ruling and (decision.lost_last_copy or cause))):
            departure = departure_of(decision, rulings)
            if ruling is None or (_is_mistake(departure) and not _is_mistake(ruling)):
                ruling = departure
        if ruling:
            rulings[turn] = unless_noted(decision, ruling)
            if is_loss or _is_mistake(ruling):
                listed.add(turn)
    decisions = case.decisions.values()
    return Hearing(
        case=case,
        readings=(Reading(), *(decision.reading for decision in decisions)),
        rulings=tuple(rulings[turn] for turn in sorted(listed)),
        clues=tuple(rule_on_clue(d, rulings) for d in decisions if d.move.is_clue),
        beliefs=tuple(map(beliefs_of, case.minds)),
    )


def _loss(decision: Decision, earlier: Earlier) -> Traced | None:
    if traced := rule_on_misclick(decision):
        return traced
    if decision.last.misplayed:
        return rule_on_strike(decision, earlier)
    return rule_on_lost_card(decision, earlier) if decision.last.is_discard else None


def departure_of(decision: Decision, earlier: Earlier) -> Ruling | None:
    if decision.is_misclick:
        return None
    rules = _DISCARD_RULES if decision.last.is_discard else _PLAY_RULES
    first = None
    if decision.last.card is not None and decision.card not in decision.hand:
        return None
    for rule in _CLUE_RULES if decision.move.is_clue else rules:
        ruling = rule(decision)
        if ruling and not _is_repeat(ruling, earlier):
            if _is_mistake(ruling):
                return ruling
            first = first or ruling
    return first


def _is_repeat(ruling: Ruling, earlier: Earlier) -> bool:
    """One card that its holder overlooks is one mistake."""
    return isinstance(ruling.evidence, MissedPlay) and any(
        other.evidence == ruling.evidence and _is_mistake(other) for other in earlier.values()
    )


def _is_mistake(ruling: Ruling | None) -> bool:
    return ruling is not None and ruling.verdict is Verdict.MISTAKE


def beliefs_of(minds: tuple[Mind, ...]) -> dict[int, Belief]:
    """Each held card, as its own holder takes it."""
    beliefs: dict[int, Belief] = {}
    for mind in minds:
        chop = mind.chop(mind.seat)
        for order in mind.sight.hands[mind.seat]:
            flags = (order in mind.finessed, order in mind.moved, order == chop)
            beliefs[order] = Belief(mind.inferred[order], *flags)
    return beliefs
