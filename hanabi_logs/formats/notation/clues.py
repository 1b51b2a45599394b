"""What follows the verb of a clue: who gets it, what it says, and which cards it touches."""

import re
from typing import NamedTuple

from hanabi_logs.formats.notation.cursor import LETTER, Cursor
from hanabi_logs.formats.notation.slots import PLACE, Hand
from hanabi_logs.formats.notation.vocabulary import NamedClue, Vocabulary
from hanabi_logs.formats.notation.words import NUMBER, POSSESSIVE, SLOT_WORD, WHOSE, number_of
from hanabi_logs.formats.transcript import Transcript
from hanabi_logs.rules import MalformedLogError, Move, MoveKind
from hanabi_logs.wording import counted

_BEFORE = (
    rf"about|that|of|on|for|with|an?|{WHOSE}|he|she|they|you|it|these|this|has|have|holds|is|are"
    r"|clue|hint|info(?:rmation)?|which|cards|number|no|rank|colou?r|all|both"
)
_AFTER = r"(?:colou?r|number|rank)?\s*(?:clue|hint)"
_SLOTS_COME_FIRST = (
    rf"(?=(?:that\s+)?(?:(?:{WHOSE})\s+)?(?:{SLOT_WORD}|{PLACE}|\d)(?:.{{0,60}}?\s)(?:is|are)\s)"
)
_SPEECH = re.compile(r'"([\w ,.!\']*)"')
_SLOT_RANGE = r"(?<![\d\u2013-])(\d)\s*[\u2013-]\s*(\d)(?!\s*[\u2013-])"


class _SaidClue(NamedTuple):
    clue: NamedClue
    number: int | None = None  # that stands before it, as in `two 1s` and `1 red`


def read_clue(
    cursor: Cursor, transcript: Transcript, words: Vocabulary
) -> tuple[Move, list[int] | None]:
    """The clue of the player due, and the orders that it touched if the line lists them."""
    receiver, said = _receiver(cursor, transcript, words)
    hand, touched = Hand(transcript, receiver), None
    if said is None:
        cursor = Cursor(_SPEECH.sub(r" \1 ", cursor.rest)) if '"' in cursor.rest else cursor
        cursor.take(rf"{POSSESSIVE}(?!\w)")
        if cursor.take(_SLOTS_COME_FIRST):
            cursor.take_word("that")
            touched = _slots(cursor, hand, words)
        said = _take_one_card(cursor, hand, words) or _take_said(cursor, words)
    if said is None:
        raise words.no_clue(cursor)
    move = Move(said.clue[0], receiver, said.clue[1])
    if count := cursor.take(rf"(?:touch\w+\s+)?({NUMBER})\s+cards?\b(?!\W*(?:is|are)\b)"):
        said = said._replace(number=number_of(count[1]))
    touched = _slots(cursor, hand, words) if touched is None else touched
    cursor.finish("the slots that the clue touched, or the end of the line")
    if said.number is not None:
        _check_number(said.number, move, touched, hand)
    return move, touched


def _receiver(
    cursor: Cursor, transcript: Transcript, words: Vocabulary
) -> tuple[int, _SaidClue | None]:
    """With what the clue says, where that comes first, as in `red to Bob`."""
    start = cursor.at
    if (said := _take_said(cursor, words)) and cursor.take_word("to"):
        return words.player(cursor), said
    cursor.at = start
    if (seat := words.take_player(cursor, shortened=False)) is not None:
        return seat, None
    is_an_article = re.search(r"(?:gives?|gave)$", cursor.text[:start], re.IGNORECASE)
    if not cursor.take(r"(?:an?\s+)?(?:(?:clue|hint)\s+)?to\s") and is_an_article:
        cursor.take_word("an?")  # and not short for Alice
    after_to = cursor.at
    said = _take_said(cursor, words)
    if said and (seat := words.take_player(cursor, shortened=False)) is not None:
        return seat, said
    cursor.at = after_to
    if (seat := words.take_player(cursor)) is not None:
        return seat, None
    if transcript.state.num_players == 2 and (said or cursor.take_word("him|her|them")):
        return 1 - transcript.state.to_move, None
    return words.player(cursor), None


def _take_said(cursor: Cursor, words: Vocabulary) -> _SaidClue | None:
    """`red`, `a yellow clue`, `about his 2s`, `two 1s`. On None, the cursor is at the odd word."""
    while True:
        said = _take_counted(cursor, words)
        if said is None and (clue := words.take_clue(cursor)):
            said = _SaidClue(clue)
        if said:
            cursor.take_word(_AFTER)
            cursor.take(r"(?:cards?|ones)(?=\W*$|\s+(?:to|in|on|at)\b|\s*\()")
            return said
        if not cursor.take_word(_BEFORE):
            return None


def _take_one_card(cursor: Cursor, hand: Hand, words: Vocabulary) -> _SaidClue | None:
    """`one 5` is a single 5, or a 1 in slot 5. The hand mostly allows only one of the two."""
    ahead = Cursor(cursor.text)
    ahead.at = cursor.at
    while ahead.take_word(_BEFORE):
        pass
    found = ahead.take(r"one\s+([2-5])(?!\w|\W*(?:and\W*)?\d)")
    if not found:
        return None
    rank = int(found[1])
    is_a_rank = hand.may_be(words.of_rank(rank)) and len(hand.must_be(words.of_rank(rank))) <= 1
    ones = hand.must_be(words.of_rank(1)) or hand.may_be(words.of_rank(1))
    is_a_slot = rank in map(hand.slot_of, ones) and len(hand.must_be(words.of_rank(1))) <= 1
    if is_a_slot and ahead.is_done:
        if not is_a_rank:
            return None
        raise MalformedLogError(
            f"'one {rank}' may mean a single {rank}, or a 1 in slot {rank}; "
            f"write '{rank}', or '1 slot {rank}'"
        )
    cursor.at = ahead.at
    return _SaidClue((MoveKind.RANK_CLUE, rank), 1)


def _take_counted(cursor: Cursor, words: Vocabulary) -> _SaidClue | None:
    """A number before a digit or a card is no count: `2 1` is a 2 in slot 1, as `2 r2` may be."""
    start = cursor.at
    number = cursor.take(
        rf"({NUMBER})\s+(?:x\s+|(?:cards\s+)?are\s+)?(?=\w)(?!\d(?!['\u2019]?s\b))"
    )
    if (
        number
        and not Cursor(cursor.rest).take(rf"{LETTER}+\d")
        and (clue := words.take_clue(cursor))
    ):
        return _SaidClue(clue, number_of(number[1]))
    cursor.at = start
    return None


def _slots(cursor: Cursor, hand: Hand, words: Vocabulary) -> list[int] | None:
    cursor.take_word("on|in|at|touch(?:es|ing|ed)?")
    if cursor.take_word(r"none|nothing|no\s+cards?"):
        return []
    _refuse_slot_range(cursor.rest)
    if re.search(r"\d.*\d\W*(?:counting\W+)?from\b", cursor.rest, re.IGNORECASE):
        raise cursor.expected("slots that are counted from the left")
    touched: list[int] = []
    while orders := _take_touched(cursor, hand, words):
        touched += [order for order in orders if order not in touched]
        cursor.take(r"(?:and\b|&|\+)(?=.*\w)")
    cursor.take_word("cards?|slots?")
    return touched or None


def _take_touched(cursor: Cursor, hand: Hand, words: Vocabulary) -> list[int]:
    """One slot, or a card by its name, which stands for each copy in the hand."""
    if Cursor(cursor.rest).take(LETTER) and (card := words.take_card(cursor)) is not None:
        return hand.must_be(1 << card) or [hand.find(card, "slot")]
    order = hand.take_slot(cursor, digits=r"\d")
    return [] if order is None else [order]


def _check_number(number: int, clue: Move, touched: list[int] | None, hand: Hand) -> None:
    """It counts the cards touched. Before a colour, it may also be the slot of one of them."""
    transcript = hand.transcript
    if not transcript.offers(clue):  # the engine says what is wrong
        return
    touch = transcript.state.touch_set(clue)
    surely = hand.must_be(touch) if touched is None else touched
    perhaps = hand.may_be(touch) if touched is None else touched
    is_a_slot = clue.kind == MoveKind.COLOR_CLUE and number in map(hand.slot_of, perhaps)
    if not is_a_slot and not len(surely) <= number <= len(perhaps):
        found = len(surely) if number < len(surely) else len(perhaps)
        raise MalformedLogError(
            f"the line counts {counted(number, 'card')}, and the clue touches {found} "
            f"in {hand.owner}'s hand"
        )


def _refuse_slot_range(slots: str) -> None:
    """People write `1-3` for two slots and for three, and unseen cards cannot tell which."""
    for first, last in re.findall(_SLOT_RANGE, slots):
        if abs(int(last) - int(first)) > 1:
            raise MalformedLogError(
                f"expected each slot by itself, as in 'slots {first} {last}': "
                f"'{first}-{last}' may or may not include those between"
            )
