"""Games for the board's tests."""

import random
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


def with_other_hidden_cards(game, seat):
    """The game, with `seat`'s last hand and the deck shuffled as far as its clues allow."""
    final = Replay(game).final
    hand, deck = final.hands[seat], bytearray(game.deck)
    hidden = [*hand, *range(len(deck) - final.deck_size, len(deck))]
    clues = [event for event in final.events if event.move.is_clue and event.move.target == seat]
    # Not by `clue_sets`, which a variant that hides the clues leaves wide.
    heard = {
        order: [final.touch_set(e.move) for e in clues if order in final.at(e.turn).hands[seat]]
        for order in hidden
    }
    rng = random.Random(game.turns)
    for _ in range(300):
        a, b = rng.choice(hidden), rng.choice(hidden)
        if all(touch >> deck[a] & 1 == touch >> deck[b] & 1 for touch in heard[a] + heard[b]):
            deck[a], deck[b] = deck[b], deck[a]
    return replace(game, deck=bytes(deck))


def cut_at(game, turn):
    return replace(with_moves(game, game.moves[:turn]), stop=None)


def finesse():
    """Alice's red clue to Cathy asks Bob, who is to move, to play his newest card blind."""
    hands = "y4 y3 g4 b4 p4", "g3 b3 p3 y2 r1", "g2 b2 p2 y4 r2"
    return build_game(*hands, moves=[Move.color_clue(2, 0)])


def answered_reverse_finesse():
    """Alice clues Bob's red 2. He waits, and Cathy plays her red 1 blind."""
    hands = "y4 y3 g4 b4 p4", "g4 b3 p3 y4 r2", "b4 b3 p3 g3 r1"
    return build_game(*hands, moves=[Move.color_clue(1, 0), Move.discard(5), Move.play(14)])


BOBS_NEWEST = 9


def two_saved_or_finessed():
    """Alice's 2 saves Cathy's chop, or else asks Bob for his newest card. He discards."""
    hands = "y4 y3 g4 b4 p4", "g4 b3 p3 y4 r1", "r2 b3 p3 g3 b4"
    return build_game(*hands, moves=[Move.rank_clue(2, 2), Move.discard(5)])


def reviewed(game, settings=NO_CONVENTIONS):
    return review_game(Replay(game), settings)


def struck_out():
    """Three spare 2s are misplayed, with every point still within reach."""
    hands = "r2 y2 g1 b1 p1", "g2 r1 y1 b2 p2"
    draws = "r2 y2 g2 r3 y3 g3 b3 p3 r4 y4 g4 b4 p4 r5 y5 g5 b5 p5"
    return build_game(*hands, draws=draws, moves=[Move.play(0), Move.play(5), Move.play(1)])


def on_one_seed():
    """Our game and another team's. After the same clue, Bob discards the red 1 that they play."""
    deal = replace(build_game("g2 g3 g4 b2 b3", "y2 y3 y4 p2 r1"), seed="p2v0s1")
    clue = Move.rank_clue(1, 1)
    ours = with_moves(replace(deal, source_id="1"), [clue, Move.discard(9), Move.rank_clue(1, 2)])
    theirs = with_moves(deal, [clue, Move.play(9), Move.discard(1), Move.rank_clue(0, 2)])
    return ours, replace(theirs, players=("<b>Zed</b>", "Yan"))
