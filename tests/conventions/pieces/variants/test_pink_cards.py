from tests.conventions.scenes import BOB, CATHY, Scene

DULL, ALSO_DULL = "y4 b4 g4 r4 y3", "r4 y4 b4 g4 g3"
PINK = "Pink (5 Suits)"


def scene(bob, profile="hgroup-1", cathy=ALSO_DULL, variant=PINK):
    return Scene(profile, DULL, bob, cathy, variant=variant)


def test_the_focus_bears_the_number_that_was_clued():
    assert scene("b3 g3 y3 r3 i5").then("Bob 5").belief(BOB, 5) == "r5 y5 g5 b5 i5"
    assert not scene("b3 g3 y3 r3 i2").appraise("Bob 5").is_true


def test_a_five_stall_promises_a_five():
    stalled = scene("b3 i5 y3 r3 g3", "hgroup-2").then("Bob 5")
    assert (stalled.meant(), stalled.belief(BOB, 2)) == ("five_stall", "r5 y5 g5 b5 i5")


def test_a_wrong_number_on_a_card_that_plays_misleads_nobody():
    lie = scene("b3 g3 y3 i2 r3", cathy="i1 y4 b4 g4 g3").then("Cathy pink", "discard 5", "play 1")
    assert lie.appraise("Bob 1").is_true


def test_any_number_may_get_a_pink_one():
    ones = scene("r1 g2 y2 p2 b2", variant="Pink-Ones (5 Suits)")
    assert ones.then("Bob 3").plays(BOB) == [1]


def test_all_cards_touched_by_one_are_played_oldest_first():
    assert scene("r1 g3 b1 r3 y3", "hgroup-3").then("Bob 1").plays(BOB) == [3, 1]


def test_a_number_that_shows_one_to_be_pink_stops_it_and_names_it():
    fixed = scene("i3 g2 b1 r2 y2", "hgroup-3").then("Bob 1", "play 3", "Bob 3")
    assert (fixed.meant(), fixed.plays(BOB), fixed.belief(BOB, 2)) == ("pink_fix", [], "i3")


def test_a_card_with_another_number_on_it_is_not_prompted():
    hands = ("y4 b4 g4 r4 y5", "b3 g3 y3 r3 b5", "r4 i2 y4 g4 g3")
    asked = Scene("hgroup-1", *hands, draws="i1", variant=PINK)
    asked.then("Bob 5", "discard 4", "Alice 5", "Cathy pink")
    assert asked.plays(BOB) == [1]


def test_a_number_on_known_pink_cards_names_the_slot():
    def focus(profile):
        known = Scene(profile, DULL, "i1 i4 i2 r5 b5", ALSO_DULL, draws="y2", variant=PINK)
        return known.then("Bob pink", "play 1", "discard 5", "Bob 3").focus()

    assert (focus("hgroup-5"), focus("hgroup-13")) == (2, 3)


def test_where_most_cards_are_pink_any_number_names_a_slot():
    hands = ("r4 b4 r3 b3 r2", "r4 i4 i1 b4 b3")
    assert Scene("hgroup-13", *hands, variant="Pink & Omni (4 Suits)").then("Bob 3").focus() == 3
    assert Scene("hgroup-5", *hands, variant="Pink & Omni (4 Suits)").then("Bob 3").focus() == 5


def test_a_wrong_number_on_a_card_that_cannot_play_names_the_next_players_slot():
    bluffed = scene("b3 g3 r1 y3 r3", "hgroup-21", "r4 i2 b4 g4 y4").then("Cathy 3")
    assert bluffed.plays(BOB) == [3]
    assert bluffed.then("play 3").belief(CATHY, 2) == "i2"


def test_five_on_a_playable_pink_card_ejects():
    ejected = scene("b3 b1 g3 y3 r3", "hgroup-21", "r4 y4 b4 g4 i1").then("Cathy 5")
    assert ejected.plays(BOB) == [2]
    assert ejected.then("play 2").plays(CATHY) == [5]


def test_a_card_that_may_be_omni_trash_is_not_played_unasked():
    def plays(suit, variant):
        """Bob's slot 2 was touched along with the red 1. All but the red 5 are then played."""
        ones_to_fives = " ".join(f"{suit}{rank}" for rank in range(1, 6))
        soft = Scene("hgroup-1", ones_to_fives, "r1 r5 b3 b3 g3", "r2 r3 r4 b4 g4", variant=variant)
        soft.then("Bob red", "play 1", "play 1")
        for slot in range(1, 6):
            soft.then(f"play {slot}", "Cathy blue", f"play {slot + 1}" if slot < 3 else "discard 5")
        return soft.plays(BOB)

    assert (plays("m", "Rainbow (5 Suits)"), plays("o", "Omni (5 Suits)")) == ([2], [])


def test_only_number_one_makes_a_card_a_supposed_one():
    mixed = scene("i1 i2 b1 y3 r3", variant="Rainbow-Ones & Pink (5 Suits)")
    assert mixed.appraise("Bob pink").misplays == ()
