"""From a game to its judgement."""

from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.conventions.choosing import best_profile
from hanabi_logs.conventions.judgement import Belief, Judgement
from hanabi_logs.conventions.judging.bad_clues import rule_on_harmless_lie
from hanabi_logs.conventions.judging.clues import judge_clue
from hanabi_logs.conventions.judging.discards import rule_on_discard
from hanabi_logs.conventions.judging.hearing import Hearing
from hanabi_logs.conventions.judging.misplays import rule_on_lucky_play, rule_on_strike
from hanabi_logs.conventions.judging.neglect import rule_on_ignored_play
from hanabi_logs.conventions.judging.saves import rule_on_lucky_escape
from hanabi_logs.conventions.profiles import AUTO, NONE, load_profile
from hanabi_logs.conventions.reach import obstacle
from hanabi_logs.engine import Replay
from hanabi_logs.rules import MoveKind


def judge(replay: Replay, conventions: str = AUTO) -> Judgement:
    """Read a game under `auto`, `none`, a profile's name or the path of a TOML file.

    Raises `HanabiLogsError` if `conventions` is none of these.
    """
    if conventions == NONE:
        return Judgement(conventions=NONE)
    profile = None if conventions == AUTO else load_profile(conventions)
    if reason := obstacle(replay):
        return Judgement(conventions=NONE, note=f"Reviewed without conventions: {reason}.")
    note = ""
    if profile is None:
        profile = best_profile(replay)
        if profile is None:
            note = "Reviewed without conventions: no profile explains how this team played."
            return Judgement(conventions=NONE, note=note)
        note = f"Of the built-in profiles, {profile.name} explains this game best."
    hearing = Hearing(replay, profile, is_guess=conventions == AUTO)
    make_rulings(hearing)
    return Judgement(
        conventions=profile.name,
        note=note,
        clues=tuple(judge_clue(turn) for turn in hearing.turns.values() if turn.move.is_clue),
        rulings=tuple(ruling for _, ruling in sorted(hearing.rulings.items())),
        beliefs=tuple(map(_beliefs, zip(*hearing.minds, strict=True))),
    )


def make_rulings(hearing: Hearing) -> None:
    _rule_on_damage(hearing)
    _rule_on_harmless_mistakes(hearing)


def _rule_on_damage(hearing: Hearing) -> None:
    """In the order of play, so that each loss can be traced to an earlier ruling."""
    for turn in hearing.turns.values():
        if turn.event.misplayed:
            rule_on_strike(turn)
        elif turn.move.kind == MoveKind.DISCARD:
            rule_on_discard(turn)


def _rule_on_harmless_mistakes(hearing: Hearing) -> None:
    for turn in hearing.turns.values():
        if turn.move.is_clue:
            rule_on_harmless_lie(turn)
        else:
            rule_on_ignored_play(turn)
            rule_on_lucky_escape(turn)
        if turn.is_good_play:
            rule_on_lucky_play(turn)


def _beliefs(minds: tuple[Mind, ...]) -> dict[int, Belief]:
    """Each held card, as its own holder takes it."""
    beliefs = {}
    for mind in minds:
        chop = mind.chop(mind.seat)
        for order in mind.table.hands[mind.seat]:
            flags = (order in mind.finessed, order in mind.moved, order == chop)
            beliefs[order] = Belief(mind.inferred[order], *flags)
    return beliefs
