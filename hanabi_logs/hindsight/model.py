"""The loose game as a SAT problem.

Time runs in *steps*: one for each draw, then one for each turn of the final round. A step has a
mover, a number of stalls before it, and at most one card played. Without a play it is a throw,
and the model does not say of what: any card that is never played will do.
"""

from collections import defaultdict
from itertools import pairwise
from math import gcd

from hanabi_logs.engine import Board
from hanabi_logs.engine.records import HALVES, Deck
from hanabi_logs.hindsight.formula import FALSE, TRUE, Formula, Literal
from hanabi_logs.rules import Identity, identities_in


class Model:
    """Satisfiable if the loose game can reach `target` cards. The deck must not be empty."""

    def __init__(self, board: Board, deck: Deck, target: int) -> None:
        self.board, self.formula = board, Formula()
        self.cards: list[Identity] = deck.tolist()
        self.draws = board.deck_size
        self.top = len(deck) - self.draws  # the order drawn at step 0
        self.steps = range(self.draws + board.num_players)
        self.movers = [self.formula.one_of(board.num_players) for _ in self.steps]
        self.stalls = [self.formula.one_of(board.rules.clue_tokens + 1) for _ in range(self.draws)]
        self.holders = self._holders()  # [order][seat], for each card that is needed
        self.done = {order: self._timeline(order) for order in self.holders}  # [order][step + 1]
        self.plays: list[dict[int, Literal]] = [self._plays_at(step) for step in self.steps]
        self.throws = [-self.formula.any_of(list(plays.values())) for plays in self.plays]
        self.strikes = [self.formula.new() for _ in range(self.draws)]
        self.from_deck = self._deck_moves()
        self._take_turns()
        self._fit_hands()
        self._pay_tokens(self._build_stacks(target))

    def _holders(self) -> dict[int, list[Literal]]:
        seats = range(self.board.num_players)
        holders = {
            order: [TRUE if seat == holder else FALSE for seat in seats]
            for holder, hand in enumerate(self.board.hands)
            for order in hand
        }
        holders |= {self.top + step: self.movers[step] for step in range(self.draws)}
        return {o: seats for o, seats in holders.items() if self.board.needed >> self.cards[o] & 1}

    def _timeline(self, order: int) -> list[Literal]:
        """Whether a card has been played before each step, and at the end."""
        plays_from_deck = self.board.rules.deck_plays and order == len(self.cards) - 1
        first = max(0, order - self.top + 1 - plays_from_deck)
        rungs = self.formula.ladder(len(self.steps) - first)
        return [FALSE] * (first + 1) + rungs[:0:-1]

    def _plays_at(self, step: int) -> dict[int, Literal]:
        plays = {
            order: self.formula.both(done[step + 1], -done[step])
            for order, done in self.done.items()
            if done[step + 1] != FALSE
        }
        self.formula.at_most(1, list(plays.values()))
        for order, play in plays.items():
            for holds, moves in zip(self.holders[order], self.movers[step], strict=True):
                self.formula.add(-play, -holds, moves)
                self.formula.add(-play, holds, -moves)
        return plays

    def _deck_moves(self) -> list[Literal]:
        """For each draw, whether its card can be moved straight from the deck, sparing the hand."""
        from_deck = [FALSE] * self.draws
        if self.board.rules.deck_plays:
            done = self.done.get(len(self.cards) - 1)
            from_deck[-1] = self.formula.any_of((done[self.draws], -done[-1])) if done else TRUE
        return from_deck

    def _take_turns(self) -> None:
        players = self.board.num_players
        before = [FALSE] * players
        before[self.board.to_move - 1] = TRUE
        for step, movers in enumerate(self.movers):
            for count, stalled in enumerate(self.stalls[step] if step < self.draws else [TRUE]):
                for seat in range(players):
                    mover = movers[(seat + 1 + count) % players]
                    self.formula.add(-before[seat], -stalled, mover)
                    self.formula.add(before[seat], -stalled, -mover)
            before = movers

    def _fit_hands(self) -> None:
        """Whoever draws keeps one card fewer than a hand for playing later."""
        room = len(self.board.hands[0]) - 1
        for step in range(self.draws):
            kept = []
            for order, done in self.done.items():
                if order < self.top + step:
                    kept.append(self.formula.new())
                    for holds, moves in zip(self.holders[order], self.movers[step], strict=True):
                        gone = done[step + 1], -done[-1]
                        self.formula.add(-holds, -moves, *gone, self.from_deck[step], kept[-1])
            self.formula.at_most(room, kept)

    def _build_stacks(self, target: int) -> list[Literal]:
        """Returns, for each step, whether it completes a stack."""
        board, formula = self.board, self.formula
        copies: dict[Identity, list[int]] = defaultdict(list)
        for order in self.done:
            copies[self.cards[order]].append(order)
        on_stack = {card: [TRUE] * (len(self.steps) + 1) for card in board.variant.faces}
        for card in identities_in(board.variant.all_identities & ~int(board.position["played"])):
            timelines = [self.done[order] for order in copies[card]]
            formula.at_most(1, [done[-1] for done in timelines])
            on_stack[card] = [
                formula.any_of([done[time] for done in timelines])
                for time in range(len(self.steps) + 1)
            ]
        finishes = self._follow_routes(on_stack)
        formula.at_most(len(on_stack) - target, [-times[-1] for times in on_stack.values()])
        # Implied by the above, but a solver is slow to count it out.
        formula.at_most(int(board.position["cards_played"]) + len(self.steps) - target, self.throws)
        return finishes

    def _follow_routes(self, on_stack: dict[Identity, list[Literal]]) -> list[Literal]:
        board, formula = self.board, self.formula
        finishes: list[list[Literal]] = [[] for _ in range(self.draws)]
        taken = [formula.one_of(len(routes)) for routes in board.variant.routes]
        if board.book["distinct_starts"]:
            for rivals in zip(*taken, strict=True):
                formula.at_most(1, rivals)
        for suit, routes in enumerate(board.variant.routes):
            cards = {card for route in routes for card in route}
            for index, (route, chosen) in enumerate(zip(routes, taken[suit], strict=True)):
                if not board.position["open_routes"][suit] >> index & 1:
                    formula.add(-chosen)
                    continue
                for card in sorted(cards.difference(route)):
                    formula.add(-chosen, -on_stack[card][-1])
                for below, above in pairwise(route):
                    for before, after in zip(on_stack[below], on_stack[above][1:], strict=False):
                        formula.add(-chosen, -after, before)
                last = on_stack[route[-1]]
                for step, ways in enumerate(finishes if last[0] == FALSE else ()):
                    ways.append(formula.both(chosen, formula.both(last[step + 1], -last[step])))
        return list(map(formula.any_of, finishes))

    def _pay_tokens(self, finishes: list[Literal]) -> None:
        book, formula = self.board.book, self.formula
        unit = gcd(HALVES, int(book["discard_gain"]))  # in halves; every gain is one unit
        most, start = int(book["max_half_tokens"]) // unit, self.board.position["half_tokens"]
        tokens = [TRUE if rung * unit <= start else FALSE for rung in range(most + 1)]
        for step, throw in enumerate(self.throws[: self.draws]):
            left = formula.ladder(most)
            for count, stalled in enumerate(self.stalls[step]):
                self._shift(stalled, tokens, left, -count * HALVES // unit)
                formula.add(-stalled, tokens[count * HALVES // unit])
            if not book["discard_at_max_clues"]:
                formula.add(-throw, -left[most], self.from_deck[step], self.strikes[step])
            gains = formula.any_of([throw, finishes[step] if book["finish_gain"] else FALSE])
            tokens = formula.ladder(most)
            self._shift(gains, left, tokens, 1)
            self._shift(-gains, left, tokens, 0)
        formula.at_most(self.board.rules.lives - 1 - self.board.strikes, self.strikes)

    def _shift(self, when: Literal, old: list[Literal], new: list[Literal], change: int) -> None:
        """If `when` holds, the number `new` is `old` plus `change`, as far as its ladder goes."""
        for rung in range(1, len(new)):
            source = old[rung - change] if rung - change < len(old) else FALSE
            self.formula.add(-when, -source, new[rung])
            self.formula.add(-when, source, -new[rung])
