from dataclasses import replace

import msgspec
import pytest

from hanabi_logs.engine import Replay, State
from hanabi_logs.formats import parse_notation, read_bytes
from hanabi_logs.review import Belief, ClueJudgement, Judgement, Settings, TurnAnalysis
from hanabi_logs.rules import HanabiLogsError, IllegalMoveError, Move, fill_deck, set_of
from hanabi_logs.rules.suits import SUITS
from hanabi_logs.views.board import reviewed_game
from hanabi_logs.views.board.lines import frames_of, line_of
from hanabi_logs.views.board.notes import notes_of
from hanabi_logs.views.board.palette import suit_paint
from hanabi_logs.views.board.table import table_of
from hanabi_logs.views.board.what_if import line_named, what_if
from hanabi_logs.wording import chance_text
from tests.board.games import OPENING, RED_FIVE, reviewed, thrown_five
from tests.building import build_game, identities, random_game

HALF_SEEN = """
Players: Alice, Bob
Bob holds r1 g2 b3 y4 p5
Alice clues Bob red
Bob plays 1 draws ?
"""


@pytest.fixture(scope="module")
def review():
    return reviewed(thrown_five())


def test_a_frame_holds_the_position_after_its_turn(review):
    frame = reviewed_game(review).frames[1]
    assert frame.text == "Alice clues Bob 5 (slot 5)"
    assert (frame.to_move, frame.tokens, frame.deck_size) == (1, 7, 40)
    oldest = frame.hands[1][-1]
    assert (oldest.order, oldest.touched) == (RED_FIVE, True)
    assert oldest.proven == set_of(identities("r5 y5 g5 b5 p5"))
    assert frame.last.touched == (RED_FIVE,)


def test_pace_and_efficiency_show_their_terms(review):
    shown = [(m.name, m.value, m.terms) for m in reviewed_game(review).frames[1].measures]
    assert shown == [
        ("Pace", "+17", "score 0 + deck 40 + players 2 \N{MINUS SIGN} max 25"),
        ("Efficiency", "1.00", "cards gotten 1 / clues spent 1"),
        ("Needed", "0.86", "cards to get 24 / clues left 28"),
    ]


def test_the_ledger_carries_the_better_move_and_a_line_that_reaches_its_score(review):
    game = reviewed_game(review)
    (entry,) = game.entries
    move, line = entry.lines
    assert game.heading == "Where 1 point went"
    assert (entry.turn, entry.seat, entry.points, entry.lost_perfect) == (2, 1, 1, True)
    assert [frame.last.move for frame in move.frames] == [review.findings[0].better_move]
    assert (line.frames[0].turn, line.frames[-1].score) == (2, 25)
    assert "scores 25" in line.text


def test_a_served_game_fetches_the_same_line(review):
    (entry,) = reviewed_game(review, served=True).entries
    line = line_named(review, entry.line_on_request)
    assert len(entry.lines) == 1
    assert line.link == reviewed_game(review).entries[0].lines[1].link


def test_a_consequences_points_are_charged_to_its_cause(review):
    (loss,) = review.findings
    cause = loss._replace(turn=1, cause_turn=1, seat=0, points=0, better_move=None, better_line=())
    entries = reviewed_game(replace(review, findings=(cause, loss._replace(cause_turn=1)))).entries
    assert [(e.root, e.points, e.charged) for e in entries] == [(0, 0, 1), (0, 1, 0)]


def test_links_hold_the_game_and_its_lines(review):
    game = reviewed_game(review)
    line = game.entries[0].lines[1]
    (played,), (better,) = (read_bytes(link.encode(), "link") for link in (game.link, line.link))
    assert played.moves == review.replay.game.moves
    assert Replay(better).outcome.score == 25


def test_comments_give_odds_and_ranges(review):
    unsettled = (review.turns[0], TurnAnalysis(best_score=23, best_score_upper=25))
    comments = reviewed_game(replace(review, turns=unsettled + review.turns[2:])).comments
    assert comments[1].hindsight.endswith("23 to 25 (before this move: 25).")
    assert comments[1].odds is None
    assert comments[2].odds.endswith("Bob could put this card at 0% playable and 100% critical.")


def test_rounding_never_makes_a_risk_certain():
    shown = [chance_text(chance) for chance in (0, 0.001, 0.5, 0.999, 1 - 1e-15)]
    assert shown == ["0%", "under 1%", "50%", "over 99%", "100%"]


def test_beliefs_and_readings_stay_apart_from_what_is_proven(review):
    believed = set_of(identities("r5"))
    clue = ClueJudgement(
        turn=1,
        focus=RED_FIVE,
        inferred_set=believed,
        blind_plays=(),
        reading="save",
        verdict="sound",
        response="misread",
        meant="Keep it.",
        taken="Drop it.",
    )
    beliefs = [{}, {RED_FIVE: Belief(believed, chop_moved=True)}]
    judgement = Judgement(conventions="basics", clues=(clue,), beliefs=beliefs)
    game = reviewed_game(replace(review, judgement=judgement))
    card, reading = game.frames[1].hands[1][-1], game.comments[1].clue
    assert (card.believed, card.marks, card.proven.bit_count()) == (believed, ("chop moved",), 5)
    assert (reading.giver, reading.receiver, reading.taken) == (0, 1, "Drop it.")


def test_a_note_with_turn_stamps_is_split_by_them():
    notes = notes_of(thrown_five(notes=(("", "t3: r1,y1 | t9: r1"), ("f | cm",))))
    assert [(n.seat, n.order, n.from_turn, n.text) for n in notes] == [
        (0, 1, 3, "t3: r1,y1"),
        (0, 1, 9, "t9: r1"),
        (1, 0, None, "f | cm"),
    ]


def test_what_if_plays_the_best_line_after_the_move(review):
    line = what_if(review, [OPENING[0], Move.rank_clue(0, 1)])
    assert line.frames[0].text == "Bob clues Alice 1 (slots 1, 2, 3, 4, 5)"
    assert line.frames[-1].score == 25
    assert "then 25; after the game's own turn 2 it was 24" in line.text


def test_what_if_can_go_on_from_another_what_if(review):
    line = what_if(review, [OPENING[0], Move.rank_clue(0, 1), Move.discard(0)])
    assert (line.frames[0].turn, line.tried_turn) == (2, 3)
    assert line.frames[1].text == "Alice discards red 1 from slot 5"


def test_a_what_if_is_found_again_by_its_key(review):
    line = what_if(review, [OPENING[0], Move.rank_clue(0, 1), Move.discard(0)])
    assert line_named(review, line.key) == line


@pytest.mark.parametrize("key", ["", "best-9-strike", "if-2-0", "if-2-090000", "if-1-00ff00"])
def test_a_stale_or_mangled_key_is_refused(review, key):
    with pytest.raises(HanabiLogsError):
        line_named(review, key)


def test_what_if_refuses_an_illegal_move(review):
    with pytest.raises(IllegalMoveError, match="all 8 clue tokens"):
        what_if(review, [Move.discard(0)])


def test_nothing_sent_depends_on_the_fillers():
    game = parse_notation(HALF_SEEN)
    orders = sorted(game.unknown)
    swapped = dict(zip(orders, (game.deck[order] for order in reversed(orders)), strict=True))
    deck, _ = fill_deck(game.variant, [swapped.get(o, card) for o, card in enumerate(game.deck)])
    assert deck != game.deck
    sent = {
        msgspec.json.encode(reviewed_game(reviewed(replace(game, deck=d)), served=True))
        for d in (game.deck, deck)
    }
    assert len(sent) == 1


def test_no_line_or_what_if_turns_up_an_unknown_card():
    review = reviewed(parse_notation(HALF_SEEN))
    moves = [Move.rank_clue(1, 5), Move.play(5), Move.play(0)]
    line = line_of(review.replay, 1, moves, key="", title="", text="", with_choices=False)
    assert len(line.frames) == 2
    assert {c.group for c in frames_of(review.replay, with_choices=True)[0].choices} == {"Clue Bob"}
    assert reviewed_game(review).link is None
    with pytest.raises(IllegalMoveError, match="nobody saw"):
        what_if(review, [Move.play(0)])


@pytest.mark.parametrize("name", SUITS)
def test_every_suit_has_a_paint(name):
    assert suit_paint(name, SUITS[name]).colors


def test_a_renamed_suit_is_painted_by_its_name_if_that_is_a_colour():
    game = build_game("r1 r1 r1 r2 r2", "y1 y1 y1 y2 y2")
    usual, renamed = (
        table_of(State.deal(replace(game, suit_names=names)))
        for names in ((), ("<b>", "Yellow", "Green", "Blue", "White"))
    )
    assert renamed.suits[0].paint == usual.suits[0].paint == renamed.clue_paints[0]
    assert renamed.suits[4].paint.light and not usual.suits[4].paint.light


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, {"variant": "Up or Down (6 Suits)"}),
        (3, {"variant": "Clue Starved (5 Suits)", "deck_plays": True}),
        (4, {"variant": "Dual-Color (6 Suits)", "card_cycle": True}),
        (5, {"variant": "Synesthesia (5 Suits)", "all_or_nothing": True}),
        (6, {"variant": "Rainbow & Black Powder (7 Suits)"}),
    ],
)
def test_any_variant_is_described_on_every_turn(players, rules):
    review = reviewed(random_game(1, players, **rules), Settings(quick=True))
    game = reviewed_game(review, served=True)
    assert [frame.turn for frame in game.frames] == list(range(review.replay.game.turns + 1))
    assert game.frames[-1].score == review.replay.outcome.stack_score
    assert {choice.move for choice in game.frames[0].choices} == set(
        review.replay.states[0].legal_moves()
    )
