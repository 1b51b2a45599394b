"""The lab's charts. Each takes a table of `stats.lab`, cut down to one setting."""

from typing import Any

import altair as alt
import polars as pl

from hanabi_logs.views.charts import GREY, INK, PLAIN_NUMBER, SERIES_COLORS

_ACCENT = SERIES_COLORS[0]
_NAME_WIDTH = 120
_ROW_HEIGHT = 72


def distribution_chart(distribution: pl.DataFrame, by: str) -> alt.LayerChart:
    """`score_distribution` as a histogram for each team or agent, each scaled to its peak."""
    data = distribution.with_columns(
        name=by,
        start=pl.col("score") - 0.4,
        end=pl.col("score") + 0.4,
        # Rows share one pane, each in a band of height 1 with its name on top: facets would not
        # shrink to fit a phone.
        floor=pl.col(by).rank("dense").cast(pl.Float64),
    ).with_columns(top=pl.col("floor") - 0.58 * pl.col("share") / pl.col("share").max().over(by))
    names = data.unique("name", maintain_order=True).with_columns(label=pl.col("floor") - 0.72)
    bands = alt.Scale(domain=[len(names), 0], nice=False)
    lowest, highest = data.select(pl.col("start").min().clip(upper_bound=-0.4), pl.max("end")).row(
        0
    )
    bars = (
        alt.Chart(data)
        .mark_rect(color=_ACCENT)
        .encode(
            x=alt.X("start:Q", title="Score")
            .scale(domain=[lowest, highest], nice=False)
            .axis(tickMinStep=1, format="d", grid=False),
            x2="end:Q",
            y=alt.Y("floor:Q", scale=bands, axis=None),
            y2="top:Q",
            tooltip=[by, "score", "games", alt.Tooltip("share:Q", format=".1%")],
        )
    )
    floors = alt.Chart(names).mark_rule(color=GREY, opacity=0.5).encode(y="floor:Q")
    labels = alt.Chart(names).mark_text(
        align="left", color=INK, fontSize=13, limit={"expr": "width"}
    )
    layers = bars, floors, labels.encode(x=alt.value(0), y="label:Q", text="name:N")
    return _framed(*layers, height=_ROW_HEIGHT * len(names) + 50)


def cross_play_chart(cells: pl.DataFrame, figure: str) -> alt.LayerChart:
    """`cross_play` as a grid of one of its means: an agent a row, its partners a column."""
    grid = _cross_play_cells(cells, figure).encode(
        x=alt.X(
            "partners:N",
            title="In all other seats",
            axis=_names(orient="top", labelAngle=-45, labelAlign="left", titleAnchor="start"),
        ),
        y=alt.Y("agent:N", title="In one seat", axis=_names()),
    )
    text = grid.mark_text(color=INK, fontSize=13).encode(text=alt.Text("figure:Q", format=".1f"))
    # A cell is as wide as its figure needs. Where the screen is narrower, the page scrolls it.
    cell = alt.Step(44)
    return _framed(_shaded(grid, "figure", 0.6), text, height=cell).properties(width=cell)


def pairings_chart(cells: pl.DataFrame, figure: str) -> alt.LayerChart:
    """`cross_play` as a bar for each cell, where mixed partners would leave a grid mostly empty."""
    named = cells.with_row_index("place").with_columns(others="with " + pl.col("partners"))
    rows = _cross_play_cells(named, figure).encode(y=alt.Y("place:O", axis=None))
    bars = rows.mark_bar(color=_ACCENT, height=8, cornerRadiusEnd=3, yOffset=16)
    names = rows.mark_text(align="left", color=INK, dy=-13, fontSize=13, fontWeight="bold")
    others = rows.mark_text(align="left", color=INK, dy=3, limit={"expr": "width"})
    figures = rows.mark_text(align="right", color=INK, dy=-13, fontSize=13)
    return _framed(
        bars.encode(x=alt.X("figure:Q", axis=None)),
        names.encode(x=alt.value(0), text="agent:N"),
        others.encode(x=alt.value(0), text="others:N"),
        figures.encode(x=alt.value("width"), text=alt.Text("figure:Q", format=".1f")),
        height=alt.Step(54),
    )


def _cross_play_cells(cells: pl.DataFrame, figure: str) -> alt.Chart:
    data = cells.with_columns(figure=figure, error=figure.replace("mean", "stderr"))
    chart: alt.Chart = alt.Chart(data).encode(
        tooltip=[
            *("agent", "partners", "games"),
            alt.Tooltip("figure:Q", title=figure.replace("_", " "), format=".2f"),
            alt.Tooltip("error:Q", title="its standard error", format=".2f"),
            alt.Tooltip("bomb_out_rate:Q", title="struck out", format=".1%"),
        ]
    )
    return chart


def response_chart(cells: pl.DataFrame) -> alt.LayerChart:
    """`action_response` for one agent and responder: each row's shares add up to 1."""
    actions = sorted({*cells["action"], *cells["response"]}, key=_action_order)
    scale = alt.Scale(domain=actions)
    columns = _names(orient="top", labelAngle=-90, titleAnchor="start")
    grid = alt.Chart(cells).encode(
        x=alt.X("response:N", title="The next player's response", scale=scale, axis=columns),
        y=alt.Y("action:N", title="Action", scale=scale, axis=_names()),
        tooltip=["action", "response", "count", alt.Tooltip("share:Q", format=".1%")],
    )
    # A cell is as wide as its label needs. Where the screen is narrower, the page scrolls it.
    cell = alt.Step(18)
    return _framed(_shaded(grid, "share", 1), height=cell).properties(width=cell)


def metric_chart(behaviour: pl.DataFrame, metric: str) -> alt.LayerChart:
    """One column of `behaviour` as bars, with two standard errors either side where it has any."""
    return _bars(behaviour, metric, name="agent", count="games")


def groups_chart(groups: pl.DataFrame, figure: str) -> alt.LayerChart:
    """`mean` or `given_up` of `compare`, as a bar for each tag."""
    count = "games" if figure == "mean" else "valued_games"
    return _bars(groups.rename({"stderr": "mean_stderr"}), figure, name="tag", count=count)


def kinds_chart(kinds: pl.DataFrame, top: float) -> alt.LayerChart:
    """One tag's rows of `given_up_by_move`, on a scale up to `top` that other tags can share."""
    another = (
        pl.when(pl.col("made") == pl.col("best")).then(pl.lit("another")).otherwise(pl.lit("a"))
    )
    kind = pl.format("A {}, where {} {} was best", "made", another, "best")
    named = kinds.with_columns(pl.col("moves").round(1).alias("moves a game"), kind=kind)
    return _bars(named, "given_up", name="kind", count="moves a game", scale={"domain": [0, top]})


def _bars(
    table: pl.DataFrame, figure: str, *, name: str, count: str, scale: dict[str, Any] | None = None
) -> alt.LayerChart:
    """A bar for each row, in the table's order."""
    error = f"{figure}_stderr"
    margin = 2 * pl.col(error) if error in table.columns else pl.lit(None, pl.Float64)
    value = pl.col(figure)
    low = (value - margin).clip(lower_bound=pl.min_horizontal(value, 0))
    data = table.select(name, count, value=value, low=low, high=value + margin)
    rows = alt.Chart(data.with_row_index("place")).encode(y=alt.Y("place:O", axis=None))
    bars = rows.mark_bar(color=_ACCENT, height=10, cornerRadiusEnd=3, yOffset=9).encode(
        x=alt.X("value:Q", title=None)
        .scale(**scale or {})
        .axis(tickCount=4, grid=False, format=PLAIN_NUMBER),
        tooltip=[name, count, alt.Tooltip("value:Q", format=".3f")],
    )
    whiskers = rows.mark_rule(color=INK, opacity=0.6, yOffset=9).encode(x="low:Q", x2="high:Q")
    names = rows.mark_text(align="left", color=INK, dy=-7, limit={"expr": "width - 40"})
    figures = rows.mark_text(align="right", color=INK, dy=-7).transform_filter(
        "isValid(datum.value)"
    )
    return _framed(
        bars,
        whiskers,
        names.encode(x=alt.value(0), text=f"{name}:N"),
        figures.encode(x=alt.value("width"), text=alt.Text("value:Q", format=".2f")),
        height=alt.Step(38),
    )


def _action_order(action: str) -> tuple[int, str, bool, str]:
    """Plays, discards, then each receiver's colour clues and rank clues."""
    words, _, receiver = action.partition(" +")
    kind, _, what = words.partition(" ")
    return ("play", "discard", "clue").index(kind), receiver, what.isdigit(), what


def _names(**options: object) -> alt.Axis:
    plain = {
        "labelLimit": _NAME_WIDTH,
        "labelFlush": False,
        "labelOverlap": False,
        "ticks": False,
        "domain": False,
    }
    return alt.Axis.from_dict(plain | options)


def _shaded(grid: alt.Chart, field: str, darkest: float) -> alt.Chart:
    shade = alt.Opacity(f"{field}:Q", legend=None).scale(zero=True, range=[0.05, darkest])
    cells: alt.Chart = grid.mark_rect(color=_ACCENT, cornerRadius=3)
    return cells.encode(opacity=shade)


def _framed(*layers: alt.Chart, height: int | alt.Step) -> alt.LayerChart:
    gaps = alt.Config(scale=alt.ScaleConfig(bandPaddingInner=0.06, rectBandPaddingInner=0.06))
    return alt.LayerChart(layer=layers, height=height, background="transparent", config=gaps)
