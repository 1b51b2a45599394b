import random
from collections import Counter

import pytest

from hanabi_logs.engine import Replay, State
from hanabi_logs.hindsight import card_odds, identity_odds
from hanabi_logs.rules import Move, set_of
from tests.building import build_game, identities, random_game
from tests.hindsight.brute_force import arrangements, with_deck


@pytest.mark.parametrize(
    "variant", ["2 Suits, 3 Ranks", "Rainbow (3 Suits)", "Up or Down (2 Suits)"]
)
@pytest.mark.parametrize("seed", range(3))
def test_odds_equal_a_count_of_every_arrangement(variant, seed):
    game = random_game(seed, 2, care=1, variant=variant, extra_cards=-2)
    late = [state for state in Replay(game).states if 0 < state.deck_size <= 3]
    assert late
    for state in late:
        seat = state.to_move
        decks = arrangements(state.seen_by(seat), state)
        for order in (*state.hands[seat], len(game.deck) - 1):
            chances = Counter()
            for deck, ways in decks.items():
                chances[deck[order]] += ways / decks.total()
            assert identity_odds(state, seat, order) == pytest.approx(dict(chances))
            assert card_odds(state, seat, order) == pytest.approx(
                [
                    sum(chance for card, chance in chances.items() if cards >> card & 1)
                    for cards in (state.playable, state.critical)
                ]
            )


@pytest.mark.parametrize("players", range(2, 7))
def test_shuffling_what_the_mover_cannot_see_changes_nothing(players):
    rng = random.Random(players)
    for state in Replay(random_game(players, players)).states[::5]:
        seat = state.to_move
        view = state.seen_by(seat)
        cards = list(state.cards)
        hidden = [order for order, card in enumerate(view.cards) if card is None]
        for order, card in zip(
            hidden, rng.sample([cards[o] for o in hidden], len(hidden)), strict=True
        ):
            cards[order] = card
        for order in state.hands[seat]:
            odds = card_odds(state, seat, order)
            assert card_odds(with_deck(state, cards), seat, order) == odds
            assert card_odds(view, seat, order) == odds


@pytest.fixture
def two_fives():
    """Alice holds two cards clued as 5s and sees three more in Bob's hand."""
    game = build_game("r5 b5 r1 g1 y1", "g5 y5 p5 b1 p1")
    return State.deal(game).apply(Move.rank_clue(1, 1), Move.rank_clue(0, 5))


def test_odds_are_joint_over_the_hand(two_fives):
    red, blue = identities("r5 b5")
    assert identity_odds(two_fives, 0, 0) == {red: 0.5, blue: 0.5}
    assert identity_odds(two_fives, 0, 0, {1: set_of([blue])}) == {red: 1}
    assert card_odds(two_fives, 0, 0) == (0, 1)
    assert card_odds(two_fives, 0, 49).p_critical == 0


def test_a_narrowing_that_no_hand_fits_gives_no_odds(two_fives):
    red = set_of(identities("r5"))
    assert identity_odds(two_fives, 0, 2, {0: red, 1: red}) == {}


def test_a_card_in_sight_is_certain(two_fives):
    assert card_odds(two_fives, 0, 8) == (1, 0)
