"""What a holder can deduce about their cards from clues and counting, across the whole hand.

`seen` is a deck with NONE for each card that the onlooker cannot vouch for. Such a card is
counted as unseen by everyone, which can only widen a set.
"""

from hanabi_logs.engine.bits import bit, count_bits, without_copy
from hanabi_logs.engine.compiling import kernel_inlined
from hanabi_logs.engine.records import NONE, Book, Deck, Position, Sets


@kernel_inlined
def unseen_copies(book: Book, position: Position, seen: Deck, seat: int) -> tuple[int, int, int]:
    """The identities of which `seat` cannot see at least one, two and three copies."""
    one, two, three = position.one_left, position.two_left, position.three_left
    for other in range(book.num_players):
        if other == seat:
            continue
        for place in range(position.hand_sizes[other]):
            identity = seen[position.hands[other, place]]
            if identity != NONE:
                one, two, three = without_copy(one, two, three, bit(identity))
    return one, two, three


@kernel_inlined
def fill_holder_sets(book: Book, position: Position, seen: Deck, seat: int, sets: Sets) -> None:
    """Write each card's possible identities into `sets`, oldest card first.

    By Hall's theorem an identity is impossible for a card exactly when some group of other cards
    needs every unseen copy of all that they could be, this identity included.
    """
    one, two, three = unseen_copies(book, position, seen, seat)
    size = position.hand_sizes[seat]
    narrow = 0  # the places whose few candidates could take part in such a group
    for place in range(size):
        sets[place] = position.clue_sets[position.hands[seat, place]] & one
        if _copies_in(sets[place], two, three) < size:
            narrow |= bit(place)
    group = narrow
    while group:
        claimed = 0
        for place in range(size):
            claimed |= sets[place] if group & bit(place) else 0
        if _copies_in(claimed, two, three) == count_bits(group):
            for place in range(size):
                if not group & bit(place):
                    sets[place] &= ~claimed
        group = (group - 1) & narrow


@kernel_inlined
def _copies_in(candidates: int, two: int, three: int) -> int:
    return count_bits(candidates) + count_bits(candidates & two) + count_bits(candidates & three)
