from tests.conventions.scenes import BOB, CATHY, Scene

DULL, ALSO_DULL = "y4 b4 g4 r4 y3", "r4 y4 b4 g4 g3"


def scene(variant, bob):
    return Scene("hgroup-2", DULL, bob, ALSO_DULL, variant=variant)


def test_black_on_the_chop_saves_a_three_or_four():
    black = scene("Black (6 Suits)", "b3 g3 y3 p3 k3")
    assert black.appraise("Bob black").is_sound
    assert black.then("Bob black").belief(BOB, 5) == "k1 k3 k4"


def test_black_saves_a_two_or_five_only_along_with_another_card():
    assert not scene("Black (6 Suits)", "b3 g3 y3 p3 k5").appraise("Bob black").is_true
    two_cards = scene("Black (6 Suits)", "b3 g3 k3 p3 k5").then("Bob black")
    assert two_cards.belief(BOB, 5) == "k1 k2 k3 k4 k5"


def test_a_number_saves_a_black_three_only_along_with_another_last_copy():
    assert not scene("Black (6 Suits)", "b2 g2 y2 p2 k3").appraise("Bob 3").is_true
    assert scene("Black (6 Suits)", "b2 g2 y2 p3 k3").then("Bob 3").sense() != "save"
    two_last_copies = scene("Black & Gray (6 Suits)", "b2 g2 y2 a3 k3")
    assert "k3" in two_last_copies.then("Bob 3").belief(BOB, 5)


def test_a_dark_rainbow_three_is_saved_by_number():
    dark = scene("Dark Rainbow (6 Suits)", "b2 g2 y2 p2 m3")
    assert dark.appraise("Bob 3").is_sound
    assert not dark.appraise("Bob red").is_true


def test_but_by_black_where_there_is_black():
    dark = scene("Black & Dark Rainbow (6 Suits)", "b2 g2 y2 r2 m3")
    assert dark.appraise("Bob black").is_sound
    assert not dark.appraise("Bob red").is_true


def test_a_dark_omni_three_is_saved_as_a_five():
    dark = scene("Dark Omni (6 Suits)", "b2 g2 y2 p2 o3")
    assert dark.appraise("Bob 5").is_sound
    assert not dark.appraise("Bob 3").is_true


def test_a_critical_four_is_saved_by_number_alone():
    hands = ("y3 b3 g3 r3 p3", "b2 g2 y2 p2 r4", "y3 b3 g3 r3 p3")
    fours = Scene("hgroup-1", *hands, variant="Critical Fours (5 Suits)")
    assert fours.appraise("Bob 4").is_sound
    assert not fours.appraise("Bob red").is_true


def test_where_clues_are_scarce_a_save_for_a_busy_player_is_a_play_clue():
    def belief(variant):
        hands = ("y4 b4 g4 r4 y3", "b1 g3 y3 p3 r2", "r1 y4 b4 g4 p4")
        moves = ("Cathy red", "Alice 4", "play 1", "discard 5", "Cathy 4", "Bob blue", "Bob 2")
        return Scene("hgroup-9", *hands, variant=variant).then(*moves).belief(BOB, 5)

    assert "y2" in belief("No Variant")
    assert belief("Clue Starved (5 Suits)") == "r2"


def test_where_clues_are_scarce_nobody_avoids_a_double_discard():
    def ban(variant):
        hands = ("y4 b4 g4 r4 y3", "b3 g3 y2 p3 r3", "y2 y4 b4 g4 p2")
        mind = Scene("hgroup-9", *hands, variant=variant).then("Cathy 2", "discard 5").mind(CATHY)
        return mind.rules.discard_ban(mind)

    assert (ban("No Variant"), ban("Clue Starved (5 Suits)")) == ("double_discard", None)
