"""The lines that follow the headers: hands, moves, notes and the end."""

import re
from dataclasses import replace

from hanabi_logs.formats.notation.chosen_card import is_arrow_to_a_card, read_choice
from hanabi_logs.formats.notation.clues import read_clue
from hanabi_logs.formats.notation.cursor import REMARK_ADVICE, Cursor, unquoted
from hanabi_logs.formats.notation.first_player import stated_first
from hanabi_logs.formats.notation.headers import advice_on, split_header
from hanabi_logs.formats.notation.lines import DECK_LABEL, SCORE, LineKind, TypedLine, split_hand
from hanabi_logs.formats.notation.remarks import gives_a_direction
from hanabi_logs.formats.notation.slots import Hand
from hanabi_logs.formats.notation.unclear import quoting_brackets, refuse_what_is_unclear
from hanabi_logs.formats.notation.vocabulary import Vocabulary
from hanabi_logs.formats.notation.words import (
    CARD,
    CLUES,
    DISCARDS,
    DRAWS,
    HOLDS,
    MISPLAYS,
    MOVE_VERBS,
    PLAYS,
    POSSESSIVE,
    TURN_NUMBER,
)
from hanabi_logs.formats.pieces import quoted
from hanabi_logs.formats.transcript import Transcript, against_recorded_score
from hanabi_logs.rules import End, Game, Identity, MalformedLogError, MoveKind, Stop

_VERBS_EXPECTED = "plays, discards, clues, holds, draws, notes or stops"
_NOTES = "notes?"
_SLOT = r"(?:(?:slot|card)\s*)?(\d{1,3})(?!\d)"
_NEXT_MOVE = re.compile(
    rf"(?:[;.,]|\bthen\b)\s+(?=(?:\d+[.)]\s+)?(?!(?:and|then|but|it|he|she|they)\b)"
    rf"[^\W\d]\w*\s+(?:{MOVE_VERBS}|{DRAWS})\b)",
    re.IGNORECASE,
)


class Scribe:
    """Writes each line into a transcript."""

    def __init__(self, transcript: Transcript) -> None:
        self.transcript = transcript
        self.players = transcript.state.players
        self.words = Vocabulary(self.players, transcript.variant)
        self.first_is_known = False  # else whoever makes the first move begins
        self.doubt_on_first: str | None = None  # a line that may say who begins
        self._notes: list[dict[int, str]] = [{} for _ in self.players]
        self._stop: Stop | None = None
        self._score: tuple[int, int] | None = None  # as stated, and after which turn
        self._line_number = 0
        self._warnings: list[str] = []

    def read(self, line: TypedLine) -> None:
        text, self._line_number = line.text, line.number
        key, value = split_header(text)
        if key == "stopped":
            self._stopped(Cursor(value))
        elif self._is_about_a_player(text) or line.kind in (LineKind.MOVE, LineKind.OTHER):
            self._statements(text)
        elif hand := line.kind is LineKind.HAND and split_hand(text):
            with quoting_brackets(cards := self.words.without_remarks(hand[1])):
                self._hand(Cursor(cards), self._holder(hand[0]))
        elif label := line.kind is LineKind.DECK and DECK_LABEL.match(text):
            self._deck(Cursor(self.words.without_remarks(text[label.end() :])))
        elif score := line.kind is LineKind.SCORE and SCORE.match(text):
            self._score = int(score["score"]), self.transcript.state.turn
        elif line.kind is LineKind.PILE:
            self._pile(value)
        elif line.kind is LineKind.HEADING and self.transcript.state.turn:
            self._check_starter(text)

    def finish(self) -> Game:
        notes = tuple(
            tuple(written.get(order, "") for order in range(max(written, default=-1) + 1))
            for written in self._notes
        )
        # A score between two moves was only the score so far.
        is_final = self._score and self._score[1] in (0, self.transcript.state.turn)
        game = against_recorded_score(
            self.transcript, self._score[0] if self._score and is_final else None
        )
        warnings = (*self._warnings, *game.warnings)
        return replace(game, stop=self._stop, notes=notes if any(notes) else (), warnings=warnings)

    def _check_starter(self, heading: str) -> None:
        if (seat := stated_first([heading], self.players)) is not None:
            self.transcript.expect_mover(seat)

    def _is_about_a_player(self, text: str) -> bool:
        """A name and a verb. That outweighs any likeness of the name to a label."""
        cursor = Cursor(text)
        if self.words.take_player(cursor, shortened=False) is None:
            return False
        return bool(cursor.take_word(f"{MOVE_VERBS}|{HOLDS}|{DRAWS}|{_NOTES}"))

    def _holder(self, name: str) -> int:
        try:
            return self.words.player(Cursor(name))
        except MalformedLogError as error:
            error.reason += advice_on(f"{name}:")
            raise

    def _statements(self, text: str) -> None:
        """A line may hold several moves. A note's text and a name are never taken apart."""
        cursor = Cursor(text)
        seat = self._subject(cursor)
        if cursor.take_word(_NOTES):
            self._note(cursor, seat)
            return
        rest = text[cursor.at :]
        if Cursor(rest).take_word(CLUES) and self.words.names_another_receiver(rest):
            raise MalformedLogError(f"{quoted(rest.strip())} has two receivers{REMARK_ADVICE}")
        kept = rest if '"' in rest else self.words.without_remarks(rest)
        refuse_what_is_unclear(kept)
        first, *others = [kept] if '"' in kept else _NEXT_MOVE.split(kept)
        with quoting_brackets(first):
            self._statement(Cursor(first), seat)
        for other in others:
            self._statements(other)

    def _subject(self, cursor: Cursor) -> int:
        """Who the line is about. A move that names nobody is made by the player due."""
        seat = self.words.take_player(cursor, shortened=False)
        if seat is not None:
            return seat
        cursor.take(TURN_NUMBER)
        cursor.take(r"(?:and\s+)?then\s")
        if Cursor(cursor.rest).take_word(MOVE_VERBS):
            if self.doubt_on_first and not self.first_is_known:
                raise MalformedLogError(
                    f"expected a name before the first move, since {quoted(self.doubt_on_first)} "
                    "may say who begins"
                )
            return self.transcript.state.to_move
        if (event := self.transcript.state.event) and Cursor(cursor.rest).take_word(DRAWS):
            return event.seat
        try:
            return self.words.player(cursor)
        except MalformedLogError as error:
            error.reason += advice_on(cursor.text) if not self.transcript.state.turn else ""
            raise

    def _statement(self, cursor: Cursor, seat: int) -> None:
        is_arrow = re.match(r"\s*(?:-*>|\u2192|to\s|:\s*\w+\s+to\s)", cursor.text)
        cursor.take_word(rf"{POSSESSIVE}\s+(?:turn|move)(?:\W+(?:he|she|they))?")
        cursor.take_word("then|now|finally|successfully|accidentally")
        if cursor.take_word(r"stop(?:s|ped)?(?:\s+the\s+game)?|(?:gives|gave)\s+up"):
            cursor.finish()
            self._stop = Stop(End.TERMINATED, seat)
        elif cursor.take_word(CLUES):
            self._clue(cursor, seat)
        elif cursor.take_word(PLAYS):
            self._move_card(cursor, seat, MoveKind.PLAY)
        elif cursor.take_word(MISPLAYS):
            self._move_card(cursor, seat, MoveKind.PLAY, fails=True)
        elif cursor.take_word(DISCARDS):
            self._move_card(cursor, seat, MoveKind.DISCARD)
        elif cursor.take_word(DRAWS):
            self._draw(cursor, seat)
        elif cursor.take_word(HOLDS) or self._is_whole_hand(cursor, seat):
            self._hand(cursor, seat)
        elif letter := cursor.take_word("pl?|d"):
            kind = MoveKind.PLAY if letter[0].lower() != "d" else MoveKind.DISCARD
            self._move_card(cursor, seat, kind)
        elif is_arrow or cursor.take_word("[ch]"):
            self._clue(cursor, seat)
        else:
            raise cursor.expected(_VERBS_EXPECTED)

    def _is_whole_hand(self, cursor: Cursor, seat: int) -> bool:
        """`p1` alone is short for `plays 1`; before more cards, it is the purple 1."""
        ahead = Cursor(cursor.rest)
        is_short_move = ahead.take(rf"\w\s?\d(?:\W*{CARD})?\W*(?:$|{DRAWS})")
        if is_short_move and len(self.transcript.slots(seat)) > 2:
            return False
        ahead.at = 0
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
        cursor.take_word(r"empty|none|out|\d+\s+cards?(?:\s+left)?|\d+\s*$")
        cards = self._cards(cursor)
        if len(cards) > left:
            raise MalformedLogError(f"the deck has {left} cards left, and this lists {len(cards)}")
        self._name_cards(tuple(range(size - left, size)), cards)

    def _pile(self, cards: str) -> None:
        """Later on, the stacks and the discards only repeat what the moves have told."""
        if self.transcript.state.turn:
            return
        if re.search(rf"\b{CARD}", cards, re.IGNORECASE):
            raise MalformedLogError(
                "a game is typed from its deal, with no card face up yet; "
                "a position has a 'Stacks:' line and no moves"
            )
        if gives_a_direction(cards):
            raise MalformedLogError(
                f"{quoted(cards)} may say how slots are counted; slot 1 is the leftmost card, and "
                "'New cards: right' says where new ones go. Put a # before a mere remark"
            )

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
        if not self.first_is_known:
            transcript.start_with(seat)
            self.first_is_known = True
        transcript.expect_mover(seat)

    def _clue(self, cursor: Cursor, giver: int) -> None:
        self._begin_move(giver)
        self.transcript.give_clue(*read_clue(cursor, self.transcript, self.words))

    def _move_card(self, cursor: Cursor, seat: int, kind: MoveKind, *, fails: bool = False) -> None:
        self._begin_move(seat)
        if not self.transcript.state.turn and re.fullmatch(r"first\W*", cursor.rest.lower()):
            raise MalformedLogError("'first' may be slot 1 or say who begins; write 1 or 'starts'")
        hand = Hand(self.transcript, seat)
        order, card, doubt = read_choice(cursor, hand, self.words, f"{kind.name.lower()}s")
        if card is not None:
            self.transcript.name_card(order, card)
        if doubt:
            self._warnings.append(f"line {self._line_number}: {doubt}")
        self.transcript.move_card(kind, order)
        said_to_fail = self.words.take_outcome(cursor)
        expected = "'draws' and a card, or the end of the line"
        is_arrow = is_arrow_to_a_card(cursor, self.words)
        if is_arrow or cursor.take_word(DRAWS) or cursor.take(rf"\+(?=\s*{CARD})"):
            self._take_drawn(cursor, seat)
            expected = "the end of the line"
        said_to_fail = fails or self.words.take_outcome(cursor) or said_to_fail
        cursor.finish(expected)
        event = self.transcript.state.event
        if event and said_to_fail is not None and said_to_fail != event.misplayed:
            raise MalformedLogError(
                "expected a misplay, but this card fits on its stack"
                if said_to_fail
                else "expected a card that fits on its stack, but this is a misplay"
            )

    def _draw(self, cursor: Cursor, seat: int) -> None:
        self._take_drawn(cursor, seat)
        cursor.finish()

    def _take_drawn(self, cursor: Cursor, seat: int) -> None:
        event = self.transcript.state.event
        if event is None or event.seat != seat or event.move.is_clue:
            raise MalformedLogError(f"{self.players[seat]} has not just played or discarded")
        is_unnamed = cursor.take_word(r"nothing|none|unknown|(?:a\s+)?(?:new\s+)?card(?=\W*$)")
        card = None if is_unnamed or cursor.is_done else self.words.card_or_unseen(cursor)
        if card is not None:
            if event.drawn is None:
                raise MalformedLogError(f"the deck is empty, so {self.players[seat]} draws no card")
            self.transcript.name_card(event.drawn, card)

    def _note(self, cursor: Cursor, writer: int) -> None:
        if card := cursor.take(r"order\s*(\d{1,2})(?!\d)"):
            order = int(card[1])
            if order >= len(self.transcript.cards):
                raise MalformedLogError(f"the deck has no card of order {order}")
        else:
            slot, holder = cursor.take(_SLOT), writer
            if not slot:
                holder = self.words.player(cursor)
                slot = cursor.take(rf"(?:{POSSESSIVE}\s*)?{_SLOT}")
            if not slot:
                raise cursor.expected("the slot that the note is about")
            order = Hand(self.transcript, holder).order_in(int(slot[1]))
        if text := unquoted(cursor.rest.removeprefix(":").strip()):
            self._notes[writer][order] = text

    def _stopped(self, cursor: Cursor) -> None:
        reasons = {end.word.replace("_", " "): end for end in End if end}
        end = next((end for word, end in reasons.items() if cursor.take_word(word)), End.TERMINATED)
        seat = self.words.player(cursor) if cursor.take_word("by") else None
        cursor.finish("a reason (terminated, timeout, idle or vote), or 'by' and a player")
        self._stop = Stop(end, seat)
