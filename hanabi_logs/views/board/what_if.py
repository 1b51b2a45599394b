"""Another move, and the best that could have followed it."""

import re
from collections.abc import Sequence

from msgspec import structs

from hanabi_logs.engine import State
from hanabi_logs.engine.words import move_name
from hanabi_logs.hindsight import best_from
from hanabi_logs.review import Review
from hanabi_logs.review.judge.expectations import Expected
from hanabi_logs.review.judge.valuations import NoLoss
from hanabi_logs.review.other_clues import imagined_clue
from hanabi_logs.review.trials import trial
from hanabi_logs.review.valued_moves import mover_in
from hanabi_logs.rules import HanabiLogsError, IllegalMoveError, Move, pack_moves, unpack_moves
from hanabi_logs.rules.moves import MOVE_BYTES
from hanabi_logs.views.board.choices import rests_on_known_cards
from hanabi_logs.views.board.commentary import score_range
from hanabi_logs.views.board.frames import NO_BELIEFS
from hanabi_logs.views.board.ledger import better_line, line_key
from hanabi_logs.views.board.lines import BoardLine, line_of
from hanabi_logs.wording import loss_text

# The turn on which a what-if leaves the game, and its moves from there, packed.
_WHAT_IF_KEY = re.compile(rf"if-([1-9]\d{{0,3}})-((?:[0-9a-f]{{{2 * MOVE_BYTES}}})+)")
_NO_SUCH_LINE = "this game has no such line; it may have been reviewed again since"


def line_named(review: Review, key: str, *, with_choices: bool = True) -> BoardLine:
    """A better line or a what-if. A key comes from an address, so it may be stale or mangled."""
    for finding in review.findings:
        if finding.better_line and line_key(finding) == key:
            return better_line(review.replay, finding, with_choices=with_choices)
    if not (match := _WHAT_IF_KEY.fullmatch(key)):
        raise HanabiLogsError(_NO_SUCH_LINE)
    try:
        own = unpack_moves(bytes.fromhex(match[2]))
    except ValueError:
        raise HanabiLogsError(_NO_SUCH_LINE) from None
    moves = [*review.replay.game.moves[: int(match[1]) - 1], *own]
    return what_if(review, moves, with_choices=with_choices)


def is_what_if(key: str) -> bool:
    return _WHAT_IF_KEY.fullmatch(key) is not None


def what_if(review: Review, moves: Sequence[Move], *, with_choices: bool = True) -> BoardLine:
    """`moves` run from the deal, and the last of them is the one tried."""
    replay, effort = review.replay, review.settings.effort
    *earlier, tried = moves
    before = replay.states[0].apply(*earlier)
    after = before.apply(tried)
    if not rests_on_known_cards(before, tried):
        raise IllegalMoveError("that move depends on a card that nobody saw", turn=after.turn)
    pairs = zip(earlier, replay.game.moves, strict=False)
    shared = next((n for n, (a, b) in enumerate(pairs) if a != b), None)
    shared = min(len(earlier), replay.game.turns) if shared is None else shared
    best = best_from(after, effort)
    text = f"{before.players[before.to_move]} could {move_name(before, tried)}. "
    is_in_game = shared == len(earlier) < replay.game.turns
    mover = mover_in(review, before)
    imagined = imagined_clue(review, mover, tried) if mover and is_in_game else None
    if imagined:
        text += " ".join(filter(None, (imagined.clue.meaning, imagined.clue.flaws))) + " "
    is_real = is_in_game and replay.game.moves[shared] == tried
    if not is_real and (objection := trial(before, mover, tried, effort)):
        text += f"{objection.text} "
    text += _price_text(review, mover, tried, is_in_game=is_in_game)
    if best is None:
        text += "Too many cards were never seen to tell what was then in reach."
    else:
        text += (
            f"With every card known, the best score is then {score_range(best.lower, best.upper)}"
        )
        if shared < replay.game.turns and (was := best_in_reach(replay.states[shared + 1], effort)):
            text += f"; after the game's own turn {shared + 1} it was {was}"
        text += ". Step on to see how." if best.line else "."
    line = [*moves[shared:], *(best.line if best else ())]
    key = f"if-{shared + 1}-{pack_moves(moves[shared:]).hex()}"
    shown = line_of(
        replay,
        shared + 1,
        line,
        key=key,
        title="What if",
        text=text,
        with_choices=with_choices,
        first_beliefs=imagined.beliefs if imagined else NO_BELIEFS,
    )
    if imagined:
        shown = structs.replace(
            shown, focus=imagined.clue.focus, blind_plays=imagined.clue.blind_plays
        )
    return structs.replace(shown, tried_turn=after.turn)


def _price_text(review: Review, mover: Expected | None, tried: Move, *, is_in_game: bool) -> str:
    """The move's value, and where it leaves the game, also the loss of the game's own move."""
    if mover is None or mover.candidates is None or tried not in mover.candidates.legal:
        return ""
    turn = mover.mind.sight.turn + 1
    if is_in_game and review.turns[turn].no_loss == NoLoss.MISREAD_POSITION:
        return ""
    value, name = mover.candidates.value(tried), review.replay.game.players[mover.mind.seat]
    text = f"From {name}'s seat it is worth {value.expected_score:.1f}: {loss_text(value.loss)}. "
    if (
        not is_in_game
        or review.replay.game.moves[turn - 1] == tried
        or review.turns[turn].loss is None
    ):
        return text
    made = mover.candidates.value(review.replay.game.moves[turn - 1])
    return f"{text}The move made was {loss_text(made.loss)}. "


def best_in_reach(state: State, effort: int) -> str | None:
    """The best score with every card known, or its range."""
    best = best_from(state, effort)
    return score_range(best.lower, best.upper) if best else None
