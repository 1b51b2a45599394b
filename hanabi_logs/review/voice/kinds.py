"""The kinds of finding in plain words, as things that a team can work on."""

from typing import NamedTuple


class KindWords(NamedTuple):
    title: str
    advice: str = ""  # for a kind that can be a mistake or an inaccuracy


_KINDS = {
    "missed_save": KindWords(
        "Missing a save",
        "Before you play or discard, look at the next player's next discard.",
    ),
    "missed_fix": KindWords(
        "Missing a fix",
        "Before you move, check that the card a teammate is about to play really does play.",
    ),
    "double_discard": KindWords(
        "Discarding straight after a lost card",
        "If the player before you lost a needed card, you may hold its last copy: clue instead.",
    ),
    "misleading_clue": KindWords(
        "Giving a misleading clue",
        "Before you give a clue, ask what your teammate will play because of it.",
    ),
    "bad_touch": KindWords(
        "Touching useless cards",
        "Players expect to play every clued card, so do not touch played cards or duplicates.",
    ),
    "missed_finesse": KindWords(
        "Missing a finesse",
        "When a teammate is told to play a card that does not fit, you may hold the one before.",
    ),
    "missed_play": KindWords(
        "Sitting on a play", "Before you discard, go through the clues on your own cards again."
    ),
    "wrong_card": KindWords(
        "Playing the wrong card", "A clue is about one card, not every card that it touches."
    ),
    "played_a_save": KindWords(
        "Playing a saved card", "A clue on your next discard may only be asking you to keep it."
    ),
    "played_too_early": KindWords(
        "Playing too early", "If a teammate holds the card that yours may follow, wait for it."
    ),
    "unasked_play": KindWords(
        "Playing without a clue", "Unless a clue asks for a card, a discard is the safer move."
    ),
    "discarded_clued": KindWords(
        "Discarding a clued card", "Keep a clued card until you know it is useless."
    ),
    "wrong_discard": KindWords(
        "Discarding the wrong card",
        "Teammates protect only the card they expect you to discard, so discard that one.",
    ),
    "needed_card_lost": KindWords("Losing a needed card"),
    "strike": KindWords("Misplaying a card"),
    "played_known_unplayable": KindWords(
        "Playing a card that could not play",
        "Before playing, check what the clues and the cards in sight leave it to be.",
    ),
    "last_copy_lost": KindWords("Losing a last copy"),
    "discarded_known_playable": KindWords(
        "Discarding a sure play", "A card that is known to play is never the one to throw away."
    ),
    "discarded_known_critical": KindWords(
        "Discarding a known last copy", "Look through the discards before letting a clued card go."
    ),
    "misclick": KindWords("A misclick"),
    "deal": KindWords("The deal"),
    "stopped": KindWords("Stopping early"),
    "unattributed": KindWords("Points that cannot be traced"),
    "twin_buried": KindWords("The other copy was deep in the deck"),
    "play_not_made": KindWords(
        "Ending with a play in hand", "On your last turn, a sure play beats any clue or discard."
    ),
    "play_put_off": KindWords(
        "Putting off a play",
        "Play a card once you know that it plays: teammates may hold the next.",
    ),
    "clue_not_given": KindWords(
        "Leaving a playable card unclued",
        "Before you discard, look for a playable card that its holder does not know about.",
    ),
    "finesse_not_given": KindWords(
        "Overlooking a finesse",
        "If a teammate's newest card is playable, look for the next card up in another hand.",
    ),
    "clue_timing": KindWords(
        "A clue at the wrong time", "Late in the game, save the tokens for those who must stall."
    ),
    "stall_not_taken": KindWords(
        "Playing instead of stalling",
        "A play draws a card. Leave the last draws to a teammate who has two cards to play.",
    ),
    "play_order": KindWords(
        "Playing in the wrong order", "Play first the card that a teammate is waiting for."
    ),
    "discard_cost_a_turn": KindWords(
        "Discarding away a needed turn",
        "When few turns are left, a discard uses one up: stall with a clue.",
    ),
}


def kind_words(kind: str) -> KindWords:
    """A kind that is not listed is spelled out from its name."""
    return _KINDS.get(kind) or KindWords(kind.replace("_", " ").capitalize())
