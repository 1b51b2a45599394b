"""Where the dashboard's pages and the sample games are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# The wheel carries both folders inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "dashboards").is_dir() else _PACKAGE.parent

DASHBOARDS = _ROOT / "dashboards"
SAMPLES = _ROOT / "data"
