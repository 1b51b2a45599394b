"""From a position to its text."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from hanabi_logs.formats.notation.position_lines import Label
from hanabi_logs.formats.notation.writer import notation_header, notation_names
from hanabi_logs.formats.position.model import TypedPosition
from hanabi_logs.rules import Identity, Variant


def write_position(position: TypedPosition) -> str:
    """Reading it back gives the same position."""
    variant, names = position.table.variant, notation_names(position.players)
    rules = replace(position.rules, starting_player=0)
    header = notation_header(position.players, rules, position.suit_names).splitlines()
    has_one_way = len(variant.routes[0]) == 1
    on_stacks = (card for stack in position.stacks for card in stack[-1 * has_one_way :])
    parts = {
        Label.STACKS: _cards(variant, on_stacks) or "none",
        Label.DISCARDS: _cards(variant, position.discards) or None,
        Label.CLUES: f"{position.clues:g}",
        Label.STRIKES: position.strikes,
        Label.CARDS_LEFT: position.cards_left,
        Label.TURNS_LEFT: position.turns_left,
        Label.DECK: _cards(variant, position.deck) or None,
        Label.FIRST: names[position.mover],
    }
    counters = (f"{part}: {value}" for part, value in parts.items() if value is not None)
    return "\n".join([*header, *counters, *_hands(position, variant, names)]) + "\n"


def _hands(position: TypedPosition, variant: Variant, names: list[str]) -> Iterator[str]:
    for name, hand in zip(names, position.hands, strict=True):
        yield f"{name} holds {_cards(variant, (held.card for held in hand))}"
    for name, hand in zip(names, position.hands, strict=True):
        for slot, held in enumerate(hand, 1):
            if held.told:
                yield f"{name} knows {slot}: {', '.join(held.told)}"


def _cards(variant: Variant, cards: Iterable[Identity | None]) -> str:
    return " ".join("?" if card is None else variant.short_name(card) for card in cards)
