"""A colour clue may focus a high card and touch lower ones too. A teammate must then fix it."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.model.past import clues_before
from hanabi_logs.rules import set_of

_ROUNDS_TO_FIX = 2


class OutOfOrderPlayClue(Convention):
    name, title = "out_of_order_play_clue", "out-of-order play clue"
    level, section = 20, "the-out-of-order-play-clue-triple-o--ooo"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if clue.rank is None:
            yield from self._opening(clue)
        else:
            yield from self._fix(clue)

    def _opening(self, clue: Clue) -> Iterator[Interpretation]:
        """The colour clue, for a viewer who sees the cards. Its receiver cannot tell yet."""
        sight, card = clue.sight, clue.sight.cards[clue.focus]
        if card is None or clue.is_to_viewer or len(clue.new) < 2:
            return
        if clue.focus == clue.chop and clue.rules.saves(clue) >> card & 1:
            return
        held = set_of(c for order in clue.new if (c := sight.cards[order]) is not None)
        missing = sight.missing_below(card)
        lacking = [lower for lower in missing if not held >> lower & 1]
        if len(lacking) == len(missing):
            return
        asked = [clue.others(clue.receiver), [clue.viewer] if clue.viewer != clue.giver else []]
        found = clue.connections_for(lacking, asked, focus=clue.focus, receiver=clue.receiver)
        if found is None or sum(link.is_blind for link in found) > 1:
            return
        # A giver who named no level may just have got the focus wrong.
        is_doubtful = clue.viewer == clue.giver and clue.before.rules.is_guess
        if found or clue.next_player != clue.receiver:
            yield Interpretation(
                Purpose.PLAY,
                self.name,
                clue.focus,
                1 << card,
                found,
                Precedence.ON_REACTION if is_doubtful else Precedence.OVERRIDING,
                excused=tuple(clue.new),
            )

    def _fix(self, clue: Clue) -> Iterator[Interpretation]:
        """The number clue that follows: the first focus is to be played after the others."""
        before, possible = clue.before, clue.sight.possible
        for focus in before.plays(clue.receiver):
            if before.inferred[focus] & possible[focus]:
                continue
            first = next(
                (c for c in clues_before(before, _ROUNDS_TO_FIX) if c.focus == focus), None
            )
            if first is None:
                continue
            for play in clue.plays(focus):
                is_own = all(link.order in first.new for link in play.asked)
                if is_own and any(link.order in first.new for link in play.connections):
                    yield play._replace(
                        purpose=Purpose.FIX,
                        convention=self.name,
                        precedence=Precedence.EXCEPTION,
                        withdrawn=(focus,),
                    )
