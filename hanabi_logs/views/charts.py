"""The team's charts. Each takes a table of `stats`; a click selects one of its rows by number."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeAlias

import altair as alt
import polars as pl

from hanabi_logs.review.voice.kinds import kind_words
from hanabi_logs.stats import Account
from hanabi_logs.views.given_up_words import estimate_text, moves_text
from hanabi_logs.views.team_words import (
    ACCOUNTS,
    Row,
    convention_label,
    costly_text,
    interval_text,
    record_text,
    share_text,
    understood_text,
    value_text,
)
from hanabi_logs.wording import counted

Chart: TypeAlias = alt.LayerChart | alt.FacetChart

PICK = "pick"  # the name of the selection
ROW = "row"  # its field
# Middle tones, which stand out on both themes. Text takes the page's own colour.
INK = "currentColor"
_ACCENT, _RED, _AMBER, _TEAL, GREY = "#7672e8", "#e0584e", "#dfa126", "#2fa39a", "#9494a6"
_PINK = "#d569c0"
SERIES_COLORS = (_ACCENT, _AMBER, _TEAL, _RED, _PINK, GREY)
_ACCOUNT_COLORS = {
    Account.MISTAKE: _RED,
    Account.INACCURACY: _PINK,
    Account.GAMBLE: _AMBER,
    Account.FORCED: _TEAL,
    Account.LUCK: _TEAL,
    Account.DEAL: _TEAL,
}
PLAIN_NUMBER = ",.3~f"  # Vega would give the ticks of an axis with a single value six decimals
_ROW_HEIGHT = 30
_NAME_WIDTH = 110
_CAPTION_WIDTH = 160
_LETTERS_ACROSS_A_PHONE = 30
_MAX_DOTS = 300
_TREND_TICKS = 7
_FULL_CELL_WIDTH = 48  # a narrower cell of the grid has room for one bare number a line


def account_label(row: Row) -> str:
    return ACCOUNTS[row["account"]]


def cause_label(row: Row) -> str:
    return f"{kind_words(row['kind']).title} ({row['account']})"


def period_label(row: Row) -> str:
    games = f"Games {row['first']:,} to {row['last']:,}"
    days = dict.fromkeys(f"{row[end]:%d %b %Y}" for end in ("since", "until") if row[end])
    return f"{games} ({' to '.join(days)})" if days else games


def pair_label(row: Row) -> str:
    return f"{row['giver']} to {row['receiver']}"


def points_chart(table: pl.DataFrame, label: Callable[[Row], str]) -> Chart:
    """Points lost a game, as bars with intervals, for `luck_and_error` or `points_by_cause`."""
    data = _described(
        table,
        label=label,
        estimate=lambda row: f"{value_text(row['value'])} a game ({interval_text(row)})",
        count=lambda row: f"{costly_text(row)}, in {counted(row['games'], 'game')}",
        figure=lambda row: f"{value_text(row['value'])} ({costly_text(row)})",
        color=lambda row: _ACCOUNT_COLORS.get(row["account"], GREY),
    )
    return _points_layout().properties(data=data)


@cache  # Altair takes longer to build a chart than polars to fill it
def _points_layout() -> Chart:
    # Labels stand above their bars, where a phone has room for them.
    rows = alt.Chart().encode(y=alt.Y("label:N", sort=None, axis=None))
    bars = rows.mark_bar(height=10, cornerRadiusEnd=3, yOffset=9).encode(
        x=_scale("value", "Points lost a game"), color=alt.Color("color:N", scale=None)
    )
    whiskers = rows.mark_rule(color=INK, opacity=0.6, yOffset=9).encode(x="low:Q", x2="high:Q")
    layers = [bars, whiskers, _caption(rows, "label", "left"), _caption(rows, "figure", "right")]
    return _pickable(layers, rows).properties(height=alt.Step(_ROW_HEIGHT + 10))


def rates_chart(rates: pl.DataFrame) -> Chart:
    """One rate of `player_rates`, per 100. Where the evidence is thin, only the range is drawn."""
    data = _described(
        rates,
        label=lambda row: row["player"],
        estimate=lambda row: _rate_text(row, unit=""),
        count=lambda row: f"{share_text(row)}, in {counted(row['games'], 'game')}",
        figure=lambda row: share_text(row) + ("" if row["enough"] else ", too few games"),
    ).with_columns(pl.col("value", "low", "high") * 100)
    return _rates_layout().properties(data=data)


def given_up_chart(table: pl.DataFrame, label: Callable[[Row], str]) -> Chart:
    """Some rows of `GivenUp.by_player`, each as a dot in its range."""
    data = _described(
        table, label=label, estimate=estimate_text, count=moves_text, figure=estimate_text
    )
    return _rates_layout().properties(data=data.with_columns(enough=True))


def understood_chart(conventions: pl.DataFrame) -> Chart:
    """`Learning.conventions`: the per cent of each one's tries that were understood."""
    data = _described(
        conventions,
        label=lambda row: convention_label(row["convention"]),
        estimate=lambda row: _rate_text(row, unit="%") if row["chances"] else "not known",
        count=record_text,
        figure=lambda row: f"{row['tried']:,} tried\n{understood_text(row)}",
    ).with_columns(pl.col("value", "low", "high") * 100)
    return _understood_layout().properties(data=data)


@cache
def _understood_layout() -> Chart:
    rows = alt.Chart().encode(y=alt.Y("label:N", sort=None, axis=None))
    scale = _scale("low", "Per cent understood").scale(domain=[0, 100])
    figures = rows.mark_text(align="right", color=INK, dy=-17, fontSize=12, lineBreak="\n")
    layers = [
        rows.mark_rule(color=GREY, opacity=0.3, yOffset=9),
        *_ranges(rows, scale),
        _caption(rows, "label", "left"),
        figures.encode(text="figure:N", x=alt.value("width")),
    ]
    return _pickable(layers, rows).properties(height=alt.Step(_ROW_HEIGHT + 18))


def broken_chart(conventions: pl.DataFrame) -> Chart:
    """`Learning.conventions`: the mistakes against each, as bars."""
    data = _described(
        conventions,
        label=lambda row: convention_label(row["convention"]),
        estimate=lambda row: counted(row["mistakes"], "mistake"),
        count=record_text,
    )
    return _broken_layout().properties(data=data)


@cache
def _broken_layout() -> Chart:
    rows = alt.Chart().encode(y=alt.Y("label:N", sort=None, axis=None))
    bars = rows.mark_bar(height=10, cornerRadiusEnd=3, yOffset=9, color=_RED)
    layers = [
        bars.encode(x=alt.X("mistakes:Q", axis=None)),
        _caption(rows, "label", "left"),
        _caption(rows, "estimate", "right"),
    ]
    return _pickable(layers, rows).properties(height=alt.Step(_ROW_HEIGHT + 10))


@cache
def _rates_layout() -> Chart:
    rows = alt.Chart().encode(y=alt.Y("label:N", sort=None, axis=None))
    layers = _ranges(rows, _scale("low", None))
    layers += [_caption(rows, "label", "left", _CAPTION_WIDTH), _caption(rows, "figure", "right")]
    return _pickable(layers, rows).properties(height=alt.Step(_ROW_HEIGHT + 10))


def _ranges(rows: alt.Chart, low: alt.X) -> list[alt.Chart]:
    """Each row's interval, with a dot for its estimate if there is `enough` to go by."""
    ranges = rows.mark_bar(height=8, cornerRadius=4, opacity=0.35, yOffset=9).encode(
        x=low,
        x2="high:Q",
        color=alt.when("datum.enough").then(alt.value(_ACCENT)).otherwise(alt.value(GREY)),
    )
    dots = rows.mark_circle(size=110, color=_ACCENT, opacity=1, yOffset=9).encode(x="value:Q")
    return [ranges, dots.transform_filter("datum.enough")]


def misread_chart(pairs: pl.DataFrame) -> Chart:
    """`misread_clues` as a grid. A pair with too few clues gets its count, but no colour."""
    data = _described(
        pairs,
        label=pair_label,
        estimate=lambda row: _rate_text(row, unit="%"),
        count=lambda row: f"{share_text(row)} clues misread",
        figure=lambda row: value_text(row["value"] * 100, "%") if row["enough"] else "",
        share=lambda row: f"{row['events']:,}/{row['chances']:,}",
        range=_short_interval,
        bare=lambda row: f"{row['value'] * 100:.0f}" if row["enough"] else "",
        stacked=lambda row: "" if row["enough"] else f"{row['events']} of {row['chances']}",
    ).with_columns(shade=pl.when("enough").then("value").otherwise(0))
    names: dict[str, Any] = {
        "labelLimit": _NAME_WIDTH,
        "ticks": False,
        "domain": False,
        "labelOverlap": False,
    }
    people = sorted({*pairs["giver"], *pairs["receiver"]}, key=str.casefold)
    by_name = alt.Scale(domain=people)
    crowded = len(people) * max(map(len, people), default=0) > _LETTERS_ACROSS_A_PHONE
    columns: dict[str, Any] = names | {"orient": "top", "labelAngle": -90 if crowded else 0}
    cells = alt.Chart(data).encode(
        x=alt.X("receiver:N", scale=by_name).axis(title="To", **columns),
        y=alt.Y("giver:N", scale=by_name).axis(title="From", **names),
    )
    # The scale never ends below a quarter, so that small differences stay faint.
    darkest = max(0.25, data.select(pl.col("shade").max()).item())
    shade = alt.Opacity("shade:Q", legend=None).scale(domain=[0, darkest], range=[0.05, 0.7])
    roomy = f"bandwidth('x') >= {_FULL_CELL_WIDTH}"

    def line(field: str, shown: str = roomy, **style: Any) -> alt.Chart:
        words = alt.ExprRef(f"{shown} ? datum.{field} : ''")
        text: alt.Chart = cells.mark_text(color=INK, text=words, aria=False, **style)
        return text

    layers = [
        cells.mark_rect(color=_RED, cornerRadius=5).encode(opacity=shade),
        line("figure", dy=-13, fontSize=14, fontWeight="bold"),
        line("share", dy=3, fontSize=11),
        line("range", dy=16, fontSize=10, opacity=0.75),
        line("bare", f"!({roomy})", fontSize=alt.ExprRef("clamp(bandwidth('x') * 0.6, 9, 14)")),
        line("stacked", f"!({roomy})", lineBreak=" ", dy=-11, fontSize=9, opacity=0.75),
    ]
    grid = _pickable(layers, cells).properties(height=alt.Step(2 * _ROW_HEIGHT))
    spaced: Chart = grid.configure_scale(bandPaddingInner=0.06, rectBandPaddingInner=0.06)
    return spaced


def trend_chart(periods: pl.DataFrame, games: pl.DataFrame, title: str, unit: str) -> Chart:
    """`trend` as a line in its interval, over the dots of `game_by_game` if those are few."""
    data = _described(
        periods,
        label=period_label,
        estimate=lambda row: f"{value_text(row['value'], unit)} ({interval_text(row, unit)})",
        count=lambda row: counted(row["games"], "game"),
    ).with_columns(
        number=(pl.col("first") + pl.col("last")) / 2,
        start=pl.col("first") - 0.5,
        end=pl.col("last") + 0.5,
    )
    x = alt.X("number:Q", title="Games, in the order of play", axis=_dated_axis(games))
    y = alt.Y("value:Q", title=title).scale(zero=False).axis(format=PLAIN_NUMBER)
    runs = alt.Chart(data.drop("since", "until"))
    spans = runs.encode(x=alt.X("start:Q").scale(nice=False, zero=False), x2="end:Q")
    layers = [
        spans.mark_rect(color=_ACCENT, opacity=0.16).encode(y="low:Q", y2="high:Q"),
        runs.mark_line(color=_ACCENT, point={"color": _ACCENT, "size": 70}).encode(x=x, y=y),
    ]
    if len(games) <= _MAX_DOTS and not unit:
        dots = alt.Chart(games.select("number", "value")).mark_circle(color=GREY, size=22)
        layers.insert(1, dots.encode(x=x, y=y))
    return _pickable(layers, spans).properties(height=300)


def deal_chart(turns: pl.DataFrame, game_ids: Sequence[str]) -> Chart:
    """`scores_by_turn`: each game's stacks, under the best score that it could still reach."""
    colors = alt.Scale(domain=list(game_ids), range=list(SERIES_COLORS[: len(game_ids)]))
    lines = alt.Chart(turns).encode(
        x=alt.X("turn:Q", title="Turn").scale(nice=False).axis(format=PLAIN_NUMBER),
        color=alt.Color("game_id:N", scale=colors, legend=None),
    )
    stacks = lines.mark_line(interpolate="step-after").encode(
        alt.Y("stack_score:Q", title="Score").axis(format=PLAIN_NUMBER)
    )
    best = lines.mark_line(interpolate="step-after", strokeDash=[4, 4]).encode(y="best_score:Q")
    return _on_page(stacks, best).properties(height=240)


def _dated_axis(games: pl.DataFrame) -> alt.Axis:
    """The numbers of a few games from first to last, each over the day on which it was played."""
    rows = {round(tick * (len(games) - 1) / (_TREND_TICKS - 1)) for tick in range(_TREND_TICKS)}
    labels = {
        number: [f"{number:,}", *([f"{day:%d %b}", f"{day:%Y}"] if day else [])]
        for number, day in games[sorted(rows)].select("number", "played_at").iter_rows()
    }
    return alt.Axis(values=list(labels), labelExpr=f"{json.dumps(labels)}[datum.value]")


def _described(table: pl.DataFrame, **columns: Callable[[Row], str]) -> pl.DataFrame:
    rows = table.to_dicts()
    texts = (pl.Series(name, map(text, rows), pl.String) for name, text in columns.items())
    return table.with_columns(texts).with_row_index(ROW)


def _rate_text(row: Row, *, unit: str) -> str:
    return f"{value_text(row['value'] * 100, unit)} ({interval_text(row, unit, 100)})"


def _short_interval(pair: Row) -> str:
    return interval_text(pair, "%", 100).replace("% to ", "-") if pair["enough"] else "too few"


def _scale(field: str, title: str | None) -> alt.X:
    return (
        alt.X(f"{field}:Q", title=title)
        .scale(zero=True)
        .axis(tickCount=4, grid=False, format=PLAIN_NUMBER)
    )


def _caption(rows: alt.Chart, field: str, side: Any, limit: int = 0) -> alt.Chart:
    """Text above each row's mark, against the chart's left or right edge."""
    text: alt.Chart = rows.mark_text(align=side, color=INK, dy=-7, fontSize=13, limit=limit)
    return text.encode(text=f"{field}:N", x=alt.value(0 if side == "left" else "width"))


def _pickable(layers: Sequence[alt.Chart], areas: alt.Chart) -> Chart:
    """The layers, under a pane for each row that takes the pointer, shows a tip and is clicked."""
    hover = alt.selection_point(name="hover", on="pointerover", clear="pointerout", empty=False)
    panes = areas.mark_rect(color=GREY, cursor="pointer").encode(
        opacity=alt.when(hover).then(alt.value(0.12)).otherwise(alt.value(0)),
        tooltip=[
            alt.Tooltip("label:N", title="What"),
            alt.Tooltip("estimate:N", title="Estimate"),
            alt.Tooltip("count:N", title="From"),
        ],
    )
    pick = alt.selection_point(name=PICK, fields=[ROW])
    return _on_page(*layers, panes.add_params(pick, hover))


def _on_page(*layers: alt.Chart) -> Chart:
    return alt.layer(*layers).properties(background="transparent", padding={"right": 4, "top": 4})
