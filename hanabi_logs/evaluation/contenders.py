"""The moves that might be best. Reading a clue is slow, so only the promising ones are read."""

from collections.abc import Callable, Iterator
from functools import partial

from hanabi_logs.conventions import Appraisal, Mind, Profile, appraise
from hanabi_logs.conventions.reader.appraisal import team_would_know
from hanabi_logs.evaluation.first_look import WORTH_READING, FirstLook, is_late, plain_promise
from hanabi_logs.evaluation.valuing import SEARCH_FROM
from hanabi_logs.rules import Move, MoveKind

_SAFE_GUESS = 0.9  # the chance of playing above which a card that is not due is worth a look
_FEW_TOKENS = 2
_CLUES_READ = 4  # at effort 1
_STALLS_READ = 6  # at most, until one is true


def card_moves(
    mind: Mind, legal: list[Move], chance_of_playing: Callable[[int], float], *, is_ending: bool
) -> list[Move]:
    """The plays that are due, and the usual discard. In the ending, guesses and any discard too."""
    sight, due = mind.sight, mind.plays(mind.seat)
    usual = [*reversed(mind.trash(mind.seat)), mind.chop(mind.seat)][0]
    may_discard = not due or sight.tokens < _FEW_TOKENS or is_late(mind)
    may_discard_any = usual is None or (is_ending and sight.deck_size > 0)
    least_chance = 0 if is_ending else _SAFE_GUESS

    def is_contender(move: Move) -> bool:
        if move.kind == MoveKind.DISCARD:
            return may_discard and (may_discard_any or move.target == usual)
        return move.target in due or chance_of_playing(move.target) > least_chance

    return [move for move in legal if not move.is_clue and is_contender(move)]


def clue_moves(profile: Profile, mind: Mind, legal: list[Move], effort: int) -> Iterator[Move]:
    """Those of the promising clues that keep the conventions."""
    sight, clues = mind.sight, [move for move in legal if move.is_clue]
    if not clues:
        return
    if not profile.is_agreed:
        promising = sorted(clues, key=partial(plain_promise, mind), reverse=True)
        yield from (
            move
            for move in promising[: _CLUES_READ * effort]
            if appraise(profile, mind, move).is_true
        )
        return
    look = FirstLook(mind)
    promise = {move: look.promise(move) for move in clues}
    may_stall = sight.is_endgame or not sight.may_discard or mind.is_locked(mind.seat)
    may_stall |= sight.deck_size <= SEARCH_FROM or mind.rules.discard_ban(mind) is not None
    found = 0
    for read, move in enumerate(sorted(promise, key=promise.__getitem__, reverse=True)):
        is_promising = promise[move] >= WORTH_READING and read < _CLUES_READ * effort
        if not (is_promising or (may_stall and not found and read < _STALLS_READ * effort)):
            return
        clue = appraise(profile, mind, move)
        if clue.is_true and team_would_know(profile, clue) and _touches_fairly(mind, clue):
            found += 1
            yield move


def _touches_fairly(mind: Mind, clue: Appraisal) -> bool:
    """A bad touch is allowed to stop a loss, and late in the game."""
    is_rescue = clue.fixed or mind.endangered(clue.receiver) in clue.kept
    return not clue.bad_touches or bool(is_rescue) or is_late(mind)
