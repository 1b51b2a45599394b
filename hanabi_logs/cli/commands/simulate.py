"""`hanabi-logs simulate`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

import typer

from hanabi_logs.cli.app import JobsOption, LibraryOption, app, checking
from hanabi_logs.cli.terminal import announce_compiling, complain, progress_line, say
from hanabi_logs.rules import Game, HanabiLogsError
from hanabi_logs.wording import counted


@app.command()
def simulate(
    bots: Annotated[
        str,
        typer.Option(
            metavar="NAME[,NAME...]",
            help="random, table, basics, hgroup-1 to hgroup-5, coach, hat, or your own "
            "module:Class. One name fills every seat.",
        ),
    ],
    output: Annotated[
        Path,
        typer.Option(
            metavar="FILE.jsonl",
            dir_okay=False,
            help="The logs, one game a line.",
        ),
    ],
    players: Annotated[
        int | None,
        typer.Option(min=2, max=6, show_default=False, help="Default: one for each name, else 3."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed deals the same decks.")] = 0,
    slips: Annotated[
        float, typer.Option(metavar="RATE", min=0, max=1, help="Chance of a human error a turn.")
    ] = 0.0,
    variant: Annotated[
        str | None, typer.Option(metavar="NAME", help="As hanab.live names it.")
    ] = None,
    like: Annotated[
        str | None,
        typer.Option(metavar="GAME", help="Play the deal of this log, link or library game_id."),
    ] = None,
    library: LibraryOption = None,
    jobs: JobsOption = None,
) -> None:
    """Have bots play seeded games, and write them as logs."""
    from hanabi_logs.bots import Run
    from hanabi_logs.bots.saving import SIMULATED_GAMES
    from hanabi_logs.formats.outputs import check_output
    from hanabi_logs.parallel import available_cores

    with checking("--output"):
        check_output(output, SIMULATED_GAMES, [Path(like)] if like and "://" not in like else [])
    announce_compiling()
    model = None if like is None else _find_game(like, variant, library)
    try:
        run = Run.of(bots, players=players, seed=seed, variant=variant, slips=slips, like=model)
    except HanabiLogsError as error:
        complain(f"Error: {error}")
        raise typer.Exit(2) from None
    if model and model.unknown:
        complain(f"Warning: nobody saw {len(model.unknown)} of the cards, so those are made up.")
    scores = _write(_with_progress(run.games(games, jobs or available_cores()), games), output)
    say(f"Wrote {counted(games, 'game')} to {output}.")
    say(_summary(scores, run.deal(1).variant.perfect_score))


def _find_game(name: str, variant: str | None, library: Path | None) -> Game:
    from hanabi_logs.formats import Skipped, read_bytes, read_path

    if "://" in name:
        items = read_bytes(name.encode(), "the link", variant)
    elif Path(name).exists():
        items = read_path(Path(name), variant)
    elif name.isalnum():
        from hanabi_logs.library import Library

        return Library(library).game(name)
    else:
        raise typer.BadParameter(f"there is no file {name!r}", param_hint="--like")
    found = list(islice((item for item in items if not isinstance(item, Skipped)), 2))
    if len(found) != 1:
        advice = "several games; import them and give one's game_id" if found else "no game"
        raise HanabiLogsError(f"{name} holds {advice}")
    if isinstance(found[0], HanabiLogsError):
        raise found[0]
    return found[0]


def _with_progress(games: Iterable[Game], total: int) -> Iterator[Game]:
    with progress_line("Playing") as show:
        for done, game in enumerate(games, 1):
            yield game
            show(f"{done:,} of {total:,} games")


def _write(games: Iterator[Game], output: Path) -> Counter[int]:
    """Returns how many games had each score."""
    from hanabi_logs.bots.saving import SIMULATED_GAMES
    from hanabi_logs.engine import Replay
    from hanabi_logs.formats import write_json
    from hanabi_logs.formats.outputs import writing

    scores: Counter[int] = Counter()
    stop: BaseException | None = None
    first = next(games)  # a bot that cannot play at all leaves an earlier file as it was
    with writing(output, SIMULATED_GAMES) as draft, draft.open("wb") as file:
        try:
            for game in chain([first], games):
                file.write(write_json(game) + b"\n")
                scores[Replay(game).outcome.score] += 1
        except (HanabiLogsError, KeyboardInterrupt) as error:
            stop = error
    if stop:
        complain(f"Stopped. {output} holds the games up to number {scores.total():,}.")
        raise stop
    return scores


def _summary(scores: Counter[int], perfect_score: int) -> str:
    from statistics import fmean, stdev

    count = scores.total()
    error = f" (standard error {stdev(scores.elements()) / count**0.5:.2f})" if count > 1 else ""
    perfect = scores[perfect_score] / count
    return f"Mean score {fmean(scores.elements()):.2f}{error}; {perfect:.1%} perfect."
