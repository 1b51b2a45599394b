"""A finesse is never layered if its giver could hold the card among their own touched cards."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence
from hanabi_logs.conventions.model.touches import may_hold


class CertainFinesse(Convention):
    name, title = "certain_finesse", "certain finesse"
    level, section = 10, "the-certain-finesse--the-certain-discard"
    is_rare = True

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        for link in interpretation.connections:
            if (
                link.is_layer
                and link.is_blind
                and may_hold(clue.before, clue.giver, link.identities)
            ):
                return interpretation._replace(precedence=Precedence.ON_REACTION)
        return interpretation
