"""A team's habits and rules, in the words of people who have only read the rules of the game."""

from collections import defaultdict
from collections.abc import Sequence

from hanabi_logs.conventions.learning.learned import Learned
from hanabi_logs.conventions.learning.moments import Moment, moments_of, steps_of
from hanabi_logs.conventions.learning.team_rules import is_about, is_kept
from hanabi_logs.conventions.model.habits import Discards, Habits
from hanabi_logs.engine import Replay
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.wording import counted, listed

RULE_TEXTS = {
    "one_card_means_play": (
        'A clue that touches just one card means "play it": give one only for a card that plays, '
        "and play that card at once."
    ),
    "keep_marked": (
        "Never discard a card that a clue has marked, unless you know that it is of no use."
    ),
    "discard_oldest": "When you discard an unmarked card, take the one that you have held longest.",
    "warn": "Mark a 5 or a last copy with a clue before its holder can discard it.",
    "no_guessing": (
        "Do not play a card on a guess: wait until you are sure, or a clue has told you to."
    ),
}
QUESTIONS = {
    "discards": "Which unmarked card do they discard?",
    "keeps_marked": "Do they keep the cards that clues have marked?",
    "means_play": 'Does their clue on one card mean "play it"?',
    "plays_on_clue": "Do they play on such a clue?",
    "warns": "Do they warn about 5s and last copies?",
    "guesses": "Do they risk a card that is only likely to play?",
}
# By habit and answer: what a player does.
_DOES: dict[str, dict[bool | Discards, str]] = {
    "discards": {
        Discards.OLDEST: "discards the oldest unmarked card",
        Discards.NEWEST: "discards the newest unmarked card",
        Discards.ANY: "discards from anywhere in the hand",
    },
    "keeps_marked": {True: "keeps marked cards", False: "often discards a marked card"},
    "means_play": {
        True: 'means "play it" by a clue on one card',
        False: 'does not always mean "play it" by a clue on one card',
    },
    "plays_on_clue": {True: "plays on such a clue", False: "waits until sure"},
    "warns": {True: "warns about last copies", False: "seldom warns about last copies"},
    "guesses": {True: "will risk a likely card", False: "takes no other risks"},
}


def habit_text(habit: str, answer: bool | Discards) -> str:
    """`keeps marked cards`."""
    return _DOES[habit][answer]


def habit_notes(replay: Replay, learned: Learned) -> list[str]:
    """How a game of a team without conventions was read, and whether it kept to its rules."""
    if learned.is_from_one_game:
        source = "With one game to go by, these habits are a guess."
    else:
        source = "These habits are learned from the team's games."
    alike: dict[Habits, list[str]] = defaultdict(list)
    for player, habits in zip(replay.game.players, learned.habits, strict=True):
        alike[habits].append(player)
    players = map(_players_text, alike.values(), alike)
    read_as = (
        "Read as a team with no written conventions. A marked card is one that a clue has touched."
    )
    moments = moments_of(steps_of(replay)) if learned.rules else []
    kept = (_kept_text(rule, moments, replay.game.players) for rule in learned.rules)
    return [" ".join([read_as, source, *players]), *kept]


def _players_text(players: Sequence[str], habits: Habits) -> str:
    who = f"Each of {listed(players)}" if len(players) > 1 else players[0]
    return f"{who} {listed([habit_text(*pair) for pair in habits._asdict().items()])}."


def _kept_text(rule: str, moments: Sequence[Moment], players: Sequence[str]) -> str:
    chances = [moment for moment in moments if is_about(rule, moment)]
    broken = [f"{one.turn} ({players[one.seat]})" for one in chances if not is_kept(rule, one)]
    text = f"Your rule: {RULE_TEXTS[rule]} "
    if not chances:
        return text + "It did not come up in this game."
    text += f"You kept to it {counted(len(chances) - len(broken), 'time')} in {len(chances)}"
    return text + (
        f", but not on turn{'s' * (len(broken) > 1)} {listed(broken)}." if broken else "."
    )


def moment_text(replay: Replay, moment: Moment) -> str:
    """What a player did, that showed a habit."""
    speaker = Speaker(replay, moment.turn)
    player, card = replay.game.players[moment.seat], speaker.the(moment.card)
    deed = f"{speaker.mover} {speaker.deed}"
    match moment.habit, moment.answer:
        case "discards", Discards.ANY:
            return f"{deed}, from between the oldest and the newest unmarked card."
        case "discards", end:
            return f"{deed}, the {end} unmarked card."
        case "keeps_marked", True:
            return f"{deed}, and kept the marked cards."
        case "keeps_marked", False:
            return f"{deed}, which a clue had marked, and kept an unmarked card."
        case "means_play", plays:
            return f"{deed}, touching only {card}, which {'could' if plays else 'could not'} play."
        case "plays_on_clue", True:
            return f"{deed}, after a clue that touched only that card."
        case "plays_on_clue", False:
            return f"{player} had not played {card}, after a clue that touched only that card."
        case "warns", True:
            return f"{deed}, which marked {card}."
        case "warns", False:
            return (
                f"{player} had {speaker.tokens} and left {card} unmarked. "
                f"{speaker.holder(moment.card)} then discarded it."
            )
        case "guesses", True:
            return f"{deed}, on a guess."
    return f"{deed}, and did not risk a marked card that was likely to play."
