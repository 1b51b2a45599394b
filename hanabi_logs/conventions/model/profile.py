"""A team's conventions, and how their pieces' answers are joined."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, field, replace
from functools import cached_property
from hashlib import blake2b

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.duty import Duty, Strictness
from hanabi_logs.conventions.model.habits import Habits
from hanabi_logs.conventions.model.interpretation import Connection, Interpretation, Message
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.switches import Switches
from hanabi_logs.rules import Identity, IdentitySet, Variant


@dataclass(frozen=True)
class Profile:
    """Pieces, in the order in which they are tried, and switches."""

    name: str
    pieces: tuple[Convention, ...]
    switches: Switches = field(default_factory=Switches)
    is_guess: bool = False  # the team did not name it, and may know more or less
    is_agreed: bool = True  # if not, its pieces follow the players' habits, and bind nobody
    habits: tuple[Habits, ...] = ()  # by seat, as far as they have been learned

    def habits_of(self, seat: int) -> Habits:
        return self.habits[seat] if self.habits else Habits()

    def __contains__(self, piece_name: str) -> bool:
        return piece_name in self._levels

    @property
    def fingerprint(self) -> str:
        """The same for two profiles exactly when they have the same name, pieces and switches."""
        content = (self.name, [piece.name for piece in self.pieces], astuple(self.switches))
        return blake2b(repr(content).encode(), digest_size=8).hexdigest()

    def in_variant(self, variant: Variant) -> "Profile":
        """The same profile, without the pieces that have no use in this variant."""
        key = variant.name, variant.old_rules
        if key not in self._by_variant:
            applying = [piece for piece in self.pieces if piece.applies_to(variant)]
            off = {name for piece in applying for name in piece.turns_off}
            pieces = tuple(piece for piece in applying if piece.name not in off)
            self._by_variant[key] = self if pieces == self.pieces else replace(self, pieces=pieces)
        return self._by_variant[key]

    @cached_property
    def _by_variant(self) -> dict[tuple[str, bool], "Profile"]:
        return {}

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

    @cached_property
    def _levels(self) -> dict[str, int]:
        return {piece.name: piece.level or 0 for piece in self.pieces}

    def most_advanced(self, names: list[str]) -> str:
        """Of these pieces, the one of the highest level; on a tie, the last."""
        return max(reversed(names), key=lambda name: self._levels.get(name, 0))

    def chop(self, mind: Mind, seat: Seat) -> Order | None:
        for piece in self.having["chop"]:
            if (order := piece.chop(mind, seat)) is not None:
                return order
        return None

    def focus(self, clue: Clue) -> Order:
        orders = (piece.focus(clue) for piece in self.having["focus"])
        return next(order for order in orders if order is not None)

    def saves(self, clue: Clue) -> IdentitySet:
        members = 0
        for piece in self.having["saves"]:
            members |= piece.saves(clue)
        return members

    def ruled_out(self, clue: Clue) -> IdentitySet:
        members = 0
        for piece in self.having["rules_out"]:
            members |= piece.rules_out(clue)
        return members

    def protector(self, mind: Mind, order: Order) -> str | None:
        """The piece that forbids letting this chop go, if this seat can see that one does."""
        if mind.sight.is_among(order, mind.sight.needed):
            for piece in self.having["protects"]:
                if mind.sight.is_among(order, piece.protects(mind, order)):
                    return piece.name
        return None

    @property
    def strictness(self) -> Strictness:
        if not self.is_agreed:
            return Strictness.HABITS
        if not self.switches.strict:
            return Strictness.LOOSE
        return Strictness.GUESSED if self.is_guess else Strictness.NAMED

    def source_of(self, duty: Duty) -> str | None:
        """The piece that lays down a duty, if one does."""
        return next((piece.name for piece in self.pieces if duty in piece.expects), None)

    def excuser(self, duty: Duty, before: Mind, after: Mind) -> str | None:
        """The piece that lets a move neglect a duty, if one does."""
        return next((p.name for p in self.pieces if p.excuses(duty, before, after)), None)

    def discard_ban(self, mind: Mind) -> str | None:
        """The piece that forbids the player to move to discard their chop, if one does."""
        return next((p.name for p in self.having["bans_discard"] if p.bans_discard(mind)), None)

    def owes_clue(self, mind: Mind) -> bool:
        return any(piece.owes_clue(mind) for piece in self.having["owes_clue"])

    def allows_delay(self, owed: Interpretation, instead: Message) -> bool:
        return any(piece.allows_delay(owed, instead) for piece in self.having["allows_delay"])

    def order_plays(self, mind: Mind, seat: Seat, plays: list[Order]) -> list[Order]:
        for piece in self.having["order_plays"]:
            plays = piece.order_plays(mind, seat, plays)
        return plays

    def queued(self, search: Search, identity: Identity) -> Connection | None:
        for piece in self.having["queued"]:
            if connection := piece.queued(search, identity):
                return connection
        return None

    def bars_prompt(self, search: Search, order: Order, identity: Identity) -> bool:
        return any(p.bars_prompt(search, order, identity) for p in self.having["bars_prompt"])

    def connect(
        self, search: Search, seats: Sequence[Seat], identity: Identity
    ) -> list[Connection] | None:
        for piece in self.having["connect"]:
            for seat in seats:
                if (connections := piece.connect(search, seat, identity)) is not None:
                    return connections
        return None
