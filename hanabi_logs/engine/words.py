"""Moves and positions as a player would say them."""

from hanabi_logs.engine.board import Board
from hanabi_logs.engine.step import Fault
from hanabi_logs.rules import End, IdentitySet, Move, MoveKind, Twist, Variant, identities_in
from hanabi_logs.wording import listed, printable


def clue_name(variant: Variant, clue: Move) -> str:
    """`red`, `4`, or `odd`."""
    if clue.kind == MoveKind.COLOR_CLUE:
        offered = clue.value in variant.color_touch
        return variant.clue_colors[clue.value].lower() if offered else f"colour {clue.value}"
    if Twist.ODDS_AND_EVENS in variant.twists and clue.value in variant.rank_touch:
        return "odd" if clue.value % 2 else "even"
    return str(clue.value)


def set_name(variant: Variant, members: IdentitySet) -> str:
    """`r2, b2 or p2`."""
    return listed(
        [variant.short_name(card) for card in identities_in(members)] or ["nothing"], "or"
    )


def move_name(before: Board, move: Move) -> str:
    """A choice, without its outcome: `clue Bob red`, `play slot 2`."""
    if move.is_clue:
        return f"clue {before.players[move.target]} {clue_name(before.variant, move)}"
    slot = before.slot(move.target)
    return f"{move.kind.name.lower()} {f'slot {slot}' if slot else 'the last card of the deck'}"


def turn_text(before: Board, after: Board) -> str:
    """What happened between two turns: `Bob plays green 4 from slot 2`."""
    event, variant = after.event, after.variant
    if event is None:
        return "The deal"
    mover, move = after.players[event.seat], event.move
    if event.identity is None:
        slots = [str(after.slot(order)) for order in reversed(event.touched)]
        where = f"slot{'s' * (len(slots) > 1)} {', '.join(slots)}" if slots else "no card"
        return f"{mover} clues {after.players[move.target]} {clue_name(variant, move)} ({where})"
    verb = "misplays" if event.misplayed else f"{move.kind.name.lower()}s"
    slot = before.slot(move.target)
    origin = f"slot {slot}" if slot else "the deck"
    return f"{mover} {verb} {variant.card_name(event.identity)} from {origin}"


def board_text(board: Board) -> str:
    """Stacks, tokens and hands, newest card first. A star marks a touched card."""
    lines = [
        f"Turn {board.turn}: score {board.stack_score}, {board.clue_tokens:g} clues, "
        f"{board.strikes} strikes, {board.deck_size} cards in the deck",
        f"Stacks: {_stack_tops(board)}",
        f"Discards: {' '.join(_short_name(board, order) for order in board.discards) or 'none'}",
    ]
    return "\n".join(map(printable, [*lines, *_hand_rows(board)]))


def position_rows(board: Board) -> list[str]:
    """As `board_text`, but short enough to stand under each finding."""
    counters = f"clues {board.clue_tokens:g}, strikes {board.strikes}, deck {board.deck_size}"
    return [f"Stacks {_stack_tops(board)}; {counters}", *_hand_rows(board)]


def _short_name(board: Board, order: int) -> str:
    identity = board.cards[order]
    return "??" if identity is None else board.variant.short_name(identity)


def _stack_tops(board: Board) -> str:
    return " ".join(
        board.variant.short_name(stack[-1]) if stack else f"{letter}-"
        for letter, stack in zip(board.variant.suit_letters, board.stacks, strict=True)
    )


def _hand_rows(board: Board) -> list[str]:
    names = [printable(" ".join(name.splitlines())) for name in board.players]
    width, rows = max(map(len, names)), []
    for seat, (name, hand) in enumerate(zip(names, board.hands, strict=True)):
        pointer = ">" if seat == board.to_move and not board.is_over else " "
        cards = (_short_name(board, o) + ("*" if o in board.touched else " ") for o in hand[::-1])
        rows.append(f"{pointer} {name:<{width}}  {' '.join(cards)}".rstrip())
    return rows


def fault_text(board: Board, move: Move, fault: Fault) -> str:
    """Why the next move is illegal."""
    mover = board.players[board.to_move]
    match fault:
        case Fault.GAME_OVER:
            return f"{mover} moves after the game has ended ({_ending_text(board)})"
        case Fault.CARD_NOT_HELD:
            verb = move.kind.name.lower()
            return f"{mover} {verb}s card {move.target}, which {_whereabouts(board, move.target)}"
        case Fault.TOKENS_FULL:
            return f"{mover} discards while the team has all {board.rules.clue_tokens} clue tokens"
        case Fault.NO_SUCH_SEAT:
            return (
                f"{mover} clues seat {move.target}, and the seats are 0 to {board.num_players - 1}"
            )
        case Fault.CLUE_TO_SELF:
            return f"{mover} gives a clue to {mover}; nobody may clue their own hand"
    reasons = {
        Fault.NO_TOKEN: "but the team has no clue token",
        Fault.NO_SUCH_CLUE: f"a clue that {board.variant.name} does not have",
        Fault.SAME_KIND_TWICE: "but colour and rank clues must alternate",
        Fault.TOUCHES_NOTHING: "which touches no card",
    }
    clue = f"{board.players[move.target]} {clue_name(board.variant, move)}"
    return f"{mover} clues {clue}, {reasons[fault]}"


def _ending_text(board: Board) -> str:
    if board.end is End.NORMAL:
        return "the final round is over" if board.turns_left == 0 else "every stack is complete"
    return board.end.word.replace("_", " ")


def _whereabouts(board: Board, order: int) -> str:
    holder = board.holder(order)
    if holder is not None:
        return f"is in {board.players[holder]}'s hand"
    for event in board.events:
        if not event.move.is_clue and event.move.target == order:
            verb = "played" if event.move.kind == MoveKind.PLAY else "discarded"
            return f"was {verb} on turn {event.turn}"
    return "is still in the deck" if order < len(board.seen) else "does not exist"
