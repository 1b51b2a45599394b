"""What an import did."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from hanabi_logs.wording import counted

MAX_LISTED = 10_000


class Topic(StrEnum):
    REFUSAL = "refusal"  # a game or file was not taken
    WARNING = "warning"  # a game was taken, with a doubt
    REPEAT = "repeat"  # a game was taken, though another has its deck and moves
    LOSS = "loss"  # a rebuild could not save every game of a damaged file
    SKIPPED = "skipped"  # a file is not a log


class ImportRemark(NamedTuple):
    """`text` names the file and the game. For a skipped file it is the name alone."""

    topic: Topic
    text: str


@dataclass
class ImportReport:
    """The counts are complete; each list stops at `MAX_LISTED`, so that memory stays bounded."""

    added: int = 0
    already_there: int = 0
    reviewed_again: int = 0
    merged: int = 0  # of the stored games, those to which their logs added something
    counts: dict[Topic, int] = field(default_factory=lambda: dict.fromkeys(Topic, 0))
    texts: dict[Topic, list[str]] = field(default_factory=lambda: {topic: [] for topic in Topic})
    game_ids: list[str] = field(default_factory=list)  # new or not, in the input's order
    latest: tuple[
        ImportRemark, ...
    ] = ()  # every remark since the last call of the progress callback

    @property
    def kept(self) -> int:
        """The games of the input that the library now holds."""
        return self.added + self.already_there + self.reviewed_again

    @property
    def refused(self) -> int:
        return self.counts[Topic.REFUSAL]

    @property
    def skipped(self) -> int:
        return self.counts[Topic.SKIPPED]

    @property
    def refusals(self) -> list[str]:
        return self.texts[Topic.REFUSAL]

    @property
    def notes(self) -> list[str]:
        """What there is to say about games that were taken."""
        return self.texts[Topic.WARNING] + self.texts[Topic.REPEAT]

    def summary(self) -> str:
        """One sentence: `Added 96 games; 3 refused.`"""
        others = {
            "already there": self.already_there,
            "reviewed again": self.reviewed_again,
            "with new notes or details": self.merged,
            "refused": self.refused,
            "with the deck and moves of another": self.counts[Topic.REPEAT],
        }
        parts = [f"Added {counted(self.added, 'game')}"]
        parts += [f"{count:,} {what}" for what, count in others.items() if count]
        if warnings := self.counts[Topic.WARNING]:
            parts.append(counted(warnings, "warning"))
        if self.skipped:
            parts.append(f"skipped {counted(self.skipped, 'file')} with no log")
        return "; ".join(parts) + "."

    def record(self, game_ids: list[str], remarks: Iterable[ImportRemark]) -> None:
        self.game_ids += game_ids[: MAX_LISTED - len(self.game_ids)]
        self.latest = tuple(remarks)
        for topic, text in self.latest:
            self.counts[topic] += 1
            if len(self.texts[topic]) < MAX_LISTED:
                self.texts[topic].append(text)


Progress: TypeAlias = Callable[[ImportReport], None]


def label(source: str, source_id: str | None) -> str:
    """A game, as errors name it."""
    return ", ".join(filter(None, (source, source_id and f"game {source_id}"))) or "a game"
