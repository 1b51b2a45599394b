"""What speaks for the evaluator's move in the last rounds, as facts that the mover could see."""

from collections.abc import Iterator
from itertools import islice

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import Move, MoveKind
from hanabi_logs.wording import counted

_MOST_REASONS = 2
_FEW_CLUES = 2


def reasons_text(speaker: Speaker, decision: Decision, better: Move) -> str:
    if better.is_clue:
        reasons = _for_a_clue(speaker, decision, better)
    elif better.kind == MoveKind.PLAY:
        reasons = _for_a_play(speaker, decision, Order(better.target))
    else:
        reasons = _for_a_discard(speaker, decision)
    return " ".join(islice(filter(None, reasons), _MOST_REASONS))


def _for_a_play(speaker: Speaker, decision: Decision, card: Order) -> Iterator[str]:
    sight, mind = decision.sight, decision.before
    is_wasted = decision.move.is_clue and not decision.appraisal.has_value
    if is_wasted:
        yield _against_the_move_made(speaker, decision)
    if card not in decision.expected.plays and sight.is_endgame and sight.deck_size:
        yield "Few turns were left in which to make sure of it."
    if not sight.deck_size and not decision.last.is_good_play:
        yield f"It was {speaker.mover}'s last chance to play a card."
    if waiting := _waiting_for(decision, card):
        yield f"{speaker.holder(waiting[0])}'s {speaker.card(waiting[0])} was waiting for it."
    if sight.tokens < _FEW_CLUES and not mind.inferred.get(card, -1) & ~sight.stack_order.tops:
        yield f"Finishing a stack wins back a clue, and the team had {speaker.tokens}."
    kept = [o for o in decision.hand if o in mind.gotten and o not in decision.expected.trash]
    if len(kept) > 1 and not decision.last.is_good_play:
        yield f"{speaker.mover} was keeping {len(kept)} cards to play, and each takes a turn."
    if not is_wasted:
        yield _against_the_move_made(speaker, decision)


def _for_a_clue(speaker: Speaker, decision: Decision, move: Move) -> Iterator[str]:
    sight, clue = decision.sight, decision.expected.appraise(move)
    made = decision.appraisal.plays if decision.move.is_clue else ()
    chop = decision.before.chop(clue.receiver)
    is_idle = not decision.before.is_busy(clue.receiver)
    if chop is not None and chop in clue.kept and is_idle and not clue.plays:
        yield f"{speaker.holder(chop)} would have discarded the {speaker.card(chop)} next."
    for card in [o for o in clue.plays if o not in (*decision.hand, *made)][:1]:
        holder = speaker.holder(card)
        last = ", and had one turn left" * (not sight.deck_size)
        yield f"{holder} did not know to play the {speaker.card(card)}{last}."
    if decision.move.is_clue and (clue.has_value or not decision.appraisal.plays):
        yield _against_the_move_made(speaker, decision)
    elif sight.deck_size and not decision.move.is_clue:
        end = "starts the final round" if sight.deck_size == 1 else "brings the end a turn closer"
        yield f"A clue draws no card, while a draw {end}.{_busiest_hand(speaker, decision)}"


def _for_a_discard(speaker: Speaker, decision: Decision) -> Iterator[str]:
    if decision.sight.tokens < _FEW_CLUES + decision.move.is_clue:
        wanted = ~decision.before.gotten_identities()
        untold = [o for o in _teammates_cards(decision) if decision.sight.is_among(o, wanted)]
        untold.sort(key=lambda order: not decision.sight.is_among(order, decision.sight.playable))
        need = f", while {speaker.held(untold[0])} still needed one" if untold else ""
        yield f"A discard wins back a clue token, and the team had {decision.sight.tokens:g}{need}."
    yield _against_the_move_made(speaker, decision)
    in_sight = decision.before.copies_elsewhere(None)
    if decision.move.is_clue and decision.sight.needed & ~in_sight:
        yield "A discard draws a card, and some that the team needed had not turned up yet."


def _against_the_move_made(speaker: Speaker, decision: Decision) -> str:
    if decision.move.is_clue:
        plays = [order for order in decision.appraisal.plays if order not in decision.hand]
        if plays:
            return f"The clue for {speaker.cards(plays)} was less urgent."
        if copies := decision.appraisal.bad_touches:
            return f"The clue that was given touched a spare {speaker.card(copies[0])}."
        return "The clue that was given got no new card played."
    if decision.last.is_discard and decision.sight.deck_size:
        spare = max(decision.sight.pace, 0)
        can_afford = f"only {counted(spare, 'more discard')}" if spare else "no more discards"
        return f"The team could afford {can_afford} before running out of turns."
    if decision.last.is_good_play and not _waiting_for(decision, decision.card):
        is_last = not decision.sight.deck_size
        why = "led to no sure play by a teammate" if is_last else "could have waited a round"
        return f"The {speaker.card(decision.card)} {why}."
    return ""


def _busiest_hand(speaker: Speaker, decision: Decision) -> str:
    """A teammate who needs more than the one turn of the final round."""
    sight, cards = decision.sight, _teammates_cards(decision)
    movers = {decision.before.identity(order) for order in decision.hand} | {speaker.event.identity}

    def only_in(seat: Seat) -> list[Order]:
        elsewhere = {sight.cards[order] for order in cards if sight.holders[order] != seat}
        own = {sight.cards[o]: o for o in cards if sight.holders[o] == seat}
        return [order for identity, order in own.items() if identity not in elsewhere | movers]

    most = max(map(only_in, sight.seats_after(decision.seat)), key=len)
    if len(most) < 2:
        return ""
    return f" {speaker.holder(most[0])} still needed a turn for each of {speaker.cards(most)}."


def _waiting_for(decision: Decision, card: Order) -> list[Order]:
    """The teammates' cards that follow one of the mover's, where the mover can name it."""
    sight, identity = decision.sight, decision.before.identity(card)
    following = 0 if identity is None else sight.stack_order.next_up[identity]
    return [order for order in _teammates_cards(decision) if sight.is_among(order, following)]


def _teammates_cards(decision: Decision) -> list[Order]:
    """Those that are still needed, the next player's first."""
    sight = decision.sight
    held = (order for seat in sight.seats_after(decision.seat) for order in sight.hands[seat])
    return [order for order in held if sight.is_among(order, sight.needed)]
