"""Keeps a page's choices in its address, so that Back, a reload and a bookmark all find them.

Streamlit's own `bind="query-params"` will not do. It drops a value that is no longer an option,
and on the way to another page it adds a step to the history that has lost the choices.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, TypeVar
from urllib.parse import parse_qs

import streamlit as st

from shell.scripts import pin_in_address, watch_address
from shell.text import plain

_Value = TypeVar("_Value")
_PAGE, _QUERY = "address-page", "address-query"
_ARRIVAL, _VISITS = "address-arrival", "address-visits"
_BOARD_PAGES = ("review", "record", "position", "play")  # where the board keeps the address


def follow_browser(page: str) -> None:
    """Read the address on coming to a page, and after Back, Forward or a link to the same page.

    At other times our copy is the newer: a quick second click still carries the old address.
    """
    if st.session_state.get(_PAGE) != page:
        query = {name: st.query_params.get_all(name) for name in st.query_params}
        st.session_state[_PAGE], st.session_state[_ARRIVAL] = page, query
        _visit(query)
    if page in _BOARD_PAGES:
        return
    watched = watch_address(
        key=f"script-address-{page}",
        data={"arrival": st.session_state[_ARRIVAL]},
        on_address_change=lambda: None,
    )
    if address := watched.get("address"):
        _visit(parse_qs(address["search"].removeprefix("?")))


def pin(name: str, value: str) -> None:
    """Write a default into the address, where it would be another on a later day."""
    st.session_state[_QUERY] = st.session_state[_QUERY] | {name: [value]}
    # With each visit the data is new, so the script runs again.
    data = {"page": st.session_state[_PAGE], "visit": st.session_state[_VISITS]}
    pin_in_address(key=f"script-pin-{name}", data=data | {"name": name, "value": value})


def values_of(name: str, parse: Callable[[str], _Value]) -> list[_Value]:
    """What the address gives for a name. A text that `parse` refuses is reported and left out."""
    values = []
    for text in filter(None, st.session_state[_QUERY].get(name, ())):
        try:
            values.append(parse(text))
        except ValueError:
            st.warning(plain(f"The address has {name}={text}, which does not apply here."))
    return list(dict.fromkeys(values))


def value_of(name: str, parse: Callable[[str], _Value], default: _Value) -> _Value:
    return next(iter(values_of(name, parse)), default)


def kept(
    name: str, value: object, *, resets: Collection[str] = (), if_empty: str = ""
) -> dict[str, Any]:
    """The arguments that make a widget show `value`, and write its changes to the address.

    `resets` names the choices that a change of this one makes pointless. `if_empty` is written for
    an empty choice, where the address must tell that from the default.
    """
    if name not in st.session_state or st.session_state[name] != value:
        st.session_state[name] = value
    return {"key": name, "on_change": lambda: _write(name, resets, if_empty)}


def kept_choice(
    name: str, options: Collection[str], *, resets: Collection[str] = ()
) -> dict[str, Any]:
    """As `kept`, for a widget that picks one of these options, at first the first."""
    chosen = value_of(name, one_of(options), next(iter(options)))
    return kept(name, chosen, resets=resets)


def one_of(options: Collection[str]) -> Callable[[str], str]:
    """A `parse` that takes only these texts."""

    def parse(text: str) -> str:
        if text not in options:
            raise ValueError(text)
        return text

    return parse


def show_open_tab(name: str, tabs: Mapping[str, Callable[[], None]]) -> None:
    """Tabs by their labels, of which only the open one is worked out and drawn."""
    drawn = st.tabs(list(tabs), **kept_choice(name, tabs))
    for tab, show in zip(drawn, tabs.values(), strict=True):
        if tab.open:
            with tab:
                show()


def go_to(**choices: Iterable[str]) -> None:
    """Put these choices in the place of all the page's. Call it before their widgets are drawn."""
    _set_query({name: list(texts) for name, texts in choices.items()})


def _visit(query: dict[str, list[str]]) -> None:
    st.session_state[_QUERY] = query
    st.session_state[_VISITS] = st.session_state.get(_VISITS, 0) + 1


def _write(name: str, resets: Collection[str], if_empty: str) -> None:
    value = st.session_state[name] or if_empty
    values: Sequence[object] = value if isinstance(value, list) else [value]
    query = st.session_state[_QUERY] | {name: [str(one) for one in values if one]}
    _set_query({other: texts for other, texts in query.items() if texts and other not in resets})


def _set_query(query: dict[str, list[str]]) -> None:
    """The address is written whole, so that a change is one step in the browser's history."""
    st.session_state[_QUERY] = query
    st.query_params.from_dict(query)
