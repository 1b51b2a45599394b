"""Stand-ins for the cards that nobody saw, chosen to agree with every clue."""

from collections import Counter

from hanabi_logs.rules import Identity, IdentitySet, identities_in


def match_fillers(
    allowed: dict[int, IdentitySet], spare: Counter[Identity]
) -> dict[int, Identity] | None:
    """By order, a card from its allowed set, using only the spare copies. None if there is no way.

    This is bipartite matching: a card that finds no free copy moves another to a second choice.
    """
    chosen: dict[int, Identity] = {}

    def place(order: int, tried: set[Identity]) -> bool:
        for identity in identities_in(allowed[order]):
            if identity in tried:
                continue
            tried.add(identity)
            rivals = [other for other, card in chosen.items() if card == identity]
            if len(rivals) < spare[identity] or any(place(rival, tried) for rival in rivals):
                chosen[order] = identity
                return True
        return False

    return chosen if all(place(order, set()) for order in allowed) else None
