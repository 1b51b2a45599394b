"""The night in one screen, for the terminal."""

from rich.padding import Padding
from rich.text import Text

from hanabi_logs.cli.terminal import out, say
from hanabi_logs.views.night import Night
from hanabi_logs.views.night.text import LineRole, night_lines
from hanabi_logs.wording import printable

_INDENTS = {
    LineRole.TEXT: 2,
    LineRole.ITEM: 2,
    LineRole.DETAIL: 5,
    LineRole.POSITION: 7,
    LineRole.LINK: 5,
}


def print_night(night: Night) -> None:
    for number, (part, text) in enumerate(night_lines(night)):
        if part is LineRole.HEADING:
            if number:
                say()
            say(printable(text), style="bold")
        elif part in (LineRole.POSITION, LineRole.LINK):
            say(" " * _INDENTS[part] + printable(text), style="dim")  # never folded
        else:
            out.print(Padding.indent(Text(printable(text)), _INDENTS[part]))
