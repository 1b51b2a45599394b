"""The hooks through which a convention acts on beliefs, and a team's choice of them."""

from __future__ import annotations

from dataclasses import astuple, dataclass, field
from functools import cached_property
from hashlib import blake2b
from typing import TYPE_CHECKING, ClassVar

from hanabi_logs.rules import Identity, IdentitySet

if TYPE_CHECKING:
    from hanabi_logs.conventions.beliefs.clue import Clue
    from hanabi_logs.conventions.beliefs.following import Snag
    from hanabi_logs.conventions.beliefs.mind import Mind
    from hanabi_logs.conventions.beliefs.promises import Link, Meaning
    from hanabi_logs.conventions.beliefs.search import Search
    from hanabi_logs.engine import Event


class Convention:
    """One piece of a profile. It keeps no state, and overrides only the hooks that it needs.

    Where a hook may answer None, the first piece of the profile with another answer decides.
    """

    name: ClassVar[str]

    def focus(self, clue: Clue) -> int | None:
        """The card that a clue is about."""
        return None

    def read(self, clue: Clue) -> Meaning | None:
        """What a clue means."""
        return None

    def saves(self, clue: Clue) -> IdentitySet:
        """The identities that a clue may be saving, given that its focus is the chop."""
        return 0

    def protects(self, mind: Mind, seat: int) -> IdentitySet:
        """The identities that the team must not let this seat discard."""
        return 0

    def promised_link(self, search: Search, identity: Identity) -> Link | None:
        """A card of this identity that will be played without being asked."""
        return None

    def asked_links(self, search: Search, seat: int, identity: Identity) -> list[Link] | None:
        """The cards that a clue asks of this seat, in order to get this identity played."""
        return None

    def relink(self, snag: Snag) -> list[Link] | None:
        """What takes the place of a link that did not come as expected."""
        return None

    def order_plays(self, mind: Mind, seat: int, plays: list[int]) -> list[int]:
        """The cards that a seat should play, the most pressing first."""
        return plays

    def narrow(self, mind: Mind) -> None:
        """Shrink `mind.inferred` by what holds on every turn."""

    def observe(self, before: Mind, mind: Mind, event: Event) -> None:
        """Write what a move says into `mind`, which is still being made."""


@dataclass(frozen=True, kw_only=True)
class Switches:
    """The small choices on which teams differ. The defaults are H-Group's."""

    color_saves: bool = True  # a colour clue on the chop may be a save
    early_saves: bool = True  # a clue may be a save even if its receiver has a card to play
    two_saves_up_to: int = 6  # the largest table at which 2s are saved
    strict: bool = True  # not acting on a clue, or not saving a card with a twin left, is a fault


@dataclass(frozen=True)
class Profile:
    """A team's conventions: pieces, in their order of precedence, and switches."""

    name: str
    pieces: tuple[Convention, ...]
    switches: Switches = field(default_factory=Switches)

    def __contains__(self, piece_name: str) -> bool:
        return any(piece.name == piece_name for piece in self.pieces)

    @property
    def fingerprint(self) -> str:
        """The same for two profiles exactly when they have the same name, pieces and switches."""
        content = (self.name, [piece.name for piece in self.pieces], astuple(self.switches))
        return blake2b(repr(content).encode(), digest_size=8).hexdigest()

    @cached_property
    def having(self) -> dict[str, tuple[Convention, ...]]:
        """By a hook's name, the pieces that override it."""
        hooks = [name for name, hook in vars(Convention).items() if callable(hook)]
        return {
            hook: tuple(
                p for p in self.pieces if getattr(type(p), hook) is not getattr(Convention, hook)
            )
            for hook in hooks
        }
