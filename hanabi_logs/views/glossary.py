"""The players' jargon, in plain words. Pages mark these terms, and explain them on hover or tap."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from hanabi_logs.conventions.profiles import TABLE


class Term(NamedTuple):
    name: str
    pattern: str  # its forms, as both Python and JavaScript read a pattern
    meaning: str


# Where one term begins another, the longer comes first.
TERMS = (
    Term(
        "chop move",
        "chop[ -]move[sd]?",
        "A signal to keep the card that was next to be discarded, though no clue touched it. The "
        "next unclued card is discarded in its place.",
    ),
    Term(
        "chop",
        "chops?",
        "The card that a player will discard next: as a rule, their oldest card that no clue has "
        "touched.",
    ),
    Term(
        "finesse",
        "finess(?:e[sd]?|ing)",
        "A clue on a card that is not playable yet. It asks whoever holds the missing card to "
        "play it unclued, from their newest unclued slot.",
    ),
    Term(
        "focus",
        "focus(?:e[sd])?",
        "The one card that a clue is about, of all those that it touches.",
    ),
    Term(
        "prompt",
        "prompt(?:s|ed)?",
        "A clue on a card that is not playable yet. It asks a player to play a card that was "
        "clued earlier, as the missing one.",
    ),
    Term(
        "pace",
        "pace",
        "How many more cards the team can discard and still have the turns to reach its maximum "
        "score.",
    ),
    Term(
        "tempo clue",
        "tempo clues?",
        "A clue that touches no new card. It says that a card that was clued before can be played "
        "now.",
    ),
    Term("tempo", "tempo", "Getting cards played now and not later."),
    Term(
        "bluff",
        "bluff(?:s|ed|ing)?",
        "A clue that makes the next player play their newest unclued card, taking it for a "
        "missing one. It is some other playable card, and the clued card must wait.",
    ),
    Term(
        "blind play",
        "blind[ -]play(?:s|ed)?",
        "Playing a card that no clue has touched, because a teammate's move asked for it.",
    ),
    Term(
        "efficiency",
        "efficiency",
        "The cards played or usefully touched, for each clue given or lost.",
    ),
    Term(
        "play clue",
        "play clues?",
        "A clue that asks for a card to be played, now or after the cards before it.",
    ),
    Term(
        "save clue",
        r"save clues?|(?<=\b[a25] )save|(?<=critical )save",
        "A clue that asks a player to keep the card that they would discard next, and not to play "
        "it yet.",
    ),
    Term(
        "fix clue",
        r"fix clues?|(?<=\ba )fix",
        "A clue that corrects what a player wrongly believes of a card, before they misplay it.",
    ),
    Term(
        "stall",
        "stall(?:s|ed|ing)?",
        "A clue that is given only to use up a turn without playing or discarding.",
    ),
    Term(
        "critical",
        "critical",
        "Still needed, and the last copy: losing it lowers the maximum score.",
    ),
    Term(
        "trash",
        "trash",
        "A card that can no longer be played: its like is on the stack, or a card before it is "
        "lost.",
    ),
    Term("twin", "twins?|dupes?", "Another copy of the same card."),
    Term(
        "good touch",
        "good touch",
        "The agreement to clue only cards that will be played, so that a clued card is taken to "
        "be useful.",
    ),
    Term(
        "bad touch",
        "bad touch(?:es)?",
        "A clue that touches a useless card, or a second copy, which its holder will then take to "
        "be useful.",
    ),
    Term(
        "locked hand",
        "locked(?: hand)?",
        "A hand in which every card is clued or kept, so that it has none to discard.",
    ),
    Term(
        "loaded",
        "loaded",
        "Having a card to play or a safe one to discard, so in no danger of discarding a useful "
        "card next turn.",
    ),
    Term("early game", "early game", "The turns before anybody first discards an unknown card."),
    Term(
        "double discard",
        "double discards?",
        "Discarding right after a teammate lost a needed card, when your own discard may be its "
        "last copy.",
    ),
    Term(
        "sarcastic discard",
        "sarcastic discards?",
        "Discarding a known, clued card to tell a teammate that one of their clued cards is its "
        "copy.",
    ),
    Term(
        "gentleman's discard",
        "gentleman's discards?",
        "Discarding a known playable card to tell a teammate that their newest unclued card is "
        "its copy.",
    ),
    Term(
        "scream discard",
        "(?:scream|shout) discards?",
        "Discarding when you were expected to play, to warn the next player not to discard.",
    ),
    Term(
        "positional",
        "positional",
        "Of a move whose slot or number is the message: it names the slot that a teammate should "
        "play.",
    ),
    Term(
        "anxiety play",
        "anxiety plays?",
        "With no clue token and nothing to discard, playing the card that is likeliest to fit.",
    ),
    Term(
        "ejection",
        "ejections?",
        "A signal for a teammate to play their second-newest unclued card.",
    ),
    Term(
        "discharge",
        "discharges?",
        "A signal for a teammate to play their third-newest unclued card.",
    ),
    Term("charm", "charms?", "A signal for a teammate to play their fourth-newest unclued card."),
    Term(
        "ignition",
        "ignitions?",
        "A clue that seems pointless, and so asks teammates to play their newest unclued cards.",
    ),
    Term(
        "elimination",
        "elimination",
        "Working out that you hold a card's other copy, because teammates let you discard the "
        "first.",
    ),
    Term(
        "priority",
        "priority",
        "The agreed order in which to play when you have several playable cards. Leaving it sends "
        "a message.",
    ),
)

_ANY_TERM = re.compile(rf"\b(?:{'|'.join(f'({term.pattern})' for term in TERMS)})\b", re.IGNORECASE)
# What the board says in place of its own jargon, to a team that has no written conventions.
_PLAIN_WORDS = {
    "chop": "next out",
    "chop moved": "kept",
    "finessed": "to play",
    "Pace": "Spare discards",
    "a clue's focus": "the card that a clue is about",
    "We read no finesse on it.": "We read no request to play it.",
    "We read no chop move on it.": "We read no request to keep it.",
}


def plain_words(conventions: str | None) -> dict[str, str] | None:
    """None where the team knows the jargon."""
    return _PLAIN_WORDS if conventions == TABLE else None


def worded(jargon: str, conventions: str) -> str:
    return (plain_words(conventions) or {}).get(jargon, jargon)


def terms_in(texts: Iterable[str]) -> list[Term]:
    """Those that any of the texts uses, in the glossary's order."""
    found = {match.lastindex for text in texts for match in _ANY_TERM.finditer(text)}
    return [term for group, term in enumerate(TERMS, 1) if group in found]
