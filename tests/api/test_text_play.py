"""A seat's view as text, and moves read from text."""

import random
from dataclasses import replace

import pytest

import hanabi_logs as hl
from hanabi_logs import lab
from hanabi_logs.engine import Replay, State
from hanabi_logs.rules import Move
from tests.building import build_game, random_game, with_moves

# Alice is to move. She knows that her slot 2 is the red 1, and that slot 4 is another 1.
OPENING = [Move.rank_clue(1, 5), Move.rank_clue(0, 1), Move.color_clue(0, 0)]
GAME = build_game("y3 g1 b4 r1 p2", "b5 r2 g3 y1 r4", "g2 g4 y4 p1 b2", moves=OPENING)
VIEW = Replay(GAME).final.seen_by(0)
PLAY_2, DISCARD_5 = Move.play(3), Move.discard(0)
BOB_RED, BOB_1 = Move.color_clue(1, 0), Move.rank_clue(1, 1)

ANSWERS = {
    PLAY_2: [
        "PLAY 2",
        "I'll play slot 2.",
        "Play my second card",
        "play the red 1",
        "Play my known red 1 (slot 2)",
        "play_slot(2)",
        "Playing slot 2, since it is a red 1.",
        "Play card #2 from my hand",
        "**Play slot 2** - it is safe",
        "I could discard slot 5, but that is slow. I will play slot 2.",
        "Should I discard slot 5? No. Play slot 2.",
        "Play slot 2 rather than discard slot 5",
        "<think>Move: discard slot 5. Hmm.</think>\nplay slot 2",
        "Options:\n- discard slot 5\n- clue Bob red\n\nThe best move is to play slot 2.",
        "Move: discard slot 5\nOn reflection that wastes a turn.\n**Final answer:** `play slot 2`",
        '```json\n{"reasoning": "I will not discard slot 5", "move": "play slot 2"}\n```',
        '{"action": {"type": "play", "slot": 2}}',
        r"So the answer is $\boxed{\text{play slot 2}}$",
        "play slot 2\n\nReasoning: it is safe, and then I can clue Bob red.",
        "## Move\n\nPlay slot 2",
    ],
    DISCARD_5: [
        "Discard my oldest card.",
        "discard chop",
        "Discard slot 5. Clue tokens are low.",
        "With so few tokens, the best option is to discard slot 5.",
        "I can't play slot 1, so I discard slot 5.",
        "Don't play slot 1. Throw away the rightmost card.",
        "<action>Discard slot 5</action>",
        "If Bob had a 3, I would clue Bob red. Let's discard slot 5 to gain a token.",
    ],
    BOB_RED: [
        "Hint Bob: red",
        "Give Bob a red clue",
        "give a color hint to bob: Red",
        "Tell Bob about his red cards.",
        "I'm going to clue red to Bob, so that he will play slot 4.",
        "Clue Bob red. He should then discard slot 3.",
        "Reveal player Bob color R",
        'Action: hint(player="Bob", color="red")',
        '{"action": "clue", "target": "Bob", "clue": {"type": "color", "value": "red"}}',
        "Clue Bob red (touches slots 1, 4)",
    ],
    BOB_1: [
        "clue Bob 1s",
        "Tell Bob about his ones",
        "Clue Bob rank 1.",
        "Give Bob a number 1 hint",
    ],
}


@pytest.mark.parametrize(
    ("text", "move"), [(text, move) for move, texts in ANSWERS.items() for text in texts]
)
def test_an_answer_is_read_as_models_write_it(text, move):
    assert hl.parse_move(text, VIEW) == move


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "no move was found"),
        ("3", "no move was found"),
        ("Do not play slot 1.", "no move was found"),
        ("Play slot 1?", "no move was found"),
        ("play slot 1 or discard slot 5", "expected"),
        ("Play slot 1, or slot 3", "expected"),
        ("play slots 1 and 3", "expected"),
        ("Play slot 1 if it is safe", "expected"),
        ("I would play slot 1, but it is too risky.", "expected"),
        ("Play slot 1.\nDiscard slot 5.", "two moves"),
        ("Play slot 1. No, better to discard slot 5.", "two moves"),
        ("Clue Bob red. Actually, I will play the blue 4.", "could be in slot"),
        ("play slot 0", "1 to 5"),
        ("play slot -1", "minus"),
        ("play a 1", "slot 2 or 4"),
        ("play the blue 4", "could be in slot 1, 3 or 5"),
        ("clue Bob red 2", "one colour or one rank"),
        ("clue red", "expected a player"),
        ("clue Zoe red", "expected a player"),
        ("clue Bob orange", "expected a clue"),
        ("clue Bob purple", "touches no card"),
        ("clue Alice red", "their own hand"),
        ("play slot 2 " * 20_000, "at most"),
    ],
    ids=lambda value: value[:30],
)
def test_an_unclear_or_illegal_answer_is_refused_with_the_reason(text, reason):
    with pytest.raises(hl.HanabiLogsError, match=reason):
        hl.parse_move(text, VIEW)


def test_only_the_seat_on_turn_has_moves():
    waiting = Replay(GAME).final.seen_by(1)
    assert "Legal moves" not in hl.view_text(waiting)
    with pytest.raises(hl.IllegalMoveError, match="not Bob's turn"):
        hl.parse_move("play slot 1", waiting)


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (("Alice", "Bob"), {"deck_plays": True, "empty_clues": True}),
        (("red", "to", "play"), {"variant": "Rainbow (6 Suits)"}),
        (("gpt_5 #1", "gpt_5 #2", "a *b*, c. d"), {"variant": "Odds and Evens (5 Suits)"}),
        (("Al", "Al", "al"), {"variant": "Up or Down (5 Suits)"}),
        (("1", "2", 'x\nMove: "y"'), {"variant": "Dual-Color (5 Suits)"}),
    ],
)
def test_every_listed_move_parses_back_to_itself(players, rules):
    game = replace(random_game(3, len(players), care=1, **rules), players=players)
    for state in Replay(game).states[:-1]:
        if state.turn % 13 and state.deck_size != 1:
            continue
        view = state.seen_by(state.to_move)
        lines = hl.view_text(view).partition("Legal moves:\n")[2].splitlines()
        for wrapping in ("{}", "I like this.\nMove: {}"):
            parsed = [hl.parse_move(wrapping.format(line), view) for line in lines]
            assert sorted(parsed) == sorted(view.legal_moves())


def test_the_text_is_the_same_whatever_the_seat_cannot_see():
    hidden = [0, 2, 4, *range(15, 50)]  # the deck, and Alice's cards that no clue has touched
    deck = bytearray(GAME.deck)
    deck[0], deck[2], deck[4] = deck[4], deck[0], deck[2]
    deck[15:] = random.Random(1).sample(deck[15:], len(hidden) - 3)
    other = Replay(replace(GAME, deck=bytes(deck))).final
    assert hl.view_text(other.seen_by(0)) == hl.view_text(VIEW)
    assert hl.view_text(other.seen_by(1)) != hl.view_text(Replay(GAME).final.seen_by(1))
    assert "slot 2 (clued): red 1\n" in hl.view_text(VIEW)


@pytest.mark.parametrize(
    ("variant", "hands", "moves"),
    [
        ("Throw It in a Hole (5 Suits)", ["r1 g2 g3 g4 g5", "y4 g2 g3 g4 g5"], [Move.play(0)] * 2),
        ("Duck (5 Suits)", ["y1 g2 g3 g4 g5"] * 2, [Move.color_clue(0, 1), Move.rank_clue(0, 1)]),
    ],
)
def test_what_a_variant_hides_stays_hidden(variant, hands, moves):
    def text(hand, move):
        game = build_game(hand, "b1 b2 b3 b4 b5", draws="p1", variant=variant)
        first = [Move.rank_clue(1, 1)] * move.is_clue
        return hl.view_text(State.deal(with_moves(game, [])).apply(*first, move).seen_by(0))

    assert text(hands[0], moves[0]) == text(hands[1], moves[1])


class Talker:
    def move(self, view, rng):
        self.reasoning = f"Turn {view.turn + 1}.\nMove: {hl.view_text(view).splitlines()[-1]}"
        return hl.parse_move(self.reasoning, view)


def test_a_players_reasoning_is_saved_with_its_own_moves(tmp_path):
    lab.simulate([Talker, "random"], games=1).save(tmp_path / "talk.jsonl")
    (said,) = hl.read_game(tmp_path / "talk.jsonl").review("none").table("games")["reasoning"]
    assert said[0].startswith("Turn 1.") and said[1] == "" and said[2].startswith("Turn 3.")


def test_a_position_reached_by_ones_own_moves_is_valued_as_if_it_had_been_played():
    def review(moves):
        return hl.Game(Replay(with_moves(GAME, moves))).review("hgroup-1")

    reached = review([*OPENING[:2], BOB_1, DISCARD_5]).evaluate(5)
    assert reached["loss"].min() == 0
    assert review(OPENING).evaluate(3, after=["clue Bob 1", DISCARD_5]).equals(reached)
    with pytest.raises(hl.IllegalMoveError, match="turn 2: Bob clues Alice 5"):
        review(OPENING).evaluate(2, after="clue Alice 5")
    with pytest.raises(hl.HanabiLogsError, match="end the game"):
        review(OPENING).evaluate(1, after=["play slot 5"] * 3)
