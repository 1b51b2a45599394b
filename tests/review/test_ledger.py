from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanabi_logs.engine import Replay
from hanabi_logs.formats.replays import read_replays
from hanabi_logs.review import Settings, review_game
from hanabi_logs.review.judge.prices import price_game
from hanabi_logs.rules import End, Move, Stop, Verdict
from tests.building import build_game, ladder_game, random_game
from tests.conventions.scenes import Scene
from tests.reference_data import reference_path

HANDS = ("r1 r2 r3 r4 r5", "b1 b2 b3 b4 b5")


def review(game, **options):
    return review_game(Replay(game), Settings(**{"conventions": "none"} | options))


def check_ledger(result):
    replay, findings = result.replay, result.findings
    kept = (
        result.turns[-1].best_score_upper if replay.outcome.is_in_progress else replay.outcome.score
    )
    lost = replay.game.variant.perfect_score - kept
    assert sum(finding.points for finding in findings) == pytest.approx(lost)
    assert sum(finding.lost_perfect for finding in findings) <= (lost > 0)
    roots = {finding.turn for finding in findings if finding.turn == finding.cause_turn}
    for finding in findings:
        assert finding.cause_turn in roots
        assert (finding.verdict is Verdict.CONSEQUENCE) == (finding.cause_turn < finding.turn)
        if finding.verdict is Verdict.MISTAKE:
            assert finding.better_move in replay.states[finding.turn - 1].legal_moves()
            assert finding.better_move != replay.events[finding.turn - 1].move
        if finding.better_line:
            assert replay.states[finding.turn - 1].apply(*finding.better_line).is_over


@settings(max_examples=25)
@given(
    seed=st.integers(0, 10**6),
    players=st.integers(2, 6),
    variant=st.sampled_from(["No Variant", "Black Powder (6 Suits)", "Up or Down (4 Suits)"]),
    keep=st.booleans(),
    conventions=st.sampled_from(["none", "auto"]),
)
def test_the_points_add_up(seed, players, variant, keep, conventions):
    game = random_game(seed, players, variant=variant, keep_score_on_loss=keep)
    check_ledger(review(game, conventions=conventions))


def test_the_points_add_up_in_real_games():
    replays = read_replays(reference_path("real/hanab-live.jsonl"))
    for replay in [item for item in replays if isinstance(item, Replay)][::4]:
        check_ledger(review_game(replay, Settings()))


def test_what_the_deal_never_offered_stands_on_turn_0():
    (deal, *_) = review(build_game("b1 b2 b3 b4 b5", "g1 g2 g3 g4 g5", bottom="r1 r1 r1")).findings
    assert (deal.turn, deal.seat, deal.kind, deal.verdict) == (0, None, "deal", Verdict.LUCK)
    assert deal.lost_perfect
    assert deal.points == 1


def test_a_strikeout_is_shared_by_its_strikes():
    findings = review(build_game(*HANDS, moves=[Move.play(1), Move.play(6), Move.play(2)])).findings
    assert [(f.turn, f.points) for f in findings] == [(t, pytest.approx(25 / 3)) for t in (1, 2, 3)]


def test_a_stop_is_one_row_and_nobodys():
    game = replace(build_game(*HANDS, moves=[Move.play(0)]), stop=Stop(End.TERMINATED, 1))
    (row,) = review(game).findings
    assert (row.turn, row.seat, row.kind, row.points) == (1, None, "stopped", 25)


def test_discarding_the_last_card_on_24_loses_a_point():
    plays = " ".join(f"{suit}{rank}" for suit in "ygbp" for rank in range(1, 6))
    result = review(ladder_game(f"{plays} r1 r2 r3 r4 clue -r5"))
    assert result.replay.final.stack_score == result.replay.final.max_score == 24
    assert [(f.turn, f.points, f.lost_perfect) for f in result.findings] == [(26, 1, True)]


def test_unknown_cards_leave_points_unattributed():
    game = build_game(*HANDS, moves=[Move.rank_clue(1, 5), Move.discard(9)])
    result = review(replace(game, unknown=frozenset(range(11, 50)), stop=Stop(End.VOTE)))
    check_ledger(result)
    assert result.findings[-1].kind == "unattributed"
    assert result.turns[1].best_score is None


def test_only_the_certain_part_of_a_range_is_priced():
    game = build_game(*HANDS, moves=[Move.play(0), Move.play(5)])
    replay = Replay(replace(game, stop=Stop(End.VOTE)))
    prices = price_game(replay, lower=[24, 21, 21], upper=[25, 23, 21])
    assert (prices.drops, prices.stopped, prices.unattributed) == ({1: 1}, 21, 3)
    assert prices.perfect_lost_on is None


def test_a_drop_stands_on_the_consequence_and_its_cause_tells_the_price():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 r1 g3 y3 p3", "r4 y4 b4 g4 g5")
    game = scene.then("Bob red", "play 2", "discard 5").replay.game
    cause, damage = [f for f in review(game, conventions="hgroup-1").findings if f.seat]
    assert (cause.points, damage.points) == (0, 1)
    assert cause.text.endswith("Cost: 1 point, lost on turn 3.")
    assert cause.better_line[0] == Move.rank_clue(2, 5)


def test_a_quick_review_lists_the_facts():
    moves = [Move.rank_clue(1, 5), Move.play(9), Move.rank_clue(1, 1), Move.discard(5)]
    moves += [Move.discard(4), Move.play(11)]
    result = review(build_game(*HANDS, draws="g3 g3", moves=moves), quick=True)
    assert [(f.turn, f.kind, f.points) for f in result.findings] == [
        (2, "played_known_unplayable", 1),
        (4, "discarded_known_playable", 0),
        (5, "last_copy_lost", 1),
        (6, "strike", 0),
    ]
    assert result.turns[2].best_score is None
