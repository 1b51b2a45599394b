import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanabi_logs.engine import Replay
from hanabi_logs.formats import parse_notation, write_notation
from hanabi_logs.formats.fillers import match_fillers
from hanabi_logs.formats.pieces import composed
from hanabi_logs.rules import HanabiLogsError, Move, Rules
from tests.building import with_moves
from tests.formats.samples import TYPED, read_all, read_one, same_game, sample_game

TWO_HANDS = "Alice holds r1 r2 r3 r4 r5\nBob holds g1 g2 g3 g4 g5\n"


def test_a_game_in_progress_with_an_unseen_hand():
    game = parse_notation(TYPED)
    final = Replay(game).final
    assert (final.turn, final.stack_score, final.clue_tokens) == (6, 3, 7)
    assert [final.cards[order] for order in final.hands[0]] == [None] * 5
    assert final.events[2].touched == (2, 4)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("Players: Alice, Bob, Cathy\n", ""),
        ("Alice, Bob, Cathy", "Alice Bob Cathy"),
        ("Alice, Bob, Cathy", "Alice, Bob and Cathy  # Friday"),
        ("Alice holds ? ? ? ? ?\n", ""),
        ("Bob holds r1 g4 b2 y5 p1", "BOB: Red 1, GREEN-4, 2b, yellow five, violet1"),
        ("Bob holds r1 g4 b2 y5 p1", "bob has r1g4b2y5p1"),
        ("Alice clues Bob red", "1. alice   tells BOB about reds."),
        ("Alice clues Bob red", "\tAl hints R to Bób // opening"),
        ("Alice clues Bob red", "Alice clues Bob red (slot 1)"),
        ("Bob plays 1 draws g4", "plays r1, and draws green 4"),
        ("Bob plays 1 draws g4", "Bob plays red 1 from slot 1\nBob draws G4"),
        ("Bob plays 1 draws g4", "2 Bob plays the red 1 and gets a green 4"),
        ("Bob plays 1 draws g4", "T2: Bob plays 1\ndraws g4"),
        ("Players: Alice, Bob, Cathy\n", "Alice holds ? ? ? ? ?\n"),
        ("1 slots 1 3", "ones on 1 and 3"),
        ("1 slots 1 3", "1's (3, 1)"),
        ("plays 3 y1 draws ?", "played slot 3 (y1)"),
    ],
)
def test_ways_to_type_the_same_game(clean, typed):
    assert clean in TYPED
    assert read_one(TYPED.replace(clean, typed)).game_id == parse_notation(TYPED).game_id


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Alcie plays 1", "expected a player (Alice, Bob, Cathy), but found 'Alcie plays 1'"),
        ("2 plays 1", "expected a player"),
        ("Alice plais 2", "expected plays, discards, clues"),
        ("Bob plays 1", "expected a move by Alice, but found one by Bob"),
        ("Alice plays", "expected a slot, or a card such as r1"),
        ("Alice plays 7", "expected a slot of Alice's, 1 to 5, but found 7"),
        ("Alice plays 2", "does not say which card it is"),
        ("Alice plays 2 r2", "its clues leave r1, y1, g1, b1 or p1"),
        ("Alice plays b5", "the blue 5 could be in slot 1, 3, 4 or 5"),
        ("Alice plays 1 r5", "one red 5 too many"),
        ("Alice plays 1 r6", "has no card 'r6'"),
        ("Alice misplays 2 b1", "this card fits on its stack"),
        ("Alice plays 2 b1 draws b2 b3", "expected the end of the line"),
        ("Alice clues Bob mauve", "expected a clue (red, yellow, green, blue, purple, 1, 2"),
        ("Alice clues Bob 4 slot 2", "a 4 clue must also touch Bob's slot 3, the green 4"),
        ("Alice clues Bob 4 slots 1-3", "'1-3' may or may not include those between"),
        ("Alice plays 1 k5", "black cards need 'Black Powder: yes'"),
        ("Alice plays 1 multi 5", "needs a 'Sixth suit:' line"),
        ("Alice clues Bob 3", "touches no card"),
        ("Alice clues Alice 3", "nobody may clue their own hand"),
        ("Bob holds r5 g4", "expected 5 cards in Bob's hand, but found 2"),
        ("Bob holds r4 ? ? ? ?", "Bob's slot 1 is the red 5, not the red 4"),
        ("Bob draws r4", "has not just played"),
        ("Variant: 6 Suits", "expected headers before the first move"),
    ],
)
def test_an_error_points_at_its_line(line, message):
    with pytest.raises(HanabiLogsError) as error:
        parse_notation(TYPED + line)
    assert error.value.reason.startswith("line 12: ")
    assert message in error.value.reason


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ("Date: 01/02/2026", "year first"),
        ("Rules: no talking", "expected a house rule"),
        ("Sixth suit: multicolour", "'every colour'"),
        (f"Suits: {'x' * 99}", "at most 40 characters"),
        ("Lives: three", "expected a number"),
        ("Varient: 6 Suits", "did you mean Variant"),
        ("New cards go on the right", "begin it with #"),
    ],
)
def test_a_bad_header_says_what_was_expected(header, message):
    with pytest.raises(HanabiLogsError, match=f"line 1: .*{re.escape(message)}"):
        parse_notation(f"{header}\nPlayers: Alice, Bob\n{TWO_HANDS}")


def test_a_clue_to_unseen_cards_needs_slots_unless_they_are_named_later():
    text = TYPED.replace(" slots 1 3", "")
    with pytest.raises(HanabiLogsError, match=r"line 8: .* as in 'slots 1 3'"):
        parse_notation(text)
    game = parse_notation(text + "Alice holds ? b1 r3 g2 b4")
    assert Replay(game).events[2].touched == (2, 4)


def test_a_clue_taken_on_trust_is_checked_once_the_cards_are_named():
    with pytest.raises(HanabiLogsError, match=r"line 2: .* touches no card"):
        parse_notation("Players: Alice, Bob\nAlice clues Bob 5\nBob holds r1 r2 r3 r4 g1")


def test_clues_that_no_cards_can_fit_are_refused():
    with pytest.raises(HanabiLogsError, match=r"line 3: the cards that are left cannot fit"):
        parse_notation("Players: A, B\nA holds r5 y5 g5 b5 r1\nA clues B 5 slots 1 2")


def test_a_fully_clued_card_needs_no_name():
    text = "Players: A, B, C\nA clues C red slot 2\nB clues C 1 slot 2\nC plays 2"
    assert Replay(parse_notation(text)).final.stack_score == 1


def test_fillers_make_way_for_each_other():
    assert match_fillers({0: 0b11, 1: 0b01}, Counter([0, 1])) == {0: 1, 1: 0}
    assert match_fillers({0: 0b01, 1: 0b01}, Counter([0, 1])) is None


@pytest.mark.parametrize(
    ("headers", "rules"),
    [
        ("variant: up OR down(5 suits)", Rules(variant="Up or Down (5 Suits)")),
        ("Variant: Black Powder", Rules(variant="Black Powder (6 Suits)")),
        ("Sixth suit: own colour", Rules(variant="6 Suits")),
        ("Sixth suit: own color, 5 cards", Rules(variant="Black (6 Suits)")),
        ("Sixth suit: every colour", Rules(variant="Rainbow (6 Suits)")),
        ("Black Powder: yes", Rules(variant="Black Powder (6 Suits)")),
        (
            "Sixth suit: every colour\nBlack powder: Yes",
            Rules(variant="Rainbow & Black Powder (7 Suits)"),
        ),
        ("Rules: Empty clues, keep score", Rules(empty_clues=True, keep_score_on_loss=True)),
        ("Clue tokens: 6\nLives: 1\nFirst: bob", Rules(clue_tokens=6, lives=1, starting_player=1)),
    ],
)
def test_headers_set_the_rules(headers, rules):
    assert read_one(f"{headers}\n{TWO_HANDS}").rules == rules


def test_the_boxed_suits_go_by_their_own_names():
    game = parse_notation(
        "Sixth suit: own colour, 5 cards\nBlack Powder: yes\n"
        "Alice: w1 m1 k5 r1 r2\nBob: white 2, multicolour 2, black 4, g1, g2\n"
        "Alice clues Bob white\nBob clues Alice multi\nAlice plays black 5"
    )
    assert game.moves == (Move.color_clue(1, 4), Move.color_clue(0, 5), Move.play(2))
    assert Replay(game).final.stack_score == -4
    assert same_game(parse_notation(write_notation(game)), game)


def test_white_and_purple_are_not_one_suit():
    with pytest.raises(HanabiLogsError, match="found 'w1"):
        parse_notation("Alice: w1 p1 r1 r2 r3\nBob: g1 g2 g3 g4 g5")


def test_the_first_mover_starts_and_new_cards_may_go_on_the_right():
    game = parse_notation(
        f"New cards: right\n{TWO_HANDS}Bob plays 1 draws b1\nAlice plays 1\nplays 5"
    )
    assert game.rules.starting_player == 1
    assert game.moves == (Move.play(5), Move.play(0), Move.play(10))


def test_a_file_holds_several_games_and_errors_count_lines_from_its_top():
    first, second, error = read_all(f"{TYPED}---\n{TYPED}\n{TYPED}Alice dances")
    assert first.game_id == second.game_id
    assert "game on line 25: line 36: expected plays" in str(error)


def test_the_examples_in_the_manual_are_games():
    manual = (Path(__file__).parents[2] / "docs" / "notation.md").read_text(encoding="utf-8")
    examples = re.findall(r"```hanabi\n(.*?)```", manual.partition("## Positions")[0], re.DOTALL)
    assert examples
    assert all(read_one(example).turns for example in examples)


NAMES = st.text(max_size=6).map(composed) | st.sampled_from(
    ["Bob", "bob", "Bob 2", "Date", "Deck", "plays", "red", "and", "@1", "1", "to", "Players"]
)


@given(st.tuples(NAMES, NAMES, NAMES))
def test_any_names_read_back(players):
    game = sample_game(1, starting_player=1)
    game = replace(with_moves(game, game.moves[:9]), players=players)
    assert same_game(read_one(write_notation(game)), game)


@given(st.integers(0, 7), st.integers(1, 40), st.booleans())
def test_a_game_typed_from_one_seat_reads_back(seed, turns, card_cycle):
    whole = sample_game(seed, variant="Rainbow (6 Suits)", card_cycle=card_cycle)
    game = with_moves(whole, whole.moves[:turns])
    view = Replay(game).final.seen_by(0)
    game = replace(game, unknown=frozenset(o for o, card in enumerate(view.cards) if card is None))
    typed = parse_notation(write_notation(game))
    assert typed.game_id == game.game_id
    assert Replay(typed).events == Replay(game).events
