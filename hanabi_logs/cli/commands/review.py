"""`review`: where the points went, without storing anything."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hanabi_logs.cli.app import (
    ConventionsOption,
    EffortOption,
    LibraryOption,
    VariantOption,
    app,
    checking,
)
from hanabi_logs.cli.reviewing import library_annotations, reviews_of, text_width
from hanabi_logs.cli.terminal import announce_compiling, complain, say
from hanabi_logs.rules import HanabiLogsError, MalformedLogError

if TYPE_CHECKING:
    from hanabi_logs.library import Annotations
    from hanabi_logs.review import Review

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
            help="Also write an offline replay.",
        ),
    ] = None,
    effort: EffortOption = 1,
    variant: VariantOption = None,
    library: LibraryOption = None,
) -> None:
    """Review games without storing them: where each point went, and why.

    The library's named teams and corrections apply, and its comments go into the HTML.
    """
    from hanabi_logs.formats.outputs import PAGE, check_output
    from hanabi_logs.review import Settings

    if html:
        with checking("--html"):
            check_output(html, PAGE, [path])
    announce_compiling()
    reported: list[Review] = []
    reviewed = refused = 0
    annotations = library_annotations(library)
    settings = Settings(conventions=conventions, effort=effort)
    for result in reviews_of(path, variant, settings, annotations):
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
        _write_report(html, reported, reviewed, annotations)
    raise typer.Exit(1 if refused else 0)


def _show(result: "Review", *, as_json: bool, first: bool) -> None:
    if as_json:
        from hanabi_logs.views.review_json import review_json

        print(review_json(result), flush=True)
    else:
        from hanabi_logs.views.review_text import review_text

        say("\n" * (not first) + review_text(result, text_width()))


def _write_report(
    html: Path, reviews: "list[Review]", reviewed: int, annotations: "Annotations | None"
) -> None:
    from hanabi_logs.formats.outputs import PAGE, writing
    from hanabi_logs.views.report import report_html

    with writing(html, PAGE) as draft:
        draft.write_text(report_html(reviews, annotations), encoding="utf-8", errors="replace")
    left_out = f", with the first {len(reviews)} of {reviewed} games" * (reviewed > len(reviews))
    complain(f"Wrote {html}{left_out}.")
