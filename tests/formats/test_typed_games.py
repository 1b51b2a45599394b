"""Games as people type them, each against the same game in the plainest words."""

from dataclasses import replace

import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.formats import Skipped, read_path, write_notation
from hanabi_logs.review import Settings, review_game
from hanabi_logs.rules import End, Stop
from tests.building import with_moves
from tests.formats.samples import as_dict, read_all, read_one, refusal, sample_game

DEAL = "Ann holds y3 r1 b4 g1 w2\nBen holds b1 r5 y2 y1 g3\n"
MOVES = """\
Ann clues Ben yellow
Ben plays 4 draws r2
Ann plays 2 draws b2
Ben discards 5 draws w1
Ann clues Ben 2
"""
PLAIN = DEAL + MOVES


def assert_reads_as_plain(text):
    game = read_one(text)
    assert game.players == ("Ann", "Ben")
    assert game.game_id == read_one(PLAIN).game_id
    assert not game.warnings


def ways(plain, typed):
    return [(plain, one.strip().replace("\\n", "\n")) for one in typed.split("| ")]


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        *ways(
            "Ann holds",
            """Ann's hand: | Ann\u2019s cards: | Ann's starting hand: | Ann hand: | Hand of Ann:
            | Hand (Ann): | Ann's: | Ann's hand is | - Ann: | * **Ann**: | **Ann:** | \u2022 Ann has
            | 1. Ann: | Ann (dealer): | Player 1 (Ann): | Ann starts with | Ann - | Ann = | Ann
            | Ann was dealt | Ann -> | Sunday at the pub\\nAnn: | Game 3\\nAnn:
            | Hanabi with Ben\\n=======\\n\\nHands:\\nAnn: | Ann and Ben play Hanabi\\nAnn:
            | Title: our best yet\\nPlace: Ben's\\nAnn: | 6 March 2026, 2 players\\nAnn:
            | Players: 2\\nAnn: | Players - Ann, Ben\\nAnn's hand: | - Players: Ann, Ben\\nAnn:
            | Players: Ann, Ben\\nWhere: the pub\\nAnn: | Ann goes first\\nAnn:
            | Game played 5 March 2026\\nAnn: | Played on 5 March\\nAnn:
            | Discard pile: empty\\nDeck: 40 cards\\nAnn:""",
        ),
        *ways(
            "holds y3 r1 b4 g1 w2",
            """: [Y3, R1, B4, G1, W2] | : 3 yellow, 1 red, 4 blue, 1 green and 2 white
            | : yellow three, red one, blue four, green one, white two | : 3y 1r 4b 1g 2w
            | : y3/r1/b4/g1/w2 | : y3 r1 b4 g1 w2 (what a hand)""",
        ),
        *ways(
            "Ann clues Ben yellow",
            """Ann gives Ben a yellow clue | Ann gave a yellow hint to Ben | Ann -> Ben yellow
            | Ann gives Ben a clue: yellow | Ann gives a clue to Ben: yellow | Ann c Ben y
            | Ann gives Ben a colour clue (yellow) | Ann tells Ben about his yellow cards
            | Ann tells Ben he has two yellows | Ann tells Ben that he has 2 yellow cards
            | Ann clues Ben's yellows | Ann clues yellow Ben | Ann clues yellow
            | Ann tells him yellow
            | Ann tells Ben slots 3 and 4 are yellow | Ann clues Ben yellow (2 cards)
            | Ann tells Ben that his 3rd and 4th cards are yellow
            | Ann clues Ben yellow on #3 and #4
            | Ann clues Ben yellow (3rd and 4th card) | Ann clues Ben yellow (play clue)
            | Moves:\\n1) Ann: hint Ben yellow | Round 1\\n- Ann hints yellow to Ben!
            | Turn 1 - Ann clues Ben on yellow | Ann \u2192 Ben: Y (3,4)
            | Ann clues Ben yellow #why""",
        ),
        *ways(
            "Ann clues Ben 2",
            """Ann -> Ben: 2s | Ann \u2192 Ben: 2s | Ann clues Ben 2\\nResult: we lost
            | Ann tells Ben about his 2s | Ann gives Ben a 2 clue | Ann gives Ben a number 2 hint
            | Ann gives a 2 clue to Ben | Ann clues Ben 2 2s | Ann tells Ben "you have two twos"
            | Ann clues Ben rank 2 | Ann clues Ben two | Ann clues 2s to Ben | Ann h Ben 2
            | Ann clues Ben 2\\nFinal score: 2 | Ann clues Ben 2\\nGame over. Score 2/25
            | Ann clues Ben 2\\nWe scored 2 points! | Ann clues Ben 2\\n2 points\\nThe end
            | Score: 1\\nAnn clues Ben 2 | Ann clues Ben 2\\nStacks: y1 r1\\nDiscards: g3, g3
            | Ann clues Ben 2 (r2, y2) | Ann clues Ben 2, touching 2 cards
            | Ann gives Ben a "2" clue
            | Ann to Ben: 2 | Then Ann clues Ben 2 - a save | [19:32] Ann's turn: she clues Ben 2
            | Ann gives a 2 hint | Ann clues Ben 2\\nFinal score: 2 (out of 25)\\nStrikes: 0
            | Ann shows Ben his 2s | Ann: 2 to Ben | Ann tells Ben: "these two are 2s"
            | Ann clues Ben 2\\nGood game, everyone! | Ann clues Ben 2 #3 was better""",
        ),
        *ways(
            "Ben plays 4 draws r2",
            """Ben plays his y1, draws r2 | Ben plays 4th card, draws a red 2 | Ben p4 dr r2
            | Ben plays #4 draws r2 | Ben plays card #4 (y1) and picks up r2 | Ben p y1 draws r2
            | Ben plays his fourth card (yellow 1), drew 2 red | Ben plays slot four draws r2
            | Ben plays 2nd from the right, draws r2 | Ben plays y1 (nice!) draws r2 (phew)
            | Ben plays y1 successfully and draws r2 \U0001f389 | Ben plays y1 from slot 4; draws r2
            | Ben plays 4 yellow draws r2 | Ben plays 1 yellow draws r2
            | Ben plays the yellow one, gets r2
            | Ben blind plays position 4, it's y1, draws r2 | Ben played y1. Ben drew r2
            | Ben plays y1 (replaced by r2) | Ben plays the card in slot 4, new card: r2. Nice!
            | Ben: p4 dr r2 | Ben plays y1 +r2 | Ben plays y1 (+r2) | Ben plays his #4 card draws r2
            | Ben plays a card: y1, draws r2 | Ben plays a card (y1) and draws r2
            | Ben plays his second oldest card, draws r2""",
        ),
        *ways(
            "Ann plays 2 draws b2",
            "Ann plays her red card, draws b2 | Ann plays red draws b2 | Ann plays r1 #2, draws b2",
        ),
        *ways(
            "Ben discards 5 draws w1",
            """Ben discards chop draws w1 | Ben discards his chop (g3), draws w1 | Ben d5 draws w1
            | Ben discards his oldest card, draws w1 | Ben discards the last card and draws w1
            | Ben throws away g3, draws w1 | Ben disc rightmost draws w1 | Ben discards a 3 draws w1
            | Ben discards g3 from chop draws w1 | Ben discards from chop, draws w1""",
        ),
        ("r2\nAnn plays", "r2; Ann plays"),
        ("r2\nAnn plays", "r2, then Ann plays"),
    ],
)
def test_ways_to_write_a_line(plain, typed):
    assert plain in PLAIN
    assert_reads_as_plain(PLAIN.replace(plain, typed))


@pytest.mark.parametrize("mark", ["- ", "* ", "\u2022 ", "> ", "{}. ", "#{} ", "{}) ", "Move {}: "])
def test_marks_before_every_move(mark):
    lines = (mark.format(turn) + line for turn, line in enumerate(MOVES.splitlines(True), 1))
    assert_reads_as_plain(DEAL + "".join(lines))


def test_a_numbered_move_that_was_struck_out_stays_a_remark():
    assert_reads_as_plain(PLAIN + "#6 Ben plays 1")


@pytest.mark.parametrize(
    "label", ["Draw pile:", "Draw deck:", "Stock:", "Rest of the deck:", "Remaining cards:", "Deck"]
)
def test_the_draw_pile_is_no_player(label):
    moves = MOVES.replace(" draws r2", "").replace(" draws b2", "").replace(" draws w1", "")
    assert_reads_as_plain(f"{DEAL}{label} r2 b2 w1\n{moves}")


@pytest.mark.parametrize(
    "label",
    [
        *("Discard pile:", "Fireworks:", "Hand 3:", "Next draws:", "Cy hodls", "Cy's discards:"),
        *("Round 1 hand:", "Spare cards:", "Unseen:"),
    ],
)
def test_no_other_label_becomes_a_player(label):
    assert "line 3: " in refusal(f"{DEAL}{label} r2 r3 r4 b2 b3\nAnn plays 2")


def test_a_label_that_passes_for_a_name_is_pointed_out():
    (warning,) = read_one(f"{DEAL}Talon: r2 r3 r4 b2 b3\nAnn plays 2\nBen plays 1").warnings
    assert "'Talon' was taken for a player" in warning


@pytest.mark.parametrize(
    "lines",
    ["Deck (bottom first): r2 r3", "Cy: r2 r3 r4 b2 b3\nBen gives a red clue"],
)
def test_what_would_be_a_guess_is_refused(lines):
    assert "expected a player" in refusal(DEAL + lines)


def test_a_short_move_after_a_colon_is_no_hand():
    assert read_one(DEAL + "A: p2\nBen: p1").moves == read_one(DEAL + "plays 2\nplays 1").moves


def test_a_note_keeps_its_text():
    note = "play #3 (not now); Ann plays"
    assert note in read_one(f'{DEAL}Ben notes 5: "{note}"').notes[1]


def test_a_player_may_speak_as_i():
    game = read_one("My hand: ? ? ? ? ?\nBen: b1 r5 y2 y1 g3\nI clue Ben 1\nBen tells me red (2)")
    assert (game.players, game.turns) == (("Me", "Ben"), 2)


def test_a_chop_passes_over_clued_cards():
    game = read_one(DEAL + "Ann clues Ben green\nBen discards chop")
    assert game.cards[game.moves[1].target] == game.cards[6]
    assert "Ben discards 4 y1" in write_notation(game)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("Ann clues Ben 3 1s", "counts 3 cards, and the clue touches 2"),
        ("Ann clues Ben one yellow", "counts 1 card, and the clue touches 2"),
        ("Ann plays a 1", "'plays a 1' fits Ann's slot 2 or 4"),
        ("Ann plays a 5", "holds no card that fits"),
        ("Ann plays 2 (strike)", "this card fits on its stack"),
        ("Ann plays 1 successfully", "this is a misplay"),
        ("Ann plays 2 (r2)", "slot 2 is the red 1, not the red 2"),
        ("Ann plays 4 draws r2\nBen plays 1\nAnn plays 1 red", "red 1, in slot 3, or the card in"),
        ("Ann plays y3 and is sorry", "expected"),
        ("Ann ponders", "expected plays, discards"),
    ],
)
def test_what_is_unclear_or_wrong_is_refused(lines, message):
    assert message in refusal(DEAL + lines)


def test_one_5_is_a_count_or_a_slot():
    text = "Ann: y3 r1 b4 g1 w2\nBen: b2 {} y2 y4 {}\nAnn clues Ben one 5"
    assert read_one(text.format("r5", "g3")).moves[0].value == 5
    assert read_one(text.format("r4", "g1")).moves[0].value == 1
    assert "a single 5, or a 1 in slot 5" in refusal(text.format("r5", "g1"))


def test_a_chop_that_the_clues_leave_open_is_refused():
    assert "chop is not known" in refusal("Players: A, B\nA clues B 1\nB discards chop r4")


def test_a_rank_that_is_right_as_a_slot_too_is_read_with_a_warning():
    game = read_one(DEAL + "Ann clues Ben 1\nBen plays a 1")
    assert "Ben plays 1 b1" in write_notation(game)
    assert game.warnings == ("line 4: 'plays a 1' fits Ben's slot 1 or 4; slot 1 was taken",)


def test_a_final_score_is_checked():
    (warning,) = read_one(PLAIN + "Final score: 17").warnings
    assert "a score of 17, and its moves give 2" in warning


@pytest.mark.parametrize(
    "line", ["Cy hodls r2 r3 r4 b2 b3", "Variant rainbow", "4 lives", "Ann plays 2 twice"]
)
def test_a_title_never_hides_a_card_a_move_or_a_setting(line):
    assert "line 1: " in refusal(f"{line}\n{PLAIN}")


def test_numbered_titles_part_games():
    first, second = read_all(f"Game 1\n{PLAIN}\nGame 2 (rematch)\n------\n{PLAIN}")
    assert first.game_id == second.game_id


@pytest.mark.parametrize(
    ("text", "blamed"),
    [
        (DEAL + "Ann plays 2 draws p4", "line 3: "),
        (PLAIN.replace("b1", "p1"), "line 2: "),
        (PLAIN.replace("y3", "p3").replace("w2", "b3") + "Ben plays w1", "line 1: "),
    ],
)
def test_of_white_and_purple_the_stray_one_is_blamed(text, blamed):
    assert blamed in refusal(text)
    assert "found 'p" in refusal(text)


def test_such_a_game_is_found_in_a_folder_and_prose_is_not(tmp_path):
    (tmp_path / "a.txt").write_text("Pub night\n- " + PLAIN.replace(" holds", "'s hand:"))
    (tmp_path / "b.txt").write_text("Ann plays well.\nBen gives good clues.\nScore: 21\n")
    game, other = read_path(tmp_path)
    assert Replay(game).final.stack_score == 2
    assert isinstance(other, Skipped)


def test_a_suit_s_name_is_written_as_text():
    game = read_one(as_dict(sample_game(1)) | {"suitNames": [f"{c}\x1b[1m" for c in "ABCDE"]})
    text = write_notation(game)
    assert text.replace("\n", "").isprintable()
    assert read_one(text).game_id == game.game_id


def test_no_best_score_is_claimed_while_the_deck_is_unknown():
    def stop_text(game):
        findings = review_game(
            Replay(replace(game, stop=Stop(End.VOTE))), Settings(conventions="none")
        ).findings
        return next(finding.text for finding in findings if "on the stacks" in finding.text)

    assert "within reach" not in stop_text(read_one(PLAIN))
    known = sample_game(1)
    assert "still within reach" in stop_text(with_moves(known, known.moves[:4]))
