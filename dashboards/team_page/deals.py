"""Games on the same deal, side by side."""

import polars as pl
import streamlit as st
from shell.navigation import turn_url
from shell.text import empty_state, show_html

from hanabi_logs.stats import Season, parting_turn, repeated_deals, scores_by_turn
from hanabi_logs.views.charts import SERIES_COLORS, deal_chart
from hanabi_logs.views.team_words import Row
from team_page.turns import findings_where, turn_list

_MAX_DEALS = 200
_FINDINGS_SHOWN = 3
_GAME = """
<div class="hl-attempt" style="border-color: {color}">
  <h4><a href="{url}">{title}</a>: {score} of {perfect}</h4>
  <p class="hl-muted">{players}</p>
  {findings}
</div>
"""


def show_same_deals(season: Season) -> None:
    deals = repeated_deals(season).head(_MAX_DEALS)
    if deals.is_empty():
        empty_state(
            "No deal has been played twice",
            "Replay a seed, or add another team's game on one of yours, to see them side by side.",
        )
        return
    with st.container(border=True, key="panel-deals"):
        labels = {deal["deal_id"]: _label(deal) for deal in deals.iter_rows(named=True)}
        deal_id = st.selectbox("Deal", list(labels), format_func=labels.__getitem__)
        _compare(season, season.games.filter(deal_id=deal_id))


def _label(deal: Row) -> str:
    scores = f"scores {deal['worst']} to {deal['best']}"
    return f"{deal['title']}: {deal['games']:,} games, {scores} (deal {deal['deal_id'][:6]})"


def _compare(season: Season, attempts: pl.DataFrame) -> None:
    games = attempts.tail(len(SERIES_COLORS))
    turns = scores_by_turn(season, games)
    parted = parting_turn(turns)
    notes = [f"The latest {len(games)} games."] * (len(attempts) > len(games))
    notes.append(f"They part ways on turn {parted}." if parted else "They have the same moves.")
    st.caption(" ".join([*notes, "Dashes show the best score still within reach."]))
    st.altair_chart(deal_chart(turns, games["game_id"].to_list()), width="stretch")
    with st.grid(len(games), min_column_width=240):
        for game, color in zip(games.iter_rows(named=True), SERIES_COLORS, strict=False):
            costliest = findings_where(season, season.costly, number=game["number"])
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
