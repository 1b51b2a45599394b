"""Why a player took one of their cards for what it was not."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.interpretation import Connection, Message, Purpose, Via
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.review.voice.conventions import a_convention
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import MoveKind

PROMISE = "By the conventions, such a clue promises that someone holds the missing card"


def why_believed(speaker: Speaker, mind: Mind, card: Order) -> str:
    """`mind` is the holder's. Empty where no one clue explains the belief."""
    message, link = mind.message_asking(card), mind.asked.get(card)
    if message and link:
        return _as_the_missing_card(speaker, message, link)
    if text := _as_still_needed(speaker, mind, card):
        return text
    if message and speaker.at(message.turn).event.move.is_clue:
        return _as_the_focus(speaker, mind, message, card)
    return ""


def pointing_ahead(clue: Speaker, focus: Order) -> str:
    """Of a clue whose focus needs another card first."""
    whose = f"{clue.holder(focus)}'s {clue.card(focus)}"
    return f"{clue.dated_move} pointed at {whose}{clue.why_unplayable(focus)}."


def which_card(link: Connection) -> str:
    """Where the conventions have a player look for the missing card."""
    return (
        "which had been their newest without a clue"
        if link.is_blind
        else "whose earlier clue fitted"
    )


def by_what_rule(mind: Mind, reader: str) -> str:
    return "By the conventions" if mind.rules.is_agreed else f"To {reader}"


def _as_the_missing_card(speaker: Speaker, message: Message, link: Connection) -> str:
    clue, holder = speaker.at(message.turn), speaker.players[link.seat]
    if (
        message.focus is None
        or link.via is Via.SIGNAL
        or not clue.needs_another_first(message.focus)
    ):
        return _as_a_signal(clue, holder, link.convention)
    missing = speaker.one_of(link.identities)
    if passed := _passed_over(speaker, message.turn, link.seat):
        why = f"That was {passed}, but they did not play it"
    else:
        why = "Nobody else was going to play it"
    return (
        f"{pointing_ahead(clue, message.focus)} {PROMISE}. {why}, so {holder} took the card "
        f"in {speaker.slot(link.order)}, {which_card(link)}, for {missing}."
    )


def _as_a_signal(clue: Speaker, holder: str, convention: str) -> str:
    name = a_convention(convention)
    return (
        f"To {holder}, {clue.dated_move} looked like an agreed signal ({name}) to play this card."
    )


def _passed_over(speaker: Speaker, turn: int, seat: int) -> str:
    """`Bob, with the red 3`: another player whom a clue asked for a card, and who has kept it."""
    clue = speaker.at(turn)
    since = speaker.replay.events[turn : speaker.turn]
    tried = (event for event in since if event.move.kind == MoveKind.PLAY)
    played = {event.move.target for event in tried}
    for link in clue.meant.asked if clue.meant else ():
        has_moved = any(event.seat == link.seat for event in since)
        if link.seat != seat and has_moved and link.order not in played:
            return f"{clue.players[link.seat]}, with the {clue.card(link.order)}"
    return ""


def _as_still_needed(speaker: Speaker, mind: Mind, card: Order) -> str:
    """For a clued card that became useless while it waited."""
    identity, events = speaker.replay.final.cards[card], speaker.replay.events[: mind.sight.turn]
    touch = next((speaker.at(event.turn) for event in events if card in event.touched), None)
    if touch is None or identity is None:
        return ""
    if not (touch.state.needed & ~speaker.state.needed) >> identity & 1:
        return ""
    taken = speaker.one_of(mind.inferred[card])
    if any(identity in stack for stack in speaker.state.stacks):
        change = f"the other {speaker.card(card)} was played first"
    else:
        change = "a lower card of its suit was then lost"
    return (
        f"{touch.dated_move} had touched it, but {change}. Players assume that every clued card is "
        f"still needed, so {speaker.holder(card)} took it for {taken}."
    )


def _as_the_focus(speaker: Speaker, mind: Mind, message: Message, card: Order) -> str:
    clue, holder = speaker.at(message.turn), speaker.holder(card)
    if card not in clue.event.touched:
        return _as_a_signal(clue, holder, message.believed[0].convention)
    taken = speaker.one_of(mind.inferred[card])
    passed = _passed_over(speaker, message.turn, mind.seat)
    if passed and clue.needs_another_first(card):
        return (
            f"{pointing_ahead(clue, card)} {PROMISE}. That was {passed}, but they did not play "
            f"it. So {holder} concluded that no card was missing, and that their own was {taken}."
        )
    first = speaker.case and speaker.case.minds[message.turn][mind.seat].heard
    asks = what_it_asks(first or message)
    is_ready = not mind.inferred[card] & ~speaker.state.playable
    was_ready = not mind.inferred[card] & ~clue.state.playable
    return (
        f"{by_what_rule(mind, holder)}, {clue.dated_move} meant {asks}, so "
        f"{holder} took it for {taken}{', which was playable by now' * (is_ready > was_ready)}."
    )


def what_it_asks(message: Message) -> str:
    """Of its focus, as the receiver reads it."""
    purposes = {option.purpose for option in message.believed}
    if Purpose.PLAY not in purposes:
        return "'keep this card'"
    if Purpose.SAVE in purposes:
        return "'play this card' or 'keep it, as it is hard to replace'"
    is_later = all(option.connections for option in message.believed)
    return "'play this card when its turn comes'" if is_later else "'play this card'"
