"""The team's summary, for the terminal."""

from collections.abc import Iterable, Sequence

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from hanabi_logs import stats
from hanabi_logs.cli.coaching_summary import print_coaching
from hanabi_logs.cli.terminal import out, say, say_indented
from hanabi_logs.review.voice.kinds import kind_words
from hanabi_logs.stats import Season
from hanabi_logs.stats.given_up import ALL, KINDS, PHASES
from hanabi_logs.views import given_up_words
from hanabi_logs.views import team_words as words
from hanabi_logs.views.charges import APART_TITLE
from hanabi_logs.wording import counted, printable

_BAR_WIDTH = 20
_MOST_ADVICE = 3


def print_summary(season: Season) -> None:
    say(f"{counted(len(season.games), 'game')}. Ranges are 95% intervals.", style="bold")
    for caveat in words.caveats(season):
        out.print(caveat, style="dim")
    _print_outcomes(season)
    if not season.reviewed.is_empty():
        print_coaching(season)
        _print_costliest(season)
        _print_advice(season)
        _print_accounts(season)
        _print_players(season)
        _print_given_up(stats.GivenUp(season))
        _print_conventions(stats.Learning(season))


def _print_outcomes(season: Season) -> None:
    rows = (
        (row["label"], words.value_text(row["value"], row["unit"]), _range(row, row["unit"]))
        for row in stats.summary(season).iter_rows(named=True)
        if row["games"]
    )
    _print_table("How it is going", rows)


def _print_costliest(season: Season) -> None:
    say(f"\n{words.COSTLIEST_TITLE}", style="bold")
    costliest = stats.costliest_mistakes(season)
    if costliest.is_empty():
        say_indented(words.NONE_RECURS, 2)
    for place, row in enumerate(costliest.iter_rows(named=True), 1):
        kind = kind_words(row["kind"])
        price = f"{words.value_text(row['value'])} points a game {_range(row)}"
        say_indented(f"{place}. {kind.title}: {price}", 2, "bold")
        say_indented(f"{words.frequency_text(row)} {kind.advice}", 5)
        mistakes = season.charges.filter(stats.MISTAKE, kind=row["kind"])
        example = stats.finding_turns(season, mistakes, limit=1).rows.row(0, named=True)
        say_indented(f"{example['title']}. {example['text']}", 5, "dim")


def _print_advice(season: Season) -> None:
    kinds = stats.endgame_advice(season).head(_MOST_ADVICE)
    if not kinds.is_empty():
        say("\nAdvice for the endgame (none of it counts as a mistake)", style="bold")
    for row in kinds.iter_rows(named=True):
        kind = kind_words(row["kind"])
        say_indented(kind.title, 2, "bold")
        say_indented(f"{words.frequency_text(row)} {kind.advice}", 5)


def _print_accounts(season: Season) -> None:
    accounts = stats.luck_and_error(season).to_dicts()
    most = max((row["points"] for row in accounts), default=0)
    bar = "#" if out.options.ascii_only else "\N{LOWER THREE QUARTERS BLOCK}"
    if accounts:
        rows = (
            (*_account(row), bar * round(_BAR_WIDTH * row["points"] / most)) for row in accounts
        )
        _print_table("Points lost a game, in play", rows)
    if apart := stats.lost_apart(season).to_dicts():
        _print_table(APART_TITLE, map(_account, apart))
        say_indented(words.APART_NOTE, 2, "dim")


def _account(row: words.Row) -> tuple[str, ...]:
    figure = words.value_text(row["value"])
    return words.ACCOUNTS[row["account"]], figure, _range(row), words.costly_text(row)


def _print_players(season: Season) -> None:
    rows = (
        (
            row["player"],
            words.value_text(row["value"] * 100) if row["enough"] else "",
            _range(row, scale=100) if row["enough"] else "(too few games)",
            f"{words.share_text(row)} moves in {counted(row['games'], 'game')}",
        )
        for row in stats.player_rates(season).filter(rate="mistakes").iter_rows(named=True)
        if row["chances"]
    )
    _print_table(f"{stats.RATES['mistakes']} (by name; overlapping ranges may be chance)", rows)


def _print_given_up(given_up: stats.GivenUp) -> None:
    if given_up.by_player.is_empty():
        return
    say(f"\n{given_up_words.TITLE}", style="bold")
    say_indented(f"{given_up_words.NO_BLAME} {given_up_words.BY_NAME}", 2, "dim")
    runs = given_up.trends.rows_by_key("player", named=True)
    for (player,), rows in given_up.by_player.group_by("player", maintain_order=True):
        parts = rows.rows_by_key("part", named=True, unique=True)
        figures = {part: given_up_words.estimate_text(row) for part, row in parts.items()}
        over = given_up_words.moves_text(parts[ALL])
        say_indented(f"{player}: {figures[ALL]}, over {over}", 2, "bold")
        table = Table.grid(padding=(0, 2))
        for pair in zip(PHASES, KINDS, strict=True):
            table.add_row(*(cell for p in pair for cell in (given_up_words.PARTS[p], figures[p])))
        out.print(Padding.indent(table, 5))
        if theirs := runs.get(player):
            say_indented(given_up_words.trend_text(theirs[0], theirs[-1]), 5)


def _print_conventions(learning: stats.Learning) -> None:
    if learning.conventions.is_empty():
        return
    say("\nConventions to study next", style="bold")
    to_study = learning.to_study().to_dicts()
    for place, row in enumerate(to_study, 1):
        name = words.convention_label(row["convention"])
        say_indented(f"{place}. {name}: {words.study_text(row)}", 2)
    if not to_study:
        say_indented(words.NOTHING_TO_STUDY, 2)
    for caveat in words.learning_caveats(learning):
        say_indented(caveat, 2, "dim")


def _range(row: words.Row, unit: str = "", scale: int = 1) -> str:
    return f"({words.interval_text(row, unit, scale)})"


def _print_table(heading: str, rows: Iterable[Sequence[str]]) -> None:
    """The second column holds the figures."""
    say(f"\n{heading}", style="bold")
    table = Table.grid(padding=(0, 2))
    table.add_column(overflow="fold")
    table.add_column(justify="right", style="bold")
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    out.print(Padding.indent(table, 2))
