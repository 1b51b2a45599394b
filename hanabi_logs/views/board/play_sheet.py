"""A game with bots, as the browser gets it. Until its end, that is one seat's view and no more."""

from collections.abc import Callable, Sequence

from msgspec import structs

from hanabi_logs.engine import SeatView
from hanabi_logs.engine.words import move_name
from hanabi_logs.review import Review
from hanabi_logs.review.from_a_seat import SeatMoves
from hanabi_logs.rules import End, Game, Move, Verdict
from hanabi_logs.views.board.candidates import OfferedMove, offered_move
from hanabi_logs.views.board.choices import BoardChoice, choices_of
from hanabi_logs.views.board.frames import Frame
from hanabi_logs.views.board.reviewed import reviewed_game, title_of
from hanabi_logs.views.board.seat_frames import cards_seen
from hanabi_logs.views.board.table import Table, table_of
from hanabi_logs.views.board.wire import Wire, packed
from hanabi_logs.wording import loss_text

_LIKELY = 0.5
_NO_FIGURE = "\N{EN DASH}"


class Caution(Wire, frozen=True):
    """A warning of a move, which has not been made yet."""

    candidate: OfferedMove
    text: str


class PlayResult(Wire, frozen=True):
    headline: str
    parting: str | None  # where the game first went another way than the original
    turn: int  # at which the reviews open
    rows: list[list[str]]  # a label, this game's figure, and the original's
    reviews: list[str]  # packed: this game's, and the original's


class PlaySheet(Wire, frozen=True):
    address: str
    seat: int
    facts: list[str]
    table: Table
    frames: list[Frame]
    choices: list[BoardChoice]
    news: list[str]  # the user's last move, and those since
    can_take_back: bool
    is_over: bool
    warns: bool
    hint: list[OfferedMove]
    warning: Caution | None
    ending: PlayResult | None
    review_address: str | None  # of the original


def play_sheet(
    view: SeatView,
    frames: Sequence[Frame],
    *,
    address: str,
    conventions: str,
    original: Game | None,
    first_turn: int,
    own_turns: Sequence[int],
    is_over: bool,
    warns: bool,
    hint: list[OfferedMove],
    warning: Caution | None,
    ending: PlayResult | None,
) -> PlaySheet:
    facts = [
        f"From turn {first_turn} of the game by {title_of(original)}" if original else "A new deal",
        view.variant.name,
        f"conventions: {conventions}",
    ]
    if original and original.unknown:
        facts.append("the cards that its log never shows are made up")
    return PlaySheet(
        address=address,
        seat=view.seat,
        facts=facts,
        table=structs.replace(table_of(view), cards=cards_seen(view)),
        frames=list(frames),
        choices=[] if is_over else choices_of(view, view.legal_moves()),
        news=[frame.text for frame in frames[1:][-view.num_players :]],
        can_take_back=bool(own_turns),
        is_over=is_over,
        warns=warns,
        hint=hint,
        warning=warning,
        ending=ending,
        review_address=f"review?game={original.game_id}&turn={first_turn}" if original else None,
    )


def caution_of(view: SeatView, moves: SeatMoves, move: Move) -> Caution | None:
    """Of a clear loss, and of a likely misplay that is not the best move, however cheap."""
    candidate, risk = offered_move(view, moves.valued(move)), moves.chance_of_misplay(move)
    if (loss := candidate.loss) is None:
        return None
    parts = {
        f"From your seat, it is {loss_text(loss.points)}.": loss.is_clear,
        "It is likelier to miss than to play.": risk > _LIKELY and loss.points > 0,
    }
    text = " ".join(part for part, holds in parts.items() if holds)
    return Caution(candidate, text) if text else None


def result_of(review: Review, original: Review | None, seat: int, first_turn: int) -> PlayResult:
    """`first_turn` is the first that was played anew."""
    reviews = [review, original] if original else [review]
    name = review.replay.game.players[seat]
    since = f" from turn {first_turn}" * (first_turn > 1)
    figures: dict[str, Callable[[Review], object]] = {
        "Score": lambda one: one.replay.outcome.shown_score,
        "Strikes": lambda one: one.replay.outcome.strikes,
        f"{name}'s mistakes{since}": lambda one: _mistakes(one, seat, first_turn),
        f"Points {name} gave up{since}": lambda one: _given_up(one, seat, first_turn),
    }
    turn, parting = _parting(review, original) if original else (0, None)
    return PlayResult(
        headline=_headline(review, original),
        parting=parting,
        turn=turn,
        rows=[[label, *(str(of(one)) for one in reviews)] for label, of in figures.items()],
        reviews=[packed(reviewed_game(one)) for one in reviews],
    )


def _headline(review: Review, original: Review | None) -> str:
    yours = f"You {_result(review)}"
    if original is None:
        is_out = review.replay.outcome.end is End.STRIKEOUT
        return f"{yours}{f' of {review.replay.game.variant.perfect_score}' * (not is_out)}."
    return f"{yours} where the team {_result(original)}."


def _result(review: Review) -> str:
    outcome = review.replay.outcome
    if outcome.end is End.NORMAL or (review.replay.final.is_over and outcome.is_in_progress):
        return f"made {outcome.stack_score}"
    return f"{'struck out' if outcome.end is End.STRIKEOUT else 'stopped'} on {outcome.stack_score}"


def _parting(review: Review, original: Review) -> tuple[int, str]:
    moves = zip(review.replay.game.moves, original.replay.game.moves, strict=False)
    for turn, (ours, theirs) in enumerate(moves, 1):
        if ours != theirs:
            before = review.replay.states[turn - 1]
            mover = before.players[before.to_move]
            return turn, (
                f"The games first differ on turn {turn}. Here {mover} chose to "
                f"{move_name(before, ours)}, and in the original to {move_name(before, theirs)}."
            )
    return original.replay.game.turns, "Every move of the original was made here too."


def _mistakes(review: Review, seat: int, first_turn: int) -> object:
    if review.settings.quick:
        return _NO_FIGURE
    own = (one for one in review.findings if one.seat == seat and one.turn >= first_turn)
    return sum(one.verdict is Verdict.MISTAKE for one in own)


def _given_up(review: Review, seat: int, first_turn: int) -> str:
    turns = (event.turn for event in review.replay.events[first_turn - 1 :] if event.seat == seat)
    losses = [loss for turn in turns if (loss := review.turns[turn].loss) is not None]
    return f"{sum(losses):.1f}" if losses else _NO_FIGURE
