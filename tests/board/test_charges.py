from dataclasses import replace

from hanabi_logs.engine import Replay
from hanabi_logs.review import Settings, review_game
from hanabi_logs.rules import End, Move, Stop
from hanabi_logs.views.charges import charges_of
from hanabi_logs.views.review_text import review_text
from tests.board.games import cut_at, reviewed, struck_out, thrown_five
from tests.building import build_game


def flat(text):
    return " ".join(text.split())


def test_the_terminal_puts_the_cost_on_the_cause_with_its_position_and_link():
    hands = "r1 y1 g1 b1 p1", "r5 r2 y2 g2 b2"
    draws = "p2 r3 y3 g3 b3 p3 r4 y4 g4 b4 p4 y5 g5 b5 p5"
    moves = [Move.rank_clue(1, 2), Move.rank_clue(0, 1), Move.play(0), Move.discard(5)]
    game = build_game(*hands, draws=draws, moves=moves)
    text = flat(review_text(review_game(Replay(game), Settings(conventions="hgroup-1"))))
    cause, effect = text.split(" consequence ")
    assert "-1 mistake Turn " in cause
    assert "This lost 1 point. The cause was Alice's" in effect
    assert "Stacks r1 y- g- b- p-; clues 6, strikes 0, deck 39" in effect
    assert "> Bob b2* g2* y2* r2* r5 https://hanab.live/" in effect
    assert "#4 " in effect


def test_a_stop_stands_apart_from_what_the_play_lost():
    text = flat(review_text(reviewed(replace(cut_at(thrown_five(), 2), stop=Stop(End.VOTE)))))
    played, apart = text.split("Apart from the play")
    assert "Where the play lost 1 point -1 " in played
    assert apart.startswith(" -24 stopped")


def test_a_strike_outs_forfeit_is_one_row_and_the_stored_points_still_add_up():
    review = reviewed(struck_out())
    *strikes, forfeit = charges_of(review)
    assert [(c.charged, c.led_to_strikeout) for c in strikes] == [(0, True)] * 3
    assert (forfeit.charged, forfeit.is_apart) == (25, True)
    assert round(sum(finding.points for finding in review.findings)) == 25
    assert "8.3" not in review_text(review).split("Apart")[0]


def test_a_quick_review_has_no_forfeit():
    review = review_game(Replay(struck_out()), replace(Settings(), quick=True))
    assert not any(charge.is_apart for charge in charges_of(review))
