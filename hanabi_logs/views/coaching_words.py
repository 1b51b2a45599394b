"""A team's habits, clashes and rules in sentences, for the Team page and the terminal."""

from collections.abc import Sequence

import polars as pl

from hanabi_logs.conventions.learning.team_rules import is_kept
from hanabi_logs.conventions.model.habits import Discards
from hanabi_logs.review.voice.habits import habit_text, moment_text
from hanabi_logs.stats import CitedFindings
from hanabi_logs.stats.coaching import Adopted, Advice, Clash, Coaching, Seen
from hanabi_logs.wording import counted, listed, points_text

TITLE = "How you play"
NO_ADVICE = "None of our rules would gain bots with your habits much."
PRICING = "Each rule is priced by bots that play with your habits, with it and without it."
_FEWEST_MOMENTS = 3
# By habit: the answer that is counted, and what a count of it says.
_COUNTED = {
    "keeps_marked": (False, "discarded one, with an unmarked card at hand,"),
    "means_play": (True, "the card could play"),
    "plays_on_clue": (True, "played it"),
    "warns": (True, "marked it in time"),
    "guesses": (True, "took the risk"),
}


def team_name(team: Coaching) -> str:
    return listed(team.players)


def source_text(team: Coaching) -> str:
    marked = "A marked card is one that a clue has touched."
    if team.num_games == 1:
        return f"With one game to go by, these habits are a guess. {marked}"
    return f"From {counted(team.num_games, 'game')} with no written conventions. {marked}"


def answer_text(team: Coaching, player: str, habit: str) -> str:
    """`Keeps marked cards`."""
    text = habit_text(habit, getattr(team.habits[player], habit))
    is_guess = team.num_games == 1 or len(team.shown(player, habit)) < _FEWEST_MOMENTS
    return f"{text[0].upper()}{text[1:]}{' (a guess)' * is_guess}"


def count_text(team: Coaching, player: str, habit: str) -> str:
    """`played it 3 times in 9`."""
    answers = [one.moment.answer for one in team.shown(player, habit)]
    if not answers:
        return "it has not come up"
    if habit in _COUNTED:
        answer, words = _COUNTED[habit]
        return f"{words} {_times(answers.count(answer), len(answers))}"
    oldest, newest, other = map(answers.count, Discards)
    return f"the oldest {counted(oldest, 'time')}, the newest {newest}, another {other}"


def clash_text(clash: Clash) -> str:
    giver, receiver, wrong = clash.giver, clash.receiver, len(clash.gone_wrong)
    if clash.habit == "keeps_marked":
        return (
            f"{giver} warned {receiver} about a 5 or a last copy {counted(clash.clues, 'time')}. "
            f"{receiver} discarded {wrong} of those {clash.clues} cards."
        )
    meant = f'{giver}\'s one-card clues to {receiver} meant "play it"'
    if clash.is_too_eager:
        others = clash.clues - clash.playable
        return (
            f"{meant} only {_times(clash.playable, clash.clues)}. "
            f"{receiver} misplayed {wrong} of the other {others}."
        )
    return (
        f"{meant} {_times(clash.playable, clash.clues)}. "
        f"{receiver} played {clash.playable - wrong} of those {clash.playable}."
    )


def gain_text(advice: Advice, *, is_first: bool) -> str:
    gain = points_text(round(advice.points, 1))
    return f"About {gain} a game." if is_first else f"About {gain} a game on top of the first."


def kept_text(adopted: Adopted) -> str:
    def share(moments: Sequence[Seen]) -> str:
        return _times(sum(is_kept(adopted.rule, one.moment) for one in moments), len(moments))

    before = f" Before, you did so {share(adopted.before)}." if adopted.before else ""
    if not adopted.since:
        return "It has not come up since. Add your next games to see whether you keep to it."
    games = counted(adopted.games_since, "game")
    return f"In {games} since, you kept to it {share(adopted.since)}.{before}"


def seen_text(seen: Seen) -> str:
    return moment_text(seen.game.replay, seen.moment)


def turns_of(moments: Sequence[Seen], limit: int, skip: int = 0) -> CitedFindings:
    """Those that did harm first, then the latest."""
    ranked = sorted(moments, key=lambda one: one.moment.did_harm)[::-1]
    rows = [
        {name: one.game.row[name] for name in ("game_id", "title", "played_at")}
        | {"turn": one.moment.turn, "text": seen_text(one)}
        for one in ranked[skip : skip + limit]
    ]
    return CitedFindings(len(moments), pl.DataFrame(rows))


def _times(some: int, every: int) -> str:
    return f"{counted(some, 'time')} in {every}"
