"""The bots' scores: `python -m benchmarks.bots self-play` or `cross-play`, as Markdown tables."""

import argparse
import time
from collections.abc import Iterable

from hanabi_logs import lab
from hanabi_logs.bots import BUILT_IN


def self_play(bots: list[str], sizes: list[int], games: int, seed: int) -> None:
    """On one core, so that the CPU time is this process's own."""
    lab.simulate("random", games=1)  # loads the engine
    _heading(["Bot", "Players", "Mean", "Perfect", "Bombed out", "CPU a game"])
    for bot in bots:
        for players in sizes:
            started = time.process_time()
            played = lab.simulate(bot, players=players, games=games, seed=seed)
            milliseconds = (time.process_time() - started) / games * 1000
            row = lab.scores(played).row(0, named=True)
            rates = (f"{row[rate]:.1%}" for rate in ("perfect_rate", "bomb_out_rate"))
            mean = _mean(row["mean"], row["stderr"], digits=2)
            _row([f"`{bot}`", str(players), mean, *rates, f"{milliseconds:.0f} ms"])


def cross_play(bots: list[str], players: int, games: int, seed: int, jobs: int) -> None:
    table = lab.cross_play(lab.tournament(bots, players=players, games=games, seed=seed, jobs=jobs))
    cells = {(row["agent"], row["partners"]): row for row in table.rows(named=True)}
    _heading([f"{players} players", *(f"`{bot}`" for bot in bots)])
    for agent in bots:
        rows = (cells[agent, partners] for partners in bots)
        texts = (f"{_mean(r['mean'], r['stderr'], 1)} ({r['lenient_mean']:.1f})" for r in rows)
        _row([f"`{agent}`", *texts])


def _mean(mean: float, stderr: float | None, digits: int) -> str:
    return f"{mean:.{digits}f}" + (f" ± {stderr:.{digits}f}" if stderr else "")


def _heading(titles: list[str]) -> None:
    _row(titles)
    _row("---" for _ in titles)


def _row(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["self-play", "cross-play"])
    parser.add_argument("--bots", default=",".join(BUILT_IN))
    parser.add_argument("--players", type=int, nargs="+", default=[3])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="for cross-play")
    asked = parser.parse_args()
    bots = asked.bots.split(",")
    if asked.table == "self-play":
        self_play(bots, asked.players, asked.games, asked.seed)
        return
    for players in asked.players:
        cross_play(bots, players, asked.games, asked.seed, asked.jobs)


if __name__ == "__main__":
    main()
