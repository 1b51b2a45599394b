"""A replay page that a player saved from Board Game Arena.

Its shape is known only from other programs that read such pages, so all that can be is checked.
"""

from hanabi_logs.formats.bga.page import is_web_page, split_page
from hanabi_logs.formats.bga.reader import read_bga

__all__ = ["is_web_page", "read_bga", "split_page"]
