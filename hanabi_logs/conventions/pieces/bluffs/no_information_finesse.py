"""A clue that tells its focus nothing new is a finesse or a double bluff, never a single bluff."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.bluffs.shared import looks_like_finesse, two_calls
from hanabi_logs.rules import identities_in, set_of


class NoInformationFinesse(Convention):
    name, title = "no_information_finesse", "no-information finesse"
    level, section = 20, "the-no-information-finesse"
    is_rare = True

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if not _tells_nothing(clue):
            return
        seats = clue.next_player, clue.sight.next_seat(clue.next_player)
        if clue.giver in seats or any(map(clue.is_finessed, seats)):
            return
        useful = identities_in(clue.useful(clue.focus))
        targets = set_of(card for card in useful if looks_like_finesse(clue, card))
        for bluff in clue.with_reaction(self.name, targets, *two_calls(clue, self.name)):
            yield bluff._replace(excused=(clue.focus,))

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        is_single = interpretation.purpose is Purpose.BLUFF and len(interpretation.connections) == 1
        if is_single and interpretation.focus is not None and _tells_nothing(clue):
            return interpretation._replace(precedence=Precedence.ON_REACTION, connections=())
        return interpretation


def _tells_nothing(clue: Clue) -> bool:
    """Whether the clue tells nothing new about a focus that is known not to be playable."""
    before, focus = clue.before, clue.focus
    if clue.new or before.sight.clue_sets[focus] != clue.sight.clue_sets[focus]:
        return False
    return not before.inferred[focus] & clue.sight.playable and not clue.may_be_stall
