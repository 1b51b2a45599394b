"""Links to hanab.live, for those who read of the night away from the dashboard."""

from hanabi_logs.views.board.lines import link_to
from hanabi_logs.views.night.story import Spot


def site_url(spot: Spot) -> str | None:
    """The site counts the deal as turn 1, so its turn n is the position before our move n."""
    link = link_to(spot.game)
    return f"{link}#{spot.turn}" if link and spot.turn else link


def short_url(spot: Spot) -> str | None:
    """Only for a downloaded game. A link that holds the whole game would swamp a message."""
    return site_url(spot) if spot.game.server else None
