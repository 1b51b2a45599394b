"""Where a player's note on a card says what we never took its holder to believe."""

from hanabi_logs.review import Review
from hanabi_logs.review.marks import Marks, marks_of
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.views.board.wire import Wire
from hanabi_logs.views.glossary import worded


class NoteDifference(Wire, frozen=True):
    turn: int  # the card's last clue, or else its last turn: a note does not say when it was made
    order: int
    seat: int  # who wrote it
    card: str
    text: str
    ours: str


def note_differences(review: Review) -> list[NoteDifference]:
    """By turn. A note agrees with us if the holder believed as much on any turn."""
    marked = marks_of(review.replay.game) if review.replay.events else {}
    found = (_difference(review, seat, order, marks) for (seat, order), marks in marked.items())
    return sorted(filter(None, found), key=lambda one: (one.turn, one.order))


def _difference(review: Review, seat: int, order: int, marks: Marks) -> NoteDifference | None:
    replay = review.replay
    beliefs = enumerate(review.judgement.beliefs)
    held = {turn: by_order[order] for turn, by_order in beliefs if order in by_order}
    if not held:
        return None
    clued = (event.turn for event in replay.events if order in event.touched)
    turn = max(clued, default=min(max(held) + 1, len(replay.events)))
    speaker = Speaker(replay, turn)
    is_never_trash = all(replay.states[t].needed & belief.inferred for t, belief in held.items())
    is_never_named = all(belief.inferred & ~marks.named for belief in held.values())
    # Players also write `f` on a touched card that is prompted.
    is_never_asked = all(
        not belief.finessed and belief.inferred & ~replay.states[t].playable
        for t, belief in held.items()
    )
    if marks.finessed and is_never_asked:
        ours = worded("We read no finesse on it.", review.judgement.conventions)
    elif marks.chop_moved and not any(belief.chop_moved for belief in held.values()):
        ours = worded("We read no chop move on it.", review.judgement.conventions)
    elif (marks.trash and is_never_trash) or (marks.named and is_never_named):
        believed = speaker.one_of(held[min(turn, max(held))].inferred)
        ours = f"As we read it, {speaker.holder(order)} took it for {believed}."
    else:
        return None
    is_own = speaker.state.holder(order) == seat
    owner = "their own" if is_own else f"{speaker.holder(order)}'s"
    card = f"{owner} {speaker.card(order)}"
    return NoteDifference(turn, order, seat, card, replay.game.notes[seat][order], ours)
