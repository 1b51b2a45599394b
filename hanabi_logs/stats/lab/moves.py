"""Each move as an action in the sense of reinforcement learning, with the agent who took it."""

import polars as pl

from hanabi_logs.rules import parse_variant
from hanabi_logs.rules.variant_names import with_suit_names
from hanabi_logs.stats.lab.sample import Sample

IS_CLUE = pl.col("kind").str.ends_with("clue")


def moves(sample: Sample) -> pl.LazyFrame:
    """One row per move: `game_id`, the setting, `turn`, `agent`, `kind`, `target`, `action`, and
    `had_token`.

    An action is `play 1` or `discard 1` (the newest slot), `clue red` or `clue 3`. With more than
    two players a clue names its receiver too: `clue red +1` goes to the next seat.
    """
    turns = sample.turns.select(
        *("game_id", "turn", "seat", "target", "value", "slot"),
        kind="action",
        # The row before a move is always the same game's, since turn 0 has a row.
        had_token=pl.col("clue_tokens").shift() >= 1,
    )
    games = sample.games.select("game_id", "variant", "suit_names")
    colors = games.join(_color_names(games), on=["variant", "suit_names"]).select(
        "game_id", "colors"
    )
    joined = turns.join(sample.seats(), on=["game_id", "seat"]).join(colors, on="game_id")
    return joined.with_columns(action=_action()).drop("seat", "value", "slot", "colors")


def _action() -> pl.Expr:
    kind, value, players = pl.col("kind"), pl.col("value"), pl.col("num_players")
    color = pl.col("colors").list.get(value, null_on_oob=True)
    named = pl.when(kind == "color_clue").then(color).otherwise(value.cast(pl.String))
    seats_on = (pl.col("target") - pl.col("seat")) % players
    receiver = pl.when(players > 2).then(pl.format("+{}", seats_on))
    clue = pl.concat_str(pl.lit("clue"), named, receiver, separator=" ", ignore_nulls=True)
    slot = pl.col("slot").cast(pl.String).fill_null("deck")
    return pl.when(IS_CLUE).then(clue).otherwise(pl.format("{} {}", kind, slot))


def _color_names(games: pl.LazyFrame) -> pl.LazyFrame:
    """One row per `variant` and `suit_names`: the `colors` by a clue's value."""
    palettes = games.select("variant", "suit_names").unique().collect()
    variants = [
        with_suit_names(name, tuple(suits)) if suits else parse_variant(name)
        for name, suits in palettes.iter_rows()
    ]
    colors = [[color.lower() for color in variant.clue_colors] for variant in variants]
    return palettes.with_columns(pl.Series("colors", colors, pl.List(pl.String))).lazy()
