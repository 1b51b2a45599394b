"""The endgame, as a coach would talk it through."""

from hanabi_logs.engine.words import move_name
from hanabi_logs.forecast.seating import ceiling
from hanabi_logs.review.judge.evidence import LostEnding, Plan
from hanabi_logs.review.judge.rulings import BetterMove, Kind, Ruling
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import MoveKind, Verdict

# The fractions in which people think of a chance.
_FRACTIONS = (
    (1, 10),
    (1, 5),
    (1, 4),
    (1, 3),
    (2, 5),
    (1, 2),
    (3, 5),
    (2, 3),
    (3, 4),
    (4, 5),
    (9, 10),
)
_ALL_BUT_SURE = 0.95


def plan_text(speaker: Speaker, plan: Plan, ruling: Ruling) -> str:
    """The better move, and for the first plan of an ending, what it would have led to."""
    assert ruling.better is not None
    advice, better = plan.advice, _in_full(speaker, ruling.better, plan)
    text = f"Better for {speaker.mover}: {better} instead of {_doing(speaker)}"
    is_blamed = ruling.verdict is Verdict.MISTAKE and ruling.kind is Kind.DISCARD_COST_A_TURN
    text += f" at pace {speaker.state.pace}, when every turn is needed." if is_blamed else "."
    if not plan.is_first:
        return f"{text} That was worth {advice.gain:.1f} points on average."
    is_top = advice.score == ceiling(speaker.state)
    odds = (
        f"{advice.score}{'' if is_top else ' or more'} comes {_how_often(advice.chance)}, "
        f"against {_how_often(advice.chance_as_made)} as played"
    )
    if advice.last_drawer is None:
        return f"{text} Then {odds}."
    return f"{text} Then {speaker.players[advice.last_drawer]} draws the last card, and {odds}."


def lost_ending_text(speaker: Speaker, loss: LostEnding) -> str:
    text = f"{speaker.mover} {speaker.deed}"
    if loss.card_left is not None:
        text += (
            f" on their last turn, and the playable {speaker.card(loss.card_left)} stayed in hand"
        )
    elif speaker.event.move.kind == MoveKind.PLAY and not speaker.event.misplayed:
        text += ", but as the cards lay it came too soon"
    else:
        text += ", and as the cards lay that left too few turns"
    if loss.plan_turn:
        return f"{text}. The plan of turn {loss.plan_turn} would likely have kept this point."
    if loss.expected_score is None:
        return f"{text}. Here too, nothing better could be seen from their seat."
    return (
        f"{text}. From their seat the move was worth {loss.expected_score:.1f} on average, and no "
        "other was clearly better."
    )


def _in_full(speaker: Speaker, better: BetterMove, plan: Plan) -> str:
    move = better.move
    if move.kind == MoveKind.DISCARD:
        return move_name(speaker.state, move)
    if plan.advice.option.is_guess:
        return f"take a chance on playing {speaker.slot(move.target)}"
    if move.kind == MoveKind.PLAY:
        return f"play the {speaker.card(move.target)} in {speaker.slot(move.target)}"
    clue = f"clue {speaker.clue_to(better.move)}"
    if better.plays:
        return f"{clue}, for {speaker.cards(better.plays)},"
    if better.kept:
        return f"{clue}, saving {speaker.cards(better.kept)},"
    return f"{clue}, as a stall,"


def _doing(speaker: Speaker) -> str:
    move = speaker.event.move
    if move.is_clue:
        return f"cluing {speaker.clue_to(move)}"
    if move.kind == MoveKind.DISCARD:
        return "discarding"
    return f"{'mis' * speaker.event.misplayed}playing the {speaker.card(move.target)}"


def _how_often(chance: float) -> str:
    """`3 times in 4`, `almost never`."""
    if chance >= _ALL_BUT_SURE:
        return "almost always"
    if chance <= 1 - _ALL_BUT_SURE:
        return "almost never"
    times, games = min(_FRACTIONS, key=lambda fraction: abs(fraction[0] / fraction[1] - chance))
    return f"{times} time{'s' * (times > 1)} in {games}"
