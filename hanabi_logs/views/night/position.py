"""A position as a small picture that needs no script."""

from markupsafe import Markup

from hanabi_logs.engine import State
from hanabi_logs.engine.words import turn_text
from hanabi_logs.rules import Identity, identities_in
from hanabi_logs.views.board.table import table_of
from hanabi_logs.wording import counted

_POSITION = Markup("""
<figure class="hl-position">
  <div class="hl-seat"><span>Stacks</span><div>{stacks}</div></div>
  <p>{counters}</p>
  {hands}
  <p class="hl-discards">Discards: {discards}</p>
  <figcaption>{move}</figcaption>
</figure>
""")
_HAND = Markup(
    '<div class="hl-seat {mark}"><span title="{name}">{name}</span><div>{cards}</div></div>'
)
_HELD = Markup(
    '<span class="hl-held {marks}">{card}<small title="By the clues">{told}</small></span>'
)
_CARD = Markup(
    '<b class="hl-card {ink}" role="img" aria-label="{name}" '
    'style="background: linear-gradient(150deg, {colors})"><i>{letter}</i>{rank}</b>'
)
_UNKNOWN = Markup('<b class="hl-card" role="img" aria-label="unknown card">?</b>')


def position_html(after: State) -> Markup:
    """The table as the mover faced it, every known card face up, with the move marked on it."""
    return _Picture(after).whole()


class _Picture:
    def __init__(self, after: State) -> None:
        self._after, self._before = after, after.at(after.turn - 1)
        self._table = table_of(self._before)
        self._faces = {face.identity: face for face in self._table.faces}

    def whole(self) -> Markup:
        board = self._before
        counters = (
            f"{board.clue_tokens:g} clue{'' if board.clue_tokens == 1 else 's'}",
            counted(board.strikes, "strike"),
            f"{board.deck_size} in the deck",
        )
        thrown = sorted((board.cards[order] for order in board.discards), key=lambda c: c or 0)
        return _POSITION.format(
            stacks=Markup().join(map(self._stack, range(len(board.stacks)))),
            counters=" · ".join(counters),
            hands=Markup().join(map(self._hand, range(board.num_players))),
            discards=Markup().join(map(self._card, thrown)) or "none",
            move=turn_text(board, self._after),
        )

    def _stack(self, suit: int) -> Markup:
        stack = self._before.stacks[suit]
        if stack:
            return self._card(stack[-1])
        return self._painted(suit, "", f"{self._table.suits[suit].name.lower()} stack, empty")

    def _hand(self, seat: int) -> Markup:
        return _HAND.format(
            mark="hl-mover" * (seat == self._before.to_move),
            name=self._before.players[seat],
            cards=Markup().join(map(self._held, reversed(self._before.hands[seat]))),
        )

    def _held(self, order: int) -> Markup:
        event = self._after.event
        assert event
        is_clued = order in self._before.touched
        is_moved = order in event.touched if event.move.is_clue else order == event.move.target
        return _HELD.format(
            marks=f"{'hl-clued' * is_clued} {'hl-moved' * is_moved}",
            card=self._card(self._before.cards[order]),
            told=self._told(order) if is_clued else "",
        )

    def _told(self, order: int) -> str:
        """`r`, `4` or `r4`: the suit and the rank, as far as clues have settled them."""
        faces = [self._faces[card] for card in identities_in(self._before.clue_sets[order])]
        letters = {self._table.suits[face.suit].letter for face in faces}
        ranks = {face.rank for face in faces}
        return "".join(known.pop() for known in (letters, ranks) if len(known) == 1)

    def _card(self, card: Identity | None) -> Markup:
        if card is None:
            return _UNKNOWN
        face = self._faces[card]
        return self._painted(face.suit, face.rank, face.name)

    def _painted(self, suit: int, rank: str, name: str) -> Markup:
        look = self._table.suits[suit]
        colors = look.paint.colors
        return _CARD.format(
            ink=f"{'hl-light' * look.paint.light} {'hl-bare' * (not rank)}",
            name=name,
            colors=", ".join([*colors, colors[-1]]),  # a gradient takes two at least
            letter=look.letter,
            rank=rank,
        )
