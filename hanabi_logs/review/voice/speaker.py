"""Names for the players, cards and moves of one game."""

import re
from collections.abc import Iterable

from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.engine import Event, Replay
from hanabi_logs.engine.words import clue_name
from hanabi_logs.review.judge.case import Case
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.rules import IdentitySet, Move, MoveKind, identities_in
from hanabi_logs.wording import listed

_MOST_NAMED = 4


def with_article(noun: str) -> str:
    """`a red 3`, `an omni 3`, `an 8 clue save`."""
    return f"{'an' if noun[0] in 'aeiou8' and not noun.startswith('one') else 'a'} {noun}"


def with_your(text: str) -> str:
    """A player may be named You, and neither "You's" nor "You was" is English."""
    text = re.sub(r"\bYou was\b", "You were", text)
    return re.sub(r"(^|[.:] )?\bYou's\b", lambda m: "your" if m[1] is None else f"{m[1]}Your", text)


def tokens_text(tokens: float) -> str:
    return f"{tokens:g} clue token{'' if tokens == 1 else 's'}"


class Speaker:
    """Names things as they were just before one turn, so slots are as its mover saw them."""

    def __init__(self, replay: Replay, turn: int, case: Case | None = None) -> None:
        """With a `case`, it can also say what the players believed."""
        self.replay, self.turn, self.case = replay, turn, case
        self.variant, self.players = replay.game.variant, replay.game.players
        self.state = replay.states[turn - 1]
        self.seat = self.state.to_move
        self.mover = self.players[self.seat]

    @property
    def event(self) -> Event:
        """There is none on the turn that is still to come."""
        return self.replay.events[self.turn - 1]

    def at(self, turn: int) -> "Speaker":
        return Speaker(self.replay, turn, self.case)

    @property
    def decision(self) -> Decision | None:
        return self.case.decisions[self.turn] if self.case else None

    @property
    def meant(self) -> Interpretation | None:
        decision = self.decision
        return self.case.reading(decision).interpretation if self.case and decision else None

    def card(self, order: int) -> str:
        """`green 4`."""
        identity = self.replay.final.cards[order]
        return "card" if identity is None else self.variant.card_name(identity)

    def the(self, order: int) -> str:
        """`the green 4`; `the last green 4` if its twin is gone; `the green 5`, which has none."""
        identity = self.replay.final.cards[order]
        is_last = identity is not None and self.state.critical >> identity & 1
        has_twin = identity is not None and self.variant.copies[identity] > 1
        return f"the {'last ' * bool(is_last and has_twin)}{self.card(order)}"

    def cards(self, orders: Iterable[int]) -> str:
        return f"the {listed([self.card(order) for order in orders])}"

    def holder(self, order: int) -> str:
        seat = self.state.holder(order)
        return "a teammate" if seat is None else self.players[seat]

    def slot(self, order: int) -> str:
        slot = self.state.slot(order)
        return f"slot {slot}" if slot else "the card just drawn"

    def slots(self, orders: Iterable[int]) -> str:
        return listed([self.slot(order) for order in orders])

    def held(self, order: int) -> str:
        """`Bob's green 4 in slot 2`."""
        return f"{self.holder(order)}'s {self.card(order)} in {self.slot(order)}"

    def needs_another_first(self, order: int) -> bool:
        card = self.replay.final.cards[order]
        return card is not None and bool((self.state.needed & ~self.state.playable) >> card & 1)

    def why_unplayable(self, order: int) -> str:
        """A clause to follow the card's name; empty if it is playable."""
        card, state = self.replay.final.cards[order], self.state
        if card is None or state.playable >> card & 1:
            return ""
        if self.needs_another_first(order):
            return ", which could not be played yet"
        if any(card in stack for stack in state.stacks):
            return ", which had been played already"
        return ", which could never be played, as a lower card was lost"

    def one_of(self, members: IdentitySet) -> str:
        """`the red 2`, `the red or blue 2`, `a 2`, `one of 7 cards`."""
        variant = self.variant
        faces = [variant.faces[card] for card in identities_in(members)]
        suits = list(dict.fromkeys(variant.suits[suit].name.lower() for suit, _ in faces))
        ranks = list(dict.fromkeys(str(rank) for _, rank in faces))
        if not faces:
            return "trash"
        if len(ranks) == 1 and len(suits) > _MOST_NAMED:
            return f"a {ranks[0]}"
        if len(suits) == 1 or len(ranks) == 1:
            return f"the {listed(suits, 'or')} {listed(ranks, 'or')}"
        if len(faces) <= _MOST_NAMED:
            return f"the {listed([variant.card_name(c) for c in identities_in(members)], 'or')}"
        return (
            "a playable card"
            if not members & ~self.state.playable
            else f"one of {len(faces)} cards"
        )

    def clue_to(self, clue: Move) -> str:
        """`Bob red`."""
        return f"{self.players[clue.target]} {clue_name(self.variant, clue)}"

    @property
    def move(self) -> str:
        """`Alice's green clue to Bob`, `Bob's discard`."""
        move = self.event.move
        if not move.is_clue:
            return f"{self.mover}'s {'misplay' if self.event.misplayed else move.kind.name.lower()}"
        return f"{self.mover}'s {clue_name(self.variant, move)} clue to {self.players[move.target]}"

    @property
    def dated_move(self) -> str:
        return f"{self.move} on turn {self.turn}"

    @property
    def deed(self) -> str:
        """`clued Bob red`, `discarded the last green 4`."""
        move = self.event.move
        if move.is_clue:
            return f"clued {self.clue_to(move)}"
        if move.kind == MoveKind.DISCARD:
            return f"discarded {self.the(move.target)}"
        if self.event.misplayed:
            return f"misplayed {self.the(move.target)}"
        return f"played the {self.card(move.target)}"

    @property
    def what_happened(self) -> str:
        """`Bob misplayed the green 4 from slot 2.`"""
        return f"{self.mover} {self.deed} from {self.slot(self.event.move.target)}."

    @property
    def tokens(self) -> str:
        return tokens_text(self.state.clue_tokens)
