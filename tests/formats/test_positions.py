"""Reading a typed position, and laying it out for the engine."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from hanabi_logs.engine import State
from hanabi_logs.formats import parse_notation, read_bytes
from hanabi_logs.formats.position import (
    Held,
    TypedPosition,
    dealt_in_full,
    parse_position,
    position_in,
    seen_by_mover,
    write_position,
)
from hanabi_logs.formats.position.model import cards_by_word
from hanabi_logs.rules import STOCK_NAMES, Game, HanabiLogsError, Rules, seeded_deck
from hanabi_logs.workflows.positions import EXAMPLE as ENDING

STACKS, KNOWS = "Stacks: r5 y5 g5 b5 p3", "Bob knows 1: purple 4"
COUNTERS = "Clues: 2\nStrikes: 1\nCards left: 1"


def changed(old, new):
    assert old in ENDING
    return ENDING.replace(old, new)


def names(state, orders):
    return [state.variant.short_name(state.deck[order]) for order in orders]


def test_each_line_reaches_the_engine():
    state, assumed, _ = seen_by_mover(parse_position(ENDING))
    assert (state.stack_score, state.max_score, state.deck_size) == (23, 25, 1)
    assert (state.clue_tokens, state.strikes, state.to_move) == (2, 1, 1)
    assert names(state, state.hands[0][::-1]) == ["p5", "r2", "g1", "b1", "y2"]
    assert state.hands[1] == (5, 6, 7, 8, 9) and state.touched == {9}
    assert state.clue_sets[9] == state.playable
    assert [state.cards[order] for order in state.hands[1]] == [None] * 5
    assert names(state, state.discards[-3:]) == ["r1", "r1", "y1"]
    assert len(assumed) == 13 and not any(state.needed >> card & 1 for card in assumed)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (STACKS, "stacks : Red 5, Yellow 5, Green 5, Blue 5 and Purple 3"),
        (STACKS, "Friday's last game\n\n**Stacks:** p3 b5 g5 y5 r5"),
        (STACKS, "What should I play?\nFireworks: red: 5, yellow: 5, green: 5, blue: 5, purple: 3"),
        (STACKS, "Stacks: 5 5 5 5 3\nScore: 23"),
        (STACKS, "- Stacks\tr5\ty5\tg5\tb5\tp1 p2 p3"),
        ("Discards: r1 r1 y1", "Discard pile: r1 x2, y1"),
        ("Discards: r1 r1 y1", "Trash: 2x red 1, yellow 1"),
        (COUNTERS, "Clues: 2, Strikes: 1, Cards left: 1"),
        (COUNTERS, "2 clues, one strike, 1 card left"),
        (COUNTERS, "Clue tokens: 2/8\nLives left: 2\nDeck: 1 card"),
        (COUNTERS, "Hints = 2\nBombs 1\nCards in deck: 1  # nearly over"),
        ("First: Bob", "Bob to play"),
        ("First: Bob", "It's Bob's turn."),
        ("First: Bob", "To move: bob"),
        ("First: Bob\n", ""),
        ("Alice holds p5 r2", "Alice: purple 5, R2,"),
        ("Bob holds ? ? ? ? ?", "Bob (to move): x x x x x"),
        ("Bob holds ? ? ? ? ?", "Bob has ?????"),
        ("Bob holds ? ? ? ? ?", "Bob holds ?"),
        ("Bob holds ? ? ? ? ?", "Players: Alice, Bob"),
        (KNOWS, "Bob knows 1: p4\n\nWhat should Bob play?"),
        (KNOWS, "bob knows that slot 1 is a purple four"),
        (KNOWS, "Bob knows his newest card is purple and a 4"),
        (KNOWS, "Bob knows 1: purple\nBob knows slot 1 = 4\nAlice knows nothing"),
        (KNOWS, "Bob knows 1: purple; 1: 4"),
    ],
)
def test_other_ways_to_write_it(old, new):
    assert parse_position(changed(old, new)) == parse_position(ENDING)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "position.txt").write_text(ENDING, encoding, newline="\r\n")
    assert position_in(tmp_path / "position.txt") == parse_position(ENDING)


def test_a_name_that_may_begin_a_question():
    assert parse_position(ENDING.replace("Bob", "Can")).players == ("Alice", "Can")


def test_several_slots_and_what_a_card_is_not():
    text = changed(KNOWS, "Bob knows slots 1 and 3 are 4s, 2: not red or blue, 1")
    told = [held.told for held in parse_position(text).hands[1]]
    assert told == [("4",), ("not red", "not blue", "1"), ("4",), (), ()]
    assert (
        seen_by_mover(parse_position(changed(KNOWS, "Bob knows 1: not 1"))).state.touched == set()
    )


def test_a_table_that_adds_cards_on_the_right_and_has_a_white_suit():
    text = "New cards: right\n" + ENDING.replace("p3", "w3").replace("p5", "w5")
    position = parse_position(text.replace("purple", "white"))
    assert position.hands[1][-1].told == ("white", "4")
    assert "Alice holds y2 b1 g1 r2 w5" in write_position(position)


def test_a_colour_is_what_its_clue_touches():
    text = "Variant: Rainbow (6 Suits)\nStacks: r1 y0 g- m2\nAlice holds m3 r2 g1 b1 y2\n"
    state = seen_by_mover(parse_position(f"{text}Bob holds ?\nAlice knows 1: red 3")).state
    assert state.stack_score == 3 and state.deck_size == 47
    assert state.clue_sets[4] == 1 << 2 | 1 << 27


def test_a_player_who_is_a_card_short_has_had_their_last_turn():
    text = changed("Cards left: 1", "Cards left: 0")
    assert seen_by_mover(parse_position(text)).state.turns_left == 2
    assert seen_by_mover(parse_position(text.replace(" y2", ""))).state.turns_left == 1


def test_spare_copies_are_assumed_lost_only_after_the_trash_and_a_last_copy_never():
    text = "Stacks: r5 y5 g3 b3 p3\nCards left: 2\nAlice holds r1 r2 y1 y2 g1\nBob holds ?"
    state, assumed, _ = seen_by_mover(parse_position(text))
    assert state.max_score == 25
    assert sum(state.needed >> card & 1 for card in assumed) == 2


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("r1 r1 y1", "r4 r4", r"3 copies of the red 4 \(1 on the stack and 2 in the discards\)"),
        ("r1 r1 y1", "p5", "2 copies of the purple 5 .* 1 in Alice's hand"),
        ("r1 r1 y1", "p4 p4", "no card is left for Bob's slot 1"),
        ("r5 y5 g5", "r1 y1 g1", "no room for .* Put the cards that were lost under Discards"),
        ("p3", "p3 r2", "line 1: there is one red stack"),
        ("p3", "p6", "line 1: No Variant has no card 'p6'"),
        ("Clues: 2", "Clues: 9", "0 to 8 clues, not 9"),
        ("Clues: 2", "Clues: -1", "line 3: expected a number"),
        ("Clues: 2", "Clues: 2.5", "half a clue"),
        ("Clues: 2", "Clues: 2\nClues: 3", "line 4: line 3 has given 'Clues' already"),
        ("Clues: 2", "Cleus: 2", "line 3: expected Stacks, Discards, Clues"),
        ("Clues: 2", "Score: 22", "a score of 23, not 22"),
        ("Clues: 2", "Turns left: 1", "once the deck is empty"),
        ("Strikes: 1", "Strikes: 3", "the game is over"),
        ("Cards left: 1", "Cards left: 15", "cannot have 15 cards left: .* leave 14"),
        ("First: Bob", "First: Zed", "line 6: expected a player"),
        (" y2", "", "expected 5 cards in Alice's hand, but found 4"),
        (KNOWS, "Bob knows 6: red", "line 9: expected a slot from 1 to 5"),
        (KNOWS, "Bob knows 1: red, blue", "no card is that"),
        (KNOWS, "Bob knows 1: 5", "no card is left for Bob's slot 1"),
        (KNOWS, "Bob knows 1: red or blue", "line 9: expected a clue"),
        (KNOWS, "Alice knows 1: red", "Alice knows slot 1 as red, but it is the purple 5"),
        (KNOWS, "Bob plays 1", "no moves"),
        ("Bob holds ? ? ? ? ?\n", "", "each player's hand"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(old, new, reason):
    with pytest.raises(HanabiLogsError, match=reason):
        seen_by_mover(parse_position(changed(old, new)))


def test_a_position_is_no_game():
    (refusal,) = read_bytes(ENDING.encode(), "position.txt")
    assert "a position, not a game" in str(refusal) and "analyse" in str(refusal)
    deal = "Alice holds r1 g4 b2 y5 p1\nBob holds g1 b1 r2 y4 p3\n"
    assert parse_notation(f"{deal}Stacks: none").turns == 0
    assert parse_notation(f"Stacks: none\n{deal}Alice plays 1").turns == 1


def position_at(state):
    def held(order):
        clues = cards_by_word(state.variant).items() if order in state.touched else ()
        told = [word for word, cards in clues if not state.clue_sets[order] & ~cards]
        return Held(state.cards[order], tuple(told))

    return TypedPosition(
        players=state.players,
        rules=replace(state.rules, starting_player=state.to_move),
        stacks=state.stacks,
        discards=tuple(state.cards[order] for order in state.discards),
        clues=state.clue_tokens,
        strikes=state.strikes,
        cards_left=state.deck_size,
        turns_left=state.turns_left,
        hands=tuple(tuple(map(held, hand[::-1])) for hand in state.hands),
    )


@pytest.mark.parametrize(
    ("variant", "players"),
    [
        ("No Variant", 2),
        ("Pink (6 Suits)", 3),
        ("Up or Down (5 Suits)", 4),
        ("Black Powder (6 Suits)", 5),
        ("Clue Starved (5 Suits)", 6),
    ],
)
def test_any_turn_of_a_game_can_be_written_read_and_laid_out(variant, players):
    rules, rng = Rules(variant=variant), Random(1)
    deck = seeded_deck(rules.parsed_variant, "1")
    state = State.deal(Game(players=STOCK_NAMES[:players], rules=rules, deck=deck))
    while not state.is_over:
        position = position_at(state)
        assert parse_position(write_position(position)) == position
        laid = dealt_in_full(position, state.turn).state
        assert Counter(laid.deck.tolist()) == Counter(deck)
        for fact in ("stacks", "playable", "needed", "critical", "pace", "turns_left", "to_move"):
            assert getattr(laid, fact) == getattr(state, fact), fact
        after = [state.apply(move) for move in state.legal_moves()]
        fits = [one for one in after if not one.strikes]
        state = rng.choice([one for one in fits if one.stack_score > state.stack_score] or fits)
