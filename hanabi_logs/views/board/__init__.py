"""The board: Python describes each position, and the scripts in `js/` draw it."""

from hanabi_logs.views.board.assets import script, styles
from hanabi_logs.views.board.reviewed import reviewed_game, title_of
from hanabi_logs.views.board.wire import packed

__all__ = ["packed", "reviewed_game", "script", "styles", "title_of"]
