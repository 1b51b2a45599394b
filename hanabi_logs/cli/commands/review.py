"""`review`: where the points went, without storing anything."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hanabi_logs.cli.app import ConventionsOption, EffortOption, VariantOption, app, check_output
from hanabi_logs.cli.terminal import announce_compiling, complain, out, say
from hanabi_logs.rules import HanabiLogsError, MalformedLogError

if TYPE_CHECKING:
    from hanabi_logs.review import Review, Settings

_WIDEST_TEXT = 100
MOST_GAMES_IN_A_REPORT = 200


@app.command()
def review(
    path: Annotated[Path, typer.Argument(exists=True, help="A log, a folder or an archive.")],
    conventions: ConventionsOption = "auto",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a game.")] = False,
    html: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            dir_okay=False,
            callback=check_output,
            help="Also write an offline replay.",
        ),
    ] = None,
    effort: EffortOption = 1,
    variant: VariantOption = None,
) -> None:
    """Review games without storing them: where each point went, and why."""
    from hanabi_logs.review import Settings

    if html and html.exists() and html.samefile(path):
        raise typer.BadParameter("that is the log itself", param_hint="--html")
    announce_compiling()
    reported: list[Review] = []
    reviewed = refused = 0
    for result in _reviews(path, variant, Settings(conventions=conventions, effort=effort)):
        if isinstance(result, HanabiLogsError):
            complain(f"Refused: {result}")
            refused += 1
            continue
        _show(result, as_json=as_json, first=not reviewed)
        reviewed += 1
        if html and reviewed <= MOST_GAMES_IN_A_REPORT:
            reported.append(result)
    if not reviewed and not refused:
        raise MalformedLogError("no game was found").at(source=str(path))
    if html and reported:
        _write_report(html, reported, reviewed)
    raise typer.Exit(1 if refused else 0)


def _reviews(
    path: Path, variant: str | None, settings: "Settings"
) -> Iterator["Review | HanabiLogsError"]:
    from hanabi_logs.formats.replays import read_replays
    from hanabi_logs.review import review_game

    for item in read_replays(path, variant):
        yield item if isinstance(item, HanabiLogsError) else review_game(item, settings)


def _show(result: "Review", *, as_json: bool, first: bool) -> None:
    if as_json:
        from hanabi_logs.views.review_json import review_json

        print(review_json(result), flush=True)
    else:
        from hanabi_logs.views.review_text import review_text

        say("\n" * (not first) + review_text(result, min(max(out.width, 50), _WIDEST_TEXT)))


def _write_report(html: Path, reviews: "list[Review]", reviewed: int) -> None:
    from hanabi_logs.views.report import report_html

    html.parent.mkdir(parents=True, exist_ok=True)
    html.write_text(report_html(reviews), encoding="utf-8", errors="replace")
    left_out = f", with the first {len(reviews)} of {reviewed} games" * (reviewed > len(reviews))
    complain(f"Wrote {html}{left_out}.")
