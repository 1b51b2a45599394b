"""Giving an older library's files today's columns.

We read files of any format side by side, but DuckDB and polars refuse a folder whose files differ
in their columns. So the old files are rewritten before a new one joins them.
"""

from pathlib import Path

from hanabi_logs.library.manifest import FORMAT_VERSION, Part
from hanabi_logs.library.writing import PendingPart, locked, merge, publish


def migrate(folder: Path, stage: Path) -> None:
    """No value changes, and the added columns are null. Each part is published once it is done."""
    with locked(folder) as manifest:
        for place, part in enumerate(manifest.parts):
            if part.format_version < FORMAT_VERSION:
                parts: list[Part | PendingPart] = list(manifest.parts)
                parts[place] = merge(folder, stage, [part])
                manifest = publish(folder, manifest, parts)
