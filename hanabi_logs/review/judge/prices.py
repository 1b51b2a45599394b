"""On which turn each point was lost. This says when and how many, never whose fault."""

from collections.abc import Sequence
from dataclasses import dataclass

from hanabi_logs.engine import Replay
from hanabi_logs.rules import End


@dataclass(frozen=True, slots=True, kw_only=True)
class Prices:
    """The parts add up to the perfect score minus the score.

    In a game in progress they add up to what is already out of reach.
    """

    deal: int  # what the deck never offered
    drops: dict[int, int]  # by turn: the certain fall in the best reachable score
    forfeit: int  # what a strike-out threw away
    forfeit_shares: dict[int, float]  # by the turn of each strike
    stopped: int  # what was left when the game stopped
    stopped_is_exact: bool  # else it is only a lower bound
    unattributed: int
    unsettled: frozenset[int]  # the turns on which more may have gone
    perfect_lost_on: int | None  # the turn whose move put the perfect score out of reach
    perfect_given_up: bool  # it was still within reach when the game stopped

    def of_turn(self, turn: int) -> float:
        return self.drops.get(turn, 0) + self.forfeit_shares.get(turn, 0)


def price_game(replay: Replay, lower: Sequence[int], upper: Sequence[int]) -> Prices:
    """Place the lost points, from bounds on the best score after each turn."""
    outcome, last = replay.outcome, replay.game.turns
    perfect = replay.game.variant.perfect_score
    turns = range(1, last + 1)
    drops = {t: lower[t - 1] - upper[t] for t in turns if lower[t - 1] > upper[t]}
    struck_out = outcome.end is End.STRIKEOUT
    forfeit = drops.pop(last, 0) if struck_out else 0
    strikes = [event.turn for event in replay.events if event.misplayed] if forfeit else []
    kept = upper[last] if outcome.is_in_progress else outcome.score
    deal, stopped = perfect - upper[0], max(0, lower[last] - kept)
    placed = deal + sum(drops.values()) + forfeit + stopped
    return Prices(
        deal=deal,
        drops=drops,
        forfeit=forfeit,
        forfeit_shares={turn: forfeit / len(strikes) for turn in strikes},
        stopped=stopped,
        stopped_is_exact=lower[last] == upper[last],
        unattributed=perfect - kept - placed,
        unsettled=frozenset(
            t for t in turns if upper[t - 1] - lower[t] > max(0, lower[t - 1] - upper[t])
        ),
        perfect_lost_on=next((t for t in turns if lower[t - 1] == perfect > upper[t]), None),
        perfect_given_up=lower[last] == perfect,
    )
