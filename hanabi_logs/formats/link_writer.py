"""Writes hanab.live's replay links, in their newest form."""

from hanabi_logs.formats.links import DIGITS, OPTION_BITS, SITE
from hanabi_logs.formats.site_fitting import LINK_OPTIONS, common_losses, fitted
from hanabi_logs.formats.site_json_writer import options_of
from hanabi_logs.formats.site_schema import STOPPED
from hanabi_logs.formats.variant_ids import id_of_variant
from hanabi_logs.rules import STOCK_NAMES, Game

_GROUP = 20  # characters between two hyphens
_NOBODY = 0


def replay_link(game: Game) -> str:
    """A downloaded game's own page, which has its names and notes; else as `write_link`."""
    # The first release's dashboard stored no server, but named the site as a download's source.
    was_downloaded = f"https://{game.source}" == SITE and (game.source_id or "").isdecimal()
    server = game.server or (SITE if was_downloaded else None)
    return f"{server}/replay/{game.source_id}" if server else write_link(game)


def write_link(game: Game) -> str:
    """An address that holds the game. Raises if it would show another game than this one.

    `link_losses` lists what the link leaves out.
    """
    variant_id = id_of_variant(game.variant.name)
    plain = fitted(game, LINK_OPTIONS, "a link")
    text = f"{_deck_field(plain)},{_moves_field(plain)},{variant_id}"
    grouped = "-".join(text[at : at + _GROUP] for at in range(0, len(text), _GROUP))
    options = options_of(plain)
    bits = sum(getattr(options, name) << bit for bit, name in enumerate(OPTION_BITS))
    return f"{SITE}/replay-json/{grouped},{plain.seed or ''}{f',{bits}' if bits else ''}"


def link_losses(game: Game) -> list[str]:
    """What this game has that its link does not."""
    lost = {
        "names": game.players != STOCK_NAMES[: len(game.players)],
        "notes": game.notes,
        "clocks": game.clock,
        **common_losses(game, LINK_OPTIONS),
    }
    return [what for what, has in lost.items() if has]


def _deck_field(game: Game) -> str:
    cards = [game.variant.faces[card] for card in game.deck]
    low, high = min(game.variant.ranks), max(game.variant.ranks)
    deck = "".join(DIGITS[suit * (high - low + 1) + rank - low] for suit, rank in cards)
    return f"{len(game.players)}{low}{high}{deck}"


def _moves_field(game: Game) -> str:
    """Two digits a move: its type with its value, and its target. Both count from 1."""
    steps = [
        (move.kind.value, move.value + 1 if move.is_clue else 0, move.target + 1)
        for move in game.moves
    ]
    if stop := game.stop:
        steps.append((STOPPED, stop.end.value, _NOBODY if stop.seat is None else stop.seat + 1))
    types = [kind for kind, _, _ in steps]
    first, last = min(types, default=0), max(types, default=0)
    return f"{first}{last}" + "".join(
        DIGITS[value * (last - first + 1) + kind - first] + DIGITS[target]
        for kind, value, target in steps
    )
