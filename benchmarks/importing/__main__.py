"""`python -m benchmarks.importing peer|cores|scale FOLDER`, or `review FOLDER LOG`

The folder is scratch space. It keeps the generated logs between runs: `scale` needs 8 GB.
"""

import argparse
import shutil
from pathlib import Path

import polars as pl

from benchmarks.importing.games import log_file
from benchmarks.importing.histories import history_file
from benchmarks.importing.measuring import Cost, run_python
from hanabi_logs.library import Library

_OPEN_ONE_GAME = """
import sys, time
from hanabi_logs.library import TABLES, Library
started = time.perf_counter()
library = Library(sys.argv[1])
library.game(sys.argv[2])
for table in TABLES:
    assert table == "findings" or len(library.scan(table, [sys.argv[2]]).collect())
print(time.perf_counter() - started)
"""


def peer(folder: Path, games: int = 30_000) -> None:
    """`import --quick` beside OpenSpiel: CPU time on one core."""
    ours = _quick_import(folder, games, cores=1)
    theirs = run_python("-m", "benchmarks.importing.peer", history_file(folder, games), cores=1)
    total = Library(folder / "library").scan("games").select(pl.sum("score")).collect().item()
    if theirs.output != [str(total)]:
        raise SystemExit(f"the total scores differ: {total} and OpenSpiel's {theirs.output}")
    for name, cost in (("import --quick", ours), ("OpenSpiel", theirs)):
        print(f"{name:<15}{cost.cpu:7.2f} s of CPU {games / cost.cpu:8,.0f} games a second")
    print(f"{theirs.cpu / ours.cpu:.1f} times as fast, on {games:,} games")


def cores(folder: Path, games: int = 300_000) -> None:
    """`import --quick` on two cores against one: time on the clock, so keep the machine idle."""
    one, two = (_quick_import(folder, games, cores=count) for count in (1, 2))
    print(f"{games:,} games: {one.wall:.1f} s on one core, {two.wall:.1f} s on two")
    print(f"{one.wall / two.wall:.2f} times as fast")


def scale(folder: Path, games: int = 1_000_000) -> None:
    """Time, memory and disk for a hundredth, a tenth and all of the games, on two cores."""
    print("    games    CPU s   wall s  CPU us/game  peak MB  disk MB  files  open one game, s")
    for count in (games // 100, games // 10, games):
        cost, library = _quick_import(folder, count, cores=2), Library(folder / "library")
        sizes = [path.stat().st_size for path in library.path.glob("*/*.parquet")]
        middle = library.scan("games").select("game_id").slice(count // 2, 1).collect().item()
        (opening,) = run_python("-c", _OPEN_ONE_GAME, library.path, middle, cores=2).output
        print(
            f"{count:9,}{cost.cpu:9.1f}{cost.wall:9.1f}{cost.cpu / count * 1e6:13.0f}"
            f"{cost.peak_mb:9.0f}{sum(sizes) / 1e6:9.0f}{len(sizes):7}{float(opening):18.2f}"
        )


def review(folder: Path, log: Path) -> None:
    """A full import of a log of people's games: CPU time on one core."""
    cost, games = _import(folder, log, cores=1), Library(folder / "library").num_games
    print(f"{games:,} games: {cost.cpu:.1f} s of CPU, {games / cost.cpu:.1f} games a second")


def _quick_import(folder: Path, games: int, *, cores: int) -> Cost:
    cost = _import(folder, log_file(folder, games), "--quick", cores=cores)
    if Library(folder / "library").num_games != games:
        raise SystemExit(f"the import did not keep all {games:,} games")
    return cost


def _import(folder: Path, log: Path, *flags: str, cores: int) -> Cost:
    """A few games go first, so that compiling is not measured."""
    library = folder / "library"
    for path in (log_file(folder, 8), log):
        shutil.rmtree(library, ignore_errors=True)
        command = ("import", path, "--library", library, "--jobs", cores, *flags)
        cost = run_python("-m", "hanabi_logs", *command, cores=cores)
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for run in (peer, cores, scale, review):
        command = commands.add_parser(run.__name__, help=run.__doc__)
        command.set_defaults(run=run)
        command.add_argument("folder", type=Path)
        if run is review:
            command.add_argument("log", type=Path)
        else:
            command.add_argument("--games", type=int, default=argparse.SUPPRESS)
    options = vars(parser.parse_args())
    options.pop("run")(**options)


if __name__ == "__main__":
    main()
