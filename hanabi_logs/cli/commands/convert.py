"""`hanabi-logs convert`."""

import gzip
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

import typer

from hanabi_logs.cli.app import VariantOption, app, checking
from hanabi_logs.cli.terminal import announce_compiling, complain, err, say
from hanabi_logs.rules import Game, HanabiLogsError
from hanabi_logs.wording import counted

if TYPE_CHECKING:
    from hanabi_logs.formats.outputs import OutputKind

_STANDARD_OUTPUT = Path("-")


class Target(StrEnum):
    JSON = "json"
    SITE = "site"
    LINK = "link"
    NOTATION = "notation"


_BY_SUFFIX = {
    **dict.fromkeys((".txt", ".link", ".links", ".url"), Target.LINK),
    ".hanabi": Target.NOTATION,
}
_LEAVES = {
    Target.LINK: "links leave",
    Target.SITE: "the site's JSON leaves",
    Target.NOTATION: "the notation leaves",
}
# JSON under one of these names would be a file that its own program cannot open.
_NOT_WRITTEN = (".csv", ".parquet", ".xlsx", ".html", ".zip", ".tar", ".tgz", ".safetensors")


@app.command()
def convert(
    path: Annotated[
        Path, typer.Argument(metavar="PATH", exists=True, help="A log, a folder or an archive.")
    ],
    output: Annotated[
        Path,
        typer.Option(
            metavar="FILE",
            dir_okay=False,
            allow_dash=True,
            help="Its ending picks the format: .json, .jsonl, .txt (links) or .hanabi (notation). "
            "- is standard output.",
        ),
    ],
    to: Annotated[
        Target | None,
        typer.Option(
            case_sensitive=False,
            help="The format, whatever the ending. site is the JSON that hanab.live imports.",
        ),
    ] = None,
    generation: Annotated[
        int, typer.Option(min=3, max=4, help="Of --to json: most tools read 3; 4 is newer.")
    ] = 3,
    variant: VariantOption = None,
) -> None:
    """Write any readable log as hanab.live JSON, links or the notation."""
    from hanabi_logs.formats.outputs import check_output

    suffix = Path(output.name.lower().removesuffix(".gz")).suffix
    if suffix in _NOT_WRITTEN and not to:
        raise typer.BadParameter(
            f"convert writes no {suffix} file: end the name in .json, .jsonl, .txt or .hanabi, "
            "or use `export` for tables",
            param_hint="--output",
        )
    conversion = _Conversion(to or _BY_SUFFIX.get(suffix, Target.JSON), generation)
    announce_compiling()
    if output != _STANDARD_OUTPUT:
        with checking("--output"):
            check_output(output, conversion.kind, [path])
    # Gathered elsewhere, since the output may lie in the folder that is being read.
    with tempfile.TemporaryFile() as texts:
        _join(conversion.texts(path, variant, output), conversion.target, suffix, texts)
        if conversion.written:
            conversion.check_nothing_is_lost()
            texts.seek(0)
            _deliver(texts, output, conversion.kind)
    if not conversion.written and not conversion.refused:
        complain(f"Error: {path}: no game was found")
    conversion.report(output)
    raise typer.Exit(1 if conversion.refused or not conversion.written else 0)


class _Conversion:
    """Turns games into text, and keeps count."""

    def __init__(self, target: Target, generation: int) -> None:
        self.target, self.generation = target, generation
        self.written = self.refused = self.skipped = 0
        self.losses: Counter[str] = Counter()
        # Hashes of games as written: those of an output in the folder being read, and the new ones.
        self._in_output: set[int] = set()
        self._converted: set[int] = set()

    @property
    def kind(self) -> "OutputKind":
        from hanabi_logs.formats.outputs import JSON_LOGS, LINKS, TYPED_GAMES

        return {Target.LINK: LINKS, Target.NOTATION: TYPED_GAMES}.get(self.target, JSON_LOGS)

    def texts(self, path: Path, variant: str | None, output: Path) -> Iterator[bytes]:
        from hanabi_logs.formats import Piece, Skipped, decode, scan
        from hanabi_logs.formats.replays import replay_of

        earlier_output = output.resolve()
        with err.status("Converting") as status:
            for item in scan(path):
                if path.is_dir() and Path(item.source or "").resolve() == earlier_output:
                    if isinstance(item, Piece):
                        self._in_output.add(hash(self._written(decode(item, variant=variant))))
                    continue
                if isinstance(item, Skipped):
                    self.skipped += 1
                elif not isinstance(item, Piece):
                    self._refuse(item)
                elif isinstance(replay := replay_of(item, variant), HanabiLogsError):
                    self._refuse(replay)
                else:
                    try:
                        yield self._text(replay.game)
                    except HanabiLogsError as error:
                        self._refuse(item.locate(error.at(game=replay.game.source_id)))
                status.update(f"Converting: {counted(self.written, 'game')}")

    def check_nothing_is_lost(self) -> None:
        """An earlier output may be replaced, but not one of the folder's own logs."""
        if lost := len(self._in_output - self._converted):
            raise typer.BadParameter(
                f"it lies in the folder being read, and alone holds {counted(lost, 'game')}; "
                "choose another name, or delete it first",
                param_hint="--output",
            )

    def report(self, output: Path) -> None:
        if self.losses:
            complain(f"Warning: {_LEAVES[self.target]} out {', '.join(self.losses)}.")
        if self.target is Target.SITE and self.written > 1:
            complain("The site imports one game at a time: paste one line's object into it.")
        place = "" if output == _STANDARD_OUTPUT else f" to {output}"
        parts = [
            f"Wrote {counted(self.written, 'game')}{place}" if self.written else "Wrote nothing"
        ]
        parts += [f"{self.refused:,} refused"] if self.refused else []
        parts += [f"skipped {counted(self.skipped, 'file')} with no log"] if self.skipped else []
        (say if place else complain)("; ".join(parts) + ".")

    def _written(self, game: Game) -> bytes:
        from hanabi_logs import formats

        if self.target is Target.JSON:
            return formats.write_json(game, self.generation)
        if self.target is Target.SITE:
            return formats.write_site_json(game)
        if self.target is Target.NOTATION:
            return formats.write_notation(game).rstrip("\n").encode()
        return formats.write_link(game).encode()

    def _text(self, game: Game) -> bytes:
        from hanabi_logs import formats

        text = self._written(game)
        if self.target is Target.SITE:
            self.losses.update(formats.site_json_losses(game))
        elif self.target is Target.LINK:
            self.losses.update(formats.link_losses(game))
        elif self.target is Target.NOTATION and game.reasoning:
            self.losses.update(["reasoning"])
        for warning in game.warnings:
            complain(
                f"Warning: {HanabiLogsError(warning).at(source=game.source, game=game.source_id)}"
            )
        self.written += 1
        self._converted.add(hash(text))
        return text

    def _refuse(self, error: HanabiLogsError) -> None:
        self.refused += 1
        complain(f"Refused: {error}")


def _join(texts: Iterator[bytes], target: Target, suffix: str, file: IO[bytes]) -> None:
    """Several games in a .json file form an array, so that any JSON reader takes it."""
    first, second = next(texts, b""), next(texts, None)
    is_array = second is not None and target in (Target.JSON, Target.SITE) and suffix == ".json"
    between = b",\n" if is_array else b"\n\n---\n\n" if target is Target.NOTATION else b"\n"
    file.write(b"[\n" * is_array + first)
    if second is not None:
        file.write(between + second)
        file.writelines(between + text for text in texts)
    file.write(b"\n]\n" if is_array else b"\n")


def _deliver(texts: IO[bytes], output: Path, kind: "OutputKind") -> None:
    from hanabi_logs.formats.outputs import writing

    if output == _STANDARD_OUTPUT:
        shutil.copyfileobj(texts, sys.stdout.buffer)
        return
    is_packed = output.suffix.lower() == ".gz"
    with (
        writing(output, kind) as draft,
        draft.open("wb") as raw,
        gzip.GzipFile(output, "wb", fileobj=raw, mtime=0) if is_packed else raw as file,
    ):
        shutil.copyfileobj(texts, file)
