"""The one pass over a game: judge each move, and trace each strike and lost card to its cause."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from hanabi_logs.conventions.choosing import read_as_learned
from hanabi_logs.conventions.learning.learned import Learned, learned_alone
from hanabi_logs.conventions.model.correction import MISCLICK, Correction
from hanabi_logs.conventions.model.habits import Discards
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.profile import Profile
from hanabi_logs.conventions.profiles import AUTO, NONE, load_profile
from hanabi_logs.conventions.reach import Obstacle, obstacle
from hanabi_logs.conventions.reader.game import read_game, sights_of, with_corrections
from hanabi_logs.engine import Replay
from hanabi_logs.review.judge.case import Case
from hanabi_logs.review.judge.clues import rule_on_clue
from hanabi_logs.review.judge.evidence import Excuse, Misclick, MissedFix, MissedPlay, MissedSave
from hanabi_logs.review.judge.misreadings import misreading
from hanabi_logs.review.judge.rulings import Belief, ClueRuling, Kind, Reading, Ruling
from hanabi_logs.review.judge.tracing import Tracer
from hanabi_logs.review.judge.verdicts import advised, judge
from hanabi_logs.rules import Verdict

# A gamble with one of these excuses had a safer move, which is worth naming.
_CHOSEN_RISKS = (Excuse.RISK_TAKEN, Excuse.KEPT_WAITING, Excuse.TWO_READINGS, Excuse.LOCKED)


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
        """The profile's name; for one that `auto` guessed, only its family's, such as `hgroup`."""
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
    misclicks = tuple(_misclick(turn) for turn, meaning, _ in corrections if meaning == MISCLICK)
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
        named = [correction.meaning for correction in corrections]
        minds = read_as_learned(learned or learned_alone(replay), sights, named)
    if minds and corrections:
        # The family is chosen first, since a correction names one of its pieces.
        minds = read_game(minds.profile, with_corrections(sights, corrections))
    assert minds is not None
    return hear_case(Case(replay, minds, effort))


def hear_case(case: Case) -> Hearing:
    found: dict[int, list[Ruling]] = {}  # by turn, the main ruling first
    listed: dict[int, Ruling] = {}  # the mistakes, the losses and their causes
    tracer, decisions = Tracer(case, found), case.decisions.values()
    for turn, decision in case.decisions.items():
        if case.is_misclick(decision):
            found[turn], listed[turn] = [_misclick(turn)], _misclick(turn)
            continue
        found[turn] = judge(decision, partial(misreading, case, decision))
        loss, cause = tracer.loss(decision) or (None, None)
        if cause and cause.turn not in listed:
            listed[cause.turn] = _completed(case, cause)
        if loss:
            # A cause that was listed for another fault may itself be a consequence.
            root = listed[cause.turn].cause_turn if cause else turn
            listed[turn] = _completed(case, replace(loss, cause_turn=root))
            found[turn].insert(0, listed[turn])
        elif mistakes := [one for one in found[turn] if _is_new_mistake(one, listed)]:
            listed[turn] = mistakes[0]
    main = {turn: rulings[0] for turn, rulings in found.items() if rulings} | listed
    return Hearing(
        case=case,
        readings=(Reading(), *map(case.reading, decisions)),
        rulings=tuple(listed[turn] for turn in sorted(listed)),
        clues=tuple(rule_on_clue(case, d, main) for d in decisions if d.move.is_clue),
        beliefs=tuple(map(beliefs_of, case.minds)),
    )


def _misclick(turn: int) -> Ruling:
    return Ruling.of(turn, Kind.MISCLICK, Verdict.LUCK, Misclick(turn))


def _completed(case: Case, ruling: Ruling) -> Ruling:
    """Finding a better move is slow, so for lesser faults it waits until they are listed."""
    needs_one = ruling.verdict is Verdict.INACCURACY or ruling.excuse in _CHOSEN_RISKS
    is_ready = ruling.better or not needs_one
    return ruling if is_ready else advised(case.decisions[ruling.turn], ruling)


def _is_new_mistake(ruling: Ruling, listed: Mapping[int, Ruling]) -> bool:
    """One card that is overlooked turn after turn is one mistake."""
    evidence = ruling.evidence
    is_repeat = isinstance(evidence, MissedPlay | MissedSave | MissedFix) and any(
        isinstance(other.evidence, type(evidence)) and other.evidence.card == evidence.card
        for other in listed.values()
    )
    return ruling.verdict is Verdict.MISTAKE and not is_repeat


def beliefs_of(minds: tuple[Mind, ...]) -> dict[int, Belief]:
    """Each held card, as its own holder takes it."""
    beliefs: dict[int, Belief] = {}
    for mind in minds:
        has_order = mind.rules.is_agreed or mind.rules.habits_of(mind.seat).discards != Discards.ANY
        chop = mind.chop(mind.seat) if has_order else None
        for order in mind.sight.hands[mind.seat]:
            flags = (order in mind.finessed, order in mind.moved, order == chop)
            beliefs[order] = Belief(mind.inferred[order], *flags)
    return beliefs
