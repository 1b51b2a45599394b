"""What the stacks can still take: playable, needed and critical cards, and the maximum score."""

from hanabi_logs.engine.bits import bit, without_copy
from hanabi_logs.engine.compiling import kernel
from hanabi_logs.engine.records import Book, Position
from hanabi_logs.rules.cards import MAX_IDENTITIES


@kernel
def add_to_stack(book: Book, position: Position, identity: int) -> bool:
    """Put a playable card on its stack. True if that completes the stack."""
    suit = book.suit_of[identity]
    height = position.heights[suit]
    for route in range(book.num_routes):
        if book.routes[suit, route, height] != identity:
            position.open_routes[suit] &= ~bit(route)
    if book.distinct_starts and height == 0:
        for other in range(book.num_suits):
            if other != suit:
                position.open_routes[other] &= ~position.open_routes[suit]
    position.heights[suit] += 1
    position.cards_played += 1
    position.played |= bit(identity)
    return bool(height + 1 == book.stack_size)


@kernel
def take_out_of_play(book: Book, position: Position, identity: int) -> None:
    """Count a copy as gone, to a stack or the discards, and work out what is still wanted."""
    position.one_left, position.two_left, position.three_left = without_copy(
        position.one_left, position.two_left, position.three_left, bit(identity)
    )
    position.dead = book.all_identities & ~position.one_left & ~position.played
    refresh_stacks(book, position)


@kernel
def refresh_stacks(book: Book, position: Position) -> None:
    playable = 0
    for suit in range(book.num_suits):
        height = position.heights[suit]
        for route in range(book.num_routes):
            if height < book.stack_size and position.open_routes[suit] & bit(route):
                playable |= bit(book.routes[suit, route, height])
    position.playable = playable
    position.needed = needed_set(book, position, position.dead)
    position.max_cards = max_cards(book, position, position.dead)


@kernel
def needed_set(book: Book, position: Position, dead: int) -> int:
    """The unplayed identities that precede the first dead one on some open route."""
    needed = 0
    for suit in range(book.num_suits):
        for route in range(book.num_routes):
            live = _live_length(book, position, suit, route, dead)
            for step in range(position.heights[suit], live):
                needed |= bit(book.routes[suit, route, step])
    return needed


@kernel
def critical_set(book: Book, position: Position) -> int:
    """The last copies whose loss would lower the maximum score."""
    critical: int = position.needed & ~position.two_left
    if book.num_routes > 1:
        for identity in range(MAX_IDENTITIES):
            card = bit(identity)
            if critical & card and (
                max_cards(book, position, position.dead | card) == position.max_cards
            ):
                critical ^= card
    return critical


@kernel
def max_cards(book: Book, position: Position, dead: int) -> int:
    """The most cards that the stacks can end with, however many turns that takes."""
    total = 0
    for suit in range(book.num_suits):
        total += suit_cap(book, position, suit, dead)
    if book.distinct_starts and dead:
        return _max_cards_on_distinct_routes(book, position, dead, total)
    return total


@kernel
def suit_cap(book: Book, position: Position, suit: int, dead: int) -> int:
    cap = 0
    for route in range(book.num_routes):
        cap = max(cap, _live_length(book, position, suit, route, dead))
    return cap


@kernel
def _live_length(book: Book, position: Position, suit: int, route: int, dead: int) -> int:
    """How far a route goes before its first dead identity; 0 if it is closed."""
    if not position.open_routes[suit] & bit(route):
        return 0
    length: int = position.heights[suit]
    while length < book.stack_size and not dead & bit(book.routes[suit, route, length]):
        length += 1
    return length


@kernel
def _max_cards_on_distinct_routes(book: Book, position: Position, dead: int, ceiling: int) -> int:
    """Try each way of giving the suits different routes, read off as digits of one number."""
    best = 0
    for way in range(_factorial(book.num_suits)):
        digits, taken, total = way, 0, 0
        for suit in range(book.num_suits):
            choices = book.num_suits - suit
            route = _nth_free(taken, digits % choices)
            digits //= choices
            if not position.open_routes[suit] & bit(route):
                break
            taken |= bit(route)
            total += _live_length(book, position, suit, route, dead)
        best = max(best, total)
        if best == ceiling:
            break
    return best


@kernel
def _factorial(number: int) -> int:
    product = 1
    for factor in range(2, number + 1):
        product *= factor
    return product


@kernel
def _nth_free(taken: int, skips: int) -> int:
    index = 0
    while skips or taken >> index & 1:
        skips -= 1 - (taken >> index & 1)
        index += 1
    return index
