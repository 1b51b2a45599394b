"""Readies the engine and the charts in the background, so that their first use is quick."""

import gc
import random
from dataclasses import replace
from functools import cache
from threading import Event, Thread

from hanabi_logs.engine import Replay, State
from hanabi_logs.engine.compiling import on_first_compile
from hanabi_logs.review import Settings, review_game
from hanabi_logs.rules import STOCK_NAMES, Game, Rules, pack_moves, parse_variant, seeded_deck
from hanabi_logs.views.board import reviewed_game

compiling = Event()  # set if the kernels were not in the cache


@cache
def warm_up() -> Thread:
    """Start loading, or compiling, the kernels that a review needs. Once for each process."""
    on_first_compile(compiling.set)
    # Daemons, so that Ctrl-C does not wait for the compiler.
    Thread(target=_draw_a_chart, daemon=True).start()
    engine = Thread(target=_review_a_random_game, daemon=True)
    engine.start()
    return engine


def _draw_a_chart() -> None:
    """Altair takes a second to import and to read its schema."""
    import altair as alt

    alt.Chart().mark_bar().to_dict()


def _review_a_random_game() -> None:
    rules = Rules()
    deck = seeded_deck(parse_variant(rules.variant), "warm-up")
    game = Game(players=STOCK_NAMES[:3], rules=rules, deck=deck)
    state, rng = State.deal(game), random.Random(0)
    while not state.is_over:
        state = state.apply(rng.choice(state.legal_moves()))
    played = replace(game, packed_moves=pack_moves([event.move for event in state.events]))
    reviewed_game(review_game(Replay(played), Settings()))
    gc.freeze()  # else each full collection walks all that numba has loaded, for a quarter second
