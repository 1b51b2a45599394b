from tests.conventions.scenes import BOB, CATHY, Scene

ALICE_HAND = "y4 b4 g4 p4 y3"


def with_a_five_on_cathys_chop(profile="hgroup-1", **rules):
    return Scene(profile, ALICE_HAND, "b3 r1 g3 y3 p3", "r4 y4 b4 g4 g5", **rules).then("Bob red")


def test_a_lost_chop_is_charged_to_the_teammate_who_could_save_it():
    scene = with_a_five_on_cathys_chop()
    save = scene.move("Cathy 5")
    scene.then("play 2", "discard 5")
    assert scene.rulings() == [
        (2, "mistake", "missed_save", 2),
        (3, "consequence", "last_copy_lost", 2),
    ]
    ruling = scene.ruling(2)
    assert (ruling.convention, ruling.better) == ("five_save", save)
    assert scene.text(2) == (
        "If Cathy discarded next, the green 5 would be lost. Bob could see that and had 7 clue "
        "tokens, but played the red 1. Better: clue Cathy 5, which saves the green 5."
    )


def test_with_no_token_left_it_is_charged_to_whoever_spent_the_last():
    scene = with_a_five_on_cathys_chop(clue_tokens=1).then("play 2", "discard 5")
    assert scene.rulings()[0] == (1, "mistake", "missed_save", 1)
    assert "spent the last clue" in scene.text(1)


def test_two_chops_and_one_token_is_nobodys_fault():
    scene = Scene("hgroup-1", ALICE_HAND, "b3 r3 g3 y3 p5", "r4 y4 b4 g4 g5", clue_tokens=1)
    scene.then("Bob 5", "play 1", "discard 5")
    assert scene.ruling(3).verdict == "forced"


def test_a_missed_save_is_listed_even_if_the_card_survives():
    scene = with_a_five_on_cathys_chop().then("play 2", "Alice 3")
    assert scene.rulings() == [(2, "mistake", "missed_save", 2)]


def test_a_player_with_a_play_due_is_not_owed_a_save():
    scene = Scene("hgroup-1", ALICE_HAND, "b3 r1 g3 y3 p5").then("Bob red", "discard 5")
    assert scene.rulings() == [(2, "mistake", "missed_play", 2)]


def test_a_twin_discarded_unseen_just_before_is_luck():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y5", "b3 g3 y3 r4 p5", "r3 y4 b4 g4 r4")
    scene.then("Bob 5", "Alice 5", "Alice 4", "Cathy 3", "discard 4", "discard 5")
    assert scene.ruling(6).verdict == "luck"


def test_a_lone_two_let_go_is_a_missed_save_but_not_under_basics():
    def lost_two(profile):
        scene = Scene(profile, ALICE_HAND, "b3 r3 g3 y3 p5", "r4 y4 b4 g4 g2")
        return scene.then("Bob 5", "Alice 3", "Alice yellow", "Bob 5", "discard 4", "discard 5")

    assert lost_two("hgroup-1").rulings()[-2:] == [
        (5, "mistake", "missed_save", 5),
        (6, "consequence", "needed_card_lost", 5),
    ]
    assert lost_two("basics").rulings() == []


def test_a_false_clue_is_the_givers_mistake_and_not_the_believers():
    scene = Scene("hgroup-1", ALICE_HAND, "b3 r3 g3 y3 p5").then("Bob red", "play 2")
    assert scene.rulings() == [
        (1, "mistake", "misleading_clue", 1),
        (2, "consequence", "strike", 1),
    ]
    assert "Bob would take the card for the red 1" in scene.text(1)
    assert (scene.clue(1).verdict, scene.clue(1).response) == ("unsound", "understood")


def test_a_false_clue_is_forced_when_no_clean_move_exists():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y2", "b3 r3 g3 y3 p3").then("Bob red", "play 2")
    assert [verdict for _, verdict, _, _ in scene.rulings()] == ["forced", "consequence"]


def test_a_false_clue_that_was_fixed_in_time_is_still_listed():
    scene = Scene("hgroup-3", ALICE_HAND, "b3 g3 y3 p3 p5", "y4 r4 b3 g3 p3")
    scene.then("Cathy red", "Cathy 4")
    assert scene.rulings() == [(1, "mistake", "misleading_clue", 1)]


def test_a_false_clue_that_nobody_acts_on_may_be_another_convention():
    scene = Scene("hgroup-1", ALICE_HAND, "b3 r3 g3 y3 p2").then("Bob red", "Alice 3")
    assert (scene.rulings(), scene.clue(1).verdict) == ([], "unclassified")


def test_a_bad_touch_is_charged_with_the_later_strike():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y5", "b3 r1 r1 y3 p5")
    scene.then("Bob 1", "play 2", "discard 4", "play 3")
    assert scene.rulings() == [(1, "mistake", "bad_touch", 1), (4, "consequence", "strike", 1)]


def finessed():
    return Scene("hgroup-1", ALICE_HAND, "r1 g3 y3 p3 b3", "y4 r2 b4 g4 p4").then("Cathy red")


def test_a_finesse_that_is_played_into_is_sound_and_understood():
    scene = finessed()
    blind = scene.order(BOB, 1)
    clue = scene.then("play 1", "play 2").clue(1)
    assert (clue.reading, clue.verdict, clue.response) == ("finesse", "sound", "understood")
    assert clue.blind_plays == (blind,)
    assert "after Bob's red 1 (unclued, from slot 1)" in clue.meant
    assert scene.rulings() == []


def test_a_missed_finesse_is_the_cause_of_the_receivers_strike():
    scene = finessed()
    blind_play = scene.move("play 1")
    scene.then("discard 5", "play 2")
    assert scene.rulings() == [(2, "mistake", "missed_finesse", 2), (3, "consequence", "strike", 2)]
    assert scene.ruling(2).better == blind_play
    assert (scene.clue(1).verdict, scene.clue(1).response) == ("sound", "ignored")


def test_a_receiver_who_does_not_wait_for_the_link_played_too_early():
    scene = Scene("hgroup-2", ALICE_HAND, "y4 r2 b4 g4 p4", "r1 g3 y3 p3 b3")
    assert scene.then("Bob red", "play 2").rulings() == [(2, "mistake", "played_too_early", 2)]


def test_playing_another_touched_card_is_a_misreading():
    scene = Scene("hgroup-1", ALICE_HAND, "r3 b3 g3 p3 r1").then("Bob red", "play 1")
    assert scene.rulings() == [(2, "mistake", "wrong_card", 2)]
    clue = scene.clue(1)
    assert (clue.verdict, clue.response) == ("sound", "misread")
    assert clue.meant == "A play clue: Bob's red 1 in slot 5 is to be played."
    assert "play slot 1" in clue.taken


def test_playing_a_save_is_a_mistake_but_only_a_gamble_under_basics():
    def played(profile):
        return Scene(profile, ALICE_HAND, "b3 g3 y3 p3 r5").then("Bob 5", "play 5").ruling(2)

    assert (played("hgroup-1").verdict, played("hgroup-1").kind) == ("mistake", "played_a_save")
    assert played("basics").verdict == "gamble"


def test_a_held_save_proves_nothing():
    clue = Scene("hgroup-1", ALICE_HAND, "b3 g3 y3 p3 r5").then("Bob 5", "discard 4").clue(1)
    assert (clue.reading, clue.verdict, clue.response) == ("save", "sound", "unresolved")


def test_discarding_a_clued_card_is_a_mistake_even_with_a_twin_left():
    scene = Scene("hgroup-1", ALICE_HAND, "b3 g3 y3 p3 r2").then("Bob 2")
    chop = scene.move("discard 4")
    assert scene.then("discard 5").rulings() == [(2, "mistake", "discarded_clued", 2)]
    assert scene.ruling(2).better == chop


def test_a_blind_guess_is_a_gamble_with_its_odds():
    scene = Scene("hgroup-1", ALICE_HAND, "b3 g3 y3 p3 r2").then("play 1")
    assert scene.rulings() == [(1, "gamble", "unasked_play", 1)]
    assert "33%" in scene.text(1)


def test_a_clue_that_gains_nothing_is_wasteful_and_no_mistake():
    scene = Scene("hgroup-1", ALICE_HAND, "b3 g3 y3 p3 p5", "y4 r1 b4 g4 p4")
    scene.then("Cathy red", "Cathy 1")
    assert scene.clue(2).verdict == "wasteful"
    assert not [ruling for ruling in scene.hearing.rulings if ruling.turn == 2]


def test_touching_what_the_giver_may_hold_is_risky():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y5", "b3 r1 g1 y1 p3", "y4 b1 b4 g4 p4")
    clue = scene.then("Bob 1", "Cathy blue").clue(2)
    assert clue.verdict == "risky"
    assert "%" in clue.meant


def test_beliefs_cover_every_held_card_on_every_turn():
    scene = finessed()
    deal, clued = scene.hearing.beliefs
    assert len(deal) == len(clued) == 15
    assert clued[scene.order(BOB, 1)].finessed
    assert clued[scene.order(CATHY, 5)].on_chop


def test_a_save_that_would_expose_a_dearer_card_is_not_owed():
    scene = Scene("hgroup-1", ALICE_HAND, "b3 r1 g3 y3 p3", "r4 y4 b4 p5 g2")
    assert scene.then("Bob red", "play 2", "discard 5").rulings() == []
