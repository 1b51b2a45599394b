"""The endgame, as a coach would talk it through."""

from collections import Counter

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.engine import State
from hanabi_logs.review.judge.evidence import LostEnding, Plan
from hanabi_logs.review.voice.advice import advice_text
from hanabi_logs.review.voice.reasons import reasons_text
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import Identity, Move, MoveKind, identities_in
from hanabi_logs.wording import counted, listed, rough_chance_text

_DEEP = 4  # cards from the bottom of the deck


def plan_text(speaker: Speaker, plan: Plan, better: Move) -> str:
    """The better move, why, and what it was worth."""
    assert speaker.decision is not None
    deck = speaker.state.deck_size
    when = f"with {counted(deck, 'card')} left in the deck" if deck else "in the final round"
    if odds := plan.odds:
        then, made = map(rough_chance_text, (odds.by_better_move, odds.by_move_made))
        worth = f"the chance of {odds.score} points was {then} with the better move, not {made}"
    else:
        worth = f"the better move scores {plan.gain:.1f} points more on average"
    sentences = (
        f"{speaker.mover} {speaker.deed}, {when}.",
        advice_text(speaker, better),
        reasons_text(speaker, speaker.decision, better),
        f"From what {speaker.mover} could see, {worth}.",
    )
    return " ".join(filter(None, sentences))


def lost_ending_text(speaker: Speaker, loss: LostEnding) -> str:
    text = f"{speaker.mover} {speaker.deed}"
    if loss.card_left is None:
        text += ", on a late guess" * speaker.event.misplayed
        text += f". After that, {loss.score} was out of reach: {_shortage(speaker, loss)}."
    else:
        text += f" on their last turn, {_left_in_hand(speaker, loss.card_left)}."
    if loss.plan_turn:
        return text
    if loss.had_better_move:
        return f"{text} The best move that they could see would not have helped either."
    return f"{text} From what they could see, no other move was clearly better."


def _left_in_hand(speaker: Speaker, card: Order) -> str:
    decision, name = speaker.decision, speaker.card(card)
    assert decision is not None
    if card not in decision.expected.plays:
        return f"not knowing that their {name} was playable"
    if decision.move.is_clue and (plays := decision.expected.gets_played(decision.move)):
        return f"to get {speaker.cards(plays)} played. They could not also play their own {name}"
    return f"and seemingly did not know that their {name} was playable"


def _shortage(speaker: Speaker, loss: LostEnding) -> str:
    """Why too few turns are left for the score, after the speaker's move."""
    score = loss.score
    after = speaker.replay.states[speaker.turn]
    to_play, turns = score - after.stack_score, after.turns_left
    most = after.deck_size + after.num_players if turns is None else turns
    if to_play > most:
        if not most:
            return "that was the last turn of the game"
        return f"it needed {to_play} more plays, and the game had turns left for only {most}"
    needs_all = score == after.max_score
    if needs_all and after.turns_left is not None:
        return _in_final_round(after, after.turns_left)
    text = "even with perfect play, the game would end before every card was played"
    text += _deepest_card(after) * needs_all
    return f"{text}. {_face_up(speaker, loss.face_up)}" if loss.face_up else text


def _face_up(speaker: Speaker, move: Move) -> str:
    """What a team that saw the deck would have done."""
    state, mover, decision = speaker.state, speaker.mover, speaker.decision
    is_wanted = state.deck_size and state.cards[-state.deck_size] in _still_to_draw(state)
    top = speaker.card(len(state.cards) - state.deck_size) if is_wanted else None
    card = None if move.is_clue else speaker.card(move.target)
    if move.is_clue:
        way = "give a clue" + f", and leave the next card (the {top}) in the deck" * bool(top)
    elif move.kind == MoveKind.PLAY and decision and move.target in decision.expected.plays:
        return f"{mover} could not have known that their {card} had to be played on this very turn"
    elif move.kind == MoveKind.PLAY:
        way = f"play the {card} now"
    elif not speaker.event.move.is_clue:
        way = f"discard the {card}"
    elif top:
        way = f"discard, so as to draw the {top}"
    else:
        way = "discard, which wins back a clue token and changes who draws what"
    return f"Only with every card face up could {mover} have seen the way to keep it: to {way}"


def _in_final_round(state: State, turns_left: int) -> str:
    """Where everyone has at most one turn left, and every needed card must be played."""
    seats = [(state.to_move + step) % state.num_players for step in range(turns_left)]
    held = [{state.cards[order] for order in hand} for hand in state.hands]
    holders = Counter(card for hand in held for card in hand)
    for seat, hand in enumerate(held):
        own = [card for card in identities_in(state.needed) if card in hand and holders[card] == 1]
        if len(own) > (seat in seats):
            turns = "only one turn" if seat in seats else "no turn"
            return f"{state.players[seat]} had {turns} left, and held {_named(state, own)}"
    return "each player had one turn left, and their cards did not come up in the right order"


def _deepest_card(state: State) -> str:
    """The needed card that is drawn last, if it is near the bottom."""
    deck = state.cards[len(state.cards) - state.deck_size :]
    card = max(_still_to_draw(state), key=deck.index, default=None)
    if card is None or (depth := len(deck) - deck.index(card)) > _DEEP:
        return ""
    return f" ({_named(state, [card])} was {depth_text(depth)})"


def _still_to_draw(state: State) -> list[Identity]:
    """The needed cards that are only in the deck."""
    held = {state.cards[order] for hand in state.hands for order in hand}
    deck = state.cards[len(state.cards) - state.deck_size :]
    return [card for card in identities_in(state.needed) if card in deck and card not in held]


def depth_text(depth: int) -> str:
    """1 is the bottom."""
    return "the last card of the deck" if depth == 1 else f"one of the deck's last {depth} cards"


def _named(state: State, cards: list[Identity]) -> str:
    return f"the {listed([*map(state.variant.card_name, cards)])}"
