"""Scenes that open with cards on the stacks or in the discard pile."""

from collections import Counter

from tests.conventions.scenes import Scene

_IDLE_CARDS = Counter(dict.fromkeys(["p4", "y4", "p3", "y3", "g4", "g3"], 2))


class Midgame(Scene):
    """Alice is to move under an H-Group level, with these hands, and no card has been clued.

    `--` is a purple, yellow or green 3 or 4 that plays no part. `stacks` has each top card.
    The earlier cards pass through slot 1, so that their moves say nothing. The team has `tokens`
    clues, which is also its limit, and may always discard.
    """

    def __init__(self, level, *hands, stacks="", discarded="", tokens=8, draws="", **rules):
        played = [f"{top[0]}{rank}" for top in stacks.split() for rank in range(1, int(top[1]) + 1)]
        gone, players = [*discarded.split(), *played], len(hands)
        idle = (_IDLE_CARDS - Counter(" ".join([*hands, *gone, draws]).split())).elements()
        hands = [[next(idle) if card == "--" else card for card in hand.split()] for hand in hands]
        movers = [turn % players for turn in range(-len(gone), 0)]
        through_slot_1 = [
            [*(card for card, mover in zip(gone, movers, strict=True) if mover == seat), hand[0]]
            for seat, hand in enumerate(hands)
        ]
        dealt = [
            " ".join([cards.pop(0), *hand[1:]])
            for cards, hand in zip(through_slot_1, hands, strict=True)
        ]
        drawn = [through_slot_1[mover].pop(0) for mover in movers]
        super().__init__(
            f"hgroup-{level}",
            *dealt,
            draws=" ".join([*drawn, draws, *idle]),
            starting_player=-len(gone) % players,
            clue_tokens=tokens,
            **{"discard_at_max_clues": True, **rules},
        )
        self.then(*["discard 1"] * len(discarded.split()), *["play 1"] * len(played))
        self.opening_turns = len(gone)

    def rulings(self):
        """Of the moves since the scene opened."""
        return [ruling for ruling in super().rulings() if ruling[0] > self.opening_turns]

    def mistakes(self):
        return [kind for _, verdict, kind, _ in self.rulings() if verdict == "mistake"]

    def may_discard(self):
        """Whether the player to move believes that they may discard their chop."""
        return self.profile.discard_ban(self.mind(self.state.to_move)) is None

    def answered(self):
        """The convention that the last move played into, as its mover now reads it."""
        mind = self.mind(self.state.event.seat)
        turn = mind.answers and mind.answers[0]
        return next((m.meant.convention for m in mind.messages if m.turn == turn and m.meant), None)
