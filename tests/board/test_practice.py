import random
from dataclasses import replace

import msgspec
import polars as pl
import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.review import Settings
from hanabi_logs.rules import Move
from hanabi_logs.views.board.drill import Drill, Place
from hanabi_logs.views.board.grading import grade_of
from hanabi_logs.views.board.practice import Mistake, answer_to, puzzle_of
from tests.board.games import NO_CONVENTIONS, OPENING, reviewed, thrown_five
from tests.building import build_game, random_game, with_moves


@pytest.fixture(scope="module")
def mistake():
    review = reviewed(thrown_five())
    (finding,) = review.findings
    return Mistake(review.replay, finding.turn, finding.better_move, finding.text, "none")


def test_a_puzzle_is_the_same_whatever_the_hidden_cards_and_the_answer():
    replay = Replay(random_game(4))
    before = replay.states[20]
    game = with_moves(replay.game, replay.game.moves[:20])
    hand = before.hands[before.to_move]
    hidden = [*hand, *range(len(game.deck) - before.deck_size, len(game.deck))]
    rng, deck = random.Random(0), bytearray(game.deck)
    for _ in range(300):
        a, b = rng.sample(hidden, 2)
        if before.clue_sets[a] >> deck[b] & 1 and before.clue_sets[b] >> deck[a] & 1:
            deck[a], deck[b] = deck[b], deck[a]
    assert any(deck[order] != game.deck[order] for order in hand)
    one = puzzle_of(Mistake(replay, 21, Move.play(hand[0]), "this", "none"))
    other = Mistake(Replay(replace(game, deck=bytes(deck))), 21, Move.play(hand[1]), "that", "none")
    assert msgspec.json.encode(one) == msgspec.json.encode(puzzle_of(other))
    assert {choice.move for choice in one.frames[-1].choices} == set(before.legal_moves())


def test_the_reviews_move_solves_it(mistake):
    answer = answer_to(mistake, mistake.better_move, NO_CONVENTIONS)
    assert answer.grade.solved
    assert [option.best for option in answer.options] == ["25", "25", "24"]
    assert None not in answer.cards


def test_the_games_move_does_not(mistake):
    answer = answer_to(mistake, OPENING[1], NO_CONVENTIONS)
    assert (answer.grade.solved, answer.grade.heading) == (
        False,
        "That is the mistake that was made",
    )


def test_another_sound_move_is_accepted(mistake):
    answer = answer_to(mistake, Move.rank_clue(0, 1), NO_CONVENTIONS)
    assert (answer.grade.solved, answer.grade.heading) == (True, "No fault found")


def test_another_mistake_is_explained(mistake):
    answer = answer_to(mistake, Move.play(OPENING[1].target), NO_CONVENTIONS)
    assert answer.grade.solved is False
    assert "red 5" in answer.grade.remark


def test_a_blind_play_is_not_accepted(mistake):
    assert not answer_to(mistake, Move.play(9), NO_CONVENTIONS).grade.solved


def test_either_clue_that_saves_the_card_solves_a_missed_save_and_no_other():
    game = build_game(
        "y3 y4 g3 b3 p3",
        "k4 g2 b2 y1 p2",
        moves=[Move.rank_clue(1, 1), Move.discard(5)],
        variant="Black (6 Suits)",
    )
    replay, settings = Replay(game), Settings(conventions="hgroup-1")
    black, four, yellow = Move.color_clue(1, 5), Move.rank_clue(1, 4), Move.color_clue(1, 1)
    assert grade_of(replay, 1, four, black, settings).solved
    assert not grade_of(replay, 1, yellow, black, settings).solved


def test_a_drill_goes_through_each_puzzle_once(mistake):
    places = [Place("a", 2, "strike"), Place("b", 7, "strike")]
    mistakes, drill = pl.DataFrame(places), Drill()
    assert drill.pick(mistakes) == places[0]
    drill.record(answer_to(mistake, mistake.better_move, NO_CONVENTIONS))
    assert drill.pick(mistakes) == places[0]
    assert drill.tally(mistakes) == "1 of 1 solved · 1 to go"
    drill.move_on()
    assert (drill.pick(mistakes), drill.answer) == (places[1], None)
    drill.move_on()
    assert drill.pick(mistakes) is None
