"""Taking a mind from one turn to the next, and going back when a move contradicts it."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.mind import Mind, Reactions
from hanabi_logs.conventions.model.past import clues_before
from hanabi_logs.conventions.model.profile import Profile
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.conventions.reader.following import MessageUpdate
from hanabi_logs.conventions.reader.interpreting import message_of
from hanabi_logs.conventions.reader.settling import settled
from hanabi_logs.engine import SeatView
from hanabi_logs.rules import Move

# Players do not think back further than this.
_ROUNDS_REMEMBERED = 3


def at_the_deal(profile: Profile, sight: Sight) -> Mind:
    return Mind(rules=profile, sight=sight, inferred=sight.possible)


def mind_of(profile: Profile, view: SeatView, earlier: Mind | None = None) -> Mind:
    """A seat's beliefs at this view, from the deal or from an earlier mind of the same game."""
    profile = profile.in_variant(view.variant)
    mind = earlier or at_the_deal(profile, Sight.of(view.at(0)))
    for turn in range(mind.sight.turn + 1, view.turn + 1):
        mind = after(profile, mind, Sight.of(view if turn == view.turn else view.at(turn)))
    return mind


def after_clue(profile: Profile, mind: Mind, clue: Move) -> Mind:
    """What a seat would believe if the player to move gave this clue to a hand that it sees."""
    return after(profile, mind, mind.sight.after_clue(clue))


def as_answered(profile: Profile, before: Mind, sight: Sight, card: Order) -> Mind:
    """The beliefs one move later, given that a teammate will answer the move with `card`."""
    evidence = before.evidence._replace(answered=before.evidence.answered | {(sight.turn, card)})
    return _forwards(profile, before, sight, sight, evidence)[0]


def after(profile: Profile, before: Mind, sight: Sight) -> Mind:
    """The beliefs one move later."""
    evidence = before.evidence._replace(held_back=_held_back(before, sight))
    mind, update = _forwards(profile, before, sight, sight, evidence)
    declined = before.evidence.declined | update.declined
    answered, doubted = before.evidence.answered, list(update.overturned)
    card = update.last.card if update.last.is_good_play else None
    if card is not None and (turn := _turn_to_read_again(before, mind, update, card)):
        answered |= {(turn, card)}
        declined -= {(turn, card)}
        doubted.append(turn)
    mind.evidence = evidence = Reactions(declined, answered, evidence.held_back)
    earliest = sight.turn - _ROUNDS_REMEMBERED * len(sight.hands)
    doubted = [turn for turn in doubted if turn >= earliest]
    return _read_again(profile, mind, min(doubted), evidence) if doubted else mind


def _held_back(before: Mind, sight: Sight) -> frozenset[Order]:
    """The cards that were due when their holder chose to discard, and are not clued since."""
    last, cards = sight.last, before.evidence.held_back
    assert last is not None
    if last.is_discard and before.sight.tokens >= 1:
        return cards.union(before.plays(last.seat))
    return cards.difference(last.touched) if cards else cards


def _forwards(
    profile: Profile, before: Mind, sight: Sight, now: Sight, evidence: Reactions
) -> tuple[Mind, MessageUpdate]:
    last = sight.last
    assert last is not None
    is_unknown_discard = last.is_discard and last.card not in before.gotten
    draft = Mind(
        rules=profile,
        sight=sight,
        previous=before,
        memory=before.memory,
        evidence=evidence,
        is_early_game=before.is_early_game and not is_unknown_discard,
        inferred=sight.possible,
    )
    # A clue is read against the messages before it; a play or a discard, against those it leaves.
    update = None if last.touched else MessageUpdate(before, sight, None)
    draft.messages = update.messages if update else before.messages
    mind = settled(profile, draft)
    heard = message_of(profile, before, mind, now, evidence)
    memory = {
        piece.name: piece.remember(before, mind)
        for piece in profile.having["remember"]
        if not (profile.is_guess and piece.is_rare)
    }
    if update is None or heard:
        update = MessageUpdate(before, sight, heard)
    if last.touched or heard or memory != before.memory:
        draft.messages = (*update.messages, heard) if heard else update.messages
        draft.memory = memory
        mind = settled(profile, draft)
    mind.heard, mind.answers = (
        heard,
        update.answers and (update.answers.turn, update.card_concerned),
    )
    return mind, update


def _turn_to_read_again(before: Mind, mind: Mind, update: MessageUpdate, card: Order) -> int | None:
    """The move that asked for the card just played, if the play casts new light on it."""
    seat, message = update.last.seat, update.answers
    is_unexpected = card in before.sight.holders and card not in before.plays(seat)
    given_up = [turn for turn, order in before.evidence.declined if order == card]
    if is_unexpected and given_up and before.rules.is_guess:
        return max(given_up)  # this team answers a finesse late
    if message:
        is_own_blind_play = seat == before.seat and card not in before.sight.touched
        is_stale = card not in before.asked and any(m.turn > message.turn for m in before.messages)
        return message.turn if is_own_blind_play or is_stale else None
    this_round = (clue.message.turn for clue in clues_before(before))
    return next(this_round, None) if is_unexpected and not mind.heard else None


def _read_again(profile: Profile, mind: Mind, turn: int, evidence: Reactions) -> Mind:
    """The mind after reading every move from `turn` on again, knowing what came later."""
    now, sights = mind.sight, []
    while mind.sight.turn >= turn:
        sights.append(mind.sight)
        assert mind.previous is not None
        mind = mind.previous
    for sight in reversed(sights):
        mind, _ = _forwards(profile, mind, sight, now, evidence)
    return mind
