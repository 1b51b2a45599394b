"""A whole game, as every seat read it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from hanabi_logs.conventions.model.correction import Correction
from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.profile import Profile
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.conventions.reader.stepping import after, at_the_deal
from hanabi_logs.engine import Replay

Sights = list[tuple[Sight, ...]]  # [turn][seat]


@dataclass(frozen=True)
class Minds:
    """What each seat believed after each turn, from the moves up to that turn."""

    profile: Profile
    by_turn: list[tuple[Mind, ...]]  # [turn][seat]
    surprises: int  # the moves before the endgame that the profile does not explain


def sights_of(replay: Replay) -> Sights:
    sights = []
    for state in replay.states:
        first, *others = map(state.seen_by, range(state.num_players))
        shared = Sight.of(first)
        sights.append((shared, *map(shared.from_seat_of, others)))
    return sights


def with_corrections(sights: Sights, corrections: Iterable[Correction]) -> Sights:
    by_turn = {correction.turn: correction for correction in corrections}
    return [
        tuple(replace(sight, correction=by_turn.get(turn)) for sight in seen)
        for turn, seen in enumerate(sights)
    ]


def read_game(profile: Profile, sights: Sights, most_surprises: int | None = None) -> Minds | None:
    """Every seat's beliefs on every turn; None if there are more than `most_surprises`."""
    profile = profile.in_variant(sights[0][0].variant)
    by_turn = [tuple(at_the_deal(profile, sight) for sight in sights[0])]
    surprises = 0
    for minds in _turns(profile, by_turn[0], sights[1:]):
        mover = by_turn[-1][0].sight.to_move
        surprises += _is_surprise(by_turn[-1][mover], minds[mover])
        if most_surprises is not None and surprises > most_surprises:
            return None
        by_turn.append(minds)
    return Minds(profile, by_turn, surprises)


def surprises_in(profile: Profile, sights: Sights) -> int:
    minds = read_game(profile, sights)
    assert minds is not None
    return minds.surprises


def moves_before_endgame(sights: Sights) -> int:
    return sum(not seen[0].is_endgame for seen in sights[:-1])


def _turns(profile: Profile, minds: tuple[Mind, ...], sights: Sights) -> Iterator[tuple[Mind, ...]]:
    for seen in sights:
        minds = tuple(after(profile, *pair) for pair in zip(minds, seen, strict=True))
        yield minds


def _is_surprise(before: Mind, mind: Mind) -> bool:
    last, sight, heard = mind.sight.last, before.sight, mind.heard
    assert last is not None
    if sight.is_endgame:
        return False
    if heard and heard.meant and heard.meant.purpose is not Purpose.UNKNOWN:
        return False
    if last.card is None:
        return bool(last.touched)
    plays = before.plays(last.seat)
    if not last.is_discard:
        return last.card not in plays and mind.answers is None
    is_usual = last.card == before.chop(last.seat) or last.card in before.trash(last.seat)
    return not is_usual or (bool(plays) and sight.tokens >= 1)
