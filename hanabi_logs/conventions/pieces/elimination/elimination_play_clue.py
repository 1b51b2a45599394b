"""A clue that singles out a playable card among those with elimination notes is about that card."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.pieces.elimination.shared import notes_of


class EliminationPlayClue(Convention):
    name, title = "elimination_play_clue", "elimination play clue"
    level, section = 18, "the-elimination-play-clue"
    tried = Tried.EARLY

    def focus(self, clue: Clue) -> Order | None:
        for card, orders in notes_of(clue.before).items():
            left = [order for order in orders if clue.sight.possible[order] >> card & 1]
            is_news = len(left) == 1 < len(orders) and left[0] in clue.touched
            if is_news and clue.sight.playable >> card & 1:
                return left[0]
        return None
