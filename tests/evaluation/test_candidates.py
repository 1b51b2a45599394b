"""The one list of a turn's moves: `Review.evaluate`, its columns in `turns`, and `analyse`."""

import json
from dataclasses import replace

import polars as pl
import pytest

import hanabi_logs as hl
from hanabi_logs.bots.simulation import simulate
from hanabi_logs.conventions.model.correction import PLAIN, Correction
from hanabi_logs.engine import Replay
from hanabi_logs.evaluation.network import HABIT_WEIGHTS_FILE, WEIGHTS_FILE
from hanabi_logs.review import Settings, review_game
from hanabi_logs.review.other_clues import other_clues
from hanabi_logs.review.valued_moves import mover_in, valued_moves
from tests.board.games import with_other_hidden_cards
from tests.building import with_moves
from tests.command_line import run
from tests.conventions.scenes import Scene
from tests.evaluation.endings import PROFILE, reviewed

HANDS = ("y4 b4 g4 p4 y3", "r1 g3 y3 p3 b3", "g5 r2 b4 y4 p4")
MOVE = ("action", "target", "value")
TYPED = """\
Alice holds y4 b4 g4 p4 y3
Bob holds r1 g3 y3 p3 b3
Cathy holds g5 r2 b4 y4 p4
Alice clues Bob 1
"""


def review_of(game, conventions=PROFILE):
    return hl.Game(Replay(game)).review(conventions)


@pytest.fixture(scope="module")
def game():
    return simulate(PROFILE, games=1, seed=4, slips=0.05)[0]


@pytest.fixture(scope="module")
def review(game):
    return review_of(game)


@pytest.mark.parametrize("turn", [1, 17, 40, 55])
def test_there_is_a_row_for_each_legal_move_and_the_turns_table_agrees(game, review, turn):
    moves, row = review.evaluate(turn), review.table("turns").row(turn, named=True)
    assert moves.columns == [*MOVE, "expected_score", "error", "loss", "meaning", "played"]
    assert len(moves) == len(Replay(game).states[turn - 1].legal_moves())
    assert moves["loss"].is_sorted()
    assert moves["loss"][0] == 0 < moves["loss"][-1]
    assert (moves["expected_score"] + moves["loss"]).round(2).n_unique() == 1
    made = moves.filter("played").row(named=True)
    assert [made[column] for column in MOVE] == [row[column] for column in MOVE]
    assert row["loss"] in (made["loss"], None)
    assert row["best_move"] in (moves.select(MOVE).row(0, named=True), None)
    for top in row["top_moves"] or ():
        assert top in moves.select(*MOVE, "loss", "meaning").to_dicts()


def test_most_moves_have_a_loss_and_the_others_say_why(review):
    turns = review.table("turns").filter(pl.col("turn") > 0)
    assert turns["loss"].count() > 0.8 * len(turns)
    assert (turns["loss"].is_null() == turns["no_loss"].is_not_null()).all()


@pytest.mark.parametrize("turn", [9, 33, 52])
def test_later_moves_and_the_order_of_the_deck_change_no_figure(game, review, turn):
    cut = with_moves(game, game.moves[: turn - 1])
    drawn = len(game.deck) - Replay(cut).final.deck_size
    cut = replace(cut, deck=game.deck[:drawn] + game.deck[: drawn - 1 : -1])
    to_come = review_of(cut).evaluate(turn)
    assert not to_come["played"].any()
    assert to_come.drop("played").equals(review.evaluate(turn).drop("played"))


def test_the_movers_own_cards_change_nothing():
    game = Scene(PROFILE, *HANDS).replay.game
    other = with_other_hidden_cards(game, 0)
    assert game.deck != other.deck
    assert review_of(game).evaluate(1).equals(review_of(other).evaluate(1))


def test_a_lie_and_a_blind_guess_are_worth_less_than_a_true_clue():
    scene = Scene(PROFILE, *HANDS)
    losses = {one.move: one.loss for one in valued_moves(reviewed(scene), 1)}
    true, lie, guess = (losses[scene.move(words)] for words in ("Bob 1", "Bob green", "play 3"))
    assert true + 0.2 < min(lie, guess)
    clues = other_clues(reviewed(scene.then("Bob 1")), 1)
    assert all(clue.loss == losses[clue.move] for clue in clues)


def test_a_correction_holds_for_the_games_own_move_and_for_no_other():
    scene = Scene(PROFILE, *HANDS)
    other_line = scene.state.apply(scene.move("Bob blue"))
    scene = scene.then("Bob green", "Cathy 5")
    ours, theirs = reviewed(scene), reviewed(scene, corrections=(Correction(1, PLAIN),))

    def best(state):
        return [mover_in(review, state).candidates.best.expected_score for review in (ours, theirs)]

    as_read, as_corrected = best(scene.state)
    assert as_read != as_corrected
    assert len(set(best(other_line))) == 1
    assert theirs.turns[1].loss is None


def test_a_blind_play_that_we_cannot_explain_gets_no_loss():
    turns = reviewed(Scene(PROFILE, *HANDS).then("Cathy 5", "play 1")).turns
    assert (turns[2].loss, turns[2].advice) == (None, None)
    assert turns[2].no_loss in ("unknown_move", "misread_position")


def test_a_save_that_the_team_shows_was_not_needed_is_not_missed():
    """Bob discards around his red 5, so he held it to be moved."""
    hands = "y4 b4 g4 p4 y3", "g3 y3 p3 b3 r5", "g1 r2 b4 y4 p4"
    shown, lost = (Scene(PROFILE, *hands).then("Cathy 1", f"discard {slot}") for slot in (4, 5))
    assert reviewed(lost).turns[1].loss > 0
    turn = reviewed(shown).turns[1]
    assert (turn.loss, turn.best_move, turn.no_loss) == (None, None, "misread_position")


def test_without_conventions_the_moves_are_listed_with_no_values(game):
    moves = review_of(game, "none").evaluate(3)
    assert moves["played"].sum() == 1
    assert moves["loss"].count() == moves["expected_score"].count() == 0


@pytest.mark.parametrize("past_the_end", [-100, 1])
def test_a_turn_that_the_game_does_not_have_is_refused(game, review, past_the_end):
    with pytest.raises(hl.HanabiLogsError, match=f"turns 1 to {game.turns}"):
        review.evaluate(game.turns + past_the_end)


def test_the_weights_are_small():
    assert WEIGHTS_FILE.stat().st_size + HABIT_WEIGHTS_FILE.stat().st_size < 2_000_000


@pytest.fixture
def typed(tmp_path):
    (path := tmp_path / "game.txt").write_text(TYPED)
    return path


def test_analyse_values_the_turn_to_come(typed):
    result = json.loads(run("analyse", typed, "--json", "--conventions", PROFILE).stdout)
    assert (result["turn"], result["player"]) == (2, "Bob")
    assert result["moves"] == hl.read_game(typed).review(PROFILE).evaluate(2).to_dicts()


def test_analyse_shows_the_move_made_and_not_the_movers_cards(typed):
    text = run("analyse", typed, "--turn", 1, "--conventions", PROFILE).stdout
    assert "clue Bob 1 (the move made)" in text
    assert "A play clue: Bob's red 1" in text
    assert "y3" in text
    assert "g4" not in text


def test_analyse_names_the_turns_that_a_game_has(typed):
    refused = run("analyse", typed, "--turn", 9)
    assert refused.returncode == 1
    assert "game.txt" in refused.stderr
    assert "turns 1 to 2" in refused.stderr


@pytest.mark.parametrize(
    ("players", "variant", "is_advised"),
    [(2, "No Variant", True), (5, "No Variant", False), (2, "Rainbow (6 Suits)", False)],
)
def test_early_advice_is_given_only_where_it_was_shown_to_gain(players, variant, is_advised):
    (game,) = simulate("hgroup-5", games=1, players=players, variant=variant, seed=4, slips=0.15)
    replay = Replay(game)
    turns = review_game(replay, Settings(conventions="hgroup-5")).turns[1:]
    early = [t for t, state in zip(turns, replay.states, strict=False) if state.deck_size > 8]
    assert any((turn.loss or 0) >= 0.15 for turn in early)
    assert any(turn.advice for turn in early) == is_advised
