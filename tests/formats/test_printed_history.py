"""The Hanabi Learning Environment's history, as it prints it."""

import json
from itertools import pairwise

import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.rules import MoveKind
from tests.building import with_moves
from tests.formats.samples import read_all, read_one, refusal, sample_game


def printed(game, *, hidden_from=None):
    def name(order):
        color, rank = divmod(game.deck[order], 5)
        return f"{'RYGWB'[color]}{rank + 1}"

    def deal(order, seat):
        return f"<(Deal {'XX' if seat == hidden_from else name(order)})>"

    states = Replay(game).states
    items = [deal(order, seat) for seat, hand in enumerate(states[0].hands) for order in hand]
    for before, after in pairwise(states):
        event, move = after.event, after.event.move
        if move.is_clue:
            hand, offset = before.hands[move.target], (move.target - event.seat) % len(before.hands)
            is_color = move.kind == MoveKind.COLOR_CLUE
            what = f"color {'RYGWB'[move.value]}" if is_color else f"rank {move.value}"
            slots = ",".join(str(hand.index(order)) for order in sorted(event.touched))
            items.append(
                f"<(Reveal player +{offset} {what}) by player {event.seat} reveal {slots}>"
            )
            continue
        done = f"({move.kind.name.title()} {before.hands[event.seat].index(move.target)})"
        flags = " scored" * (after.stack_score > before.stack_score)
        flags += " info_token" * (after.clue_tokens > before.clue_tokens)
        items.append(f"<{done} by player {event.seat}{flags} {name(move.target)}>")
        items += [] if event.drawn is None else [deal(event.drawn, event.seat)]
    return items


@pytest.mark.parametrize("players", [2, 3, 5])
@pytest.mark.parametrize(
    "write",
    [
        "\n".join,
        " ".join,
        json.dumps,
        lambda items: f"[{', '.join(items)}]",
        lambda items: json.dumps({"history": items}),
    ],
)
def test_every_arrangement(players, write):
    game = sample_game(2, players, starting_player=1)
    read = read_one(write(printed(game)))
    assert (read.moves, read.rules) == (game.moves, game.rules)
    assert Replay(read).events == Replay(game).events


@pytest.mark.parametrize("keeps_deals", [True, False])
def test_cards_that_it_never_shows_stay_unknown(keeps_deals):
    game = sample_game(2, 3)
    game = with_moves(game, game.moves[:12])
    items = [item for item in printed(game, hidden_from=0) if keeps_deals or "Deal" not in item]
    read = read_one("\n".join(items))
    assert Replay(read).events == Replay(game).events
    assert set(Replay(game).final.hands[0]) <= read.unknown


def test_a_blank_line_parts_games():
    games = [sample_game(seed, 2) for seed in (1, 2)]
    read = read_all("\n\n".join("\n".join(printed(game)) for game in games))
    assert [game.moves for game in read] == [game.moves for game in games]


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ("<(Play 0) by player 1 scored Y2>", "is the yellow 1, not the yellow 2"),
        ("<(Play 1) by player 1 scored Y2>", "scored, and it does not"),
        ("<(Play 0) by player 0 scored R1>", "expected a move by player 1"),
        ("<(Reveal player +1 rank 2) by player 1 reveal 0>", "cannot touch"),
    ],
)
def test_what_it_says_of_a_move_is_checked(item, message):
    deals = [f"<(Deal {color}{rank})>" for color in "RY" for rank in range(1, 6)]
    clue = "<(Reveal player +1 rank 1) by player 0 reveal 0>"
    assert message in refusal("\n".join([*deals, clue, item]))
