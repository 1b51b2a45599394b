"""Setting a position up and trying moves in it. The page's address is all that is kept of it."""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import urlencode

from msgspec import structs

from hanabi_logs.conventions.profiles import BASICS
from hanabi_logs.formats.position import (
    Held,
    TypedPosition,
    parse_position,
    seen_by_mover,
    write_position,
)
from hanabi_logs.formats.position.model import NOT, cards_by_word
from hanabi_logs.review.position import value_position
from hanabi_logs.rules import STOCK_NAMES, HanabiLogsError
from hanabi_logs.views.board.position_sheet import (
    PositionSheet,
    analysis_of,
    editor_of,
)
from hanabi_logs.views.board.requests import Arrangement, PositionPlace, ShowPosition
from hanabi_logs.views.table_menus import PROFILE_TITLES
from hanabi_logs.workflows.addresses import built_in_profile, moves_in, moves_text, number_in

_BLANK = "Stacks: none\nAlice holds ?\nBob holds ?\n"
EXAMPLE = """\
Stacks: r5 y5 g5 b5 p3
Discards: r1 r1 y1
Clues: 2
Strikes: 1
Cards left: 1
First: Bob
Alice holds p5 r2 g1 b1 y2
Bob holds ? ? ? ? ?
Bob knows 1: purple 4
"""


def sheet_at(query: Mapping[str, str]) -> PositionSheet:
    """What an address shows. Where a part of it is wrong, the rest is shown with the reason."""
    text = query.get("text")
    place = PositionPlace(text or _BLANK, BASICS, (), 0, is_editing=not text or "edit" in query)
    try:
        place = structs.replace(place, conventions=built_in_profile(query.get("conventions")))
        seed = number_in(query, "deal", 0, range(10**6))
        return _sheet(structs.replace(place, tried=moves_in(query), seed=seed))
    except HanabiLogsError as error:
        fault = error.reason
    try:
        return structs.replace(_sheet(place), fault=fault)
    except HanabiLogsError:
        blank = _sheet(structs.replace(place, text=_BLANK, is_editing=True))
        unread = structs.replace(place, is_editing=True)
        return structs.replace(blank, place=unread, address=_address(unread), fault=fault)


def sheet_asked(request: ShowPosition) -> PositionSheet:
    """Raises `HanabiLogsError` if its text cannot be read."""
    place = request.place
    built_in_profile(place.conventions)
    if request.arrangement:
        try:
            position = parse_position(place.text)
        except HanabiLogsError:  # from an address; the browser has shown a blank table for it
            position = parse_position(_BLANK)
        text = write_position(_arranged(position, request.arrangement))
        place = structs.replace(place, text=text)
    return _sheet(place)


def _sheet(place: PositionPlace) -> PositionSheet:
    """An impossible position comes back to be edited, with the reason."""
    position, analysis, fault = parse_position(place.text), None, None
    try:
        seen_by_mover(position)
    except HanabiLogsError as error:
        fault = error.reason
    if fault or place.is_editing:
        place = structs.replace(place, tried=(), is_editing=True)
    else:
        valued = value_position(position, place.conventions, tried=place.tried, seed=place.seed)
        analysis = analysis_of(valued)
    editor = editor_of(position)
    return PositionSheet(_address(place), place, editor, analysis, fault, PROFILE_TITLES, EXAMPLE)


def _address(place: PositionPlace) -> str:
    query = {
        "text": place.text != _BLANK and place.text.strip(),
        "conventions": place.conventions != BASICS and place.conventions,
        "moves": moves_text(place.tried),
        "deal": place.seed,
        "edit": int(place.is_editing and place.text != _BLANK),
    }
    return urlencode({name: value for name, value in query.items() if value}, safe=":")


def _arranged(position: TypedPosition, wanted: Arrangement) -> TypedPosition:
    position = replace(
        position,
        rules=replace(position.rules, starting_player=min(wanted.mover, wanted.seats - 1)),
        stacks=wanted.stacks,
        discards=wanted.discards,
        clues=wanted.clues,
        strikes=wanted.strikes,
        cards_left=wanted.cards_left,
        turns_left=wanted.turns_left if wanted.cards_left == 0 else None,
        hands=wanted.hands,
    )
    if wanted.seats != len(position.players):
        position = _with_seats(position, wanted.seats)
    if wanted.variant != position.rules.parsed_variant.name:
        position = _in_variant(position, wanted.variant)
    return position


def _with_seats(position: TypedPosition, seats: int) -> TypedPosition:
    players = tuple(dict.fromkeys((*position.players, *STOCK_NAMES)))[:seats]
    rules = replace(position.rules, extra_cards=0)
    size, hands = rules.hand_size(len(players)), (*position.hands, *[()] * len(players))
    hands = tuple((*hand, *[Held()] * size)[:size] for hand in hands[: len(players)])
    return replace(position, players=players, rules=rules, hands=hands)


def _in_variant(position: TypedPosition, name: str) -> TypedPosition:
    """It keeps what the other variant has too."""
    rules = replace(position.rules, variant=name)
    variant = rules.parsed_variant
    words = cards_by_word(variant)

    def kept(held: Held) -> Held:
        told = tuple(word for word in held.told if word.removeprefix(NOT) in words)
        return Held(held.card if held.card in variant.faces else None, told)

    stacks = zip((*position.stacks, *[()] * len(variant.suits)), variant.routes, strict=False)
    return replace(
        position,
        rules=rules,
        suit_names=(),
        stacks=tuple(
            stack if any(route[: len(stack)] == stack for route in routes) else ()
            for stack, routes in stacks
        ),
        discards=tuple(card for card in position.discards if card in variant.faces),
        hands=tuple(tuple(map(kept, hand)) for hand in position.hands),
        deck=(),
    )
