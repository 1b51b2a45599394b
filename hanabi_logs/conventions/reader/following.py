"""What a move does to earlier messages: it keeps, confirms or refutes each interpretation."""

from collections.abc import Iterator
from operator import is_

from hanabi_logs.conventions.model.cards import Order, sole
from hanabi_logs.conventions.model.interpretation import (
    Connection,
    Interpretation,
    Message,
    Purpose,
    Via,
)
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.conventions.reader.interpreting import confirmed

# An interpretation that is not believed is forgotten after this many rounds.
_ROUNDS_IN_RESERVE = 2


class MessageUpdate:
    """The earlier messages of one mind, brought up to date with one move."""

    def __init__(self, before: Mind, sight: Sight, heard: Message | None) -> None:
        assert sight.last is not None
        self.before, self.sight, self.last, self.heard = before, sight, sight.last, heard
        self.answers = self._message_answered()
        self.declined: set[tuple[int, Order]] = set()
        self.overturned: list[int] = []  # the turns of messages whose best reading is refuted
        withdrawn = heard.believed[0].withdrawn if heard and heard.believed else ()
        self.messages = tuple(
            followed
            for message in before.messages
            if (followed := self._followed(message, withdrawn))
        )

    def _message_answered(self) -> Message | None:
        """The message that this move answers: the oldest that expected it, or else the latest."""
        card, before = self.last.card, self.before
        if card is None or card not in before.inferred or self.last.misplayed:
            return None
        if self.last.is_discard:
            return next((m for m in reversed(before.messages) if self._is_expected_by(m)), None)
        if card in before.asked:
            return before.message_asking(card)
        if card in before.plays(self.last.seat):
            return None
        fitting = [m for m in before.messages if any(map(self._is_answer, m.own))]
        # A reading that this seat can see to be false counts only if no true one expects the card.
        for message in fitting or before.messages:
            if any(map(self._is_answer, message.believed)):
                return message
        if fitting:
            # Any card that plays answers a bluff, so a clue that asked for this very card wins.
            return ([m for m in fitting if self._asks_for_this_card(m)] or fitting)[-1]
        if card in before.sight.touched:
            return None
        return next((m for m in reversed(before.messages) if self._is_expected_by(m)), None)

    def _asks_for_this_card(self, message: Message) -> bool:
        links = (link for option in filter(self._is_answer, message.own) for link in option.asked)
        return any(link.order == self.last.card and link.via is not Via.SIGNAL for link in links)

    def _is_expected_by(self, message: Message) -> bool:
        return any(map(self._is_answer, (*message.own, *message.receivers)))

    def _is_answer(self, option: Interpretation) -> bool:
        """Whether the move plays the next card asked for, or skips a chop that was moved."""
        assert self.last.identity is not None
        if self.last.is_discard:
            return bool(option.moved) and self._chop_skipped() in option.moved
        for link in option.connections:
            if link.order == self.last.card and link.via is not Via.QUEUED:
                return link.is_layer or bool(link.identities >> self.last.identity & 1)
            if link.seat == self.last.seat and link.is_blind:
                break  # that one was due first
        return False

    @property
    def card_concerned(self) -> Order:
        """The card played, or for a discard, the chop that it skipped."""
        card = self._chop_skipped() if self.last.is_discard else self.last.card
        assert card is not None
        return card

    def _chop_skipped(self) -> Order | None:
        before, card = self.before, self.last.card
        chop = before.chop(self.last.seat)
        is_unknown = card not in before.gotten and card not in before.trash(self.last.seat)
        return (
            chop if chop is not None and card is not None and card > chop and is_unknown else None
        )

    def _followed(self, message: Message, withdrawn: tuple[Order, ...]) -> Message | None:
        own = self._standing(message, message.own, withdrawn)
        is_receiver = message.own is message.receivers
        receivers = own if is_receiver else self._standing(message, message.receivers, withdrawn)
        if own is message.own and receivers is message.receivers:
            return message
        if self._is_overturned(message, own, receivers):
            self.overturned.append(message.turn)
        return message.holding(own, receivers) if own or receivers else None

    def _is_overturned(
        self,
        message: Message,
        own: tuple[Interpretation, ...],
        receivers: tuple[Interpretation, ...],
    ) -> bool:
        """Whether all the believed interpretations failed, because a play did not come."""
        if message.focus is not None and message.focus not in self.sight.possible:
            return False
        lists = [(message.believed, receivers if message.receiver is not None else own)]
        if message.meant and message.own is not message.receivers:
            lists.append(((message.meant,), own))
        return any(
            any(option.connections for option in believed)
            and not any((a.number, a.rank) == (b.number, b.rank) for a in believed for b in left)
            and not any(self._is_carried_out(message, option) for option in believed)
            for believed, left in lists
        )

    def _is_carried_out(self, message: Message, option: Interpretation) -> bool:
        """Whether this move is the play that an interpretation asked for."""
        return message is self.answers and self._is_answer(option)

    def _standing(
        self, message: Message, options: tuple[Interpretation, ...], withdrawn: tuple[Order, ...]
    ) -> tuple[Interpretation, ...]:
        """The interpretations left after the move; the same tuple if it changes nothing."""
        if not options:
            return options
        left = list(options)
        if message is self.answers:
            left = confirmed(filter(self._is_answer, options)) or left
        if message.focus == self.last.card and left:
            left = [option for option in left if option.rank == left[0].rank]
        best = left[0].rank if left else ()
        standing = [
            advanced
            for option in left
            if not (withdrawn and _concerns(option, withdrawn))
            and (advanced := self._advanced(message, option, option.rank == best))
        ]
        # When the best interpretations have nothing more to say, the others are dropped too.
        if not any(self._is_open(message, o) for o in standing if o.rank == standing[0].rank):
            return ()
        is_same = len(standing) == len(options) and all(map(is_, standing, options))
        return options if is_same else tuple(standing)

    def _advanced(
        self, message: Message, option: Interpretation, is_believed: bool
    ) -> Interpretation | None:
        sight, last, possible = self.sight, self.last, self.sight.possible
        age = sight.turn - message.turn
        if (focus := option.focus) is not None:
            if focus == last.card:
                assert last.identity is not None
                if option.identities and not option.identities >> last.identity & 1:
                    return None
                is_kept = option.purpose is Purpose.PLAY and self._is_focus_lost_by_accident(focus)
                left = option.connections if is_kept else ()
                option = option._replace(focus=None, identities=0, connections=left)
            elif option.identities and not option.identities & possible[focus]:
                return None
        if last.is_discard and last.card in option.moved and self._discards_by_choice():
            return None
        if is_believed and focus in self.before.finessed and self._skips_blind_focus(option):
            return None
        if last.card is not None and (
            self._is_refuted_by_bystander(message, option) or self._is_found_elsewhere(option)
        ):
            return None
        if option.connections:
            if not is_believed and age > _ROUNDS_IN_RESERVE * len(sight.hands):
                return None
            connections = self._outstanding(message, option, is_believed)
            if connections is None:
                return None
            if connections != option.connections:
                option = option._replace(connections=connections)
        return option

    def _is_focus_lost_by_accident(self, focus: Order) -> bool:
        """Whether the focus was lost by accident, so that the blind plays for it still stand.

        A receiver who knows the conventions plays early only if they see nobody to wait for.
        """
        if self.last.is_discard:
            return sole(self.before.sight.possible[focus]) is None
        return self.last.misplayed and self.before.rules.is_guess

    def _is_open(self, message: Message, option: Interpretation) -> bool:
        """Whether an interpretation still concerns a held card, or is under a round old."""
        sight = self.sight
        return (
            option.focus is not None
            or bool(option.connections)
            or sight.turn - message.turn < len(sight.hands)
            or any(order in sight.possible for order in option.moved)
            or any(order in sight.possible for order, _ in option.notes)
        )

    def _skips_blind_focus(self, option: Interpretation) -> bool:
        """Whether the mover skipped an untouched focus that was due, such as a pulled card."""
        before, focus = self.before, option.focus
        if focus is None or focus not in before.plays(self.last.seat):
            return False
        if self._is_second_pass(focus):
            return True
        if self.last.is_discard:
            return not self._is_signal()
        return not (self._is_own_delay() or self._is_urgent())

    def _is_refuted_by_bystander(self, message: Message, option: Interpretation) -> bool:
        """Whether a bystander's move shows that the focus, which they see, is something else."""
        before, last = self.before, self.last
        if option.purpose is not Purpose.PLAY or option.focus is None or message.receiver is None:
            return False
        if last.seat in (message.sender, message.receiver) or last.card is None:
            return False
        is_blind = last.card not in self.sight.touched
        if last.is_good_play and is_blind and sole(option.identities) == last.identity:
            return True  # nobody plays the twin of a clued card blind
        if last.is_discard or last.card in before.plays(last.seat):
            return False
        if last.is_good_play and (self.answers or not is_blind or before.sight.is_endgame):
            return False
        # A blind play or a misplay that nothing else explains was their answer to the clue.
        is_asked = any(link.seat == last.seat for link in option.connections)
        is_fresh = self.sight.turn - message.turn < len(self.sight.hands)
        return (last.is_good_play or not is_asked) and is_fresh and message is before.messages[-1]

    def _is_found_elsewhere(self, option: Interpretation) -> bool:
        """Whether the focus's holder has just played, unasked, the card we took it for."""
        before, last = self.before, self.last
        if option.focus is None or not last.is_good_play or not before.rules.is_guess:
            return False
        is_holder = self.sight.holders[option.focus] == last.seat
        is_twin = sole(option.identities) == last.identity
        return is_holder and is_twin and last.card not in before.plays(last.seat)

    def _discards_by_choice(self) -> bool:
        """Whether the mover had a chop, and did not believe that this card was trash."""
        seat = self.last.seat
        return self.before.chop(seat) is not None and self.last.card not in self.before.trash(seat)

    def _outstanding(
        self, message: Message, option: Interpretation, is_believed: bool
    ) -> tuple[Connection, ...] | None:
        """The connections not yet played; None if one of them has failed."""
        last, left = self.last, []
        for link in self._still_needed(option.connections):
            if link.order == last.card:
                is_right = last.identity is not None and link.identities >> last.identity & 1
                if not (last.is_good_play and (is_right or link.is_layer)):
                    return None
            elif not self.sight.possible[link.order] & link.identities:
                if not link.is_layer:
                    return None
            elif link is option.connections[0] and self._has_passed(
                message, option, link, is_believed
            ):
                if is_believed and link.via is not Via.SIGNAL:
                    self.declined.add((message.turn, link.order))
                return None
            else:
                left.append(link)
        return tuple(left)

    def _still_needed(self, connections: tuple[Connection, ...]) -> Iterator[Connection]:
        """The connections still needed. If one is not, its holder's later blind plays move up."""
        sight = self.sight
        freed: dict[int, Order] = {}  # by seat: a finesse position that is no longer taken
        for link in connections:
            is_guess = link.via is Via.FINESSE and sight.cards[link.order] is None
            if not sight.needed & link.identities and link.order != self.last.card:
                if is_guess:
                    freed.setdefault(link.seat, link.order)
            elif is_guess and link.seat in freed:
                yield link._replace(order=freed[link.seat])
                freed[link.seat] = link.order
            elif link.order != self.last.card or sight.needed & link.identities:
                yield link

    def _has_passed(
        self, message: Message, option: Interpretation, link: Connection, is_believed: bool
    ) -> bool:
        """Whether the mover skipped this connection, and had no good reason to."""
        before, last = self.before, self.last
        if link.seat != last.seat or link.via is Via.QUEUED:
            return False
        if not link.identities & before.sight.playable or (last.misplayed and is_believed):
            return False
        if before.rules.is_guess and (message.turn, link.order) in before.evidence.answered:
            return False  # we are reading the move again, and know that the play came later
        if link.via is Via.SIGNAL:
            may_wait = not before.rules.is_guess or last.seat == before.seat
            return not (may_wait and self.heard and before.rules.allows_delay(option, self.heard))
        own = (k for k in before.asked.values() if k.seat == link.seat and k.is_blind)
        earlier = next(own, link)
        if earlier.order == last.card != link.order or self._is_queued(message, link):
            return False  # an earlier finesse comes first
        if link.is_blind and self._is_second_pass(link.order):
            return True
        if last.is_discard:
            return not self._is_signal()
        if last.card is not None and before.inferred.get(last.card, 0) & link.identities:
            return False  # the card that they did play might have been the one
        return link.is_blind and not (self._is_own_delay() or self._is_urgent())

    def _is_queued(self, message: Message, link: Connection) -> bool:
        """Whether this blind play must wait for an earlier one in the same hand."""
        before = self.before
        if not link.is_blind or "layered_finesse" not in before.rules:
            return False
        earlier = (m for m in before.messages if m.turn < message.turn)
        options = (option for m in earlier for option in (*m.believed, m.meant) if option)
        return any(
            other.seat == link.seat
            and other.is_blind
            and other.order > link.order
            and not other.identities & before.sight.playable
            for option in options
            for other in option.connections
        )

    def _is_own_delay(self) -> bool:
        """Whether this seat, under a guess, clued or played first and may play blind later."""
        before, last = self.before, self.last
        return (
            last.seat == before.seat
            and before.rules.is_guess
            and not (last.is_discard or last.misplayed)
        )

    def _is_second_pass(self, order: Order) -> bool:
        """Whether this seat, under a guess, has now skipped the same due card twice."""
        earlier = self.before
        if self.last.seat != earlier.seat or not earlier.rules.is_guess:
            return False
        for _ in self.sight.hands:
            if earlier.previous is None:
                return False
            earlier = earlier.previous
        return order in earlier.plays(self.last.seat)

    def _is_signal(self) -> bool:
        meant = self.heard.meant if self.heard else None
        return meant is not None and meant.purpose is not Purpose.UNKNOWN

    def _is_urgent(self) -> bool:
        """Whether the move may come before a blind play: another one, a save, fix or finesse."""
        heard = self.heard
        if self.last.card is not None:
            return self.last.card not in self.sight.touched or self._is_signal()
        if heard is None or heard.receiver is None:
            return False
        if heard.focus == self.before.chop(heard.receiver):
            return True
        options = heard.believed if heard.own is heard.receivers else heard.own[:1]
        return any(option.purpose is Purpose.FIX or option.blind_plays for option in options)


def _concerns(option: Interpretation, cards: tuple[Order, ...]) -> bool:
    return option.focus in cards or any(link.order in cards for link in option.connections)
