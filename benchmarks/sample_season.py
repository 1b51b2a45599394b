"""Makes the sample season, the same each time: `python -m benchmarks.sample_season data`."""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from hanabi_logs.bots import Player, Team
from hanabi_logs.bots.conventional import ConventionalPlayer
from hanabi_logs.bots.slips import (
    Slip,
    SlippingPlayer,
    clued_card_thrown,
    forgotten_save,
    hasty_clue,
    wrong_slot,
)
from hanabi_logs.engine import Replay, SeatView
from hanabi_logs.formats import write_json
from hanabi_logs.review.judge.hearing import hear
from hanabi_logs.rules import (
    NO_VARIANT,
    End,
    Game,
    Move,
    MoveKind,
    Rules,
    Stop,
    Verdict,
    identities_in,
    pack_moves,
    parse_variant,
    seeded_deck,
)

FILE_NAME = "season-played-by-bots.jsonl"
CONVENTIONS = "hgroup-2"
FIRST_EVENING = datetime(2026, 1, 9, 19, 30, tzinfo=UTC)
BETWEEN_EVENINGS = timedelta(weeks=2)
BETWEEN_GAMES = timedelta(minutes=35)
SLIPS_KEPT = 0.86  # from one evening to the next
MISTAKES_AT_FIRST = 4
MOST_POINTS_DROPPED = 7
ATTEMPTS_COMPARED = 4
POINTS_TO_GIVE_UP = 2
MOST_CANDIDATES_NOTED = 3


def missed_finesse(view: SeatView, intended: Move, others: list[Move]) -> list[Move]:
    """The player does not see that a blind play is asked of them, and discards."""
    if intended.kind != MoveKind.PLAY or intended.target in view.touched:
        return []
    unclued = [m for m in others if m.kind == MoveKind.DISCARD and m.target not in view.touched]
    return unclued[:1]


def hopeful_play(view: SeatView, intended: Move, others: list[Move]) -> list[Move]:
    """The player takes a clued card for playable, where it only might be."""
    if intended.kind != MoveKind.DISCARD:
        return []
    plays = (m for m in others if m.kind == MoveKind.PLAY and m.target in view.touched)
    return [move for move in plays if view.clue_sets[move.target] & view.playable]


class Member(NamedTuple):
    """`slips` is the chance, on the first evening, of a slip on a turn that allows one."""

    name: str
    slips: float
    kinds: dict[Slip, int]
    takes_notes: bool = False


ALICE = Member("Alice (bot)", 0.9, {forgotten_save: 1})
BOB = Member("Bob (bot)", 0.35, {hasty_clue: 2, forgotten_save: 1})
CATHY = Member("Cathy (bot)", 0.12, {hopeful_play: 1, forgotten_save: 1}, takes_notes=True)
DONALD = Member("Donald (bot)", 0.5, {missed_finesse: 3, clued_card_thrown: 1})
EMILY = Member("Emily (bot)", 0.15, {wrong_slot: 2, hasty_clue: 1})


def finished(replay: Replay) -> Game | None:
    final = replay.final
    is_decent = final.stack_score >= final.variant.perfect_score - MOST_POINTS_DROPPED
    return replay.game if is_decent and final.end is not End.STRIKEOUT else None


def struck_out(replay: Replay) -> Game | None:
    return replay.game if replay.final.end is End.STRIKEOUT else None


def given_up(replay: Replay) -> Game | None:
    """The team stops once a perfect score is well out of reach, if a third of the deck is left."""
    game = replay.game
    for state in replay.states:
        is_early = state.deck_size >= len(game.deck) // 3 and not state.is_over
        if is_early and state.max_score <= game.variant.perfect_score - POINTS_TO_GIVE_UP:
            moves = pack_moves(game.moves[: state.turn])
            return replace(game, packed_moves=moves, stop=Stop(End.TERMINATED, state.to_move))
    return None


class Plan(NamedTuple):
    """One game. It is played with fresh luck until `ending` accepts it."""

    variant: str = NO_VARIANT
    ending: Callable[[Replay], Game | None] = finished
    is_rematch: bool = False  # on the deal of the game before


PLAIN = Plan()
SIX_SUITS = Plan("6 Suits")
EVENINGS = (
    ((ALICE, BOB, CATHY), (PLAIN, PLAIN, PLAIN)),
    ((BOB, CATHY, DONALD, ALICE), (Plan(ending=struck_out), Plan(is_rematch=True), PLAIN)),
    ((CATHY, ALICE, BOB), (PLAIN, PLAIN)),
    ((ALICE, DONALD, BOB, CATHY), (PLAIN, Plan(ending=given_up), PLAIN)),
    ((ALICE, CATHY), (PLAIN, PLAIN)),
    ((DONALD, ALICE, BOB), (PLAIN, PLAIN, SIX_SUITS)),
    ((EMILY, ALICE, BOB, CATHY, DONALD), (PLAIN, PLAIN)),
    ((BOB, CATHY, ALICE), (PLAIN, PLAIN, SIX_SUITS)),
    ((CATHY, DONALD, EMILY, BOB), (PLAIN, PLAIN)),
    ((ALICE, BOB, CATHY, DONALD), (PLAIN, PLAIN, SIX_SUITS)),
    ((BOB, ALICE, CATHY), (PLAIN, PLAIN, Plan("Rainbow (6 Suits)"))),
    ((DONALD, CATHY, ALICE, BOB), (PLAIN, PLAIN, PLAIN)),
)


def season() -> Iterator[Game]:
    numbers, seed = count(1), ""
    for evening, (members, plans) in enumerate(EVENINGS):
        team = Team.of([partial(_player, member, evening) for member in members], len(members))
        for place, plan in enumerate(plans):
            number = next(numbers)
            seed = seed if plan.is_rematch else f"p{len(members)}-sample-{number}"
            deal = Game(
                players=tuple(member.name for member in members),
                rules=Rules(variant=plan.variant),
                deck=seeded_deck(parse_variant(plan.variant), seed),
                source_id=f"sample-{number:02}",
                seed=seed,
                played_at=FIRST_EVENING + evening * BETWEEN_EVENINGS + place * BETWEEN_GAMES,
            )
            yield _with_notes(_played(team, deal, plan, evening), members)


def _played(team: Team, deal: Game, plan: Plan, evening: int) -> Game:
    """Most slips do no harm, so luck alone would hide the team's progress in 32 games."""
    usual = MISTAKES_AT_FIRST * SLIPS_KEPT**evening
    attempts = (plan.ending(Replay(team.play(deal, f"{deal.source_id}/{n}"))) for n in count())
    misses: dict[Game, float] = {}
    for game in filter(None, attempts):
        misses[game] = abs(_mistakes(game) - usual)
        if misses[game] <= 1 or len(misses) == ATTEMPTS_COMPARED or plan.ending is not finished:
            break
    return min(misses, key=misses.__getitem__)


def _mistakes(game: Game) -> int:
    rulings = hear(Replay(game)).rulings
    return sum(ruling.verdict is Verdict.MISTAKE for ruling in rulings)


def _player(member: Member, evening: int) -> Player:
    rate = member.slips * SLIPS_KEPT**evening
    return SlippingPlayer(ConventionalPlayer(CONVENTIONS), rate, member.kinds)


def _with_notes(game: Game, members: tuple[Member, ...]) -> Game:
    """A note-taker writes down the first short list that a card of their own narrows to."""
    replay = Replay(game)
    notes = [[""] * len(game.deck) for _ in members]
    takers = [seat for seat, member in enumerate(members) if member.takes_notes]
    for state, beliefs in zip(replay.states, hear(replay, CONVENTIONS).beliefs, strict=True):
        for seat in takers:
            for order in state.hands[seat]:
                cards = list(identities_in(beliefs[order].inferred))
                if not notes[seat][order] and len(cards) <= MOST_CANDIDATES_NOTED:
                    names = ", ".join(map(game.variant.short_name, cards))
                    notes[seat][order] = "[f] " * beliefs[order].finessed + names
    return replace(game, notes=tuple(map(tuple, notes))) if takers else game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    path = parser.parse_args().folder / FILE_NAME
    path.write_bytes(b"".join(write_json(game) + b"\n" for game in season()))


if __name__ == "__main__":
    main()
