from tests.conventions.scenes import BOB, Scene

DULL, ALSO_DULL = "y4 b4 g4 r4 y5", "r4 y4 b4 g4 g3"
BROWN, MUDDY, NULL = "Brown (5 Suits)", "Muddy Rainbow (5 Suits)", "Null (5 Suits)"


def scene(variant, bob, profile="hgroup-1", cathy=ALSO_DULL):
    return Scene(profile, DULL, bob, cathy, variant=variant)


def test_brown_on_the_chop_saves_a_two_or_five():
    assert scene(BROWN, "b3 g3 y3 r3 n5").then("Bob brown").belief(BOB, 5) == "n1 n2 n5"
    assert not scene(BROWN, "b3 g3 y3 r3 n4").appraise("Bob brown").is_true


def test_even_for_a_team_that_saves_by_number():
    assert scene(BROWN, "b3 g3 y3 r3 n5", "bga").appraise("Bob brown").is_sound


def test_brown_fives_are_saved_by_their_colour():
    assert scene("Brown-Fives (5 Suits)", "b3 g3 y3 p3 r5").appraise("Bob red").is_sound


def test_only_red_saves_a_muddy_five():
    muddy = scene(MUDDY, "b3 b3 y3 b2 m5")
    assert muddy.appraise("Bob red").is_sound
    assert not muddy.appraise("Bob green").is_true


def test_only_red_saves_a_cocoa_card():
    cocoa = scene("Cocoa Rainbow (6 Suits)", "b3 b3 y3 b2 c3")
    assert cocoa.appraise("Bob red").is_sound
    assert not cocoa.appraise("Bob green").is_true


def test_pink_fives_are_saved_as_twos():
    fives = scene("Pink-Fives (5 Suits)", "b3 g3 y3 p3 r5")
    assert fives.appraise("Bob 2").is_sound
    assert not fives.appraise("Bob 4").is_true


def test_brown_is_a_play_clue_to_a_player_who_has_something_to_do():
    def belief(profile):
        busy = scene(BROWN, "b1 g3 y3 r3 n1", profile).then("Bob blue", "Alice 5", "Bob brown")
        return busy.belief(BOB, 5)

    assert (belief("hgroup-4"), belief("hgroup-5")) == ("n1 n2 n5", "n1")


def two_touched(variant, bob, clue, profile):
    """Bob's slot 1 is played at once, and the cards that then lie in slots 2 and 3 stay touched."""
    return Scene(profile, DULL, bob, ALSO_DULL, draws="y2", variant=variant).then(
        clue, "play 1", "Alice 5"
    )


def test_brown_again_is_about_the_rightmost_card():
    def focus(profile):
        return two_touched(BROWN, "n1 n4 n2 r3 b3", "Bob brown", profile).then("Bob brown").focus()

    assert (focus("hgroup-5"), focus("hgroup-6")) == (2, 3)


def test_a_tempo_clue_on_a_brown_card_moves_no_chop():
    def moved(variant, bob, clue):
        return two_touched(variant, bob, clue, "hgroup-6").then(clue).moved(BOB)

    assert moved("No Variant", "p1 p2 p4 r3 b3", "Bob purple") == [5]
    assert moved(BROWN, "n1 n2 g3 r3 b3", "Bob brown") == []


def test_the_colour_of_a_mud_clue_names_the_card():
    def focus(color):
        hand = "m1 m4 m2 r3 r3"
        return two_touched(MUDDY, hand, "Bob blue", "hgroup-6").then(f"Bob {color}").focus()

    assert (focus("blue"), focus("green")) == (3, 2)


def test_no_save_is_owed_to_a_null_two():
    assert not scene(NULL, "b3 g3 y3 r3 n2").is_endangered(BOB)
    assert scene(NULL, "b3 g3 y3 r3 n5").is_endangered(BOB)


def test_a_five_clue_moves_a_null_card_on_the_next_chop():
    cathy = "r4 r5 b4 g4 g3"
    assert scene(NULL, "b3 g3 y3 r3 n5", "hgroup-19", cathy).then("Cathy 5").moved(BOB) == [5]
    assert scene(NULL, "b3 g3 y3 r3 n5", "hgroup-5", cathy).then("Cathy 5").moved(BOB) == []


def test_and_has_a_busy_player_play_it():
    busy = Scene("hgroup-19", DULL, "b1 r1 y3 r3 n1", "r4 b4 g4 g3 r1", draws="y2 r5", variant=NULL)
    assert busy.then("Bob 1", "play 2", "discard 5", "Cathy 5").plays(BOB) == [5, 2]


def test_cluing_a_known_play_again_kicks_the_next_chop():
    def meant(chop):
        hands = (DULL, f"b3 g3 y3 r3 {chop}", "r1 b1 b4 g4 g3")
        known = Scene("hgroup-21", *hands, draws="y2 g2", variant=NULL)
        return known.then("Cathy 1", "Alice 5", "play 2", "Cathy 1").meant()

    assert meant("n1") == "null_kick" != meant("n3")
