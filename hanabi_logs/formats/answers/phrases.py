"""One move in a few words, as its mover would say it. The notation's parser does the reading."""

import re
from contextlib import suppress

from hanabi_logs.engine import SeatView, State
from hanabi_logs.engine.words import clue_name, move_name
from hanabi_logs.formats.notation import notation_names
from hanabi_logs.formats.notation.chosen_card import read_choice
from hanabi_logs.formats.notation.clues import read_clue
from hanabi_logs.formats.notation.cursor import Cursor
from hanabi_logs.formats.notation.slots import Hand
from hanabi_logs.formats.notation.unclear import refuse_what_is_unclear
from hanabi_logs.formats.notation.vocabulary import Vocabulary
from hanabi_logs.formats.notation.words import CLUES, DISCARDS, PLAYS
from hanabi_logs.formats.pieces import quoted
from hanabi_logs.formats.transcript import Transcript
from hanabi_logs.rules import (
    HanabiLogsError,
    IdentitySet,
    MalformedLogError,
    Move,
    MoveKind,
    Twist,
)
from hanabi_logs.wording import printable

_PLAYS = rf"playing|{PLAYS}"
_DISCARDS = rf"discarding|throw(?:ing)?(?:\s+(?:away|out))?|{DISCARDS}"
_KIND_OF_CLUE = r"(?:colou?r|rank|number)\s+(?:clue|hint)"
_CLUES = rf"clue?ing|hinting|giving|telling|inform|reveal|{_KIND_OF_CLUE}|{CLUES}"
VERB = rf"(?:{_PLAYS}|{_DISCARDS}|{_CLUES})(?![^\W\d])"
# Words that the notation does without, around a clue's receiver and its value.
_CLUE_PADDING = re.compile(
    rf"^(?:a\s+)?{_KIND_OF_CLUE}|\b(?:player(?!\W*\d)|teammate|target|type|value|suit)\b|=",
    re.IGNORECASE,
)
_IN_MY_HAND = re.compile(r"\b(?:from|in|of)\s+my\s+hand\b", re.IGNORECASE)
_SPEAKS_OF_SLOTS = re.compile(r"slot|card|position|touch|\(|\b(?:is|are)\b", re.IGNORECASE)


def seat_names(view: SeatView) -> list[str]:
    """Each seat's name on one line. Where two are alike, all go by their place, as in `@2`."""
    return notation_names([printable(name) for name in view.players])


def move_phrases(view: SeatView) -> dict[Move, str]:
    """The mover's legal moves in words: plays and discards by slot, then clues."""
    names, phrases = seat_names(view), {}
    moves = view.legal_moves()
    of_cards = (move for move in moves if not move.is_clue)
    for move in sorted(of_cards, key=lambda move: (move.kind, view.slot(move.target) or 0)):
        phrases[move] = move_name(view, move)
    for clue in (move for move in moves if move.is_clue):
        phrases[clue] = f"clue {names[clue.target]} {clue_name(view.variant, clue)}"
    return phrases


def touches_text(view: SeatView, move: Move) -> str:
    """What follows a clue in the list of legal moves: ` (touches slots 1, 3)`."""
    touched = view.would_touch(move) if move.is_clue else ()
    slots = [str(view.slot(order)) for order in reversed(touched)]
    return f" (touches slot{'s' * (len(slots) > 1)} {', '.join(slots)})" if slots else ""


class _SeatTranscript(Transcript):
    """What the notation's parser asks of a game so far, answered from one seat's view."""

    def __init__(self, view: SeatView) -> None:
        self.newest_first, self.variant = True, view.variant
        self.state = State(view.setup, view.positions, view.seen, view.seen)
        # Counting would tell of the cards that this seat has thrown in the hole.
        may_count = not view.variant.has_twist(Twist.THROW_IT_IN_A_HOLE)
        self._own = view.holder_sets(view.seat) if may_count else {}
        self.cards = list(view.cards)
        for order in view.hands[view.seat]:
            if (could_be := self.allowed(order)).bit_count() == 1:
                self.cards[order] = could_be.bit_length() - 1

    def allowed(self, order: int) -> IdentitySet:
        card = self.cards[order]
        return self._own.get(order, self.state.clue_sets[order]) if card is None else 1 << card

    def is_touched(self, order: int) -> bool:
        return order in self.state.touched


class PhraseReader:
    """Reads phrases that begin with their verb, such as `discard my oldest card`."""

    def __init__(self, view: SeatView) -> None:
        self._view, self._transcript = view, _SeatTranscript(view)
        self._words = Vocabulary(view.players, view.variant)

    def read(self, phrase: str) -> Move:
        """The move, legal or not. Raises unless every word is understood."""
        refuse_what_is_unclear(phrase)
        cursor = Cursor(_IN_MY_HAND.sub("", phrase))
        if cursor.take_word(_PLAYS):
            return self._card_move(cursor, MoveKind.PLAY)
        if cursor.take_word(_DISCARDS):
            return self._card_move(cursor, MoveKind.DISCARD)
        if cursor.take_word(_CLUES):
            return self._clue(cursor)
        raise cursor.expected("play, discard or clue")

    def names_a_slot_or_clue(self, text: str) -> bool:
        """Whether the text begins with a slot, a colour or a rank."""
        with suppress(HanabiLogsError):
            hand = Hand(self._transcript, self._view.seat)
            return (
                hand.take_slot(Cursor(text)) is not None
                or self._words.take_clue(Cursor(text)) is not None
            )
        return True

    def check(self, move: Move) -> None:
        """Raises `IllegalMoveError`, with the reason, if the rules forbid the move."""
        if move not in self._view.legal_moves():
            self._transcript.state.apply(move)

    def _card_move(self, cursor: Cursor, kind: MoveKind) -> Move:
        hand = Hand(self._transcript, self._view.seat)
        cursor.take_word(r"(?:(?:my|the)\s+)?known|(?:the\s+)?last\s+card\s+of(?=\s+the\s+deck)")
        choice = read_choice(cursor, hand, self._words, kind.name.lower())
        if choice.doubt:
            raise MalformedLogError(f"expected a slot: {choice.doubt.partition(';')[0]}")
        if not cursor.is_done:
            raise cursor.expected("the end of the move")
        return Move(kind, choice.order)

    def _clue(self, cursor: Cursor) -> Move:
        said = self._without_padding(cursor.rest)
        # The verb stays in front, as `give a 1` is told from `clue A 1` by it.
        cursor = Cursor(f"give {said}")
        cursor.take_word("give")
        clue, touched = read_clue(cursor, self._transcript, self._words)
        if touched and not _SPEAKS_OF_SLOTS.search(said):
            raise MalformedLogError(
                f"a clue is one colour or one rank, and {quoted(said)} has more"
            )
        return clue

    def _without_padding(self, said: str) -> str:
        names = " ".join(self._view.players).casefold()
        return _CLUE_PADDING.sub(lambda word: word[0] if word[0].casefold() in names else " ", said)
