"""Clauses for a SAT solver, with the few shapes of constraint that the model needs."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

Literal: TypeAlias = int  # a variable's number, negative for its negation

TRUE = 1
FALSE = -TRUE


class Formula:
    def __init__(self) -> None:
        self.clauses: list[Sequence[Literal]] = [(TRUE,)]
        self._last = TRUE

    def new(self) -> Literal:
        self._last += 1
        return self._last

    def add(self, *literals: Literal) -> None:
        """At least one of these holds."""
        if TRUE not in literals:
            self.clauses.append(literals)

    def any_of(self, literals: Sequence[Literal]) -> Literal:
        """A literal that holds exactly when one of these does."""
        literals = [literal for literal in literals if literal != FALSE]
        if len(literals) < 2:
            return literals[0] if literals else FALSE
        result = self.new()
        self.add(-result, *literals)
        for literal in literals:
            self.add(result, -literal)
        return result

    def both(self, first: Literal, second: Literal) -> Literal:
        return -self.any_of((-first, -second))

    def one_of(self, count: int) -> list[Literal]:
        """New literals of which exactly one holds."""
        literals = [self.new() for _ in range(count)] if count > 1 else [TRUE]
        self.add(*literals)
        self.at_most(1, literals)
        return literals

    def ladder(self, height: int) -> list[Literal]:
        """A new number from 0 to `height`: entry i holds if it is at least i."""
        rungs = [TRUE, *(self.new() for _ in range(height))]
        for lower, higher in pairwise(rungs):
            self.add(lower, -higher)
        return rungs

    def at_most(self, limit: int, literals: Sequence[Literal]) -> None:
        from pysat.card import CardEnc

        free = [literal for literal in literals if abs(literal) != TRUE]
        limit -= literals.count(TRUE)
        if limit < 0:
            self.add(FALSE)
        elif limit < len(free):
            encoding = CardEnc.atmost(free, limit, top_id=self._last)
            self._last = max(self._last, encoding.nv)
            self.clauses += encoding.clauses
