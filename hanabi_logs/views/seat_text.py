"""A seat's view as plain text, with all that a player needs to choose a move."""

from collections.abc import Iterator, Sequence

from hanabi_logs.engine import SeatView
from hanabi_logs.formats.answers import move_phrases, seat_names, touches_text
from hanabi_logs.rules import START, Identity, IdentitySet, Variant, identities_in
from hanabi_logs.views.board.frames import Frame, HeldCard
from hanabi_logs.views.board.seat_frames import cards_seen, seat_frame
from hanabi_logs.wording import counted, listed, printable


def view_text(view: SeatView) -> str:
    """The table, the hands, the moves so far and, on this seat's turn, its legal moves.

    It holds only what the seat can see, also in the variants that hide clues or stacks.
    """
    names = seat_names(view)
    prospect = [*_prospect(view, names)]
    view = SeatView(view.setup._replace(players=tuple(names)), view.positions, view.seen, view.seat)
    frame, cards = seat_frame(view), cards_seen(view)
    parts = [
        [
            f"Hanabi, {view.variant.name}. You are {names[view.seat]}.",
            f"Order of play: {', '.join(names)}.",
        ],
        [*_table(view, frame, cards)],
        ["Slot 1 is the newest card of a hand.", *_hands(view, frame, cards)],
        [*_history(view)],
        prospect,
    ]
    return "\n\n".join("\n".join(map(printable, lines)) for lines in parts if lines)


def _table(view: SeatView, frame: Frame, cards: Sequence[Identity | None]) -> Iterator[str]:
    variant, rules = view.variant, view.rules
    if frame.stacks is None:
        yield "The stacks, the score and the strikes are hidden."
    else:
        tops = (
            variant.card_name(stack[-1]) if stack else f"{suit.name.lower()} empty"
            for suit, stack in zip(variant.suits, frame.stacks, strict=True)
        )
        yield f"Stacks: {', '.join(tops)}"
        playable = map(variant.card_name, identities_in(frame.playable))
        yield f"Playable now: {', '.join(playable) or 'nothing'}"
        yield f"Score: {frame.score} of {variant.perfect_score}"
        yield f"Strikes: {frame.strikes} of {rules.lives}"
    yield f"Clue tokens: {frame.tokens:g} of {rules.clue_tokens}"
    last_round = "" if frame.turns_left is None else f"; {counted(frame.turns_left, 'turn')} left"
    yield f"Deck: {counted(frame.deck_size, 'card')}{last_round}"
    discards = sorted(card for order in frame.discards if (card := cards[order]) is not None)
    yield f"Discards: {', '.join(map(variant.card_name, discards)) or 'none'}"


def _hands(view: SeatView, frame: Frame, cards: Sequence[Identity | None]) -> Iterator[str]:
    def line(slot: int, held: HeldCard, is_own: bool) -> str:
        known = _could_be(view.variant, held.proven)
        label = f"  slot {slot}{' (clued)' * held.touched}"
        if is_own:
            return f"{label}: {known}"
        card = cards[held.order]
        name = "not in the log" if card is None else view.variant.card_name(card)
        return f"{label}: {name}; to them, {known}"

    for offset in range(view.num_players):
        seat = (view.seat + offset) % view.num_players
        yield f"Hand of {view.players[seat]}:" if offset else "Your hand, by clues and counting:"
        yield from (line(slot, held, not offset) for slot, held in enumerate(frame.hands[seat], 1))


def _could_be(variant: Variant, members: IdentitySet) -> str:
    """`red 1`, or `red or blue, rank 2 or 3, but not blue 3`."""
    faces = {card: variant.faces[card] for card in identities_in(members)}
    if len(faces) == 1:
        return variant.card_name(*faces)
    suits, ranks = ({face[part] for face in faces.values()} for part in (0, 1))
    colors = [variant.suits[suit].name.lower() for suit in sorted(suits)]
    numbers = ["START" if rank == START else str(rank) for rank in sorted(ranks)]
    words = [
        "any colour" if len(suits) == len(variant.suits) else listed(colors, "or"),
        "any rank" if len(ranks) == len(variant.ranks) else f"rank {listed(numbers, 'or')}",
    ]
    ruled_out = [
        variant.card_name(card)
        for card, (suit, rank) in variant.faces.items()
        if suit in suits and rank in ranks and card not in faces
    ]
    return ", ".join([*words, f"but not {listed(ruled_out, 'or')}"] if ruled_out else words)


def _history(view: SeatView) -> Iterator[str]:
    if view.turn:
        yield "Moves so far, with the slots as they were then:"
    for turn in range(1, view.turn + 1):
        yield f"  {turn}. {seat_frame(view.at(turn)).text}"


def _prospect(view: SeatView, names: Sequence[str]) -> Iterator[str]:
    if view.end:
        yield "The game is over."
    elif view.to_move != view.seat:
        yield f"Turn {view.turn + 1} is for {names[view.to_move]}."
    else:
        yield f"Turn {view.turn + 1} is yours. Legal moves:"
        yield from (
            f"  {words}{touches_text(view, move)}" for move, words in move_phrases(view).items()
        )
