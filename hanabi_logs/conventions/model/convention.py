"""The hooks through which a convention acts on beliefs."""

from collections.abc import Iterable, Mapping
from enum import IntEnum, auto
from typing import Any, ClassVar

from hanabi_logs.conventions.model.action import PlayOrDiscard, Search
from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.duty import SIGNAL_DUTIES, Duty
from hanabi_logs.conventions.model.interpretation import (
    Connection,
    Interpretation,
    Message,
    Purpose,
)
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import Identity, IdentitySet, Variant


class Tried(IntEnum):
    """When a piece is asked, among those with the same hook. Ties go by level, then by name."""

    FIRST = auto()
    EARLY = auto()  # it overrides the usual rule, as a card that is due overrides a prompt
    USUAL = auto()
    AFTER_USUAL = auto()  # it applies where the usual rule does not, as a finesse after a prompt
    LATE = auto()  # a layered finesse, after a plain one
    VERY_LATE = auto()  # a hidden finesse, after a layered one
    LAST = auto()  # a default, or a change to what all the others have said


class Convention:
    """One piece of a profile. It changes nothing, and overrides only the hooks that it needs.

    Where a hook may answer None, the first piece with another answer decides.
    """

    name: ClassVar[str]  # as in a team's TOML file and the tables, so it may never change
    title: ClassVar[str]  # as players say it, without an article
    level: ClassVar[int | None] = None  # the H-Group level that brings it in
    also_in: ClassVar[tuple[str, ...]] = ()  # the other built-in profiles that have it
    page: ClassVar[str] = ""  # of a variant's piece: its page on the H-Group's site
    section: ClassVar[str] = ""  # its heading's anchor on that page, or on the page for its level
    tried: ClassVar[Tried] = Tried.USUAL
    # Few teams play it. If a team names no level, it only explains moves that nothing else does,
    # and nobody is blamed under it.
    is_rare: ClassVar[bool] = False
    turns_off: ClassVar[tuple[str, ...]] = ()  # other pieces, in the variants where this applies
    expects: ClassVar[tuple[Duty, ...]] = ()  # a move that fails in one of these is blamed under it

    def applies_to(self, variant: Variant) -> bool:
        """Whether the variant has what this convention is about. If not, no hook is called."""
        return True

    def read_clue(self, clue: Clue) -> Iterable[Interpretation]:
        """What a clue may mean, given what its viewer sees."""
        return ()

    def read_play(self, play: PlayOrDiscard) -> Iterable[Interpretation]:
        """What a play or a misplay may say."""
        return ()

    def read_discard(self, discard: PlayOrDiscard) -> Iterable[Interpretation]:
        """What a discard may say."""
        return ()

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        """Another piece's interpretation of a clue, with what this convention adds to it."""
        return interpretation

    def chop(self, mind: Mind, seat: Seat) -> Order | None:
        """The card that a seat discards when it has nothing else to do."""
        return None

    def focus(self, clue: Clue) -> Order | None:
        """The card that a clue is about."""
        return None

    def rules_out(self, clue: Clue) -> IdentitySet:
        """The identities that a clue touches, but that its focus is promised not to be."""
        return 0

    def saves(self, clue: Clue) -> IdentitySet:
        """The identities that a clue may be saving, given that its focus is the chop."""
        return 0

    def protects(self, mind: Mind, order: Order) -> IdentitySet:
        """The identities that the team must not let go, if this chop is one of them."""
        return 0

    def excuses(self, duty: Duty, before: Mind, after: Mind) -> bool:
        """Whether the move between these two minds of its mover may neglect a duty.

        By default, a play or discard that this convention reads as a signal may.
        """
        meant = after.heard.meant if after.heard and after.heard.receiver is None else None
        is_signal = meant and meant.convention == self.name and meant.purpose is not Purpose.UNKNOWN
        return bool(is_signal) and duty in SIGNAL_DUTIES

    def bans_discard(self, mind: Mind) -> bool:
        """Whether the player to move must not discard their chop."""
        return False

    def owes_clue(self, mind: Mind) -> bool:
        """Whether teammates can count on the player to move to give a clue, and not to discard."""
        return False

    def allows_delay(self, owed: Interpretation, instead: Message) -> bool:
        """Whether a blind play that was due at once may wait, as its player gave this clue."""
        return False

    def queued(self, search: Search, identity: Identity) -> Connection | None:
        """A card of this identity that will be played without being asked."""
        return None

    def bars_prompt(self, search: Search, order: Order, identity: Identity) -> bool:
        """Whether a touched card that could be this identity is passed over for a blind play."""
        return False

    def connect(self, search: Search, seat: Seat, identity: Identity) -> list[Connection] | None:
        """The cards that a move asks of this seat, in order to get this identity played."""
        return None

    def order_plays(self, mind: Mind, seat: Seat, plays: list[Order]) -> list[Order]:
        """The cards that a seat should play, the most pressing first."""
        return plays

    def narrow(self, mind: Mind) -> Mapping[Order, IdentitySet]:
        """Smaller sets of identities for some cards, by a rule that applies on every turn."""
        return {}

    def remember(self, before: Mind, plain: Mind) -> Any:
        """This piece's state after a move. It finds the last one at `mind.memory.get(name)`."""
        return None
