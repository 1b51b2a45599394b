"""Another move, and the best that could have followed it."""

from collections.abc import Sequence

from msgspec import structs

from hanabi_logs.engine import State
from hanabi_logs.engine.words import move_name
from hanabi_logs.hindsight import best_from
from hanabi_logs.review import Review
from hanabi_logs.rules import HanabiLogsError, IllegalMoveError, Move
from hanabi_logs.views.board.choices import rests_on_known_cards
from hanabi_logs.views.board.commentary import score_range
from hanabi_logs.views.board.ledger import better_line
from hanabi_logs.views.board.lines import Line, line_of
from hanabi_logs.views.board.requests import BetterLine, WhatIf


def line_asked_for(review: Review, request: WhatIf | BetterLine) -> Line:
    if isinstance(request, WhatIf):
        return what_if(review, request.moves)
    for finding in review.findings:
        if (finding.turn, finding.kind) == (request.turn, request.kind):
            return better_line(review.replay, finding, with_choices=True)
    raise HanabiLogsError("this game has been reviewed again meanwhile; reload the page")


def what_if(review: Review, moves: Sequence[Move]) -> Line:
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
    shown = line_of(replay, shared + 1, line, "What if", text, with_choices=True)
    return structs.replace(shown, tried_turn=after.turn)


def best_in_reach(state: State, effort: int) -> str | None:
    """The best score with every card known, or its range."""
    best = best_from(state, effort)
    return score_range(best.lower, best.upper) if best else None
