"""The endgame, as a coach would talk it through."""

from hanabi_logs.engine.words import move_name
from hanabi_logs.review.judge.evidence import LostEnding, Plan
from hanabi_logs.review.judge.rulings import BetterMove, Kind, Ruling
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import MoveKind, Verdict


def plan_text(speaker: Speaker, plan: Plan, ruling: Ruling) -> str:
    """The better move, and what it was worth."""
    assert ruling.better is not None
    better = _in_full(speaker, ruling.better, plan)
    text = f"Better for {speaker.mover}: {better} instead of {_doing(speaker)}"
    is_blamed = ruling.verdict is Verdict.MISTAKE and ruling.kind is Kind.DISCARD_COST_A_TURN
    text += f" at pace {speaker.state.pace}, when every turn is needed." if is_blamed else "."
    if (
        ruling.better.move.is_clue
        and not speaker.event.move.is_clue
        and speaker.state.deck_size == 1
    ):
        text += " It leaves the last draw to a teammate."
    text += f" That was worth {plan.gain:.1f} points more on average"
    if (odds := plan.odds) is None:
        return f"{text}."
    better_odds, odds_made = map(rough_chance_text, (odds.by_better_move, odds.by_move_made))
    return f"{text}: the chance of {odds.score} was {better_odds} with it, and {odds_made} without."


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
    if loss.had_better_move:
        return f"{text}. The best move from their seat would not have kept this either."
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
    if plan.is_guess:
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


def rough_chance_text(chance: float) -> str:
    """To the nearest twentieth, as the evaluator is no surer than that."""
    percent = 5 * round(20 * chance)
    return {0: "under 5%", 100: "over 95%"}.get(percent, f"{percent}%")
