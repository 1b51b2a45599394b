"""Why a position is impossible, where its listed cards and its counters already show that."""

from collections import Counter

from hanabi_logs.formats.position.model import TypedPosition
from hanabi_logs.rules import Identity, MalformedLogError, Twist, Variant
from hanabi_logs.wording import counted, listed


def check_position(position: TypedPosition) -> None:
    variant = position.table.variant
    _check_copies(position, variant)
    _check_stacks(position, variant)
    _check_counters(position, variant)
    _check_hands(position, variant)


def deck_size(position: TypedPosition) -> int:
    """As stated, or else every card that is not elsewhere."""
    placed = sum(map(len, (*position.stacks, position.discards, *position.hands)))
    most = len(position.table.deck) - placed
    if most < 0:
        raise MalformedLogError(
            f"the stacks, the discards and the hands hold {placed} cards, "
            f"and the game has {placed + most}"
        )
    size = most if position.cards_left is None else position.cards_left
    if size > most:
        raise MalformedLogError(
            f"the deck cannot have {counted(size, 'card')} left: "
            f"the stacks, the discards and the hands leave {most}"
        )
    if len(position.deck) > size:
        raise MalformedLogError(
            f"the deck has {counted(size, 'card')} left, and {len(position.deck)} are listed"
        )
    return size


def turns_left(position: TypedPosition) -> int | None:
    """In the final round. A player who is a card short has had their last turn."""
    seats = len(position.players)
    if deck_size(position) or position.rules.all_or_nothing:
        if position.turns_left is not None:
            raise MalformedLogError("'Turns left' is for the final round, once the deck is empty")
        return None
    size = position.rules.hand_size(seats)
    in_turn = [(position.mover + steps) % seats for steps in range(seats)]
    most = next((n for n, seat in enumerate(in_turn) if len(position.hands[seat]) < size), seats)
    if not most:
        raise MalformedLogError(
            f"{position.players[position.mover]} is a card short, and so has had their last turn"
        )
    if position.turns_left is not None and not 1 <= position.turns_left <= most:
        raise MalformedLogError(
            f"the final round has 1 to {most} turns left here, not {position.turns_left}"
        )
    return position.turns_left or most


def _check_copies(position: TypedPosition, variant: Variant) -> None:
    places: dict[str, Counter[Identity | None]] = {
        "on the stack": Counter(card for stack in position.stacks for card in stack),
        "in the discards": Counter(position.discards),
        "in the deck": Counter(position.deck),
    }
    for name, hand in zip(position.players, position.hands, strict=True):
        places.setdefault(f"in {name}'s hand", Counter()).update(held.card for held in hand)
    for card, copies in variant.copies.items():
        where = {place: cards[card] for place, cards in places.items() if cards[card]}
        if (count := sum(where.values())) > copies:
            raise MalformedLogError(
                f"there are {count} copies of the {variant.card_name(card)} "
                f"({listed([f'{number} {place}' for place, number in where.items()])}), "
                f"and the game has {copies}"
            )


def _check_stacks(position: TypedPosition, variant: Variant) -> None:
    starts = [variant.faces[stack[0]][1] for stack in position.stacks if stack]
    if variant.has_twist(Twist.SUDOKU) and len(set(starts)) < len(starts):
        raise MalformedLogError("in Sudoku, no two stacks begin with the same rank")


def _check_counters(position: TypedPosition, variant: Variant) -> None:
    rules, clues = position.rules, position.clues
    if not 0 <= clues <= rules.clue_tokens:
        raise MalformedLogError(f"the team has 0 to {rules.clue_tokens} clues, not {clues:g}")
    if clues % 1 and not variant.has_twist(Twist.CLUE_STARVED):
        raise MalformedLogError("only Clue Starved has half a clue")
    if position.strikes < 0:
        raise MalformedLogError(f"the team has at most {rules.lives} lives")
    if position.strikes >= rules.lives:
        raise MalformedLogError(f"with {counted(position.strikes, 'strike')}, the game is over")


def _check_hands(position: TypedPosition, variant: Variant) -> None:
    size = position.rules.hand_size(len(position.players))
    fewest = size if deck_size(position) else 0 if position.rules.all_or_nothing else size - 1
    for name, hand in zip(position.players, position.hands, strict=True):
        if not fewest <= len(hand) <= size:
            raise MalformedLogError(
                f"expected {size} cards in {name}'s hand, but found {len(hand)}; "
                "write ? for a card that is not known"
            )
        for slot, held in enumerate(hand, 1):
            allowed, told = held.allowed(variant), " and ".join(held.told)
            if not allowed:
                raise MalformedLogError(f"{name} knows slot {slot} as {told}, and no card is that")
            if held.card is not None and not allowed >> held.card & 1:
                raise MalformedLogError(
                    f"{name} knows slot {slot} as {told}, "
                    f"but it is the {variant.card_name(held.card)}"
                )
