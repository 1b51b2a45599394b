"""Moves that were judged by clues and counting alone."""

from hanabi_logs.engine.words import move_name
from hanabi_logs.review.judge.evidence import Circumstance, Counted, Remark, Weighing
from hanabi_logs.review.judge.facts import Fact
from hanabi_logs.review.voice.endings import depth_text
from hanabi_logs.review.voice.speaker import Speaker, with_article
from hanabi_logs.rules import Game, Move
from hanabi_logs.wording import chance_text

_CIRCUMSTANCES = {
    Circumstance.NO_SAFE_MOVE: "No move was safe.",
    Circumstance.LAST_TURN: "It was their last turn.",
    Circumstance.NO_DISCARD: "No discard was allowed.",
    Circumstance.NOTHING_BETTER: "No other move did clearly better.",
    Circumstance.UP_TO_CONVENTIONS: (
        "Whether a teammate should have warned them depends on what the team had agreed."
    ),
    Circumstance.NO_CLUE_OR_PLAY: "They had no clue token and no sure play.",
}


def counted_text(speaker: Speaker, evidence: Counted) -> str:
    is_card_lost = evidence.remark in _ON_CARDS
    sentences = [_on_card(speaker, evidence) if is_card_lost else _on_timing(speaker, evidence)]
    if evidence.teammate is not None:
        sentences.append(f"It may have been a signal to {speaker.players[evidence.teammate]}.")
    if evidence.circumstance:
        sentences.append(_CIRCUMSTANCES[evidence.circumstance])
    if evidence.weighing:
        sentences.append(_weighing_text(speaker, evidence.weighing))
    return " ".join(sentences)


_ON_CARDS = (
    Remark.STRIKE,
    Remark.HOPELESS_PLAY,
    Remark.PLAYABLE_DISCARDED,
    Remark.LAST_COPY,
    Remark.TWIN_BURIED,
)


def _on_card(speaker: Speaker, evidence: Counted) -> str:
    what, chance = f"{speaker.mover} {speaker.deed}", chance_text(evidence.chance or 0)
    match evidence.remark:
        case Remark.STRIKE:
            return f"{what}. By clues and counting alone, its chance of playing was {chance}."
        case Remark.HOPELESS_PLAY:
            return f"{what}. Clues and counting showed that it could not be played."
        case Remark.PLAYABLE_DISCARDED:
            return f"{what}, though clues and counting showed that it would play."
        case Remark.LAST_COPY if evidence.chance == 1:
            return f"{what}. They could tell from the clues that it was the only copy left."
        case Remark.LAST_COPY:
            return f"{what}. By counting, the chance that it was a last copy was {chance}."
    card = with_article(speaker.card(speaker.event.move.target))
    return (
        f"{speaker.mover} discarded {card} while another copy was left. But that copy was "
        f"{depth_text(evidence.depth or 1)}, too late to finish the stack. Nobody could know that."
    )


def _on_timing(speaker: Speaker, evidence: Counted) -> str:
    mover, move = speaker.mover, speaker.event.move
    best = evidence.face_up
    face_up = (
        f" With every card face up, the best move was to {_in_full(speaker, best)}." if best else ""
    )
    if evidence.remark is Remark.PLAY_NOT_MADE and best:
        shown = "showed" if evidence.chance == 1 else "had not shown"
        return (
            f"{mover} {'gave a clue' if move.is_clue else 'discarded'} on their last turn, holding "
            f"the playable {speaker.card(best.target)}. "
            f"Clues and counting {shown} that it would play."
        )
    if move.is_clue:
        return (
            f"{mover}'s clue used a turn and a clue token that the team turned out to need."
            f"{face_up} Players cannot see their own cards, so nobody is blamed."
        )
    card = speaker.card(move.target)
    if evidence.remark is Remark.NO_PACE:
        return (
            f"{mover} discarded {with_article(card)} when the team could not afford another "
            "discard. The game ends a round after the last draw, and no draw could be spared."
        )
    if evidence.remark is Remark.TOO_FEW_TURNS:
        return (
            f"{mover}'s discard of {with_article(card)} left too few turns to play every card, "
            f"given the order of the deck.{face_up}"
        )
    effect = (
        "used up the deck too soon"
        if evidence.remark is Remark.DREW_TOO_SOON
        else "would have been better played later"
    )
    return f"{mover} played the {card}, but it turned out that it {effect}.{face_up}"


def _in_full(speaker: Speaker, move: Move) -> str:
    if move.is_clue:
        return f"use up the turn with a clue, such as {speaker.clue_to(move)}"
    if speaker.state.cards[move.target] is None:
        return move_name(speaker.state, move)
    return f"{move.kind.name.lower()} the {speaker.card(move.target)}"


def _weighing_text(speaker: Speaker, weighing: Weighing) -> str:
    other = weighing.alternative
    name = (
        "a clue" if other.is_clue else f"{other.kind.name.lower()}ing {speaker.slot(other.target)}"
    )
    return (
        f"From what they could see, the best possible score averaged {weighing.made:.1f} after "
        f"this move, and {weighing.instead:.1f} after {name}."
    )


def fact_text(game: Game, fact: Fact) -> str:
    """For a quick review, which has no replay to speak from."""
    card = game.variant.card_name(fact.identity)
    text = f"Turn {fact.turn}: {game.players[fact.seat]} "
    text += f"misplayed the {card}" if fact.misplayed else f"discarded the {card}"
    if fact.was_known:
        outcome = "could not play" if fact.misplayed else "would play"
        text += f", though clues and counting showed that it {outcome}"
    text += "."
    if fact.max_score_lost:
        text += f" The maximum score fell by {fact.max_score_lost}."
    return text
