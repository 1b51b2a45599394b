"""The habits of teams without conventions, for the terminal."""

from hanabi_logs.cli.terminal import say, say_indented
from hanabi_logs.conventions.model.habits import Habits
from hanabi_logs.review.voice.habits import RULE_TEXTS
from hanabi_logs.stats import Season
from hanabi_logs.stats.coaching import Coaching, teams_to_coach
from hanabi_logs.views import coaching_words as words
from hanabi_logs.wording import counted, printable

_MOST_TEAMS = 2


def print_coaching(season: Season) -> None:
    teams = teams_to_coach(season)
    for team in teams[:_MOST_TEAMS]:
        say(f"\n{words.TITLE}: {printable(words.team_name(team))}", style="bold")
        _print_habits(team)
        _print_rules(team)
    if others := teams[_MOST_TEAMS:]:
        say_indented(
            f"Use --player for the habits of {counted(len(others), 'other team')}.", 2, "dim"
        )


def _print_habits(team: Coaching) -> None:
    say_indented(words.source_text(team), 2, "dim")
    for player in team.players:
        say_indented(player, 2, "bold")
        for habit in Habits._fields:
            counts = words.count_text(team, player, habit)
            say_indented(f"{words.answer_text(team, player, habit)}: {counts}.", 5)
    if team.clashes:
        say_indented("Where your habits clash", 2, "bold")
    for clash in team.clashes:
        say_indented(words.clash_text(clash), 5)


def _print_rules(team: Coaching) -> None:
    for adopted in team.adopted:
        say_indented(f"Your rule: {RULE_TEXTS[adopted.rule]}", 2, "bold")
        say_indented(words.kept_text(adopted), 5)
    for place, advice in enumerate(team.advice):
        example = advice.example
        where = f"{example.game.row['title']}, turn {example.moment.turn}"
        say_indented(f"Try this rule: {RULE_TEXTS[advice.rule]}", 2, "bold")
        say_indented(words.gain_text(advice, is_first=not place), 5)
        say_indented(f"{where}: {words.seen_text(example)}", 5, "dim")
    adopting = f"{words.PRICING} Adopt one on the dashboard's Team page."
    say_indented(adopting if team.advice else words.NO_ADVICE, 2, "dim")
