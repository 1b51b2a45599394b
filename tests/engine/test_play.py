from dataclasses import replace

import pytest

from hanabi_logs.engine import Replay, State, replay_batch
from hanabi_logs.rules import End, IllegalMoveError, Move, Stop, set_of
from tests.building import build_game, identities, random_game, with_moves

HANDS = ("r1 r2 r3 r4 r5", "b1 b2 b3 b4 b5")
THREE_STRIKES = [Move.play(0), Move.play(9), Move.play(4), Move.play(8)]


def final(*hands, **details):
    return Replay(build_game(*(hands or HANDS), **details)).final


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ([Move.play(1), Move.play(0)], "turn 2: Bob plays card 0, which is in Alice's hand"),
        ([Move.play(0), Move.play(0)], "turn 2: Bob plays card 0, which was played on turn 1"),
        ([Move.play(30)], "turn 1: Alice plays card 30, which is still in the deck"),
        ([Move.play(99)], "turn 1: Alice plays card 99, which does not exist"),
        ([Move.color_clue(1, 0)], "turn 1: Alice clues Bob red, which touches no card"),
        ([Move.rank_clue(1, 9)], "turn 1: Alice clues Bob 9, a clue that No Variant does not"),
        ([Move.rank_clue(0, 1)], "turn 1: Alice gives a clue to Alice"),
        ([Move.rank_clue(5, 1)], "turn 1: Alice clues seat 5, and the seats are 0 to 1"),
        ([Move.rank_clue(1 - t % 2, 1) for t in range(9)], "turn 9: .* no clue token"),
        ([*THREE_STRIKES, Move.play(1)], r"turn 5: .* has ended \(strikeout\)"),
    ],
)
def test_an_illegal_move_is_explained(moves, message):
    with pytest.raises(IllegalMoveError, match=message):
        final(moves=moves)


def test_a_lost_starting_seat_is_suggested():
    with pytest.raises(IllegalMoveError, match=r"turn 1: .* if Bob moved first"):
        final(moves=[Move.rank_clue(0, 1), Move.play(0)])


def test_an_undeclared_hand_size_is_suggested():
    game = random_game(1, players=6, extra_cards=1)
    with pytest.raises(IllegalMoveError, match="hands of four cards"):
        Replay(replace(game, rules=replace(game.rules, extra_cards=0)))


def test_a_first_discard_depends_on_the_rules():
    with pytest.raises(IllegalMoveError, match="all 8 clue tokens"):
        final(moves=[Move.discard(0)])
    assert final(moves=[Move.discard(0)], discard_at_max_clues=True).clue_tokens == 8


@pytest.mark.parametrize(("keep", "score"), [(False, 0), (True, 1)])
def test_what_a_strikeout_scores(keep, score):
    game = build_game(*HANDS, moves=THREE_STRIKES, keep_score_on_loss=keep)
    assert Replay(game).outcome == (End.STRIKEOUT, score, 1, 3)


def test_a_stop_scores_nothing_unless_the_game_was_over():
    stop = Stop(End.TERMINATED, 0)
    early = build_game(*HANDS, moves=[Move.play(0)])
    assert Replay(replace(early, stop=stop)).outcome == (End.TERMINATED, 0, 1, 0)
    whole = random_game(3, care=1)
    assert Replay(replace(whole, stop=stop)).outcome == Replay(whole).outcome


def test_moves_after_the_sites_early_end_are_taken():
    games = (random_game(seed, care=1) for seed in range(50))
    game = next(game for game in games if Replay(game).final.end is End.UNFINISHED)
    clue_or_discard = Replay(game).final.legal_moves()[-1]
    longer = Replay(with_moves(game, [*game.moves, clue_or_discard]))
    assert longer.outcome.end is End.NORMAL


def test_black_powder_costs_a_point_for_each_missing_card():
    variant = "Black Powder (6 Suits)"
    state = final("k5 k4 r1 r2 r3", "k1 b2 b3 b4 b5", variant=variant)
    assert (state.stack_score, state.max_score) == (-5, 25)
    assert state.apply(Move.play(0)).stack_score == -4
    assert state.apply(Move.play(1)).strikes == 1
    assert state.critical & set_of(identities("k1 k5", variant)) == set_of(
        identities("k1", variant)
    )
    assert all(5 not in state.would_touch(Move.color_clue(1, color)) for color in range(5))


def test_seven_suits_can_be_played_out():
    replay = Replay(random_game(2, care=1, variant="Black Powder (7 Suits)"))
    assert replay.outcome.score == sum(map(len, replay.final.stacks)) - 5 > 25


def test_clue_starved_returns_half_a_token():
    moves = [Move.rank_clue(1, 1), Move.discard(5)]
    assert final(moves=moves, variant="Clue Starved (5 Suits)").clue_tokens == 7.5


def test_alternating_clues_forbid_a_repeat():
    moves = [Move.rank_clue(1, 1), Move.rank_clue(0, 1)]
    with pytest.raises(IllegalMoveError, match="must alternate"):
        final(moves=moves, variant="Alternating Clues (5 Suits)")


def test_a_start_card_leaves_both_directions_open():
    variant = "Up or Down (3 Suits)"
    state = final("rS r2 r3 r4 r5", "b1 b2 b3 b4 b5", variant=variant, moves=[Move.play(0)])
    assert state.playable & 0b11111 == set_of(identities("r2 r4", variant))
    assert not state.critical & set_of(identities("b1 r5", variant))


def test_sudoku_stacks_begin_on_different_ranks():
    state = final(variant="Sudoku (5 Suits)", moves=[Move.play(2), Move.play(7)])
    assert (state.stack_score, state.strikes) == (1, 1)


def test_card_cycle_moves_the_givers_chop():
    assert final(moves=[Move.rank_clue(1, 1)], card_cycle=True).hands[0] == (1, 2, 3, 4, 0)


def test_the_last_card_can_be_played_from_the_deck():
    small = {"variant": "2 Suits, 3 Ranks", "bottom": "b1", "deck_plays": True}
    state = final("r1 r1 r1 r2 r2", "b1 b1 b2 b2 b3", moves=[Move.play(0), Move.play(11)], **small)
    assert (state.stack_score, state.turns_left, state.hands[1]) == (2, 2, (5, 6, 7, 8, 9))


@pytest.mark.parametrize(
    ("option", "end"),
    [("speedrun", End.SPEEDRUN_FAIL), ("all_or_nothing", End.ALL_OR_NOTHING_FAIL)],
)
def test_losing_a_five_can_end_the_game(option, end):
    assert final(moves=[Move.play(4)], **{option: True}).end is end


def test_a_move_leaves_the_earlier_state_alone():
    before = State.deal(build_game(*HANDS))
    assert before.apply(Move.play(0)).stack_score == 1
    assert (before.stack_score, before.turn) == (0, 0)


def test_an_illegal_game_does_not_disturb_its_batch():
    good = [random_game(1), random_game(2, players=5, variant="6 Suits")]
    batch = replay_batch([good[0], build_game(*HANDS, moves=[Move.play(9)]), good[1]])
    assert batch.outcomes() == [Replay(good[0]).outcome, None, Replay(good[1]).outcome]
    assert batch.knowledge.holder_set.tolist() == replay_batch(good).knowledge.holder_set.tolist()
