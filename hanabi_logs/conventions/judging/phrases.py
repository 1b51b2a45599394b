"""Small phrases that rulings and readings share."""

from hanabi_logs.rules import IdentitySet, Variant, identities_in
from hanabi_logs.wording import listed

_MOST_NAMED = 4


def cards_text(variant: Variant, members: IdentitySet) -> str:
    """`the red 2`, `a red or blue 2`, `the red 2 or 4`, `one of 7 cards`."""
    faces = [variant.faces[card] for card in identities_in(members)]
    suits = list(dict.fromkeys(variant.suits[suit].name.lower() for suit, _ in faces))
    ranks = list(dict.fromkeys(str(rank) for _, rank in faces))
    if len(ranks) == 1 and len(suits) > _MOST_NAMED:
        return f"a {ranks[0]}"
    if len(suits) == 1 or len(ranks) == 1:
        return f"the {listed(suits, 'or')} {listed(ranks, 'or')}"
    if len(faces) > _MOST_NAMED:
        return f"one of {len(faces)} cards"
    return f"the {listed([variant.card_name(card) for card in identities_in(members)], 'or')}"


def tokens_text(tokens: float) -> str:
    return f"{tokens:g} clue{'' if tokens == 1 else 's'}"
