"""The same move gets the same verdict, whether it is real or imagined, and whatever came of it."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.duty import Duty
from hanabi_logs.conventions.pieces import PIECES
from hanabi_logs.engine import Replay
from hanabi_logs.review import judge as judge_package
from hanabi_logs.review.judge.hearing import hear
from hanabi_logs.review.trials import trial
from tests.building import random_game
from tests.conventions.midgame import Midgame
from tests.conventions.scenes import Scene

ALICE_HAND = "y4 b4 g4 p4 y3"


def test_the_judge_names_no_convention():
    for path in Path(judge_package.__file__).parent.glob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        assert not {n.value for n in nodes if isinstance(n, ast.Constant)} & set(PIECES), path.name
        modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
        assert not [module for module in modules if ".pieces" in module], path.name


def five_on_cathys_chop():
    return Scene("hgroup-1", ALICE_HAND, "b3 r1 g3 y3 p3", "r4 y4 b4 g4 g5").then("Bob red")


def test_a_new_convention_can_excuse_a_move_with_no_change_to_the_judge():
    class PlaysFirst(Convention):
        name, title = "plays_first", "rule that plays come first"

        def excuses(self, duty, before, after):
            return duty is Duty.SAVE and after.sight.last.is_good_play

    scene = five_on_cathys_chop().then("play 2", "discard 5")
    assert scene.ruling(2).verdict == "mistake"
    scene.profile = replace(scene.profile, pieces=(*scene.profile.pieces, PlaysFirst()))
    assert [row for row in scene.rulings() if row[0] == 2 or row[1] == "mistake"] == []


@pytest.mark.parametrize("later", [(), ("discard 5",), ("Alice 3",)])
def test_a_missed_save_is_a_mistake_whether_or_not_the_card_is_lost(later):
    assert five_on_cathys_chop().then("play 2", *later).ruling(2).verdict == "mistake"


@pytest.mark.parametrize("seed", range(3))
def test_a_real_mistake_is_one_when_it_is_imagined(seed):
    hearing = hear(Replay(random_game(seed, 3, lives=9)), "hgroup-5")
    mistakes = [ruling for ruling in hearing.rulings if ruling.verdict == "mistake"]
    assert mistakes
    for ruling in mistakes:
        decision = hearing.case.decisions[ruling.turn]
        assert trial(decision.state, decision.expected, decision.move).verdict == "mistake"
        better = trial(decision.state, decision.expected, ruling.better)
        assert better is None or better.verdict != "mistake"


def test_the_better_clue_does_not_touch_the_same_duplicate():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y5", "b3 r1 r1 y3 p3", "b1 y4 b4 g4 p4")
    clean = {scene.move("Cathy 1"), scene.move("Cathy blue")}
    assert scene.then("Bob red").ruling(1).better in clean


def test_a_basics_team_is_blamed_only_under_its_own_conventions():
    scene = Scene("basics", ALICE_HAND, "b3 g3 y3 p3 r5").then("Bob 5", "discard 5")
    assert (scene.ruling(2).verdict, scene.ruling(2).convention) == ("mistake", "discard_order")


def test_a_hopeless_play_that_nobody_answers_is_no_signal():
    hands = ("-- -- -- -- --", "b4 b3 b3 b4 r5", "-- -- -- -- --")
    scene = Midgame(5, *hands).then("Bob 5", "play 5", "discard 1").guessed()
    assert scene.ruling(2).verdict == "mistake"
    assert "signal" not in scene.text(2)


@pytest.mark.parametrize(("chop", "verdict"), [("g5", "forced"), ("b4", "inaccuracy")])
def test_a_discard_is_a_scream_only_if_a_card_was_at_stake(chop, verdict):
    scene = Midgame(7, "-- -- -- -- --", "r1 b3 b3 -- b5", f"-- -- -- -- {chop}", tokens=1)
    scene.then("Bob red", "discard 5")
    assert scene.ruling(2).verdict == verdict
    assert ("scream" in scene.text(2)) == (verdict == "forced")


def test_a_discard_that_wins_a_clue_nobody_needs_does_not_excuse_a_missed_finesse():
    hands = ("-- -- -- -- --", "r1 b3 b3 b4 b4", "-- r2 -- -- --")
    scene = Midgame(7, *hands, tokens=1).then("Cathy red", "discard 5", "play 2").guessed()
    assert scene.mistakes() == ["missed_finesse"]


def test_a_trick_that_the_team_never_shows_it_knows_is_its_givers_mistake():
    scene = Midgame(16, "b3 -- -- -- --", "b4 b1 -- -- --", "r5 -- -- -- --")
    scene.then("Cathy red", "play 1")
    assert scene.mistakes() == ["unasked_play"]
    assert scene.guessed().rulings() == [
        (1, "mistake", "misleading_clue", 1),
        (2, "consequence", "strike", 1),
    ]
