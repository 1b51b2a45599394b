"""A better move in words, with what it would have done."""

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.reader.appraisal import Appraisal
from hanabi_logs.engine.words import move_name
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.voice.conventions import a_convention
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import Move, MoveKind
from hanabi_logs.wording import listed, rough_chance_text


def advice_text(speaker: Speaker, move: Move) -> str:
    """`Better: clue Bob 5, which saves the green 5.`"""
    decision = speaker.decision
    if not move.is_clue:
        text = move_name(speaker.state, move)
        if speaker.event.move.is_clue:  # the other slots in the finding are teammates'
            text = text.replace(" slot ", " their own slot ")
        if decision and move.kind == MoveKind.PLAY and move.target in decision.expected.plays:
            text += f" (the {speaker.card(move.target)})"
        known = _what_was_known(decision, move) if decision else ""
        return f"Better: {text}{f', {known}' * bool(known)}."
    name = f"clue {speaker.clue_to(move)}"
    if decision is None or move not in decision.sight.clues_to(Seat(move.target)):
        return f"Better: {name}, just to use up the turn."
    clue = decision.expected.appraise(move)
    if not (gains := clue_gains(speaker, clue) or _other_discard(speaker, decision, clue)):
        return f"Better: {name}, a harmless clue that just uses up the turn."
    flaw = ", though it also touches a card that is not needed" * bool(clue.bad_touches)
    return f"Better: {name}, which {gains}{flaw}. {_how_it_works(speaker, clue)}".strip()


def _what_was_known(decision: Decision, move: Move) -> str:
    card, expected = Order(move.target), decision.expected
    if move.kind == MoveKind.PLAY and card in expected.plays:
        is_clued = card in decision.sight.touched
        return "which the clues had shown to be playable" if is_clued else "as was expected"
    if move.kind == MoveKind.PLAY and expected.candidates:
        chance = rough_chance_text(expected.candidates.chance_of_playing(card))
        return f"a guess whose chance was {chance}"
    if move.kind == MoveKind.DISCARD and card in expected.trash:
        return "which they could tell was useless"
    is_free = move.kind == MoveKind.DISCARD and card not in decision.before.gotten
    return "a card that nobody had asked them to keep" * is_free


def clue_gains(speaker: Speaker, clue: Appraisal) -> str:
    """`gets the red 2 played and saves the red 5`; empty if the clue only passes the turn."""
    own, touched = speaker.state.hands[speaker.seat], speaker.state.would_touch(clue.clue)
    plays, fixed = ([o for o in cards if o not in own] for cards in (clue.plays, clue.fixed))
    kept = [order for order in clue.kept if order not in plays]
    saved, moved = [o for o in kept if o in touched], [o for o in kept if o not in touched]
    gains = [
        *([f"stops a misplay of {speaker.cards(fixed)}"] if fixed else []),
        *([f"gets {speaker.cards(plays)} played"] if plays else []),
        *([f"saves {speaker.cards(saved)}"] if saved else []),
        *([f"keeps {speaker.cards(moved)} from being discarded"] if moved else []),
    ]
    return " and ".join(gains)


def _other_discard(speaker: Speaker, decision: Decision, clue: Appraisal) -> str:
    """What a clue that gains no card still does for a teammate who is about to discard."""
    seat, before = clue.receiver, decision.before
    if before.endangered(seat) is None or before.is_busy(seat) or not clue.after.is_busy(seat):
        return ""
    if clue.after.plays(seat):
        return f"shows {speaker.players[seat]} a card to play"
    return f"shows {speaker.players[seat]} a useless card to discard instead"


def _how_it_works(speaker: Speaker, clue: Appraisal) -> str:
    """For a clue that gets a card played without touching it."""
    touched, meant = speaker.state.would_touch(clue.clue), clue.meant
    own = speaker.state.hands[speaker.seat]
    others = [order for order in clue.plays if order not in (*touched, *own)]
    asked = [order for order in others if meant and meant.asks_for(order)]
    if meant and asked and meant.focus is not None:
        holders = listed([*dict.fromkeys(map(speaker.holder, asked))])
        name = a_convention(meant.convention)
        return (
            f"It points at the {speaker.card(meant.focus)}"
            f"{speaker.why_unplayable(meant.focus)}, and by the conventions that tells {holders} "
            f"to play {speaker.cards(asked)} first ({name})."
        )
    sight = clue.after.sight
    following = [
        sight.stack_order.next_up[c] for o in clue.plays if (c := sight.cards[o]) is not None
    ]
    for order in others:
        if not any(sight.is_among(order, cards) for cards in following):
            holder, card = speaker.holder(order), speaker.card(order)
            return f"It does not touch the {card}, but {holder} can work that card out from it."
    return ""
