"""The night in one screen, for the terminal."""

from rich.padding import Padding
from rich.text import Text

from hanabi_logs.cli.terminal import out, say
from hanabi_logs.views.night import Night
from hanabi_logs.views.night.text import Part, night_lines
from hanabi_logs.wording import printable

_INDENTS = {Part.TEXT: 2, Part.ITEM: 2, Part.DETAIL: 5, Part.POSITION: 7, Part.LINK: 5}


def print_night(night: Night) -> None:
    for number, (part, text) in enumerate(night_lines(night)):
        if part is Part.HEADING:
            if number:
                say()
            say(printable(text), style="bold")
        elif part in (Part.POSITION, Part.LINK):
            say(" " * _INDENTS[part] + printable(text), style="dim")  # never folded
        else:
            out.print(Padding.indent(Text(printable(text)), _INDENTS[part]))
