import msgspec
import polars as pl
import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.engine.words import move_name
from hanabi_logs.library.puzzles import FindingPlace
from hanabi_logs.review import Settings
from hanabi_logs.rules import Move
from hanabi_logs.views.board.practice import Mistake, answer_to, puzzle_of
from hanabi_logs.workflows.drill import PUZZLES_BETWEEN, Drill
from tests.board.games import (
    NO_CONVENTIONS,
    OPENING,
    cut_at,
    finesse,
    reviewed,
    thrown_five,
    with_other_hidden_cards,
)
from tests.building import build_game, random_game, with_moves

H_GROUP = Settings(conventions="hgroup-1")


@pytest.fixture(scope="module")
def mistake():
    review = reviewed(thrown_five())
    (finding,) = review.findings
    return Mistake(review.replay, finding.turn, finding.better_move, finding.text, "none")


def grades(game, made, better, settings=H_GROUP):
    """By its name, the grade of every move after the game's last."""
    before = Replay(game).final
    replay = Replay(with_moves(game, [*game.moves, made]))
    mistake = Mistake(replay, before.turn + 1, better, "", "")
    return {
        move_name(before, move): answer_to(mistake, move, settings).grade
        for move in before.legal_moves()
    }


@pytest.mark.parametrize("variant", ["No Variant", "Duck (5 Suits)"])
def test_a_puzzle_is_the_same_whatever_the_hidden_cards_and_the_answer(variant):
    replay = Replay(random_game(4, variant=variant))
    before = replay.states[20]
    hand = before.hands[before.to_move]
    changed = with_other_hidden_cards(cut_at(replay.game, 20), before.to_move)
    assert any(changed.deck[order] != replay.game.deck[order] for order in hand)
    one = puzzle_of(Mistake(replay, 21, Move.play(hand[0]), "this", "none"))
    other = Mistake(Replay(changed), 21, Move.play(hand[1]), "that", "none")
    assert msgspec.json.encode(one) == msgspec.json.encode(puzzle_of(other))
    assert {choice.move for choice in one.frames[-1].choices} == set(before.legal_moves())


@pytest.mark.parametrize("settings", [H_GROUP, NO_CONVENTIONS])
def test_no_grade_changes_with_the_movers_cards_or_the_deck(settings):
    game, moves = finesse(), (Move.discard(5), Move.play(9))
    other = with_other_hidden_cards(game, 1)
    assert other.deck[5:10] != game.deck[5:10]
    assert grades(game, *moves, settings) == grades(other, *moves, settings)


def test_the_finessed_card_is_not_to_be_discarded():
    grade = grades(finesse(), Move.discard(5), Move.play(9))["discard slot 1"]
    assert grade.solved is False
    assert "a mistake: discarding the wrong card" in grade.remark


def test_a_blind_play_that_happens_to_work_solves_nothing():
    game = build_game("r1 y1 g1 b1 p1", "r5 r2 y2 g2 b1", moves=OPENING[:1])
    grade = grades(game, OPENING[1], Move.rank_clue(0, 1), NO_CONVENTIONS)["play slot 1"]
    assert grade.solved is False
    assert "its chance of playing was 25%" in grade.remark


def test_the_answer_says_what_a_move_would_have_lost(mistake):
    yours = answer_to(mistake, Move.play(OPENING[1].target), NO_CONVENTIONS).options[0]
    assert yours.outcome == "misplays the only red 5, so the maximum score falls to 24"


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
    assert "chance of playing was 0%" in answer.grade.remark


def test_a_blind_play_is_not_accepted(mistake):
    assert not answer_to(mistake, Move.play(9), NO_CONVENTIONS).grade.solved


def test_either_clue_that_saves_the_card_solves_a_missed_save_and_no_other():
    game = build_game("y3 y4 g3 b3 p3", "k4 g2 b2 y2 p2", variant="Black (6 Suits)")
    graded = grades(game, made=Move.rank_clue(1, 2), better=Move.color_clue(1, 5))
    assert graded["clue Bob 4"].solved
    assert not graded["clue Bob yellow"].solved


def test_a_drill_goes_through_each_puzzle_once(mistake):
    places = [FindingPlace("a", 2, "strike"), FindingPlace("b", 7, "strike")]
    mistakes, drill = pl.DataFrame(places), Drill()
    assert drill.pick(mistakes) == places[0]
    drill.record(answer_to(mistake, mistake.better_move, NO_CONVENTIONS))
    assert drill.pick(mistakes) == places[0]
    assert drill.tally(mistakes) == "1 of 1 solved · 1 to go"
    drill.move_on()
    assert (drill.pick(mistakes), drill.answer) == (places[1], None)
    drill.move_on()
    assert drill.pick(mistakes) is None


def test_a_failed_puzzle_comes_first_and_comes_back_and_a_solved_one_stays_out(mistake):
    solved, *new, failed = (
        FindingPlace("a", turn, "strike") for turn in range(PUZZLES_BETWEEN + 3)
    )
    mistakes, drill = pl.DataFrame([solved, *new, failed]), Drill({solved: True, failed: False})
    assert drill.tally(mistakes) == f"{len(new)} to go · 1 to try again · 1 solved in all"
    right, wrong = (
        answer_to(mistake, move, NO_CONVENTIONS) for move in (mistake.better_move, OPENING[1])
    )
    shown = []
    while place := drill.pick(mistakes):
        drill.record(right if shown else wrong)
        drill.move_on()
        shown.append(place)
    assert shown == [failed, *new[:PUZZLES_BETWEEN], failed, new[-1]]
