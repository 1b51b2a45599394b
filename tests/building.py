"""Small builders for games, in the words that players use."""

import random
from dataclasses import replace

from hanabi_logs.engine import State
from hanabi_logs.rules import (
    STOCK_NAMES,
    Game,
    Move,
    MoveKind,
    Rules,
    fill_deck,
    pack_moves,
    parse_variant,
)


def identities(names, variant="No Variant"):
    """`"r1 g4"` as identities."""
    parsed = parse_variant(variant)
    by_name = {parsed.short_name(card): card for card in parsed.faces}
    return [by_name[name] for name in names.split()]


def build_game(*hands, draws="", bottom="", moves=(), **rules):
    """A game from hands written oldest card first, such as `"r1 r2 g1 b4 p5"`.

    `draws` are the next cards and `bottom` the last; the rest lie between, by suit and rank.
    """
    rules = Rules(**rules)
    variant = parse_variant(rules.variant)
    top = identities(" ".join([*hands, draws]), rules.variant)
    last = identities(bottom, rules.variant)
    deck, _ = fill_deck(
        variant, [*top, *[None] * (len(variant.deck) - len(top) - len(last)), *last]
    )
    players = STOCK_NAMES[: len(hands)]
    return Game(players=players, rules=rules, deck=deck, packed_moves=pack_moves(moves))


def with_moves(game, moves):
    return replace(game, packed_moves=pack_moves(moves))


def random_game(seed, players=3, *, care=0.9, **rules):
    """A whole seeded game. With chance `care` a mover peeks at their cards and avoids harm."""
    rng = random.Random(seed)
    rules = Rules(**rules)
    deck = bytearray(parse_variant(rules.variant).deck)
    rng.shuffle(deck)
    game = Game(players=STOCK_NAMES[:players], rules=rules, deck=bytes(deck))
    state = State.deal(game)
    while not state.is_over and (moves := state.legal_moves()):
        state = state.apply(rng.choice(_harmless(state, moves) if rng.random() < care else moves))
    return with_moves(game, [event.move for event in state.events])


def _harmless(state, moves: list[Move]):
    def among(kind, members):
        return [m for m in moves if m.kind == kind and members >> state.cards[m.target] & 1]

    clues = [move for move in moves if move.is_clue]
    return (
        among(MoveKind.PLAY, state.playable)
        or among(MoveKind.DISCARD, ~state.needed) + clues
        or among(MoveKind.DISCARD, ~state.critical)
        or moves
    )


def ladder_game(script, players=2):
    """A base game dealt to fit a script: `r1` plays, `!r1` misplays, `-r1` discards, `clue` stalls.

    Each mover uses their oldest card. A stall is a clue that touches as little as it can.
    """
    rules = Rules(empty_clues=True)
    size, variant = rules.hand_size(players), parse_variant(rules.variant)
    hands = [list(range(seat * size, (seat + 1) * size)) for seat in range(players)]
    cards, moves = [None] * len(variant.deck), []
    draws = iter(range(players * size, len(cards) + players))
    for turn, word in enumerate(script.split()):
        hand = hands[turn % players]
        if word == "clue":
            moves.append(None)
            continue
        order = hand.pop(0)
        hand.append(next(draws))
        (cards[order],) = identities(word.lstrip("-!"))
        moves.append(Move.discard(order) if word.startswith("-") else Move.play(order))
    game = Game(players=STOCK_NAMES[:players], rules=rules, deck=fill_deck(variant, cards)[0])
    state = State.deal(game)
    for move in moves:
        clues = [legal for legal in state.legal_moves() if legal.is_clue]
        state = state.apply(move or min(clues, key=lambda clue: len(state.would_touch(clue))))
    return with_moves(game, [event.move for event in state.events])
