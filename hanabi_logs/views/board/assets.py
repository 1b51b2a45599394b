"""The board's scripts and styles, each joined into one text."""

import json
import re
from functools import cache
from pathlib import Path

from hanabi_logs.views.glossary import TERMS

_FOLDER = Path(__file__).parent
_IMPORT = re.compile(r"^import [^;]+;\n", re.MULTILINE)


@cache
def script(*only: str) -> str:
    """The modules in one, since neither Streamlit nor a lone HTML file can serve imports.

    So top-level names must differ between modules, and be used only once a function is called.
    """
    return _IMPORT.sub("", _joined("js", only)) + f"\nuseGlossary({json.dumps(TERMS)});\n"


@cache
def styles(*only: str) -> str:
    return _joined("css", only)


def _joined(kind: str, only: tuple[str, ...]) -> str:
    """The files with these names, or else all."""
    paths = [
        path for path in sorted((_FOLDER / kind).glob(f"*.{kind}")) if path.stem in only or not only
    ]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)
