import random
from dataclasses import replace

import pytest

from hanabi_logs.engine import Replay, State
from hanabi_logs.hindsight import best_from, best_scores, bounds
from hanabi_logs.hindsight.sat import ask_by_sat
from hanabi_logs.hindsight.solver import Solver
from hanabi_logs.rules import End, Move, MoveKind, Stop
from tests.building import build_game, random_game, with_moves
from tests.hindsight import brute_force
from tests.hindsight.checks import check_line

TINY = "2 Suits, 3 Ranks"
RULES = [
    {"variant": TINY},
    {"variant": TINY, "clue_tokens": 1, "lives": 1},
    {"variant": TINY, "deck_plays": True},
    {"variant": TINY, "all_or_nothing": True},
    {"variant": TINY, "all_or_nothing": True, "keep_score_on_loss": True},
    {"variant": TINY, "speedrun": True},
    {"variant": TINY, "discard_at_max_clues": True, "keep_score_on_loss": True},
    {"variant": "Up or Down (2 Suits)"},
    {"variant": "Sudoku (4 Suits)"},
    {"variant": "Reversed (3 Suits)"},
    {"variant": "Clue Starved (3 Suits)"},
    {"variant": "Throw It in a Hole (3 Suits)"},
    {"variant": "Alternating Clues & Null (3 Suits)"},
    {"variant": "Null & Dark Null (3 Suits)"},
    {"variant": "Black Powder (2 Suits)"},
]
BRUTE_FORCE_POSITIONS = 200


def small_game(seed, rules):
    rng = random.Random(seed)
    table = {"extra_cards": rng.choice([-4, -3, -3]), "clue_tokens": rng.choice([2, 3])}
    return random_game(seed, rng.choice([2, 3]), care=0.97, **(table | rules))


def solved_turns(replay):
    """From the last turn back, for as long as brute force is quick."""
    memo = {}
    for state in reversed(replay.states):
        if len(memo) > BRUTE_FORCE_POSITIONS or state.deck_size > 9:
            return
        yield state, brute_force.best_score(state, memo)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", RULES, ids=lambda rules: " ".join(map(str, rules.items())))
def test_the_search_agrees_with_trying_every_move(rules, seed):
    replay = Replay(small_game(seed, rules))
    hindsight = best_scores(replay)
    for state, best in solved_turns(replay):
        assert hindsight.lower[state.turn] == hindsight.upper[state.turn] == best
    for state in replay.states:
        check_line(state, hindsight.line(state.turn), hindsight.lower[state.turn])


@pytest.mark.parametrize("rules", [RULES[index] for index in (0, 1, 2, 6, 7, 8, 9, 10, 11)])
def test_sat_agrees_with_trying_every_move(rules):
    replays = [Replay(small_game(seed, rules)) for seed in (3, 4)]
    turns = [turn for replay in replays for turn in solved_turns(replay)]
    open_turns = [(state, best) for state, best in turns if state.deck_size and not state.is_over]
    assert open_turns
    for state, best in open_turns:
        solver = Solver(state, state.deck)
        assert ask_by_sat(solver, state.position, best, 1000).line.cards == best
        assert ask_by_sat(solver, state.position, best + 1, 1000).impossible


def test_a_misplay_can_be_the_only_way_to_draw_in_time():
    """With tokens full and no clue that touches a null card, Alice must strike to move at all."""
    game = build_game("n2", "n3", variant="Null (2 Suits)", extra_cards=-4)
    best = best_from(State.deal(game))
    assert best.line[0] == Move.play(0)
    assert best.lower == best.upper > 0
    assert best_from(State.deal(replace(game, rules=replace(game.rules, lives=1)))).upper == 0


def test_discarding_the_last_card_needed_loses_a_point():
    game = build_game("r1 r2 r3", "b1 b2 b3", variant=TINY, extra_cards=-2)
    moves = [*map(Move.play, (0, 3, 1, 4)), Move.rank_clue(1, 3), Move.play(5)]
    moves += [Move.rank_clue(1, 1), Move.rank_clue(0, 3), Move.discard(2)]
    assert best_scores(Replay(with_moves(game, moves))).lower == (6,) * 9 + (5,)


@pytest.mark.parametrize(("keep", "last"), [(False, 0), (True, 1)])
def test_a_strike_out_scores_by_the_rules_of_the_source(keep, last):
    moves = map(Move.play, (0, 5, 1, 6))
    game = build_game("r1 b3 g1 y1 p1", "r3 g3 r2 b1 b2", moves=moves, keep_score_on_loss=keep)
    hindsight = best_scores(Replay(game))
    assert hindsight.lower[-1] == hindsight.upper[-1] == last
    assert hindsight.lower[-2] > 20


def test_a_stop_is_ignored():
    game = random_game(1)
    stopped = replace(with_moves(game, game.moves[:10]), stop=Stop(End.TERMINATED, 0))
    assert best_scores(Replay(stopped)).lower == best_scores(Replay(game)).lower[:11]


def test_a_what_if_agrees_with_the_whole_game():
    replay = Replay(random_game(2))
    hindsight = best_scores(replay)
    for state in replay.states[::7]:
        best = best_from(state)
        assert best.lower == best.upper == hindsight.lower[state.turn]
        check_line(state, best.line, best.lower)


def test_a_line_plays_first_and_takes_no_needless_strike():
    replay = Replay(build_game("r1 b3 g4 y4 p4", "r2 g3 y3 b4 p3", moves=[]))
    line = best_from(replay.final).line
    assert line[:2] == (Move.play(0), Move.play(5))
    assert replay.final.apply(*line).strikes == 0


def test_a_stall_in_a_line_points_at_a_playable_card():
    state = State.deal(build_game("r3 b3 g4 y4 p4", "r2 g3 y1 b4 p3"))
    first = best_from(state).line[0]
    assert first.kind >= MoveKind.COLOR_CLUE
    assert state.would_touch(first) == (7,)


def test_too_small_a_budget_gives_an_honest_range_and_effort_narrows_it(monkeypatch):
    replay = Replay(random_game(5, 2, care=0.95))
    exact = best_scores(replay)
    for budget in ("_QUICK_NODES", "_DEEP_NODES", "_LAST_NODES"):
        monkeypatch.setattr(bounds, budget, 20)
    monkeypatch.setattr(bounds, "_COSTLY_FAILURES", 0)
    rough = best_scores(replay)
    assert rough.lower != rough.upper
    for state, best in zip(replay.states, exact.lower, strict=True):
        assert rough.lower[state.turn] <= best <= rough.upper[state.turn]
        check_line(state, rough.line(state.turn), rough.lower[state.turn])
    assert best_scores(replay, effort=1000).lower == exact.lower


def test_lines_do_not_depend_on_the_order_of_asking():
    replay = Replay(random_game(3, 5))
    turns = range(len(replay.states))
    forwards, backwards = best_scores(replay), best_scores(replay)
    lines = [backwards.line(turn) for turn in reversed(turns)]
    assert [forwards.line(turn) for turn in turns] == lines[::-1]
