"""Writes the JSON that hanab.live imports today. The site refuses any key that it does not know."""

import re
from dataclasses import replace

import msgspec

from hanabi_logs.formats.site_fitting import JSON_OPTIONS, common_losses, fitted
from hanabi_logs.formats.site_json_writer import log_of, options_of
from hanabi_logs.formats.site_schema import Log
from hanabi_logs.formats.variant_ids import id_of_variant
from hanabi_logs.rules import STOCK_NAMES, Game, pack_moves

_MAX_NAME_BYTES = 15
_NOT_IN_A_NAME = re.compile(r"""[`|~!@#$%^&*()=+\[\]{}\\;:'",<>/?\x00-\x1f\x7f]""")


def write_site_json(game: Game) -> bytes:
    """One line of JSON. Raises if the site would show another game than this one.

    `site_json_losses` lists what it leaves out.
    """
    plain = fitted(_led_by_seat_0(game), JSON_OPTIONS, "the site's JSON")
    plain = replace(plain, warnings=(), reasoning=())
    whole, seats = log_of(plain, 4), len(plain.players)
    options = msgspec.structs.replace(
        options_of(plain, 4),
        variant=None,
        variant_name=None,
        old_rules=None,
        variant_id=id_of_variant(plain.variant.name),
    )
    return msgspec.json.encode(
        Log(
            player_names=_site_names(plain.players),
            deck=whole.deck,
            actions=whole.actions,
            options=options,
            notes=whole.notes and [*whole.notes, *[[]] * seats][:seats],
            seed=whole.seed,
        )
    )


def site_json_losses(game: Game) -> list[str]:
    """What this game has that the site's JSON does not."""
    lost = {
        "the parts of names that the site refuses": _site_names(game.players) != game.players,
        "the seats' numbers (the first to move gets seat 0)": game.rules.starting_player,
        **common_losses(_led_by_seat_0(game), JSON_OPTIONS),
    }
    return [what for what, has in lost.items() if has]


def _site_names(players: tuple[str, ...]) -> tuple[str, ...]:
    """A name that comes out empty, or like an earlier one, gives way to a stock name."""
    cleaned = [_NOT_IN_A_NAME.sub("", name).strip().encode(errors="ignore") for name in players]
    cut = [name[:_MAX_NAME_BYTES].decode(errors="ignore").strip() for name in cleaned]
    spare = (name for name in STOCK_NAMES if name not in cut)
    return tuple(
        name if name and name not in cut[:seat] else next(spare) for seat, name in enumerate(cut)
    )


def _led_by_seat_0(game: Game) -> Game:
    """The same game with the table turned, as the site no longer lets another seat begin."""
    first, seats = game.rules.starting_player, len(game.players)
    if not first:
        return game
    hand = game.rules.hand_size(seats)
    orders = list(range(len(game.deck)))
    orders[: seats * hand] = orders[first * hand : seats * hand] + orders[: first * hand]
    moves = (
        move._replace(
            target=(move.target - first) % seats if move.is_clue else orders.index(move.target)
        )
        for move in game.moves
    )
    rows = [dict(enumerate(row)) for row in (*game.notes, *[()] * seats)[:seats]]
    notes = [tuple(row.get(order, "") for order in orders) for row in rows if game.notes]
    stop = game.stop
    if stop and stop.seat is not None:
        stop = stop._replace(seat=(stop.seat - first) % seats)
    return replace(
        game,
        players=game.players[first:] + game.players[:first],
        rules=replace(game.rules, starting_player=0),
        deck=bytes(game.deck[order] for order in orders),
        unknown=frozenset(map(orders.index, game.unknown)),
        packed_moves=pack_moves(moves),
        stop=stop,
        notes=tuple(notes[first:] + notes[:first]),
    )
