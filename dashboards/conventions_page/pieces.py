"""A team's pieces: those that it adds to its level or leaves out, and all that it then plays."""

from collections.abc import Collection, Sequence
from itertools import groupby

import streamlit as st
from markupsafe import Markup
from shell.text import show_html

from hanabi_logs.conventions.pieces import PIECES
from hanabi_logs.conventions.profiles import PIECE_NAMES, PROFILES
from hanabi_logs.library import StoredTeam
from hanabi_logs.review.voice.conventions import convention_words

_FAMILIES = {"table": "No written conventions", "basics": "Basics", "bga": "Board Game Arena"}
_LINK = Markup('<a href="{link}" target="_blank" rel="noopener noreferrer">{title}</a>')
_ROW = Markup("<p><b>{heading}:</b> {pieces}</p>")


def profile_label(name: str) -> str:
    return _FAMILIES.get(name) or name.replace("hgroup-", "H-Group level ")


def ask_pieces(was: StoredTeam, base: str, key: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Those to add, and those to remove. A new level drops the choices that it makes needless."""
    inside = [name for name in PIECE_NAMES if name in PROFILES[base]]
    outside = [name for name in PIECE_NAMES if name not in inside]
    return (
        _ask("Also plays", outside, was.add, f"add-{key}"),
        _ask("Leaves out", inside, was.remove, f"remove-{key}"),
    )


def show_pieces(team: StoredTeam) -> None:
    """By level, each with its link."""
    names = sorted(
        (n for n in PIECE_NAMES if n in PROFILES[team.base] or n in team.add), key=_place
    )
    rows = [
        _ROW.format(heading=heading, pieces=Markup(", ").join(map(_linked, group)))
        for heading, group in groupby((n for n in names if n not in team.remove), _heading)
    ]
    st.subheader("What the team plays", anchor=False)
    show_html('<div class="hl-pieces">{rows}</div>', rows=Markup().join(rows))


def _ask(label: str, names: Sequence[str], stored: Collection[str], key: str) -> tuple[str, ...]:
    st.session_state[key] = [name for name in st.session_state.get(key, stored) if name in names]
    chosen = st.multiselect(
        label,
        sorted(names, key=_place),
        format_func=lambda name: str(convention_words(name)),
        placeholder="Nothing",
        select_all=False,
        key=key,
    )
    return tuple(chosen)


def _place(name: str) -> tuple[bool, int, str, str]:
    level = convention_words(name).level
    return level is None, level or 0, _heading(name), PIECES[name].title


def _heading(name: str) -> str:
    if level := convention_words(name).level:
        return f"Level {level}"
    return "In variants" if PIECES[name].page else "Others"


def _linked(name: str) -> Markup:
    title, _, link = convention_words(name)
    return _LINK.format(link=link, title=title) if link else Markup.escape(title)
