"""Seats bots at a table and has them play one deal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Integral
from random import Random

from hanabi_logs.bots.player import BotError, Player, PlayerFactory
from hanabi_logs.bots.registry import Bot, describe_failure, load_bot
from hanabi_logs.bots.slips import SlippingPlayer
from hanabi_logs.engine import State
from hanabi_logs.formats.pieces import by_move
from hanabi_logs.rules import Game, HanabiLogsError, IllegalMoveError, Move, pack_moves

# Follows the agent in a seat's name, as in `hat #2`, since no two seats may share a name.
SEAT_MARK = " #"


@dataclass(frozen=True)
class Team:
    """One bot for each seat. `slips` is the chance, on each turn, of a human error."""

    bots: tuple[Bot, ...]
    slips: float = 0.0

    def __post_init__(self) -> None:
        if not 0 <= self.slips <= 1:
            raise BotError(f"the rate of slips must be from 0 to 1, not {self.slips}")

    @classmethod
    def of(cls, bots: Sequence[str | PlayerFactory], players: int, slips: float = 0.0) -> "Team":
        """One bot fills every seat; else there must be one for each."""
        loaded = tuple(map(load_bot, bots))
        if len(loaded) not in (1, players):
            raise BotError(
                f"{len(loaded)} bots are named for {players} seats; name one, or one for each seat"
            )
        return cls(loaded * (players // len(loaded)), slips)

    @property
    def names(self) -> tuple[str, ...]:
        slips = f" (slips {self.slips:g})" if self.slips else ""
        return tuple(f"{bot.name}{slips}{SEAT_MARK}{n}" for n, bot in enumerate(self.bots, 1))

    def play(self, deal: Game, luck: str) -> Game:
        """The deal, played to its end under its own seats' names. `luck` seeds the bots' chance."""
        state = State.deal(deal)
        seats = [_Seat(bot, self.slips, Random(f"{luck}/{n}")) for n, bot in enumerate(self.bots)]
        said = []
        # Only a player with no cards can be left without a legal move.
        while not state.is_over and (state.hands[state.to_move] or state.legal_moves()):
            seat = seats[state.to_move]
            try:
                state = seat.take_turn(state)
            except HanabiLogsError as error:
                raise error.at(game=deal.source_id) from error.__cause__
            said.append(getattr(seat.bot_player, "reasoning", None))
        moves = pack_moves(event.move for event in state.events)
        return replace(deal, packed_moves=moves, reasoning=by_move(said))


class _Seat:
    """Keeps the state from a bot, and turns whatever goes wrong in it into a clear error."""

    def __init__(self, bot: Bot, slips: float, rng: Random) -> None:
        self.bot, self.slips, self.rng = bot, slips, rng
        self.bot_player: Player | None = None
        self.player: Player | None = None  # the bot's, with any slips

    def take_turn(self, state: State) -> State:
        name, turn = self.bot.name, state.turn + 1
        try:
            move = self._choose(state)
        except HanabiLogsError:
            raise
        except Exception as error:
            raise BotError(f"{name} failed: {describe_failure(error)}", turn=turn) from error
        if not isinstance(move, Move) or not all(isinstance(field, Integral) for field in move):
            raise BotError(f"{name} returned {move!r}, not a Move of whole numbers", turn=turn)
        try:
            return state.apply(move)
        except IllegalMoveError as error:
            raise BotError(f"{name} chose an illegal move: {error.reason}", turn=turn) from None

    def _choose(self, state: State) -> Move:
        if self.player is None:
            self.bot_player = player = self.bot.make()
            self.player = SlippingPlayer(player, self.slips) if self.slips else player
        return self.player.move(state.seen_by(state.to_move), self.rng)
