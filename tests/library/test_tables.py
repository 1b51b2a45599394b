from dataclasses import replace

import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from polars.testing import assert_frame_equal

from hanabi_logs.bots import simulate
from hanabi_logs.engine import Replay
from hanabi_logs.library import TABLES, schema_of, tables_of
from hanabi_logs.review import Finding, Settings, TurnAnalysis, review_game
from hanabi_logs.rules import Move, Verdict, set_of
from tests.building import build_game, identities
from tests.library.samples import PLAIN, QUICK, assert_same_tables, game, games, opening, tables

CONTRACT = {
    "games": "source source_id variant players num_players turns score stack_score perfect_score "
    "strikes end",
    "turns": "turn seat action stack_score clue_tokens strikes deck_size max_score pace "
    "cards_gotten clues_lost p_playable p_critical best_score best_score_upper convention "
    "expected_score p_perfect advice advice_gain",
    "knowledge": "turn seat order slot clue_set holder_set inferred_set on_chop chop_moved "
    "finessed",
    "clues": "turn giver receiver touched focus inferred_set blind_plays reading verdict response",
    "findings": "turn seat kind verdict points cause_turn text",
}
HANDS = ("r1 r2 g1 b4 p5", "y1 y1 g5 b1 b2")
MOVES = (Move.rank_clue(1, 1), Move.play(5), Move.play(3), Move.discard(7))


def tables_for(played, settings=QUICK):
    return tables_of([review_game(Replay(played), settings)])


@pytest.mark.parametrize("table", TABLES)
def test_every_promised_column_is_there_even_with_no_games(library, table):
    assert {"game_id", *CONTRACT[table].split()} <= set(schema_of(table))
    assert library.scan(table).collect().schema == tables_of([])[table].schema == schema_of(table)


def test_a_turn_holds_its_move_and_the_position_after_it():
    turns = tables_for(build_game(*HANDS, moves=MOVES))["turns"]
    y1, b4, g5 = identities("y1 b4 g5")
    assert turns.select("turn", "seat", "action", "target", "value", "slot", "card").rows() == [
        (0, None, "deal", None, None, None, None),
        (1, 0, "rank_clue", 1, 1, None, None),
        (2, 1, "play", 5, None, 5, y1),
        (3, 0, "play", 3, None, 2, b4),
        (4, 1, "discard", 7, None, 4, g5),
    ]
    figures = ("misplayed", "known_playable", "stack_score", "clue_tokens", "strikes", "max_score")
    assert turns.select(figures).rows() == [
        (False, None, 0, 8, 0, 25),
        (False, None, 0, 7, 0, 25),
        (False, True, 1, 7, 0, 25),
        (True, False, 1, 7, 1, 25),
        (False, False, 1, 8, 1, 24),
    ]


def test_half_tokens_are_halves():
    moves = (Move.rank_clue(1, 1), Move.discard(6))
    played = build_game(*HANDS, moves=moves, variant="Clue Starved (5 Suits)")
    assert tables_for(played)["turns"]["clue_tokens"].to_list() == [8, 7, 7.5]


def test_pace_is_null_once_the_game_is_over():
    pace = tables_for(game(1))["turns"]["pace"]
    assert (pace[0], pace[-1]) == (13, None)


def test_knowledge_has_a_row_for_each_held_card():
    knowledge = tables_for(build_game(*HANDS, moves=MOVES))["knowledge"]
    bobs = knowledge.filter(turn=1, seat=1)
    assert bobs.select("order", "slot").rows() == [(5, 5), (6, 4), (7, 3), (8, 2), (9, 1)]
    assert bobs["clue_set"][0] == set_of(identities("r1 y1 g1 b1 p1"))
    assert not bobs["holder_set"][2] & set_of(identities("p5"))
    assert len(knowledge) == 5 * 10


@pytest.mark.parametrize("settings", [QUICK, PLAIN])
def test_without_conventions_a_clue_has_its_facts_and_no_reading(settings):
    (clue,) = tables_for(build_game(*HANDS, moves=MOVES), settings)["clues"].rows(named=True)
    assert (clue["turn"], clue["giver"], clue["receiver"], clue["touched"]) == (1, 0, 1, [5, 6, 8])
    assert clue["focus"] is clue["inferred_set"] is clue["blind_plays"] is clue["verdict"] is None


def test_a_full_review_fills_readings_odds_and_the_ledger():
    found = tables_for(build_game(*HANDS, moves=MOVES), Settings(conventions="hgroup-1"))
    assert found["clues"].select("focus", "reading", "blind_plays").row(0) == (5, "play", [])
    assert found["turns"]["p_playable"].to_list()[:3] == [None, None, 1]
    assert found["turns"]["best_score"].null_count() == 0
    assert found["findings"]["points"].sum() == 25 - found["turns"]["best_score"][-1] > 0
    assert found["games"].select("quick", "conventions").row(0) == (False, "hgroup-1")


def test_knowledge_holds_each_holders_belief_and_turns_the_convention():
    hands = ("y3 p4 g4 b4 y4", "b3 p3 y3 g3 r1", "p4 g4 b4 r2 y4")
    played = build_game(*hands, moves=[Move.color_clue(2, 0)])
    found = tables_for(played, Settings(conventions="hgroup-1"))
    after = found["knowledge"].filter(turn=1)
    finessed = after.filter("finessed").select("seat", "slot", "inferred_set")
    assert finessed.rows() == [(1, 1, set_of(identities("r1")))]
    assert after.filter("on_chop")["slot"].to_list() == [5, 5, 5]
    assert not after["chop_moved"].any()
    assert found["turns"]["convention"].to_list() == [None, "finesse"]


@pytest.mark.parametrize("settings", [QUICK, PLAIN])
def test_without_conventions_nothing_is_believed(settings):
    found = tables_for(build_game(*HANDS, moves=MOVES), settings)
    beliefs = found["knowledge"].select("inferred_set", "on_chop", "chop_moved", "finessed")
    assert beliefs.count().row(0) == (0, 0, 0, 0)
    assert found["turns"]["convention"].count() == 0


@pytest.mark.parametrize("profile", ["hgroup-5", "hgroup-25", "bga"])
def test_cutting_a_game_short_changes_none_of_its_earlier_rows(profile):
    (played,) = simulate("hgroup-5", players=3, games=1, seed=4, slips=0.1)

    def rows(turns):
        cut = replace(played, packed_moves=played.packed_moves[: 3 * turns])
        found = tables_for(cut, Settings(conventions=profile))
        # `convention` is what the whole game shows a move to have meant, and a search that does
        # not settle gives bounds that later turns can narrow.
        later = ("convention", "best_score", "best_score_upper")
        return found["knowledge"].drop("game_id"), found["turns"].drop("game_id", *later)

    whole = knowledge, _ = rows(played.turns)
    inferred, possible = knowledge["inferred_set"], knowledge["holder_set"]
    assert ((inferred & possible) == inferred).all()
    assert (inferred != possible).any()
    for turns in (1, played.turns // 2, played.turns - 2):
        for part, of_whole in zip(rows(turns), whole, strict=True):
            assert_frame_equal(part, of_whole.filter(pl.col("turn") <= turns))


def test_a_turn_holds_its_forecast_and_advice():
    review = review_game(Replay(build_game(*HANDS, moves=MOVES[:1])), QUICK)
    advised = TurnAnalysis(expected_score=23.5, p_perfect=0.25, advice=Move.play(0), advice_gain=1)
    turns = tables_of([replace(review, turns=(TurnAnalysis(), advised))])["turns"]
    assert turns.select("expected_score", "p_perfect", "advice", "advice_gain").rows() == [
        (None, None, None, None),
        (23.5, 0.25, {"action": "play", "target": 0, "value": None}, 1),
    ]


def test_a_finding_names_who_moved_on_its_cause_turn():
    review = review_game(Replay(build_game(*HANDS, moves=MOVES)), QUICK)
    better = Move.color_clue(1, 2)
    findings = (
        Finding(0, None, "deal", Verdict.LUCK, 1, 0, ""),
        Finding(4, 1, "lost", Verdict.CONSEQUENCE, 1, 3, "", None, better, (Move.play(0),)),
        Finding(4, None, "stopped", Verdict.UNCLASSIFIED, 23, 4, ""),
    )
    found = tables_of([replace(review, findings=findings)])["findings"]
    assert found["cause_seat"].to_list() == [None, 0, None]
    assert found["better_move"][1] == {"action": "color_clue", "target": 1, "value": 2}
    assert found["better_line"][1].to_list() == [{"action": "play", "target": 0, "value": None}]


def test_a_filler_is_never_shown_as_a_card():
    played = replace(build_game(*HANDS, moves=MOVES), unknown=frozenset({4, 49}))
    deck = tables_for(played)["games"]["deck"][0].to_list()
    assert [order for order, card in enumerate(deck) if card is None] == [4, 49]


@pytest.mark.parametrize("settings", [QUICK, PLAIN])
def test_a_library_holds_the_tables_of_its_reviews(library, settings):
    played = [opening(number) for number in range(3)]
    library.import_games(played, settings)
    reviews = [review_game(Replay(one), settings) for one in played]
    assert_same_tables(tables(library), tables_of(reviews))


@pytest.fixture
def rewritten(stocked):
    """One part has been written again."""
    stocked.delete([games(1)[0].game_id])
    return stocked


@pytest.mark.parametrize("table", TABLES)
def test_polars_and_pyarrow_read_the_folder_without_us(rewritten, table):
    ours = rewritten.scan(table).collect()
    theirs = pl.read_parquet(rewritten.path / table / "*.parquet")
    assert theirs.schema == ours.schema
    assert sorted(theirs["game_id"]) == sorted(ours["game_id"])
    arrow = pq.read_table(rewritten.path / table)
    assert arrow.num_rows == len(ours)
    assert arrow.schema.field("game_id").type == pa.string()


def test_duckdb_joins_the_tables(rewritten):
    duckdb = pytest.importorskip("duckdb")
    for table in TABLES[1:]:
        paths = [str(rewritten.path / name / "*.parquet") for name in ("games", table)]
        query = "select typeof(t.game_id), count(*) from read_parquet(?) g, read_parquet(?) t "
        joined = duckdb.connect().execute(query + "where g.game_id = t.game_id group by 1", paths)
        assert joined.fetchall() == [("VARCHAR", len(rewritten.scan(table).collect()))]
