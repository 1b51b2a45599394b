"""Without conventions, only what the mover could prove makes a mistake."""

import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.review import Settings, review_game
from hanabi_logs.rules import Move, Verdict
from tests.building import build_game

HANDS = ("r1 r2 r3 r4 r5", "b1 b2 b3 b4 b5")
# Twelve cards and hands of two, so that the endgame comes at once.
SMALL = {"variant": "2 Suits, 3 Ranks", "extra_cards": -3, "discard_at_max_clues": True}


def last_finding(game):
    findings = review_game(Replay(game), Settings(conventions="none")).findings
    (finding,) = [f for f in findings if f.turn == game.turns and f.seat is not None]
    return finding


def test_a_play_known_to_fail_is_a_mistake():
    finding = last_finding(build_game(*HANDS, moves=[Move.rank_clue(1, 5), Move.play(9)]))
    assert (finding.kind, finding.verdict) == ("played_known_unplayable", Verdict.MISTAKE)
    assert (finding.seat, finding.points) == (1, 1)


def test_a_blind_play_is_a_gamble_with_its_odds():
    finding = last_finding(build_game(*HANDS, moves=[Move.play(1)]))
    assert (finding.kind, finding.verdict) == ("strike", Verdict.GAMBLE)
    assert "31%" in finding.text  # 14 of the 45 cards that Alice cannot see are 1s


def test_discarding_a_known_five_is_a_mistake():
    finding = last_finding(build_game(*HANDS, moves=[Move.rank_clue(1, 5), Move.discard(9)]))
    assert (finding.kind, finding.verdict) == ("discarded_known_critical", Verdict.MISTAKE)


def test_discarding_an_unknown_five_accuses_nobody():
    finding = last_finding(build_game(*HANDS, moves=[Move.rank_clue(1, 1), Move.discard(9)]))
    assert (finding.kind, finding.verdict, finding.points) == ("last_copy_lost", Verdict.LUCK, 1)


def test_a_discard_with_no_token_and_no_safe_card_is_forced():
    moves = [Move.color_clue(1, 3), Move.discard(9)]
    assert last_finding(build_game(*HANDS, moves=moves, clue_tokens=1)).verdict is Verdict.FORCED


def test_a_known_playable_discard_may_be_a_signal():
    finding = last_finding(build_game(*HANDS, moves=[Move.rank_clue(1, 1), Move.discard(5)]))
    assert (finding.kind, finding.verdict) == ("discarded_known_playable", Verdict.UNCLASSIFIED)


def test_a_buried_twin_is_luck():
    moves = [Move.rank_clue(1, 1), Move.discard(6)]
    finding = last_finding(build_game(*HANDS, bottom="b2", moves=moves))
    assert (finding.kind, finding.verdict) == ("twin_buried", Verdict.LUCK)
    assert "the last card of the deck" in finding.text


def test_a_discard_at_pace_zero_is_a_mistake_when_a_sure_play_was_there():
    moves = [*map(Move.discard, (0, 2, 1, 3)), Move.rank_clue(1, 1), Move.discard(7)]
    game = build_game("r1 b1", "r1 b1", draws="r2 r1 b2 b2 b1 r3 b3 r2", moves=moves, **SMALL)
    finding = last_finding(game)
    assert (finding.kind, finding.verdict) == ("discard_cost_a_turn", Verdict.MISTAKE)
    assert finding.better_move == Move.play(5)


@pytest.mark.parametrize(
    ("bottom", "move"), [("r3 b2", Move.play(0)), ("b2 r3", Move.color_clue(1, 0))]
)
def test_losing_a_coin_flip_between_playing_and_stalling_is_no_mistake(bottom, move):
    red, blue = Move.color_clue(1, 0), Move.color_clue(0, 1)
    moves = [Move.play(1), Move.play(3), red, blue, Move.discard(4), Move.discard(5), red]
    moves += [Move.rank_clue(0, 3), Move.discard(6), Move.discard(7), red, Move.rank_clue(0, 2)]
    moves += [red, Move.color_clue(0, 0), move]
    table = {"variant": "2 Suits, 3 Ranks", "extra_cards": -3, "clue_tokens": 5}
    game = build_game(
        "b3 b1", "r1 b2", draws="b1 b1 r2 r1 r2 r1", bottom=bottom, moves=moves, **table
    )
    finding = last_finding(game)
    assert finding.points == 1
    assert finding.verdict is (Verdict.UNCLASSIFIED if move.is_clue else Verdict.LUCK)
