"""What every built-in bot must do, whatever its strategy."""

import random
from dataclasses import replace

import pytest

from hanabi_logs.bots import BUILT_IN, Run, simulate
from hanabi_logs.engine import Replay, State
from hanabi_logs.rules import IllegalMoveError, pack_moves

every_bot = pytest.mark.parametrize("bot", BUILT_IN)


def another_world(game, turn, rng):
    """The game up to a turn, with the mover's cards and the deck changed as far as clues allow."""
    before = replace(game, packed_moves=pack_moves(game.moves[:turn]))
    state = Replay(before).final
    hand = state.hands[state.to_move]
    hidden = [*hand, *range(len(game.deck) - state.deck_size, len(game.deck))]
    deck = bytearray(game.deck)
    for _ in range(300):
        one, other = rng.choice(hidden), rng.choice(hidden)
        if state.clue_sets[one] >> deck[other] & state.clue_sets[other] >> deck[one] & 1:
            deck[one], deck[other] = deck[other], deck[one]
    return replace(before, deck=bytes(deck))


def choice(make_player, game):
    """A new player's move after the game's last. It is first shown each of its earlier turns."""
    final = Replay(game).final
    player, rng = make_player(), random.Random(0)
    for turn in range(final.to_move, final.turn + 1, final.num_players):
        move = player.move(final.at(turn).seen_by(final.to_move), rng)
    return move


@every_bot
def test_no_move_depends_on_the_movers_cards_or_the_deck(bot):
    rng, hands_changed = random.Random(1), 0
    (game,) = simulate(bot, players=3, games=1, seed=5)
    for turn in range(0, game.turns, 1 + game.turns // 8):
        real = replace(game, packed_moves=pack_moves(game.moves[:turn]))
        other = another_world(game, turn, rng)
        assert choice(BUILT_IN[bot], other) == choice(BUILT_IN[bot], real)
        hand = Replay(real).final.hands[turn % 3]
        hands_changed += any(other.deck[order] != real.deck[order] for order in hand)
    assert hands_changed >= 3


@every_bot
def test_a_run_opens_with_the_same_move_whatever_the_first_hand_and_the_deck(bot):
    """Through the runner itself, so that a leak by way of the random generator would show."""
    run = Run.of(bot, players=4, seed=2)
    deal = run.deal(1)
    other = another_world(deal, 0, random.Random(3))
    assert other.deck[:4] != deal.deck[:4]
    assert run.team.play(other, "luck").moves[0] == run.team.play(deal, "luck").moves[0]


def test_a_bot_is_handed_nothing_that_differs_between_worlds_it_cannot_tell_apart():
    handed = []

    class Spy:
        def move(self, view, rng):
            positions = [position.tobytes() for position in view.positions]
            handed.append((set(vars(view)), view.seen.tolist(), positions, rng.getstate()))
            assert not isinstance(view, State) and view.seen.base is None
            raise IllegalMoveError("seen enough")

    run = Run.of(Spy, players=3)
    for deal in (run.deal(1), another_world(run.deal(1), 0, random.Random(0))):
        with pytest.raises(IllegalMoveError, match="seen enough"):
            run.team.play(deal, "luck")
    assert handed[0] == handed[1]
    assert "deck" not in handed[0][0]


@every_bot
@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_bot_finishes_games_among_strangers_who_slip(bot, players):
    team = ([bot, "hat", "random"] * 2)[:players]
    for game in simulate(team, games=2, seed=players, slips=0.15):
        assert Replay(game).final.is_over
