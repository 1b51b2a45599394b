import random
from dataclasses import replace

import pytest

from hanabi_logs.conventions import appraise, load_profile, mind_of
from hanabi_logs.conventions.reader.stepping import after_clue
from hanabi_logs.engine import Replay, State
from hanabi_logs.review import Settings, review_game
from hanabi_logs.review.judge.hearing import hear
from hanabi_logs.review.judge.verdicts import passes
from hanabi_logs.review.voice.rulings import ruling_text
from hanabi_logs.review.voice.speaker import Speaker
from tests.building import random_game, with_moves
from tests.conventions.scenes import BOB, Scene

PROFILES = ("basics", "bga", "hgroup-1", "hgroup-3", "hgroup-5", "hgroup-11", "hgroup-25")
COVERED = (
    "No Variant",
    "6 Suits",
    "Black (6 Suits)",
    "Rainbow (6 Suits)",
    "Black Powder (6 Suits)",
    "Rainbow & Black Powder (7 Suits)",
)


@pytest.mark.parametrize("seed", range(21))
def test_rulings_on_wild_games_are_complete_and_consistent(seed):
    options = {"lives": 9, "deck_plays": seed % 2 == 0, "empty_clues": seed % 4 == 0}
    replay = Replay(random_game(seed, 2 + seed % 5, variant=COVERED[seed % 6], **options))
    judgement = hear(replay, PROFILES[seed % 7])
    rulings = {ruling.turn: ruling for ruling in judgement.rulings}
    assert len(rulings) == len(judgement.rulings)
    assert [c.turn for c in judgement.clues] == [e.turn for e in replay.events if e.move.is_clue]
    for before, event in zip(replay.states, replay.events, strict=False):
        if event.misplayed or replay.states[event.turn].max_score < before.max_score:
            assert event.turn in rulings
        if ruling := rulings.get(event.turn):
            assert (ruling.cause_turn < ruling.turn) == (ruling.verdict == "consequence")
            assert rulings[ruling.cause_turn].cause_turn == ruling.cause_turn
            text = ruling_text(Speaker(replay, event.turn, judgement.case), ruling)
            assert ("Better: " in text) == (ruling.better is not None)
            if ruling.verdict in ("mistake", "inaccuracy"):
                assert ruling.better in set(before.legal_moves()) - {event.move}
                assert passes(judgement.case.decisions[ruling.turn], ruling.better)
            if ruling.verdict == "mistake":
                check_advice(before, ruling.better, judgement.conventions)


def judge(replay, conventions):
    return review_game(replay, Settings(conventions=conventions))


def check_advice(state, move, profile):
    after = state.apply(move)
    assert not after.event.misplayed
    assert after.max_score == state.max_score
    if move.is_clue:
        profile = load_profile(profile)
        assert appraise(profile, mind_of(profile, state.seen_by(state.to_move)), move).is_true


@pytest.mark.parametrize("seed", range(6))
def test_rulings_do_not_depend_on_cards_that_are_never_drawn(seed):
    game = random_game(seed, 2 + seed % 5, variant=COVERED[seed], lives=9)
    game = with_moves(game, game.moves[:25])
    drawn = len(game.deck) - Replay(game).final.deck_size
    other = replace(game, deck=game.deck[:drawn] + game.deck[drawn:][::-1])
    assert other.deck != game.deck
    first, second = (hear(Replay(each), PROFILES[seed]) for each in (game, other))
    assert replace(first, case=None) == replace(second, case=None)


@pytest.mark.parametrize("seed", range(4))
def test_beliefs_do_not_depend_on_the_seats_own_cards_or_the_deck(seed):
    game = random_game(seed)
    moves = game.moves[:25]
    state = State.deal(game).apply(*moves)
    hidden = [*state.hands[0], *range(len(game.deck) - state.deck_size, len(game.deck))]
    deck, rng = bytearray(game.deck), random.Random(seed)
    for _ in range(200):
        a, b = rng.sample(hidden, 2)
        if state.clue_sets[a] >> deck[b] & 1 and state.clue_sets[b] >> deck[a] & 1:
            deck[a], deck[b] = deck[b], deck[a]
    other = State.deal(replace(game, deck=bytes(deck))).apply(*moves)
    first, second = (mind_of(load_profile("hgroup-25"), s.seen_by(0)) for s in (state, other))
    assert other.cards != state.cards
    assert (first.inferred, first.messages) == (second.inferred, second.messages)


def test_trying_a_clue_leaves_the_mind_as_it_was():
    scene = Scene("hgroup-5", "y4 b4 g4 p4 y3", "r1 g3 y3 p3 b3", "y4 r2 b4 g4 p4")
    mind = scene.mind(0)
    assert after_clue(scene.profile, mind, scene.move("Cathy red")).plays(BOB)
    assert (mind.plays(BOB), mind.messages, mind.asked) == ([], (), {})


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"variant": "Orange (5 Suits)"}, "Orange (5 Suits), where some cards are played by"),
        ({"variant": "Up or Down (5 Suits)"}, "Up or Down"),
        ({"variant": "Duck (5 Suits)"}, "not told"),
        ({"card_cycle": True}, "card cycling"),
    ],
)
def test_what_is_not_covered_is_reviewed_without_conventions(rules, reason):
    review = judge(Replay(random_game(1, **rules)), "hgroup-1")
    assert (review.judgement.conventions, review.judgement.clues) == ("none", ())
    assert reason in review.notes[0]


def test_hands_that_the_log_never_shows_cannot_be_read():
    game = Scene("hgroup-1", "y4 b4 g4 p4 y3", "r1 g3 y3 p3 b3").then("Bob red").replay.game
    assert hear(Replay(replace(game, unknown=frozenset({0}))), "bga").conventions == "bga"
    unseen = Replay(replace(game, unknown=frozenset(range(10))))
    assert "some cards that the players saw" in judge(unseen, "bga").notes[0]


def test_a_clue_is_not_blamed_if_an_unnamed_card_may_be_its_connection():
    game = Scene("hgroup-1", "y4 b4 g4 p4 y3", "g2 g3 y3 p3 b1", "y4 r2 b4 g4 p4")
    game = game.then("Cathy red", "Alice 3", "play 2").replay.game

    def verdict(unknown):
        rulings = hear(Replay(replace(game, unknown=frozenset(unknown))), "hgroup-1").rulings
        return rulings[0].turn, rulings[0].verdict

    bobs_first_slot, bobs_third_slot = 9, 7
    assert verdict([]) == verdict([bobs_third_slot]) == (1, "mistake")
    assert verdict([bobs_first_slot]) == (1, "unclassified")


def test_auto_finds_no_conventions_in_random_play():
    review = judge(Replay(random_game(3, care=0.5, lives=20)), "auto")
    assert review.judgement.conventions == "table"
    assert "no written conventions" in review.notes[0]
