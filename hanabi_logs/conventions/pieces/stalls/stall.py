"""A player who cannot safely discard may give a clue that asks for nothing."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.rules import IdentitySet


class Stall(Convention):
    name, title = "stall", "stall"
    level, section = 1, "minimum-clue-value-principle"
    also_in = ("bga", "basics")
    tried = Tried.VERY_LATE

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        is_idle = not clue.new or (clue.is_known_trash and clue.sight.is_endgame)
        if not is_idle or not clue.may_be_stall:
            return
        is_news = clue.focus not in clue.before.plays(clue.receiver)
        if not (is_news and clue.may_be_plain_play):
            before = clue.before.sight
            # While a few discards are left, a late clue is more likely to ask for a card.
            has_time = (
                before.is_endgame and before.may_discard and 2 * before.pace > len(before.hands)
            )
            is_doubtful = has_time and is_news and before.deck_size > 1 and not clue.is_forced
            precedence = Precedence.FALLBACK if is_doubtful else Precedence.OVERRIDING
            yield Interpretation(Purpose.STALL, self.name, precedence=precedence)

    def saves(self, clue: Clue) -> IdentitySet:
        """Any needed card, if the giver is locked, or has 8 clues and the chop cannot play."""
        assert clue.chop is not None
        sight = clue.sight
        if not clue.is_forced or clue.before.plays(clue.giver):
            return 0
        could_play = sight.possible[clue.chop] & sight.playable
        return sight.needed if clue.before.is_locked(clue.giver) or not could_play else 0
