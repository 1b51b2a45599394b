"""Positions in which the obvious culprit is the wrong one, or nobody can be told to be."""

from hanabi_logs.engine import Replay
from hanabi_logs.formats import read_path
from hanabi_logs.review import Settings, review_game
from hanabi_logs.review.judge.hearing import hear
from tests.conventions.scenes import Scene
from tests.reference_data import reference_path

ALICE_HAND = "y4 b4 g4 p4 y3"


def test_a_dispute_over_the_focus_blames_nobody_until_the_team_shows_its_rule():
    def scene():
        return Scene("hgroup-1", "y4 b4 g4 p4 y5", "r3 b3 g3 p3 r1", "g3 y4 b4 p4 g1")

    alone = scene().then("Bob red", "play 1")
    assert alone.ruling(2).verdict == "mistake"
    assert alone.guessed().ruling(2).verdict == "unclassified"
    shown = scene().then("Cathy green", "Alice 5", "play 5", "Bob red", "play 1")
    assert shown.guessed().ruling(5).verdict == "mistake"


def test_nor_is_the_giver_blamed_in_such_a_dispute():
    scene = Scene("hgroup-1", ALICE_HAND, "r1 b3 g3 p3 r3").then("Bob red", "play 5")
    assert scene.ruling(1).verdict == "mistake"
    assert [r.verdict for r in scene.guessed().hearing.rulings] == ["unclassified", "consequence"]


def test_a_chop_move_that_we_only_guess_at_blames_nobody_for_the_focus():
    scene = Scene("hgroup-4", ALICE_HAND, "r1 b3 g3 p5 r3", "b1 y4 b4 g4 p4")
    scene.then("Cathy 1", "Cathy blue", "discard 5", "Bob 5", "Cathy 1", "Bob red", "discard 5")
    assert scene.then("play 5").ruling(8).verdict == "mistake"
    assert "which card was the next discard" in scene.guessed().text(8)


def test_a_saved_card_played_on_a_later_clue_is_a_misreading_of_that_clue():
    scene = Scene("hgroup-1", ALICE_HAND, "r1 b3 g3 p3 r2")
    ruling = scene.then("Bob 2", "Alice 3", "Bob red", "play 5").ruling(4)
    assert ruling.kind == "wrong_card"
    assert "turn 3" in scene.text(4)


def test_a_receiver_is_not_blamed_once_the_blind_play_has_been_put_off():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y5", "r1 g3 y3 p3 b3", "y4 r2 b4 g4 p4")
    assert scene.then("Cathy red", "Alice 5", "play 2").ruling(3).verdict == "gamble"


def test_a_true_finesse_that_its_holder_could_read_otherwise_is_no_mistake():
    scene = Scene("hgroup-2", "y4 b4 g4 p4 y5", "r1 g3 y3 p3 b3", "r1 r2 b4 g4 p4")
    scene.then("Cathy 2", "discard 5", "play 2")
    assert [turn for turn, verdict, _, _ in scene.rulings() if verdict == "mistake"] == [3]


def test_a_wild_play_is_traced_to_the_latest_false_clue():
    scene = Scene("hgroup-1", "y4 b4 g4 p4", "b3 r3 g3 y3", "y4 r4 b3 g3", "g2 b4 y2 p5")
    scene.then("Bob 3", "Cathy 4", "play 3")
    assert scene.ruling(3).cause_turn == 2


def test_a_card_to_play_would_have_kept_two_last_copies_for_a_turn():
    scene = Scene(
        "hgroup-1", ALICE_HAND, "b3 r1 g3 y3 p3", "b1 y4 b4 k4 g5", variant="Black (6 Suits)"
    )
    delay = {scene.move("Cathy 1"), scene.move("Cathy blue")}
    ruling = scene.then("Bob red", "play 2", "discard 5").ruling(2)
    assert (ruling.verdict, ruling.kind) == ("mistake", "missed_save")
    assert ruling.better in delay
    assert "gets the blue 1 played" in scene.text(2)


def test_two_last_copies_in_a_row_are_not_forced_if_two_teammates_had_clues():
    hands = (ALICE_HAND, "b3 r1 g3 y3 p3", "r4 y4 b4 k4 g5")
    scene = Scene("hgroup-1", *hands, variant="Black (6 Suits)")
    save = scene.move("Cathy 5")
    scene.then("Bob red", "Cathy 5", "discard 4")
    assert scene.rulings() == [
        (1, "inaccuracy", "missed_save", 1),
        (3, "consequence", "last_copy_lost", 1),
    ]
    assert scene.ruling(1).better == save


def test_saving_a_two_is_no_excuse_for_losing_a_five():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y2", "b3 r1 g3 y3 p3", "r4 y4 b4 g4 g5")
    scene.then("Bob red", "Alice 2", "discard 5")
    assert scene.rulings()[0] == (2, "mistake", "missed_save", 2)


def test_a_save_by_a_higher_convention_is_not_a_missed_save():
    def scene(profile):
        scene = Scene(profile, "y3 b3 g3 p5 r3", "r1 y4 b4 g5 k4", variant="Black (6 Suits)")
        return scene.then("Bob red", "play 1", "discard 5", "Alice 5", "Bob 5", "discard 5")

    assert scene("hgroup-1").ruling(5).verdict == "mistake"
    assert 5 not in [turn for turn, *_ in scene("hgroup-25").guessed().rulings()]


def test_a_lone_two_is_owed_a_save_even_by_the_holder_of_its_twin():
    scene = Scene("hgroup-1", "y4 b4 g4 r2 p5", "b3 g3 y3 r2 y5")
    scene.then("Bob 5", "Alice 5", "discard 4", "discard 4")
    assert scene.rulings() == [
        (3, "mistake", "missed_save", 3),
        (4, "consequence", "last_copy_lost", 3),
    ]


def test_a_twin_lost_while_out_of_clues_is_luck():
    scene = Scene("hgroup-1", "y4 b4 g4 r4 p5", "b3 g3 y3 r4 y5", clue_tokens=2)
    assert scene.then("Bob 5", "Alice 5", "discard 4", "discard 4").ruling(4).verdict == "luck"


def test_a_bad_touch_is_forced_if_every_save_would_make_one():
    scene = Scene("hgroup-1", ALICE_HAND, "r2 b3 g3 y3 r2").then("Bob 2")
    assert scene.clue(1).verdict == "forced"


def test_one_overlooked_card_is_one_mistake():
    scene = Scene("hgroup-1", ALICE_HAND, "r1 b3 g3 y3 p3", draws="g4")
    scene.then("Bob 1", "discard 5", "Bob red", "discard 5")
    assert [row for row in scene.rulings() if row[1] == "mistake"] == [
        (2, "mistake", "missed_play", 2)
    ]


def test_a_clued_card_may_be_handed_over_to_a_teammates_newest_card():
    scene = Scene("hgroup-1", ALICE_HAND, "b3 g3 y3 p3 r1", "r1 y4 b4 g4 p4")
    assert scene.then("Bob 1", "discard 5").guessed().rulings() == []
    assert scene.ruling(2).verdict == "mistake"


def test_a_card_touched_by_a_clue_without_a_reading_may_be_let_go():
    scene = Scene("bga", ALICE_HAND, "b3 g3 y3 p3 r4").then("Bob 4", "discard 5")
    assert 2 not in [turn for turn, *_ in scene.guessed().rulings()]


def test_a_mistake_says_what_the_better_clue_gains():
    scene = Scene("hgroup-1", ALICE_HAND, "b3 r3 g3 y3 p5").then("Bob red", "play 2")
    assert scene.text(1).endswith("Better: clue Bob 5, which saves the purple 5.")
    assert scene.text(2) == (
        "Bob misplayed the red 3 from slot 2. By the conventions, Alice's red clue to Bob on "
        "turn 1 meant 'play this card', so Bob took it for the red 1."
    )


def test_a_blind_play_may_wait_for_a_discard_that_wins_back_a_needed_clue():
    hands = ("y4 b4 g4 p4 y5", "r1 g3 y3 p3 b3", "y4 r2 b4 g4 p4")
    scene = Scene("hgroup-1", *hands, clue_tokens=1).then("Cathy red", "discard 5", "play 2")
    assert scene.ruling(2).verdict == "forced"


def test_playing_a_save_with_no_clue_and_no_discard_to_spare_is_a_gamble():
    game = list(read_path(reference_path("real") / "hanab-live.jsonl"))[79]
    ruling = next(one for one in hear(Replay(game)).rulings if one.turn == 44)
    assert (ruling.verdict, ruling.evidence.chance) == ("gamble", 0.5)


def test_known_trash_misplayed_early_with_no_reaction_is_no_signal():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 r1", "b3 g3 y3 p3 r1", "y2 b2 g2 p2 r4")
    scene.then("Bob red", "Alice red", "Bob 1", "play 5", "Cathy 4", "Alice 4")
    ruling = scene.then("Cathy 2", "play 5").guessed().ruling(8)
    assert (ruling.verdict, ruling.kind) == ("mistake", "unasked_play")


def test_a_blind_play_after_a_true_finesse_is_not_laid_on_an_older_false_clue():
    game = list(read_path(reference_path("real/hanab-live.jsonl")))[70]
    findings = {f.turn: f for f in review_game(Replay(game), Settings()).findings}
    assert (findings[17].verdict, findings[17].cause_turn) == ("mistake", 17)


def test_a_finesse_put_off_for_a_known_play_is_behind_the_receivers_strike():
    scene = Scene("hgroup-1", ALICE_HAND, "r1 g3 y3 p3 b1", "y4 r2 b4 g4 p5")
    scene.then("Bob blue", "Cathy 5", "Alice 3", "Cathy red", "play 5", "play 2")
    rulings = {r.turn: (r.verdict, r.cause_turn) for r in scene.guessed().hearing.rulings}
    assert (rulings[5], rulings[6]) == (("mistake", 5), ("consequence", 5))
