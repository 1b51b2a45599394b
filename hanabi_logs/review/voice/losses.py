"""Strikes and lost cards: what the giver meant, what the player believed, and what showed."""

from collections.abc import Sequence

from hanabi_logs.conventions.model.interpretation import Connection, Purpose
from hanabi_logs.review.judge.evidence import Excuse, LostChop, Misplay, OddDiscard, Sign
from hanabi_logs.review.judge.rulings import Reading, Ruling
from hanabi_logs.review.voice.conventions import convention_words
from hanabi_logs.review.voice.meanings import BLIND_PLAY_RULE, gist
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import Verdict
from hanabi_logs.wording import chance_text

_MOST_NAMED = 4


def misplay(
    speaker: Speaker, ruling: Ruling, evidence: Misplay, readings: Sequence[Reading]
) -> str:
    if evidence.sign is Sign.FROM_THE_DECK:
        card = speaker.the(speaker.event.move.target)
        return f"{speaker.mover} played the last card of the deck unseen, and it was {card}."
    meant = readings[speaker.turn].interpretation
    if ruling.allowed_by and meant:
        return f"{speaker.what_happened} That was on purpose, as {gist(speaker, meant)}."
    if ruling.excuse is Excuse.FEW_TURNS:
        chance = chance_text(evidence.chance or 0)
        return f"{speaker.what_happened} By counting, its chance of playing was {chance}."
    is_misled = ruling.verdict is Verdict.CONSEQUENCE and evidence.sign is Sign.NOT_ASKED
    sentences = (
        speaker.what_happened,
        "" if evidence.sign is Sign.HOPELESS else _what_was_believed(speaker, evidence.believed),
        _what_was_meant(speaker, evidence.clue_turn, readings),
        "" if is_misled else _what_could_be_noticed(speaker, evidence),
    )
    return " ".join(filter(None, sentences))


def _what_was_meant(speaker: Speaker, turn: int | None, readings: Sequence[Reading]) -> str:
    if turn is None:
        return ""
    earlier, meant = speaker.at(turn), readings[turn].interpretation
    card = speaker.event.move.target
    is_beside_the_point = card in speaker.state.touched and card not in earlier.event.touched
    if meant and (
        meant.purpose is Purpose.INFORMATION or (is_beside_the_point and not meant.asked)
    ):
        return ""
    if meant is None:
        return f"They went by {earlier.dated_move}, which was itself unclear."
    if meant.purpose is Purpose.SAVE:
        return f"{earlier.dated_move} was meant as 'keep this card'." * (meant.focus == card)
    if meant.purpose is not Purpose.PLAY or meant.focus is None:
        return f"{earlier.dated_move} was {gist(earlier, meant)}."
    orders = [*(link.order for link in meant.asked), meant.focus]
    plays = ", then ".join(f"{earlier.holder(o)}'s {earlier.card(o)}" for o in orders)
    text = f"{earlier.dated_move} asked for {plays} to be played."
    return f"{text} {BLIND_PLAY_RULE}" if meant.blind_plays else text


def _what_was_believed(speaker: Speaker, believed: int) -> str:
    mover, order = speaker.mover, speaker.event.move.target
    useful, card = believed & speaker.state.needed, speaker.event.identity
    if not useful:
        return f"The clues led {mover} to think that it was useless."
    is_vague = order not in speaker.state.touched and believed.bit_count() > _MOST_NAMED
    if useful != believed or is_vague:
        return ""
    if card is None or not believed >> card & 1:
        return f"The clues led {mover} to take it for {speaker.one_of(believed)}."
    if believed.bit_count() == 1:
        return f"{mover} could tell which card it was."
    return f"{mover} could tell only that it was {speaker.one_of(believed)}."


def _what_could_be_noticed(speaker: Speaker, evidence: Misplay) -> str:
    chance = f"counting the cards gave it a chance of {chance_text(evidence.chance or 0)}"
    other = "" if evidence.other is None else speaker.slot(evidence.other)
    match evidence.sign:
        case Sign.COULD_BE_SAVE if not evidence.believed & speaker.state.playable:
            return "It could not be played yet."
        case Sign.COULD_BE_SAVE:
            return "It had been their next discard, so the clue could just have meant 'keep it'."
        case Sign.OTHER_FOCUS:
            return (
                "That clue touched this card too, but by the conventions it was about one card "
                f"only, now in {other}."
            )
        case Sign.HAD_TO_WAIT if evidence.connection:
            awaited = _awaited(speaker, evidence.connection)
            return f"Even so, {speaker.mover} had to wait for {awaited}."
        case Sign.HAD_TO_WAIT:
            return "They should have waited until it was sure to play."
        case Sign.CARD_IN_SIGHT if evidence.connection:
            shown = _awaited(speaker, evidence.connection)
            return (
                f"{speaker.mover} played as if they held the missing card, but could see {shown}."
            )
        case Sign.OTHER_PLAY:
            return f"No clue had asked for this card, and they knew that they could play {other}."
        case Sign.NOT_ASKED:
            return f"No clue had said that this card was playable, and {chance}."
        case Sign.HOPELESS:
            return "Clues and counting showed that it could not be played."
    return "Nothing that they could see said otherwise."


def _awaited(speaker: Speaker, link: Connection) -> str:
    card = speaker.one_of(link.identities)
    if link.seat == speaker.seat:
        return f"{card}, which could be their own {speaker.slot(link.order)}"
    return f"{card} in {speaker.players[link.seat]}'s hand"


def odd_discard(speaker: Speaker, evidence: OddDiscard, readings: Sequence[Reading]) -> str:
    card, usual = speaker.event.move.target, evidence.expected
    sentences = [
        speaker.what_happened,
        _what_was_believed(speaker, evidence.believed),
        _what_was_meant(speaker, evidence.clue_turn, readings),
    ]
    if usual is not None and evidence.believed & speaker.state.needed & ~speaker.state.playable:
        if card in speaker.state.touched:
            sentences.append(f"It had been clued, and the card in {speaker.slot(usual)} was safer.")
        elif not speaker.state.holder_sets(speaker.seat)[usual] & speaker.state.needed:
            sentences.append(f"They could tell that {speaker.slot(usual)} was of no use.")
        else:
            sentences.append(f"Teammates expected them to discard {speaker.slot(usual)}.")
    return " ".join(filter(None, sentences))


def lost_chop(speaker: Speaker, evidence: LostChop, ruling: Ruling) -> str:
    text = f"{speaker.mover} {speaker.deed}. Nobody had warned them, so they took it to be safe."
    if evidence.teammate_turn is None and ruling.better:
        return f"{text} No clue had been left to warn them with, but they now had a better move."
    if evidence.teammate_turn is None:
        return f"{text} The team was out of clues, so nobody could save it."
    other = speaker.at(evidence.teammate_turn)
    name, turn = other.mover, other.turn
    if ruling.verdict is Verdict.CONSEQUENCE:
        if evidence.lost_twin:
            return f"{text} It became the last copy when {name} lost the other on turn {turn}."
        return f"{text} {name} could have prevented that on turn {turn}."
    if ruling.allowed_by:
        rule = convention_words(ruling.allowed_by).title
        return f"{text} By the {rule}, {name}'s move on turn {turn} came before saving it."
    why = {
        Excuse.TWIN_JUST_LOST: f"It became the last copy only on turn {turn}, too late to save it.",
        Excuse.NOT_EXPECTED: (
            f"When {name} moved on turn {turn}, {speaker.mover} did not seem about to discard it."
        ),
        Excuse.NOTED: f"{name} had a note on it that it was chop moved.",
        Excuse.NOT_PROTECTED: f"On turn {turn} another copy was left, so {name} need not save it.",
        Excuse.OTHER_RESCUE: f"{name} had one turn, and needed it to save another last copy.",
        Excuse.URGENT_CLUE: f"{other.dated_move} was needed to stop a misplay.",
        Excuse.UNKNOWN_CARD: f"{name} saw a card that the log does not name, which may explain it.",
    }
    unsaved = (
        f"{name} had no good way to save it: any clue would have misled, or left an equally "
        "important card next in line."
    )
    return f"{text} {why.get(ruling.excuse, unsaved) if ruling.excuse else unsaved}"
