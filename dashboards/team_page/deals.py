"""Games on the same deal, side by side."""

import polars as pl
import streamlit as st
from shell.address import kept, kept_choice, one_of, values_of
from shell.filters import all_games
from shell.navigation import turn_url
from shell.text import empty_state, show_html

from hanabi_logs.stats import Season, games_on_deal, parting_turn, repeated_deals, scores_by_turn
from hanabi_logs.views.charts import SERIES_COLORS, deal_chart
from hanabi_logs.views.team_words import Row
from team_page.turns import findings_where, turn_list

_MAX_LISTED = 200
_MAX_COMPARED = len(SERIES_COLORS)
_FINDINGS_SHOWN = 3
_NO_GAME = "none"  # in the address, since one that names no game means the first few
_GAME = """
<div class="hl-attempt" style="border-color: {color}">
  <h4><a href="{url}">{title}</a>: {score} of {perfect}</h4>
  <p class="hl-muted">{players}</p>
  {findings}
</div>
"""


def show_same_deals(season: Season) -> None:
    """The filters choose the deals. Any game of the library may then be set beside the team's."""
    library_games = all_games(season.library)
    deals = repeated_deals(season, library_games)
    if deals.is_empty():
        empty_state(
            "None of these games' deals has been played twice",
            "Replay a seed, or add another team's game on one of yours, to see them side by side.",
        )
        return
    with st.container(border=True, key="panel-deals"):
        deal_id = _ask_deal(deals)
        games = _ask_games(games_on_deal(season, library_games, deal_id))
        if len(games) > 1:
            _compare(Season(season.library, games))
        else:
            st.caption("Choose two games or more.")


def _ask_deal(deals: pl.DataFrame) -> str:
    listed = _first_and_chosen(deals, "deal_id", values_of("deal", str))
    labels = {deal["deal_id"]: _deal_label(deal) for deal in listed.iter_rows(named=True)}
    chosen: str = st.selectbox(
        "Deal",
        list(labels),
        format_func=labels.__getitem__,
        **kept_choice("deal", labels, resets=["compare"]),
    )
    return chosen


def _ask_games(games: pl.DataFrame) -> pl.DataFrame:
    listed = _first_and_chosen(games, "game_id", values_of("compare", str))
    labels = {game["game_id"]: _game_label(game) for game in listed.iter_rows(named=True)}
    asked = values_of("compare", one_of([*labels, _NO_GAME])) or list(labels)
    asked = [game_id for game_id in asked if game_id != _NO_GAME]
    chosen = st.multiselect(
        f"Games to compare, up to {_MAX_COMPARED}",
        list(labels),
        format_func=labels.__getitem__,
        max_selections=_MAX_COMPARED,
        select_all=False,
        wrap=True,
        **kept("compare", asked[:_MAX_COMPARED], if_empty=_NO_GAME),
    )
    return listed.filter(pl.col("game_id").is_in(chosen))


def _first_and_chosen(rows: pl.DataFrame, column: str, chosen: list[str]) -> pl.DataFrame:
    """As many rows as suit a menu, and those that the address names, however far down they are."""
    return rows.filter((pl.int_range(pl.len()) < _MAX_LISTED) | pl.col(column).is_in(chosen))


def _deal_label(deal: Row) -> str:
    scores = f"scores {deal['worst']} to {deal['best']}"
    return f"{deal['title']}: {deal['games']:,} games, {scores} (deal {deal['deal_id'][:6]})"


def _game_label(game: Row) -> str:
    """The id keeps apart two games of one title, which the menu would take for one."""
    players = ", ".join(game["players"])
    return f"{game['title']}: {game['score']}, by {players} ({game['game_id'][:6]})"


def _compare(compared: Season) -> None:
    games = compared.games
    turns = scores_by_turn(compared, games)
    parted = parting_turn(turns)
    parting = f"They part ways on turn {parted}." if parted else "They have the same moves."
    st.caption(f"{parting} Dashes show the best score still within reach.")
    st.altair_chart(deal_chart(turns, games["game_id"].to_list()), width="stretch")
    with st.grid(len(games), min_column_width=240):
        for game, color in zip(games.iter_rows(named=True), SERIES_COLORS, strict=False):
            costliest = findings_where(compared, compared.costly, number=game["number"])
            show_html(
                _GAME,
                color=color,
                url=turn_url(game["game_id"], parted and min(parted, game["turns"])),
                title=game["title"],
                score=game["score"],
                perfect=game["perfect_score"],
                players=", ".join(game["players"]),
                findings=turn_list(costliest(_FINDINGS_SHOWN, 0)),
            )
