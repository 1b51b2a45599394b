"""A saved replay page of Board Game Arena is read only if it agrees with itself."""

from dataclasses import replace

import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.formats import Skipped, read_path, write_link
from hanabi_logs.library import Library, Topic
from hanabi_logs.rules import End, Move, MoveKind
from tests.building import build_game, with_moves
from tests.formats.bga_page import STARTED, Page
from tests.formats.samples import read_one, refusal, sample_game


def played(seed=1, players=3, **rules):
    return sample_game(seed, players, empty_clues=True, **rules)


@pytest.mark.parametrize(
    "game",
    [
        played(1, 2),
        played(2, 5),
        played(3, care=0.2),
        played(4, extra_cards=1),
        played(5, variant="Black (6 Suits)"),
        played(6, variant="6 Suits"),
    ],
)
def test_every_players_page_gives_the_same_game(game):
    for viewer, key in ((0, "data"), (1, "logs")):
        found = read_one(Page(game, viewer).text(key), "replay.html")
        assert found.game_id == replace(game, source_id="4711").game_id
        assert Replay(found).outcome == Replay(game).outcome
    assert (str(found.played_at), found.variant.suits[4].name) == (
        "2026-03-06 19:30:00+00:00",
        "White",
    )


def test_a_sixth_suit_that_nobody_clued_needs_its_variant_named():
    page = Page(played(variant="Rainbow (6 Suits)")).text()
    assert "name the variant with --variant" in refusal(page)
    assert read_one(page, variant="Rainbow (6 Suits)").variant.name == "Rainbow (6 Suits)"


def other_rank(page):
    args = next(
        e["args"]
        for e in page.events[20:]
        if e["type"] == "playCard" and int(e["args"]["card_id"]) < 30
    )
    args["value"] = int(args["value"]) % 5 + 1


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (other_rank, "and it was dealt as the"),
        (lambda p: p.first("playCard").update(type="missCard"), "does not fit, and it does"),
        (lambda p: p.first("playCard")["args"].update(card_id=99), "card 99, which is not dealt"),
        (lambda p: p.first("newScores")["args"]["newScores"].update({"100": 3}), "a score of 3"),
        (lambda p: p.without("newScores"), "gives no score"),
        (lambda p: p.events.remove(p.first("giveValue")), "expected a move by"),
        (lambda p: p.first("giveValue")["args"].update(target_name="Zed"), "'Zed' is not the name"),
        (lambda p: p.first("giveValue").update(args=[]), "is not as we know it"),
        (lambda p: p.setup["deck"]["1"].update(type="7"), "has colour 7"),
        (lambda p: p.setup["deck"].pop("1"), "deals 49 cards"),
        (lambda p: p.setup["deck"]["1"].update(id="0"), "the deck lists card 0 as '1'"),
        (lambda p: p.setup.pop("hand101"), "a hand is not as we know it"),
        (
            lambda p: p.setup["gamestate"].update(active_player=101),
            "turn 1: expected a move by Bob",
        ),
    ],
)
def test_a_page_that_disagrees_with_itself_is_refused(spoil, message):
    page = Page(played())
    spoil(page)
    assert message in refusal(page.text())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"table_id": "4711"', '"table_id": "4811"', "names two tables, 4811 and 4711"),
        (str(STARTED + 4), str(STARTED), "turn 5: the page dates this move before the previous"),
    ],
)
def test_the_log_must_be_of_one_table_and_in_order(old, new, message):
    assert message in refusal(Page(played()).text().replace(old, new, 1))


def test_a_lost_round_shows_in_the_hand_that_is_revealed():
    clues = [Move.rank_clue(1, 1), Move.rank_clue(0, 1)]
    moves = [*clues, Move.discard(0), Move.rank_clue(0, 2), *clues]
    page = Page(build_game("r1 r2 r3 g2 g3", "b1 b2 b3 b4 b5", moves=moves, empty_clues=True))
    del page.events[2:4]
    assert "shows card 40 in a hand" in refusal(page.without("gameStateChange").text())


def test_a_game_that_ends_early_must_have_been_abandoned():
    page = Page(with_moves(played(), played().moves[:20]))
    assert "by the rules it goes on" in refusal(page.text())
    page.first("gameStateChange")["args"]["args"] = {"abandon_forced_by_metasite": True}
    assert Replay(read_one(page.text())).outcome[:2] == (End.TERMINATED, 0)


def test_a_strike_out_has_the_pages_score():
    game = played(3, care=0.5, keep_score_on_loss=True)
    assert Replay(game).outcome.end is End.STRIKEOUT and Replay(game).outcome.score
    page = Page(game)
    assert Replay(read_one(page.text())).outcome == Replay(game).outcome
    page.first("newScores")["args"]["newScores"]["101"] = "0"
    assert "gives both 0 and" in refusal(page.text())


def test_cards_that_stay_hidden_are_unknown_and_must_not_decide_a_clue():
    def unrevealed(rank):
        moves = [Move.play(0), Move(MoveKind.RANK_CLUE, 0, rank)]
        game = build_game("r1 r2 r3 g2 g3", "b1 b2 b3 b4 b5", moves=moves, empty_clues=True)
        page = Page(replace(game, rules=replace(game.rules, keep_score_on_loss=True)))
        return page.without("revealCards").without("gameStateChange").text()

    assert read_one(unrevealed(5)).unknown == {1, 2, 3, 4}
    assert "as another player sees the replay" in refusal(unrevealed(2))


def test_other_pages_are_told_apart(tmp_path):
    page, other = Page(played()).text(), "<html><h1>Back soon</h1></html>"
    assert "a web page with no game in it" in refusal(other)
    assert "lacks the deal, or is cut short" in refusal(page[:-500])
    (tmp_path / "a.html").write_text(other)
    (tmp_path / "b.html").write_text(f"<html><a href='{write_link(sample_game(1))}'>")
    skipped, linked = read_path(tmp_path)
    assert isinstance(skipped, Skipped) and linked.moves == sample_game(1).moves


def test_an_upload_says_that_the_reader_is_untried(tmp_path):
    report = Library(tmp_path).import_bytes([("replay.html", Page(played(1, 2)).text().encode())])
    assert [topic for topic, text in report.latest if "untried on a real page" in text] == [
        Topic.WARNING
    ]
