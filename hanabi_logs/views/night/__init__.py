"""The night in one screen: the same story as a page, a file, and text for a terminal or a chat."""

from hanabi_logs.views.night.html import night_file, night_html, night_styles
from hanabi_logs.views.night.story import Night, night_of
from hanabi_logs.views.night.text import chat_text

__all__ = ["Night", "chat_text", "night_file", "night_html", "night_of", "night_styles"]
