"""The board's scripts and styles, each joined into one text."""

import re
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent
_IMPORT = re.compile(r"^import [^;]+;\n", re.MULTILINE)


@cache
def script() -> str:
    """Every module in one, since neither Streamlit nor a lone HTML file can serve imports.

    So top-level names must differ between modules, and be used only once a function is called.
    """
    return _IMPORT.sub("", _joined("js"))


@cache
def styles() -> str:
    return _joined("css")


def _joined(kind: str) -> str:
    paths = sorted((_FOLDER / kind).glob(f"*.{kind}"))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)
