"""Bots' figures: `python -m benchmarks.bots self-play`, `cross-play` or `blame`, in Markdown."""

import argparse
import time
from collections.abc import Iterable
from itertools import product
from statistics import fmean, pstdev

from hanabi_logs import lab
from hanabi_logs.bots import BUILT_IN, simulate
from hanabi_logs.bots.conventional import PROFILES_PLAYED
from hanabi_logs.engine import Replay
from hanabi_logs.review.judge.hearing import hear
from hanabi_logs.rules import End, Verdict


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


def blame(bots: list[str], sizes: list[int], games: int, seed: int) -> None:
    """What the review holds against bots that keep their conventions, each under its own."""
    _heading(["Bot", "Players", "Mean", "Moves", "Mistakes", "Per 100 moves"])
    for bot, players in product(bots, sizes):
        replays = list(map(Replay, simulate(bot, players=players, games=games, seed=seed)))
        scores = [r.final.stack_score * (r.final.end is not End.STRIKEOUT) for r in replays]
        moves = sum(replay.game.turns for replay in replays)
        rulings = (ruling for replay in replays for ruling in hear(replay, bot).rulings)
        mistakes = sum(ruling.verdict is Verdict.MISTAKE for ruling in rulings)
        mean = _mean(fmean(scores), pstdev(scores) / max(1, games - 1) ** 0.5, digits=2)
        counts = (f"{moves:,}", str(mistakes), f"{100 * mistakes / moves:.2f}")
        _row([f"`{bot}`", str(players), mean, *counts])


def _mean(mean: float, stderr: float | None, digits: int) -> str:
    return f"{mean:.{digits}f}" + (f" ± {stderr:.{digits}f}" if stderr else "")


def _heading(titles: list[str]) -> None:
    _row(titles)
    _row("---" for _ in titles)


def _row(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["self-play", "cross-play", "blame"])
    parser.add_argument("--bots", help="names, with commas; by default all that the table suits")
    parser.add_argument("--players", type=int, nargs="+", default=[3])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="for cross-play")
    asked = parser.parse_args()
    suited = PROFILES_PLAYED if asked.table == "blame" else BUILT_IN
    bots = asked.bots.split(",") if asked.bots else list(suited)
    if asked.table == "cross-play":
        for players in asked.players:
            cross_play(bots, players, asked.games, asked.seed, asked.jobs)
    else:
        table = blame if asked.table == "blame" else self_play
        table(bots, asked.players, asked.games, asked.seed)


if __name__ == "__main__":
    main()
