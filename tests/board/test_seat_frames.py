from dataclasses import replace

import msgspec
import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.review import Settings
from hanabi_logs.rules import Move
from hanabi_logs.views.board.lines import frames_of
from tests.board.games import cut_at, finesse, reviewed, with_other_hidden_cards
from tests.building import build_game, identities, random_game

H_GROUP = Settings(conventions="hgroup-2")
HOLE = "Throw It in a Hole (5 Suits)"


def last_frame(game, seat):
    """As the scripts put it together."""
    beliefs = reviewed(game, H_GROUP).judgement.beliefs
    (frame,) = frames_of(Replay(game), first_turn=game.turns, beliefs=beliefs, with_choices=True)
    sent = msgspec.to_builtins(frame)
    seen_by = sent.pop("seenBy")
    return sent | seen_by[seat]


@pytest.mark.parametrize("variant", ["No Variant", "Duck (5 Suits)", HOLE])
@pytest.mark.parametrize("turn", [0, 7, 20])
def test_a_seats_frame_is_the_same_whatever_it_holds(variant, turn):
    game = cut_at(random_game(3, variant=variant), turn)
    for seat in range(3):
        other = with_other_hidden_cards(game, seat)
        assert other.deck != game.deck
        assert last_frame(game, seat) == last_frame(other, seat)


def test_a_seat_keeps_its_own_beliefs_and_no_others():
    alice, bob, cathy = last_frame(finesse(), 1)["hands"]
    assert "finessed" in bob[0]["marks"]
    assert not any("believed" in card or "marks" in card for card in alice + cathy)


def test_a_seat_is_offered_no_clue_to_itself():
    groups = {choice["group"] for choice in last_frame(finesse(), 0)["choices"]}
    assert groups == {"Play", "Discard", "Clue Cathy"}


def test_a_seat_does_not_learn_what_it_threw_in_the_hole():
    played, misplayed = (
        build_game(f"{card} y2 y3 y4 y5", "g1 g2 g3 g4 g5", draws="b1", variant=HOLE)
        for card in ("r1", "r5")
    )
    played, misplayed = (
        replace(game, packed_moves=bytes(Move.play(0))) for game in (played, misplayed)
    )
    frame = last_frame(played, 0)
    assert frame == last_frame(misplayed, 0)
    assert (frame["text"], frame["strikes"]) == ("Alice throws slot 5 in the hole", None)

    bobs = last_frame(misplayed, 1)
    (red_five,) = identities("r5")
    assert bobs["text"] == "Alice throws slot 5 (red 5) in the hole"
    assert not bobs["hands"][1][0]["proven"] >> red_five & 1
    assert bobs["hands"][0][0]["proven"] >> red_five & 1


@pytest.mark.parametrize(
    ("variant", "noises"), [("Duck", ["quack", "quack"]), ("Cow and Pig", ["moo", "oink"])]
)
def test_only_its_giver_knows_a_hidden_clue(variant, noises):
    for clue, noise in zip([Move.color_clue(1, 0), Move.rank_clue(1, 1)], noises, strict=True):
        hands = "y1 y2 y3 y4 y5", "g2 g3 g4 g5 r1"
        game = build_game(*hands, moves=[clue], variant=f"{variant} (5 Suits)")
        heard = last_frame(game, 1)
        assert heard["text"] == f"Alice {noise}s at Bob (slot 1)"
        assert (heard["last"]["clue"], heard["last"]["move"]) == (noise, None)
        assert last_frame(game, 0)["last"]["clue"] in ("red", "1")


def test_a_variant_may_hide_both_the_stacks_and_the_clues():
    hands, both = ("y1 y2 y3 y4 y5", "g2 g3 g4 g5 r1"), "Duck & Throw It in a Hole (5 Suits)"
    heard = last_frame(build_game(*hands, moves=[Move.color_clue(1, 0)], variant=both), 1)
    assert (heard["last"]["clue"], heard["stacks"]) == ("quack", None)
