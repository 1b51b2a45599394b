"""Finds the one move that an answer chooses, among those that it may only weigh."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from hanabi_logs.engine import SeatView
from hanabi_logs.formats.answers.markup import marked_answer, undecorated, without_thoughts
from hanabi_logs.formats.answers.phrases import (
    VERB,
    PhraseReader,
    move_phrases,
    seat_names,
    touches_text,
)
from hanabi_logs.formats.notation.cursor import LETTER
from hanabi_logs.formats.pieces import composed, quoted
from hanabi_logs.rules import HanabiLogsError, IllegalMoveError, MalformedLogError, Move

MAX_ANSWER_LENGTH = 200_000
_LONGEST_PHRASE = 120
_SENTENCE_END = re.compile(r"(?<=[^\d\s][.!?])\s+|(?<=\s\d[.!?])\s+|;\s+")
_LINKS = r"so|therefore|thus|hence|ok(?:ay)?|alright|well|now|finally|overall|actually|instead"
_INTENTS = (
    r"i(?:['\u2019](?:ll|d)|\s+(?:will|shall|should|would|must))?|let(?:['\u2019]s|\s+me|\s+us)"
    r"|i(?:['\u2019]m|\s+am)|(?:going|like|want|choose|decided?|have\s+decided)\s+to|choose"
    r"|i\s+think|just|simply|safely"
    r"|(?:my|the)\s+(?:\w+\s+){0,2}(?:move|action|choice|option|play|answer)"
    r"(?:\s+here)?\s+(?:is|will\s+be)(?:\s+to)?"
)
_LEAD_IN = rf"(?:(?:{_LINKS}|{_INTENTS})[\s,:]+){{0,6}}"
# A move is stated by a sentence that begins with it, or that comes to it after a reason.
_STATEMENT = re.compile(
    rf"(?:^(?P<item>[-+\u2022]\s|\d+[.)]\s)?[\s#>(\[]*|,\s+(?=(?:{_LINKS}|{_INTENTS})\b)|\s(?=so\s))"
    rf"(?P<lead_in>{_LEAD_IN})(?={VERB})",
    re.IGNORECASE,
)
_MENTION = re.compile(rf"(?<!\w)(?={VERB})", re.IGNORECASE)
_REASON = re.compile(
    r"[,(\[:.!\u2013\u2014]|\s-+\s"
    r"|\s(?=(?:because|since|as|so|which|to|for|in\s+order|rather|instead|and|now|this\s+turn)\b)",
    re.IGNORECASE,
)
_SECOND_THOUGHT = re.compile(
    r"\W*(?:or|if|unless|only\s+if|otherwise|but|however|though|wait|actually|is|would"
    r"|not(?=\W*$)|no(?=\s*[,.!]|$))\b",
    re.IGNORECASE,
)
_SUPPOSING = re.compile(
    r"\W*(?:if|unless|otherwise|suppose|when|once|next\s+turn)\b", re.IGNORECASE
)
_EXPLANATION = re.compile(r"\W*(?:reason(?:ing)?|explanation|rationale|why)\s*:", re.IGNORECASE)
_OF_ANOTHER_TURN = r"he|she|they|him|her|them|next\s+turn|later|rather\s+than|instead\s+of"


class _Said(NamedTuple):
    move: Move
    words: str
    sentence: int = 0  # its place in the answer
    rest: str = ""  # of that sentence
    is_listed: bool = False  # as one of some options


class _Unread(NamedTuple):
    fault: HanabiLogsError
    is_intent: bool  # as in `I will play ...`, and unlike `Clue tokens are low`


def parse_move(text: str, view: SeatView) -> Move:
    """The legal move that a text chooses for the seat on turn.

    Raises `MalformedLogError` if it chooses none or several, and `IllegalMoveError` if the rules
    forbid the move. The reason tells nothing that the seat cannot see.
    """
    turn = view.turn + 1
    if view.seat != view.to_move:
        raise IllegalMoveError(f"it is not {view.players[view.seat]}'s turn", turn=turn)
    if len(text) > MAX_ANSWER_LENGTH:
        raise MalformedLogError(f"an answer may have at most {MAX_ANSWER_LENGTH:,} characters")
    try:
        return _AnswerReader(view).move_in(composed(text))
    except HanabiLogsError as error:
        error.turn = turn
        raise


class _AnswerReader:
    def __init__(self, view: SeatView) -> None:
        self._view, self._reader = view, PhraseReader(view)
        self._listed = {
            words + touches: move
            for move, words in move_phrases(view).items()
            for touches in ("", touches_text(view, move))
        }
        others = [name for seat, name in enumerate(view.players) if seat != view.seat]
        subjects = "|".join([_OF_ANOTHER_TURN, r"@\d", *map(re.escape, others)])
        self._is_anothers = re.compile(
            rf"(?<!\w)(?:{subjects})\W+(?:\w+\W+){{0,4}}$", re.IGNORECASE
        )

    def move_in(self, text: str) -> Move:
        if (move := self._listed.get(text.strip())) is not None:
            return move
        text = self._with_places(without_thoughts(text))
        answer = marked_answer(text) or text
        lines = undecorated(answer).splitlines()
        move = self._chosen([part for line in lines for part in _SENTENCE_END.split(line.strip())])
        self._reader.check(move)
        return move

    def _with_places(self, text: str) -> str:
        """A name with signs in it becomes its place, as in `@2`, so that it is not taken apart."""
        printed = [name.removeprefix('"').removesuffix('"') for name in seat_names(self._view)]
        seats = {
            name: seat
            for names in (self._view.players, printed)
            for seat, name in enumerate(names)
            if re.search(LETTER, name) and not name.isalpha() and names.count(name) == 1
        }
        if not seats:
            return text
        any_name = "|".join(map(re.escape, sorted(seats, key=len, reverse=True)))
        pattern = rf"(?<![\w@])(?:{any_name})(?!\w)"
        return re.sub(pattern, lambda name: f"@{seats[name[0]] + 1}", text)

    def _chosen(self, sentences: list[str]) -> Move:
        attempts = list(self._statements(sentences))
        stated = [said for said in attempts if isinstance(said, _Said)]
        if not attempts:
            example = next(iter(self._listed), "play slot 1")
            raise MalformedLogError(
                f"no move was found; end with one of the legal moves, as in 'Move: {example}'"
            )
        for attempt in reversed(attempts):
            if isinstance(attempt, _Said):
                break
            if attempt.is_intent or not stated:  # an earlier move must not stand in for this one
                raise attempt.fault
        stated = [said for said in stated if not said.is_listed] or stated
        last = stated[-1]
        for other in (*stated, *self._mentions([last.rest, *sentences[last.sentence + 1 :]])):
            if other.move != last.move:
                raise MalformedLogError(
                    f"this names two moves, {quoted(last.words)} and {quoted(other.words)}; "
                    "end with the one that you choose, after 'Move:'"
                )
        return last.move

    def _statements(self, sentences: list[str]) -> Iterator[_Said | _Unread]:
        for place, sentence in enumerate(sentences):
            if sentence.endswith("?") or _SUPPOSING.match(sentence):
                continue
            for start in _STATEMENT.finditer(sentence):
                try:
                    said = self._leading_move(sentence[start.end() :])
                except HanabiLogsError as fault:
                    yield _Unread(fault, is_intent=bool(start["lead_in"]))
                else:
                    yield said._replace(sentence=place, is_listed=bool(start["item"]))

    def _mentions(self, sentences: list[str]) -> Iterator[_Said]:
        """The moves of this turn that are named in any way, as after a change of mind."""
        for sentence in takewhile(lambda text: not _EXPLANATION.match(text), sentences):
            for start in _MENTION.finditer(sentence):
                before = sentence[max(0, start.start() - _LONGEST_PHRASE) : start.start()]
                if not self._is_anothers.search(before):
                    with suppress(HanabiLogsError):
                        yield self._leading_move(sentence[start.start() :])

    def _leading_move(self, text: str) -> _Said:
        """The longest beginning that is a move, with nothing after it but a reason."""
        ends = [reason.start() for reason in _REASON.finditer(text, 0, _LONGEST_PHRASE)]
        ends += [len(text)] * (len(text) <= _LONGEST_PHRASE)
        fault: HanabiLogsError = MalformedLogError(f"{quoted(text)} is no move")
        for end in reversed(ends):
            words, rest = text[:end].strip(), text[end:]
            if _SECOND_THOUGHT.match(rest) or self._goes_on(rest):
                continue
            try:
                return _Said(self._listed.get(words) or self._reader.read(words), words, rest=rest)
            except HanabiLogsError as error:
                fault = error
        raise fault

    def _goes_on(self, rest: str) -> bool:
        """As in `play slot 1, 2` and `clue Bob red and 1`."""
        more = re.match(r"\s*(?:,|and\b)\s*(?:and\s)?((?:slot\s*)?\w+)\W*$", rest, re.IGNORECASE)
        return bool(more and self._reader.names_a_slot_or_clue(more[1]))
