"""Where the dashboard's pages and the sample games are."""

from pathlib import Path

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parent
# The wheel carries both folders inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "dashboards").is_dir() else _PACKAGE.parent

DASHBOARDS = _ROOT / "dashboards"
SAMPLES = _ROOT / "data"


def user_cache_folder() -> Path | None:
    """None for a user who has no home folder."""
    try:
        folder = user_cache_path("hanabi-logs")
    except RuntimeError:
        return None
    return folder if folder.is_absolute() else None  # older versions leave the ~ in it
