"""A typed game is read as it was meant, or refused: remarks, who begins, and shared headers."""

from dataclasses import replace

import pytest

from hanabi_logs.formats import write_notation
from tests.formats.samples import read_all, read_one, refusal, sample_game

DEAL = "Ann holds y3 r1 b4 g1 w2\nBen holds b1 r5 y2 y1 g3\nCy holds r2 y4 g4 b3 w1\n"
OPENING = DEAL + "Ann clues Ben 1\n"


def each(text):
    return [one.strip().replace("\\n", "\n") for one in text.split("|")]


def same(typed, plain):
    return read_one(typed).game_id == read_one(plain).game_id


@pytest.mark.parametrize("form", ["Ben plays 4 ({}) draws r3", "Ben plays 4 draws r3 - {}"])
@pytest.mark.parametrize(
    "remark",
    each(
        """nice! | at last | got lucky | nice play | a blind play | after 2 minutes | 3 clues left
        | hoping for a y2 | thought it was b1 | sorry Ann | well played | the right call
        | Cy laughs | by mistake | no clues left | lucky draw | not bad | phew, it worked"""
    ),
)
def test_a_mere_remark_is_passed_over(form, remark):
    assert same(OPENING + form.format(remark), OPENING + "Ben plays 4 draws r3")


@pytest.mark.parametrize("form", ["Ben plays 4 ({}) draws r3", "Ben plays 4 draws r3 - {}"])
@pytest.mark.parametrize(
    "remark",
    each(
        """actually slot 2 | no, 2 | or maybe the second | discarded | a discard | not a play
        | threw it away | from his right | counting backwards | the other one | his oldest
        | I mean the blue one | wait, b1 | far end | into the trash | taken back | twice
        | Cy plays 5 | Cy discarded it | almost a strike | sorry, three | from the end"""
    ),
)
def test_a_remark_that_may_change_the_move_is_refused_and_quoted(form, remark):
    message = refusal(OPENING + form.format(remark))
    assert "line 5: " in message and remark in message


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Ben plays 2 (from the right) draws r3", "Ben plays 4 draws r3"),
        ("Ben plays slot 2 - counting from the right", "Ben plays 4"),
        ("Ben plays 2nd (from the right)", "Ben plays 4"),
        ("Ben discards 1 from the oldest", "Ben discards 5"),
        ("Ben plays 2 (oops, first strike!)", "Ben misplays 2"),
        ("Ben plays 2 - didn't fit", "Ben misplays 2"),
        ("Ben clues Cy 4 (saving the g4)", "Ben clues Cy 4"),
        ("Ben clues Cy 4 - a great play clue", "Ben clues Cy 4"),
        ("play y1 -> y2", "Ben plays 4 draws y2"),
        ("Ben plays 4 (y1) => 2 yellow", "Ben plays 4 draws y2"),
        ("Ben discards g3 \u2192 ?", "Ben discards 5"),
        ("Ben plays 4 -> y1", "Ben plays 4"),
        ("Ben - plays - 4", "Ben plays 4"),
    ],
)
def test_a_remark_that_is_understood_is_part_of_the_move(typed, plain):
    assert same(OPENING + typed, OPENING + plain)


@pytest.mark.parametrize(
    "line",
    each(
        """Ben discards -1 | Ben plays slot \u22122 | Ben clues Cy -4 | Ben plays 4 (oops, strike)
        | Ben clues Cy 4 (sorry, Ann) | Ben clues Cy 4 - to Ann | Ben clues Cy 4 (green, rather)
        | Ben clues Cy 4 slots 2 3 from the right | Ben plays 4 -> y2 | Ann starts
        | plays 9 and the fun begins | Ben holds g3 y1 y2 r5 b1 (oldest first)"""
    ),
)
def test_what_could_be_misread_is_refused(line):
    assert "line 5: " in refusal(OPENING + line)


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ("w2", "w2 (right to left)"),
        ("w2", "w2 (newest on the right)"),
        ("Ann holds", "Ann (oldest first):"),
        ("Ann holds", "Hands, newest last\nAnn holds"),
        ("Ann holds", "Note: we count from the right\nAnn holds"),
    ],
)
def test_a_direction_beside_the_hands_is_refused(plain, typed):
    assert "line 1: " in refusal(OPENING.replace(plain, typed))


@pytest.mark.parametrize(
    "deal",
    [
        *(f"{DEAL}{line}\n" for line in each("Ben starts | ben goes first! | Ben to start")),
        *(f"{line}\n{DEAL}" for line in each("Friday, Ben begins | Starting player: Ben")),
        DEAL.replace("Ben holds", "Ben (starts):"),
    ],
)
def test_a_line_may_say_who_begins(deal):
    assert same(deal + "plays 1", DEAL + "Ben plays 1")
    assert "expected a move by Ben" in refusal(deal + "Ann plays 2")


def test_a_line_that_may_say_who_begins_needs_a_name_on_the_first_move():
    title = "The youngest kicks off, so Ben\n"
    assert "may say who begins" in refusal(f"{title}{DEAL}plays 1")
    assert "who begins" in refusal(f"{DEAL}Ben plays first\nplays 1")
    assert same(f"{title}{DEAL}Ben plays 1", DEAL + "Ben plays 1")


SHARED = "New cards: right\nRules: keep score on loss\nDate: 2026-03-06\n"
PLAYERS = "Players: Ann, Ben, Cy\n"
GAME = OPENING + "Ben plays 1 draws r3\nCy clues Ben 3\nAnn clues Ben 5\nBen plays 1\n"


@pytest.mark.parametrize(
    "text",
    [
        f"{SHARED}\nGame 1\n{GAME}\nGame 2\n{GAME}",
        f"{PLAYERS}{SHARED}\nGame 1\n{GAME}\nGame 2\n{GAME}",
        f"{PLAYERS}{SHARED}---\n{PLAYERS}{GAME}---\n{PLAYERS}{GAME}",
        f"Friday\n======\n{SHARED}{GAME}---\n{GAME}",
        f"{PLAYERS}{SHARED}{GAME}---\n{GAME}",
        f"{SHARED}{PLAYERS}{GAME}{PLAYERS}{GAME}",
    ],
)
def test_headers_above_the_first_game_hold_for_all(text):
    alone = read_one(SHARED + GAME)
    found = [(game.game_id, game.played_at) for game in read_all(text)]
    assert found == [(alone.game_id, alone.played_at)] * 2


def test_a_games_own_headers_hold_for_it_alone():
    shared = "Sixth suit: own colour\nRules: empty clues\nFirst: Ben\nId: 7\n"
    own = "Variant: No Variant\nRules: none\nLives: 2\n"
    games = read_all(f"{shared}Game 1\n{DEAL}Game 2\n{own}{OPENING}Game 3\n{DEAL}plays 1")
    assert [
        (g.variant.name, g.rules.empty_clues, g.rules.lives, g.rules.starting_player, g.source_id)
        for g in games
    ] == [
        ("6 Suits", True, 3, 1, "7"),
        ("No Variant", False, 2, 0, None),
        ("6 Suits", True, 3, 1, None),
    ]


def test_converted_games_take_nothing_from_each_other():
    first = replace(sample_game(1, variant="6 Suits", empty_clues=True), source_id="1")
    games = [first, sample_game(2)]
    text = "\n---\n\n".join(map(write_notation, games))
    assert [game.game_id for game in read_all(text)] == [game.game_id for game in games]
