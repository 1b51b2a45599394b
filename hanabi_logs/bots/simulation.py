"""Seeded runs of many games. Game n depends on the seed and n alone, never on the workers."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from random import Random
from signal import SIG_IGN, SIGINT, signal

from hanabi_logs.bots.player import BotError, PlayerFactory
from hanabi_logs.bots.team import Team
from hanabi_logs.engine import Replay
from hanabi_logs.rules import NO_VARIANT, Game, Rules, parse_variant, seeded_deck
from hanabi_logs.rules.game import check_table

DEFAULT_PLAYERS = 3
_GAMES_PER_TASK = 10
_GAMES_PER_WORKER = 50  # fewer do not repay a worker's start
_TASKS_AHEAD = 4  # for each worker; this bounds the memory of a run


@dataclass(frozen=True)
class Run:
    """A team, a seed, and the rules to deal by or a real game whose deal is played again."""

    team: Team
    seed: int
    rules: Rules
    like: Game | None = None

    @classmethod
    def of(
        cls,
        bots: str | PlayerFactory | Sequence[str | PlayerFactory],
        *,
        players: int | None = None,
        seed: int = 0,
        variant: str | None = None,
        slips: float = 0.0,
        like: Game | None = None,
    ) -> "Run":
        """Check a run's settings, which `simulate` describes."""
        if isinstance(bots, str):
            bots = bots.split(",")
        elif callable(bots):
            bots = [bots]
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
        variant = parse_variant(self.rules.variant)
        return Game(
            players=self.team.names,
            rules=self.rules,
            deck=_deck_like(like, label) if like else seeded_deck(variant, label),
            source_id=label,
            seed=None if like else label,
            suit_names=like.suit_names if like else (),
        )

    def play(self, numbers: range) -> list[Game]:
        return [self.team.play(self.deal(number), self.label(number)) for number in numbers]

    def games(self, count: int, jobs: int = 1) -> Iterator[Game]:
        """Games 1 to `count`, in order, as they are finished."""
        numbers = range(1, count + 1)
        workers = min(jobs, count // _GAMES_PER_WORKER)
        # The first game is played here in any case, so that the engine is compiled only once.
        here = 1 if workers > 1 else count
        for start in range(here):
            yield from self.play(numbers[start : start + 1])
        if workers > 1:
            yield from self._play_on_workers(numbers[here:], workers)

    def _play_on_workers(self, numbers: range, workers: int) -> Iterator[Game]:
        # Ctrl-C reaches the workers too, where it would print a traceback each.
        pool = ProcessPoolExecutor(workers, get_context("spawn"), signal, (SIGINT, SIG_IGN))
        pending: deque[Future[list[Game]]] = deque()
        try:
            for start in range(0, len(numbers), _GAMES_PER_TASK):
                pending.append(pool.submit(self.play, numbers[start : start + _GAMES_PER_TASK]))
                if len(pending) == workers * _TASKS_AHEAD:
                    yield from pending.popleft().result()
            while pending:
                yield from pending.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)


def simulate(
    bots: str | PlayerFactory | Sequence[str | PlayerFactory],
    *,
    players: int | None = None,
    games: int = 100,
    seed: int = 0,
    variant: str | None = None,
    slips: float = 0.0,
    like: Game | None = None,
    jobs: int = 1,
) -> Iterator[Game]:
    """Seeded games, as they are played. The same seed deals the same decks to any bots.

    `bots` is one bot for all seats or one for each: a name, `module:Class`, or a `Player` class.
    `slips` is the chance of a human error on each turn. With `like`, every game has that game's
    deal and rules. With more than one job, a class must be importable by other processes.
    """
    run = Run.of(bots, players=players, seed=seed, variant=variant, slips=slips, like=like)
    return run.games(games, jobs)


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
