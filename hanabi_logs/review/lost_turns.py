"""The quiet losses: no card was thrown away, but the team ran out of turns or tokens."""

from hanabi_logs.conventions.judgement import Ruling
from hanabi_logs.engine.words import move_name
from hanabi_logs.review.choice import Choice
from hanabi_logs.rules import Move, MoveKind, Verdict


def rule_on_missed_play(choice: Choice) -> Ruling | None:
    """A player's last turn went by with a playable card in hand."""
    before, move = choice.before, choice.event.move
    first = choice.best_line[0] if choice.best_line else None
    if not choice.is_last_chance or move.kind == MoveKind.PLAY or first is None:
        return None
    card = before.cards[first.target] if first.kind == MoveKind.PLAY else None
    if card is None or not before.playable >> card & 1:
        return None
    did = "gave a clue" if move.is_clue else "discarded"
    text = (
        f"{choice.mover} {did} on their last turn, "
        f"holding the playable {before.variant.card_name(card)}."
    )
    if first not in choice.sure_plays:
        text += " Clues and counting had not shown that it would play."
        return choice.ruling("play_not_made", Verdict.UNCLASSIFIED, text)
    text += " Clues and counting showed that it would play."
    # A clue, or the token that a discard earns, may be meant to get a later player's card.
    if before.turns_left == 1 or (not move.is_clue and before.clue_tokens >= 1):
        return choice.mistake("play_not_made", text, first)
    return choice.ruling("play_not_made", Verdict.UNCLASSIFIED, text)


def rule_on_clue(choice: Choice) -> Ruling | None:
    """Hindsight cannot see what a clue tells, so it never grades one."""
    if not choice.event.move.is_clue:
        return None
    text = (
        f"{choice.mover}'s clue took a turn and a token that the best line needed. "
        f"{_face_up_text(choice)} Players cannot see their own cards, so this is no verdict on it."
    )
    return choice.ruling("clue_timing", Verdict.UNCLASSIFIED, text)


def rule_on_timing(choice: Choice) -> Ruling:
    """A harmless-looking discard, or a play that worked."""
    mover, card, view = choice.mover, choice.card, choice.view
    if choice.event.move.kind == MoveKind.PLAY:
        stalls = choice.best_line and choice.best_line[0].is_clue
        kind = "stall_not_taken" if stalls else "play_order"
        effect = "drew a card too soon" if stalls and view.deck_size else "came in the wrong order"
        text = f"{mover}'s {card} played, but as the cards lay it {effect}. {_face_up_text(choice)}"
        if choice.event.move not in choice.sure_plays:
            # The card may have been known by convention, and weighing would call it a risk.
            return choice.ruling(kind, Verdict.UNCLASSIFIED, text)
        return _by_weighing(choice, kind, text)
    if view.pace > 0 or view.deck_size == 0:
        text = (
            f"{mover}'s discard of a {card} left too few turns to play every card, "
            f"as the cards lay. {_face_up_text(choice)}"
        )
        return _by_weighing(choice, "discard_cost_a_turn", text)
    text = (
        f"{mover} discarded a {card} at pace {view.pace}, "
        "when the stacks needed every turn that was left."
    )
    weighing = choice.weighing
    if weighing and weighing.is_clear and weighing.alternative.kind != MoveKind.DISCARD:
        return choice.mistake("discard_cost_a_turn", text, weighing.alternative)
    return _by_weighing(choice, "discard_cost_a_turn", text)


def _by_weighing(choice: Choice, kind: str, text: str) -> Ruling:
    is_discard = choice.event.move.kind == MoveKind.DISCARD
    if is_discard and not choice.stall and not choice.sure_plays:
        return choice.ruling(kind, Verdict.FORCED, f"{text} They had no clue and no sure play.")
    if choice.weighing and choice.weighing.is_clear:
        return choice.ruling(kind, Verdict.UNCLASSIFIED, text, weigh=True)
    return choice.ruling(kind, Verdict.LUCK, text, weigh=True)


def _face_up_text(choice: Choice) -> str:
    if not choice.best_line:
        return ""
    return f"With every card face up, the move was to {_in_full(choice, choice.best_line[0])}."


def _in_full(choice: Choice, move: Move) -> str:
    before = choice.before
    if move.is_clue:
        return "stall with a clue"
    card = before.cards[move.target]
    if card is None:
        return move_name(before, move)
    return f"{move.kind.name.lower()} the {before.variant.card_name(card)}"
