"""If a play clue needs a card that a pulled card could be, the pulled card is that one."""

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.cards import Seat
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Connection, Via
from hanabi_logs.rules import Identity


class FivePullPromise(Convention):
    name, title = "five_pull_promise", "5 pull promise"
    level, section = 19, "the-5-pull-promise-a-play-clue-after-a-5-pull"
    tried = Tried.FIRST  # a delayed play would only wait for the card, and not name it

    def connect(self, search: Search, seat: Seat, identity: Identity) -> list[Connection] | None:
        mind = search.mind
        if seat != search.viewer or seat == search.receiver:
            return None
        for order in mind.finessed.intersection(search.sight.hands[seat]) - search.used:
            message = mind.message_on(order)
            is_pulled = message and message.believed[0].convention == "five_pull"
            if is_pulled and mind.inferred[order] >> identity & 1:
                return search.dig(search.calls([order], identity, Via.PROMPT, self.name))
        return None
