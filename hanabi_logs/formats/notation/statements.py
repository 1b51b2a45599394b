"""The lines that follow the headers: hands, moves, notes and the end."""

import re
from dataclasses import replace

from hanabi_logs.formats.notation.cursor import Cursor, unquoted
from hanabi_logs.formats.notation.headers import advice_on, split_header
from hanabi_logs.formats.notation.vocabulary import Vocabulary
from hanabi_logs.formats.transcript import Transcript
from hanabi_logs.rules import (
    End,
    Game,
    Identity,
    MalformedLogError,
    Move,
    MoveKind,
    Stop,
)

HOLDS = "holds?|has|have"
PLAYS = "play(?:s|ed)?"
MISPLAYS = "misplay(?:s|ed)?|bomb(?:s|ed)?"
DISCARDS = "discard(?:s|ed)?"
CLUES = "clue[sd]?|hint(?:s|ed)?|tells?|told"
MOVE_VERBS = f"{PLAYS}|{MISPLAYS}|{DISCARDS}|{CLUES}"
# A bare number before a verb may be meant as a seat, so it is not passed over.
TURN_NUMBER = rf"(?:turn\s*|t)?\d+(?:\s*[.):](?=\D)|(?=\s++(?!{MOVE_VERBS})))"
CLOSING_KEYS = frozenset({"deck", "stopped"})

_DRAWS = r"(?:(?:and|then)\s+)?(?:draws?|drew|gets?|got)"
_ARTICLE = r"(?:an?|the)\s+(?=[a-z]\w)"  # in `a 1`, the letter may be a suit's
_SLOT = r"(?:(?:from\s+)?(?:slot|card)\s*)?(\d{1,3})(?!\d)"
_SLOT_RANGE = r"(?<![\d\u2013-])(\d)\s*[\u2013-]\s*(\d)(?!\s*[\u2013-])"
_VERBS_EXPECTED = "plays, discards, clues, holds, draws, notes or stops"


class Scribe:
    """Writes each line into a transcript."""

    def __init__(self, transcript: Transcript, *, first_is_known: bool) -> None:
        self.transcript = transcript
        self.players = transcript.state.players
        self.words = Vocabulary(self.players, transcript.variant)
        self._first_is_known = first_is_known
        self._notes: list[dict[int, str]] = [{} for _ in self.players]
        self._stop: Stop | None = None

    def read(self, line: str) -> None:
        key, value = split_header(line)
        if key == "deck":
            self._deck(Cursor(value))
        elif key == "stopped":
            self._stopped(Cursor(value))
        else:
            cursor = Cursor(line)
            self._statement(cursor, self._subject(cursor))

    def finish(self) -> Game:
        notes = tuple(
            tuple(written.get(order, "") for order in range(max(written, default=-1) + 1))
            for written in self._notes
        )
        return replace(self.transcript.finish(), stop=self._stop, notes=notes if any(notes) else ())

    def _subject(self, cursor: Cursor) -> int:
        """Who the line is about. A move that names nobody is made by the player due."""
        seat = self.words.take_player(cursor, shortened=False)
        if seat is not None:
            return seat
        cursor.take(TURN_NUMBER)
        if Cursor(cursor.rest).take_word(MOVE_VERBS):
            return self.transcript.state.to_move
        if (event := self.transcript.state.event) and Cursor(cursor.rest).take_word(_DRAWS):
            return event.seat
        try:
            return self.words.player(cursor)
        except MalformedLogError as error:
            error.reason += advice_on(cursor.text) if not self.transcript.state.turn else ""
            raise

    def _statement(self, cursor: Cursor, seat: int) -> None:
        if cursor.take_word(CLUES):
            self._clue(cursor, seat)
        elif cursor.take_word(PLAYS):
            self._move_card(cursor, seat, MoveKind.PLAY)
        elif cursor.take_word(MISPLAYS):
            self._move_card(cursor, seat, MoveKind.PLAY, fails=True)
        elif cursor.take_word(DISCARDS):
            self._move_card(cursor, seat, MoveKind.DISCARD)
        elif cursor.take_word(_DRAWS):
            self._draw(cursor, seat)
        elif cursor.take_word("notes?"):
            self._note(cursor, seat)
        elif cursor.take_word(r"stop(?:s|ped)?(?:\s+the\s+game)?"):
            cursor.finish()
            self._stop = Stop(End.TERMINATED, seat)
        elif cursor.take_word(HOLDS) or self._opens_hand(cursor):
            self._hand(cursor, seat)
        else:
            raise cursor.expected(_VERBS_EXPECTED)

    def _opens_hand(self, cursor: Cursor) -> bool:
        ahead = Cursor(cursor.rest)
        return bool(ahead.take(r"\?|[a-z]\d")) or self.words.take_card(ahead) is not None

    def _hand(self, cursor: Cursor, seat: int) -> None:
        orders, cards = self.transcript.slots(seat), self._cards(cursor)
        if len(cards) != len(orders) and cards != [None]:
            raise MalformedLogError(
                f"expected {len(orders)} cards in {self.players[seat]}'s hand, "
                f"but found {len(cards)}"
            )
        self._name_cards(orders, cards)

    def _deck(self, cursor: Cursor) -> None:
        size, left = len(self.transcript.cards), self.transcript.state.deck_size
        cards = self._cards(cursor)
        if len(cards) > left:
            raise MalformedLogError(f"the deck has {left} cards left, and this lists {len(cards)}")
        self._name_cards(tuple(range(size - left, size)), cards)

    def _cards(self, cursor: Cursor) -> list[Identity | None]:
        cards = []
        while not cursor.is_done:
            cards.append(self.words.card_or_unseen(cursor))
        return cards

    def _name_cards(self, orders: tuple[int, ...], cards: list[Identity | None]) -> None:
        for order, card in zip(orders, cards, strict=False):
            if card is not None:
                self.transcript.name_card(order, card)

    def _begin_move(self, seat: int) -> None:
        transcript = self.transcript
        if self._stop:
            raise MalformedLogError("the game was stopped, so no move can follow")
        if not self._first_is_known:
            transcript.start_with(seat)
            self._first_is_known = True
        transcript.expect_mover(seat)

    def _clue(self, cursor: Cursor, giver: int) -> None:
        self._begin_move(giver)
        receiver, clue = self._receiver_and_clue(cursor)
        cursor.take_word("on|in|at|touch(?:es|ing)?")
        touched: list[int] | None = [] if cursor.take_word(r"none|nothing|no\s+cards?") else None
        cursor.take_word("slots?|cards?")
        _refuse_slot_range(cursor.rest)
        while slot := cursor.take(r"(?:(?:and|&)\s*)?(\d)"):
            touched = [*(touched or []), self._order_in(receiver, int(slot[1]))]
        cursor.finish("the slots that the clue touched, or the end of the line")
        self.transcript.give_clue(Move(clue[0], receiver, clue[1]), touched)

    def _receiver_and_clue(self, cursor: Cursor) -> tuple[int, tuple[MoveKind, int]]:
        """`Bob red` or `red to Bob`."""
        start = cursor.at
        if (clue := self.words.take_clue(cursor)) and cursor.take_word("to"):
            return self.words.player(cursor), clue
        cursor.at = start
        receiver = self.words.player(cursor)
        cursor.take_word("about")
        clue = self.words.take_clue(cursor)
        if clue is None:
            raise self.words.no_clue(cursor)
        return receiver, clue

    def _move_card(self, cursor: Cursor, seat: int, kind: MoveKind, *, fails: bool = False) -> None:
        self._begin_move(seat)
        order = self._chosen_card(cursor, seat, f"{kind.name.lower()}s")
        self.transcript.move_card(kind, order)
        event = self.transcript.state.event
        if fails and event and not event.misplayed:
            raise MalformedLogError("expected a misplay, but this card fits on its stack")
        if cursor.take_word(_DRAWS):
            self._draw(cursor, seat)
        cursor.finish("'draws' and a card, or the end of the line")

    def _chosen_card(self, cursor: Cursor, seat: int, verb: str) -> int:
        """By slot, by name, or by both in either order."""
        cursor.take(_ARTICLE)
        card = self.words.take_card(cursor)
        if cursor.take_word(r"(?:from\s+)?(?:the\s+)?deck"):
            order = len(self.transcript.cards) - max(self.transcript.state.deck_size, 1)
        elif slot := cursor.take(_SLOT):
            order = self._order_in(seat, int(slot[1]))
        elif card is not None:
            return self._find(seat, card, verb)
        else:
            raise self.words.no_card(cursor, "a slot, or a card")
        if card is None and not cursor.is_done and not Cursor(cursor.rest).take_word(_DRAWS):
            cursor.take("=")
            card = self.words.card_or_unseen(cursor)
        if card is not None:
            self.transcript.name_card(order, card)
        return order

    def _find(self, seat: int, card: Identity, verb: str) -> int:
        transcript = self.transcript
        hand, name = transcript.slots(seat), transcript.variant.card_name(card)
        fits = [order for order in hand if transcript.allowed(order) >> card & 1]
        fits = [order for order in fits if transcript.cards[order] == card] or fits
        if not fits:
            raise MalformedLogError(f"{self.players[seat]} holds no {name}")
        if len(fits) > 1:
            slots = [str(hand.index(order) + 1) for order in fits]
            raise MalformedLogError(
                f"expected a slot, as in '{verb} {slots[0]} {transcript.variant.short_name(card)}'"
                f": the {name} could be in slot {', '.join(slots[:-1])} or {slots[-1]}"
            )
        transcript.name_card(fits[0], card)
        return fits[0]

    def _draw(self, cursor: Cursor, seat: int) -> None:
        event = self.transcript.state.event
        if event is None or event.seat != seat or event.move.is_clue:
            raise MalformedLogError(f"{self.players[seat]} has not just played or discarded")
        cursor.take(_ARTICLE)
        card = None if cursor.take_word("nothing|none") else self.words.card_or_unseen(cursor)
        if card is not None:
            if event.drawn is None:
                raise MalformedLogError(f"the deck is empty, so {self.players[seat]} draws no card")
            self.transcript.name_card(event.drawn, card)
        cursor.finish()

    def _order_in(self, seat: int, slot: int) -> int:
        hand = self.transcript.slots(seat)
        if not 1 <= slot <= len(hand):
            raise MalformedLogError(
                f"expected a slot of {self.players[seat]}'s, 1 to {len(hand)}, but found {slot}"
            )
        return hand[slot - 1]

    def _note(self, cursor: Cursor, writer: int) -> None:
        if card := cursor.take(r"order\s*(\d{1,2})(?!\d)"):
            order = int(card[1])
            if order >= len(self.transcript.cards):
                raise MalformedLogError(f"the deck has no card of order {order}")
        else:
            slot, holder = cursor.take(_SLOT), writer
            if not slot:
                holder = self.words.player(cursor)
                slot = cursor.take(rf"(?:['\u2019]s\s*)?{_SLOT}")
            if not slot:
                raise cursor.expected("the slot that the note is about")
            order = self._order_in(holder, int(slot[1]))
        if text := unquoted(cursor.rest.removeprefix(":").strip()):
            self._notes[writer][order] = text

    def _stopped(self, cursor: Cursor) -> None:
        reasons = {end.word.replace("_", " "): end for end in End if end}
        end = next((end for word, end in reasons.items() if cursor.take_word(word)), End.TERMINATED)
        seat = self.words.player(cursor) if cursor.take_word("by") else None
        cursor.finish("a reason (terminated, timeout, idle or vote), or 'by' and a player")
        self._stop = Stop(end, seat)


def _refuse_slot_range(slots: str) -> None:
    """People write `1-3` for two slots and for three, and unseen cards cannot tell which."""
    for first, last in re.findall(_SLOT_RANGE, slots):
        if abs(int(last) - int(first)) > 1:
            raise MalformedLogError(
                f"expected each slot by itself, as in 'slots {first} {last}': "
                f"'{first}-{last}' may or may not include those between"
            )
