"""Seeded runs of many games. Game n depends on the seed and n alone, never on the workers."""

from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, replace
from random import Random
from typing import Any, TypeAlias

from hanabi_logs.bots.player import BotError, PlayerFactory
from hanabi_logs.bots.team import Team
from hanabi_logs.engine import Replay
from hanabi_logs.parallel import in_order, process_pool
from hanabi_logs.rules import NO_VARIANT, Game, Rules, parse_variant, seeded_deck
from hanabi_logs.rules.game import check_table

Bots: TypeAlias = str | PlayerFactory | Sequence[str | PlayerFactory]

DEFAULT_PLAYERS = 3
_GAMES_PER_TASK = 10
_GAMES_PER_WORKER = 50  # fewer do not repay a worker's start


@dataclass(frozen=True)
class Run:
    """A team, a seed, and the rules to deal by or a real game whose deal is played again."""

    team: Team
    seed: int
    rules: Rules
    like: Game | None = None
    rotate: bool = False  # each game seats the bots one place further on

    @classmethod
    def of(
        cls,
        bots: Bots,
        *,
        players: int | None = None,
        seed: int = 0,
        variant: str | None = None,
        slips: float = 0.0,
        like: Game | None = None,
    ) -> "Run":
        """Check a run's settings, which `hanabi_logs.lab.simulate` describes."""
        bots = listed(bots)
        rules = Rules(variant=parse_variant(variant or NO_VARIANT).name)
        if like:
            _check_agreement(like, players, variant and rules.variant)
            rules, players = like.rules, len(like.players)
        if players is None:
            players = len(bots) if len(bots) > 1 else DEFAULT_PLAYERS
        check_table(rules, players)
        return cls(Team.of(bots, players, slips), seed, rules, like)

    def label(self, number: int) -> str:
        """The id of a game in its log, the seed of its deck, and the seed of its bots' chance."""
        return f"bots-{self.seed}-{number}"

    def deal(self, number: int) -> Game:
        """Game `number`, from 1, before its first move."""
        label, like = self.label(number), self.like
        variant = self.rules.parsed_variant
        return Game(
            players=self._team(number).names,
            rules=self.rules,
            deck=_deck_like(like, label) if like else seeded_deck(variant, label),
            source_id=label,
            seed=None if like else label,
            suit_names=like.suit_names if like else (),
        )

    def play(self, number: int) -> Game:
        return self._team(number).play(self.deal(number), self.label(number))

    def games(self, count: int, jobs: int = 1) -> Iterator[Game]:
        """Games 1 to `count`, in order, as they are finished."""
        numbers = range(1, count + 1)
        workers = min(jobs, count // _GAMES_PER_WORKER)
        if workers <= 1:
            yield from map(self.play, numbers)
            return
        yield self.play(1)  # here, so that the engine is compiled once and not by every worker
        tasks = (numbers[at : at + _GAMES_PER_TASK] for at in range(1, count, _GAMES_PER_TASK))
        try:
            with process_pool(workers) as pool:
                for games in in_order(pool, self._play_all, tasks, workers):
                    yield from games
        except BrokenExecutor:
            raise BotError("a worker died; with one job, a bot's own error is shown") from None

    def _play_all(self, numbers: range) -> list[Game]:
        return [self.play(number) for number in numbers]

    def _team(self, number: int) -> Team:
        bots = self.team.bots
        cut = -(number - 1) % len(bots) if self.rotate else 0
        return replace(self.team, bots=bots[cut:] + bots[:cut])


def listed(bots: Bots) -> Sequence[str | PlayerFactory]:
    """One bot, or names with commas between them, as a list."""
    if isinstance(bots, str):
        return bots.split(",")
    return [bots] if callable(bots) else bots


def simulate(bots: Bots, *, games: int = 100, jobs: int = 1, **settings: Any) -> list[Game]:
    """The games of a run; `settings` are those of `Run.of`."""
    return list(Run.of(bots, **settings).games(games, jobs))


def _check_agreement(like: Game, players: int | None, variant: str | None) -> None:
    if players not in (None, len(like.players)):
        raise BotError(f"the game to copy has {len(like.players)} players, not {players}")
    if variant and variant != like.variant.name:
        raise BotError(f"the game to copy is {like.variant.name}, not {variant}")


def _deck_like(game: Game, label: str) -> bytes:
    """The game's deck. Undrawn cards that nobody saw lie in no real order, so they are shuffled."""
    if not game.unknown:
        return game.deck
    first_undrawn = len(game.deck) - Replay(game).final.deck_size
    orders = sorted(order for order in game.unknown if order >= first_undrawn)
    deck = bytearray(game.deck)
    for order, source in zip(orders, Random(label).sample(orders, len(orders)), strict=True):
        deck[order] = game.deck[source]
    return bytes(deck)
