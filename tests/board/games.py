"""Games for the board's tests."""

from dataclasses import replace

from hanabi_logs.engine import Replay, State
from hanabi_logs.hindsight import best_from
from hanabi_logs.review import Settings, review_game
from hanabi_logs.rules import Move
from tests.building import build_game, with_moves

ODD_NAMES = ("<img src=x onerror=alert(1)>", "**Bob** </script><b>&amp;")
ODD_NOTE = "<script>alert(2)</script> [link](x)"
NO_CONVENTIONS = Settings(conventions="none")

RED_FIVE = 5  # its order: Bob's oldest card
OPENING = (Move.rank_clue(1, 5), Move.discard(RED_FIVE))


def thrown_five(**changes):
    """Bob is told of a 5 and discards it on turn 2. The rest is played perfectly, for 24."""
    game = build_game(
        "r1 y1 g1 b1 p1", "r5 r2 y2 g2 b2", draws="p2 r3 y3 g3 b3 p3 r4 y4 g4 b4 p4 y5 g5 b5 p5"
    )
    rest = best_from(State.deal(game).apply(*OPENING)).line
    return replace(with_moves(game, [*OPENING, *rest]), **changes)


def oddly_named():
    """The same game, with names and a note on the red 5 that look like markup."""
    return thrown_five(players=ODD_NAMES, notes=((), ("",) * RED_FIVE + (ODD_NOTE,)))


def reviewed(game, settings=NO_CONVENTIONS):
    return review_game(Replay(game), settings)
