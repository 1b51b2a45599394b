"""The table and its cards, from a page's set-up and the cards that its events name."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from hanabi_logs.formats.bga.schema import (
    HIDDEN_RANK,
    BgaCard,
    BgaEvent,
    BgaSetup,
    CardMove,
    cards_in,
    plain_name,
    shaped,
)
from hanabi_logs.formats.pieces import check_names
from hanabi_logs.rules import (
    NO_VARIANT,
    Game,
    Identity,
    MalformedLogError,
    Rules,
    UnsupportedVariantError,
    Variant,
    fill_deck,
    identity_of,
)
from hanabi_logs.rules.game import check_table
from hanabi_logs.rules.options import STANDARD_HAND_SIZE

CARD_EVENTS = ("playCard", "missCard", "discardCard")
CLUE_EVENTS = ("giveColor", "giveValue")
MOVE_EVENTS = (*CARD_EVENTS, *CLUE_EVENTS)

_COLORS = ("Red", "Yellow", "Green", "Blue", "White", "Multicolor")  # the page counts from 1
_OWN_COLOR, _EVERY_COLOR = "6 Suits", "Rainbow (6 Suits)"
_VARIANTS_BY_CARDS = {50: NO_VARIANT, 55: "Black (6 Suits)"}
_CARDS_WITH_SIX_FULL_SUITS = 60


class Deal(NamedTuple):
    game: Game  # before its first move
    orders: dict[int, int]  # by the page's id for each card


def deal_of(setup: dict[str, Any], events: Sequence[BgaEvent], variant: str | None) -> Deal:
    """`variant` says how a sixth suit is clued, where the page does not show it."""
    table = shaped(setup, BgaSetup, "the set-up")
    seats = _seats(table, events)
    players = tuple(plain_name(table.players[player].name) for player in seats)
    check_names(players)
    check_table(Rules(), len(players))
    hands = [cards_in(setup.get(f"hand{player}"), "a hand") for player in seats]
    if len(set(map(len, hands))) > 1:
        raise MalformedLogError("the opening hands differ in size, so the page is not at the deal")
    cards = [
        card for listed in (*hands, cards_in(setup.get("deck"), "the deck")) for card in listed
    ]
    orders = {card.id: order for order, card in enumerate(cards)}
    if len(orders) < len(cards):
        raise MalformedLogError("two cards of the deal have the same id")
    name = _variant(len(cards), events, variant)
    rules = Rules(
        variant=name,
        extra_cards=len(hands[0]) - STANDARD_HAND_SIZE[len(players)],
        empty_clues=True,
    )
    named = _identities(rules.parsed_variant, cards, orders, events)
    deck, unknown = fill_deck(rules.parsed_variant, named)
    if len({deck[order] for order in unknown}) == 1:  # counting leaves no choice
        unknown = frozenset()
    suit_names = _COLORS[: 5 if name in (NO_VARIANT, _EVERY_COLOR) else 6]
    game = Game(players=players, rules=rules, deck=deck, unknown=unknown, suit_names=suit_names)
    return Deal(game, orders)


def revealed_in(event: BgaEvent) -> list[BgaCard]:
    return cards_in(event.arg("cards"), "a revealed hand")


def _seats(table: BgaSetup, events: Sequence[BgaEvent]) -> list[int]:
    """From the one who begins, so that every player's page gives the same game."""
    order = table.playerorder
    if sorted(order) != sorted(table.players):
        raise MalformedLogError("the page's order of play does not list each player once")
    first = [n for n in order if str(n) == str(table.gamestate.active_player)]
    movers = (e.arg("player_name") for e in events if e.type in MOVE_EVENTS)
    mover = next(movers, None)
    first += [n for n in order if table.players[n].name == mover]
    start = order.index(first[0]) if first else 0
    return order[start:] + order[:start]


def _variant(cards: int, events: Sequence[BgaEvent], asked: str | None) -> str:
    if cards in _VARIANTS_BY_CARDS:
        return _VARIANTS_BY_CARDS[cards]
    if cards != _CARDS_WITH_SIX_FULL_SUITS:
        raise UnsupportedVariantError(
            f"the page deals {cards} cards, and only 50, or 55 or 60 with a multicolour suit, "
            "are read. Black Powder has to be typed in"
        )
    if any(e.type == "giveColor" and str(e.arg("color")) == str(len(_COLORS)) for e in events):
        return _OWN_COLOR
    if asked not in (_OWN_COLOR, _EVERY_COLOR):
        raise UnsupportedVariantError(
            "the page does not show how its sixth suit is clued; name the variant with --variant: "
            f"'{_OWN_COLOR}' if by its own colour, '{_EVERY_COLOR}' if by every colour"
        )
    return asked


def _identities(
    variant: Variant, cards: list[BgaCard], orders: dict[int, int], events: Sequence[BgaEvent]
) -> list[Identity | None]:
    """By order. Every card that an event names must agree with the deal."""
    known = [_identity(variant, card) for card in cards]
    for card, turn in _named_cards(events):
        if card.id not in orders:
            raise MalformedLogError(f"the log names card {card.id}, which is not dealt", turn=turn)
        dealt, named = known[orders[card.id]], _identity(variant, card)
        if dealt is None:
            known[orders[card.id]] = named
        elif named is not None and named != dealt:
            raise MalformedLogError(
                f"the log names card {card.id} as the {_name(variant, named)}, "
                f"and it was dealt as the {_name(variant, dealt)}",
                turn=turn,
            )
    for identity, count in Counter(known).items():
        if identity is not None and count > variant.copies[identity]:
            raise MalformedLogError(
                f"the page has {count} of the {_name(variant, identity)}, "
                f"and the game has {variant.copies[identity]}"
            )
    return known


def _named_cards(events: Sequence[BgaEvent]) -> Iterator[tuple[BgaCard, int | None]]:
    """Each with the turn that names it, if a move does."""
    turn = 0
    for event in events:
        turn += event.type in MOVE_EVENTS
        if event.type in CARD_EVENTS:
            move = shaped(event.args, CardMove, f"the move of turn {turn}")
            yield BgaCard(move.card_id, move.color, move.value), turn
        elif event.type == "revealCards":
            yield from ((card, None) for card in revealed_in(event))


def _identity(variant: Variant, card: BgaCard) -> Identity | None:
    if card.rank == HIDDEN_RANK:
        return None
    if not (1 <= card.color <= len(variant.suits) and card.rank in variant.ranks):
        raise UnsupportedVariantError(
            f"card {card.id} has colour {card.color} and rank {card.rank}, which we do not know"
        )
    return identity_of(card.color - 1, card.rank)


def _name(variant: Variant, identity: Identity) -> str:
    suit, rank = variant.faces[identity]
    return f"{_COLORS[suit].lower()} {rank}"
