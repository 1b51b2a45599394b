"""The endgame, as a coach would talk it through."""

from hanabi_logs.engine.words import move_name
from hanabi_logs.review.judge.evidence import LostEnding, Plan
from hanabi_logs.review.judge.rulings import BetterMove, Ruling
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import MoveKind


def plan_text(speaker: Speaker, plan: Plan, ruling: Ruling) -> str:
    """The better move, and what it was worth."""
    assert ruling.better is not None
    better = _in_full(speaker, ruling.better, plan)
    text = f"Better for {speaker.mover}: {better} instead of {_doing(speaker)}."
    is_stall = ruling.better.move.is_clue and not speaker.event.move.is_clue
    if is_stall and speaker.state.deck_size == 1:
        text += " That puts off the last draw, which starts the final round."
    text += f" Given what they knew, that scores {plan.gain:.1f} points more on average."
    if (odds := plan.odds) is None:
        return f"{text} One deck can make the cost larger or smaller."
    better_odds, odds_made = map(rough_chance_text, (odds.by_better_move, odds.by_move_made))
    chances = f"{better_odds} with it, and {odds_made} without"
    return f"{text} The chance of scoring {odds.score} was {chances}."


def lost_ending_text(speaker: Speaker, loss: LostEnding) -> str:
    text = f"{speaker.mover} {speaker.deed}"
    if loss.card_left is not None:
        card = speaker.card(loss.card_left)
        text += f" on their last turn, and their own playable {card} was never played."
    else:
        text += ". The team was short of turns by then, and could not play every card it needed."
    if loss.plan_turn:
        return f"{text} A better move on turn {loss.plan_turn} would have avoided that."
    if loss.had_better_move:
        return f"{text} The best move that they could see would not have helped either."
    return f"{text} From what they could see, no other move was clearly better."


def _in_full(speaker: Speaker, better: BetterMove, plan: Plan) -> str:
    move = better.move
    if move.kind == MoveKind.DISCARD:
        return move_name(speaker.state, move)
    if plan.is_risk:
        return f"take a chance on playing {speaker.slot(move.target)}"
    if move.kind == MoveKind.PLAY:
        return f"play the {speaker.card(move.target)} in {speaker.slot(move.target)}"
    clue = f"clue {speaker.clue_to(better.move)}"
    if better.plays:
        return f"{clue}, to get {speaker.cards(better.plays)} played,"
    if better.kept:
        return f"{clue}, to save {speaker.cards(better.kept)},"
    return f"{clue}, just to use up the turn,"


def _doing(speaker: Speaker) -> str:
    move = speaker.event.move
    if move.is_clue:
        return f"cluing {speaker.clue_to(move)}"
    if move.kind == MoveKind.DISCARD:
        return "discarding"
    return f"{'mis' * speaker.event.misplayed}playing the {speaker.card(move.target)}"


def rough_chance_text(chance: float) -> str:
    """To the nearest 5%, as the evaluator is no surer than that."""
    percent = 5 * round(20 * chance)
    return {0: "under 5%", 100: "over 95%"}.get(percent, f"{percent}%")
