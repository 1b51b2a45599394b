"""What the ejections and charms have in common."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.touches import may_hold
from hanabi_logs.rules import Identity


def blind_plays_needed(clue: Clue, card: Identity) -> int:
    """How many cards the next player would have to play blind, if the clue were a finesse.

    Cards that could be prompted, or that lie in a bystander's finesse position, do not count.
    """
    seat, before = clue.next_player, clue.before
    bystanders = [other for other in clue.others(clue.receiver) if other != seat]
    positions = [[*clue.plain.finesse_positions(other)] for other in bystanders]
    prompts = [
        order for order in may_hold(before, seat, clue.sight.needed) if order not in before.asked
    ]
    count = 0
    for lower in clue.absent_below(card):
        if hand := next(
            (cards for cards in positions if cards and clue.seen(cards[0]) == lower), None
        ):
            del hand[0]
        elif matching := [order for order in prompts if before.inferred[order] >> lower & 1]:
            prompts.remove(matching[-1])
        else:
            count += 1
    return count
