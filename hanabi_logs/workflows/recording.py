"""A game being entered. Its text, in the typed notation, is all that is kept of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time
from typing import Any, Self

from hanabi_logs.engine import Replay, State
from hanabi_logs.engine.words import clue_name
from hanabi_logs.formats import notation_header, notation_names, parse_notation
from hanabi_logs.formats.notation.headers import SETUP_KEYS, split_header
from hanabi_logs.rules import Game, HanabiLogsError, Identity, Rules, parse_variant
from hanabi_logs.views.board.requests import Clicked, Named, Rewritten, Typed, TypedEntry


@dataclass(frozen=True)
class Recording:
    """Always a legal game so far: a change that breaks it raises `HanabiLogsError`."""

    text: str
    replay: Replay

    @classmethod
    def of(cls, text: str) -> Self:
        return cls(text.strip() + "\n", Replay(parse_notation(text)))

    @classmethod
    def start(
        cls, names: str, variant: str, house_rules: Iterable[str] = (), *, white: bool = False
    ) -> Self:
        """`names` are split at commas, `house_rules` are fields of `Rules` to switch on.

        With `white` the purple suit is called white, as in the printed game.
        """
        players = [name.strip() for name in names.split(",") if name.strip()]
        if len(players) < 2:
            raise HanabiLogsError("name at least two players, with commas between them")
        parsed = parse_variant(variant)
        suits = [suit.name for suit in parsed.suits]
        renames = white and "Purple" in suits and "White" not in suits
        suit_names = [*suits[: suits.index("Purple")], "White"] if renames else []
        switches: dict[str, Any] = dict.fromkeys(house_rules, True)
        return cls.of(notation_header(players, Rules(variant=parsed.name, **switches), suit_names))

    @property
    def state(self) -> State:
        return self.replay.final

    @property
    def last_entry(self) -> str | None:
        """The line that `Undo` would take back. The table's set-up is not an entry."""
        line = self.text.rstrip().rpartition("\n")[-1]
        return None if split_header(line)[0] in SETUP_KEYS else line

    def after(self, entry: TypedEntry) -> Self:
        match entry:
            case Typed(line=line):
                return self._with_line(line)
            case Rewritten(text=text):
                return self.of(text)
            case Clicked():
                return self._with_line(self._move_line(entry))
            case Named(seat=seat, cards=cards):
                return self._with_line(f"{self._names[seat]} holds {self._cards(cards)}")
        return self.of(self.text.rstrip().rpartition("\n")[0]) if self.last_entry else self

    def game(self, source: str, day: date) -> Game:
        """The game to save. It was played on that day, unless its text gives a date."""
        game = self.replay.game
        played_at = game.played_at or datetime.combine(day, time(), UTC)
        return replace(game, source=source, played_at=played_at)

    @property
    def _names(self) -> list[str]:
        return notation_names(self.state.players)

    def _with_line(self, line: str) -> Self:
        try:
            return self.of(self.text + line)
        except HanabiLogsError as error:
            own_line = f"line {self.text.count(chr(10)) + 1}: "
            raise HanabiLogsError(error.reason.removeprefix(own_line)) from None

    def _move_line(self, clicked: Clicked) -> str:
        state, move = self.state, clicked.move
        words = [self._names[state.to_move]]
        if move.is_clue:
            words += ["clues", self._names[move.target], clue_name(state.variant, move)]
            if clicked.touched is not None:
                words += ["slots", *map(str, clicked.touched)] if clicked.touched else ["none"]
            return " ".join(words)
        words += [f"{move.kind.name.lower()}s", str(state.slot(move.target) or "deck")]
        card = state.cards[move.target] if clicked.card is None else clicked.card
        words.append(self._cards([card]))
        if clicked.draw is not None:
            words += ["draws", self._cards([clicked.draw])]
        return " ".join(words)

    def _cards(self, cards: Sequence[Identity | None]) -> str:
        name = self.state.variant.short_name
        return " ".join("?" if card is None else name(card) for card in cards)
