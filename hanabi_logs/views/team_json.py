"""The team's figures as JSON, for programs."""

import json
from datetime import datetime

from hanabi_logs.stats import GivenUp, Season, summary


def team_json(season: Season) -> str:
    given_up = GivenUp(season)
    measures = summary(season).select("measure", "games", "value", "low", "high")
    figures = {
        "games": len(season.games),
        "summary": measures.to_dicts(),
        "given_up": given_up.by_player.to_dicts(),
        "given_up_trend": given_up.trends.to_dicts(),
    }
    return json.dumps(figures, default=datetime.isoformat)
