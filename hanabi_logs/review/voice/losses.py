"""Strikes and lost cards: what the giver meant, what the player believed, and what showed."""

from collections.abc import Sequence

from hanabi_logs.conventions.model.interpretation import Connection
from hanabi_logs.review.judge.evidence import Excuse, LostChop, Misplay, OddDiscard, Sign
from hanabi_logs.review.judge.rulings import Reading, Ruling
from hanabi_logs.review.voice.meanings import gist
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import Verdict
from hanabi_logs.wording import chance_text


def misplay(speaker: Speaker, evidence: Misplay, readings: Sequence[Reading]) -> str:
    if evidence.sign is Sign.FROM_THE_DECK:
        card = speaker.the(speaker.event.move.target)
        return f"{speaker.mover} played the last card of the deck blind, and it was {card}."
    meant = readings[speaker.turn].interpretation
    if evidence.sign is Sign.SIGNAL and meant:
        return (
            f"{speaker.what_happened} The strike was spent on purpose, as {gist(speaker, meant)}."
        )
    sentences = (
        speaker.what_happened,
        _what_was_meant(speaker, evidence.clue_turn, readings),
        _what_was_believed(speaker, evidence.believed),
        _what_could_be_noticed(speaker, evidence),
    )
    return " ".join(filter(None, sentences))


def _what_was_meant(speaker: Speaker, turn: int | None, readings: Sequence[Reading]) -> str:
    if turn is None:
        return ""
    earlier, meant = speaker.at(turn), readings[turn].interpretation
    if meant is None:
        return f"{earlier.dated_move} fit no convention."
    return f"{earlier.dated_move} was {gist(earlier, meant)}."


def _what_was_believed(speaker: Speaker, believed: int) -> str:
    if speaker.event.move.target in speaker.state.touched or believed.bit_count() <= 4:
        useful = believed & speaker.state.needed
        return f"By the conventions, {speaker.mover} had it as {speaker.one_of(useful)}."
    return ""


def _what_could_be_noticed(speaker: Speaker, evidence: Misplay) -> str:
    chance = chance_text(evidence.chance or 0)
    other = "" if evidence.other is None else speaker.slot(evidence.other)
    match evidence.sign:
        case Sign.COULD_BE_SAVE if not evidence.believed & speaker.state.playable:
            return "That could not play yet, so it had to be held."
        case Sign.COULD_BE_SAVE:
            return (
                "It was on the chop when it was clued, so it could be a save, and had to be held."
            )
        case Sign.OTHER_FOCUS:
            return f"The clue touched it, but its focus was the card now in {other}."
        case Sign.HAD_TO_WAIT:
            link = evidence.connection
            return f"It had to wait for {_awaited(speaker, link) if link else 'other cards'}."
        case Sign.CARD_IN_SIGHT if evidence.connection:
            shown = _awaited(speaker, evidence.connection)
            return f"The clue went through {shown}, in plain sight, so it asked for no blind play."
        case Sign.OTHER_PLAY:
            return f"Nothing had asked for it, and {other} was due to be played."
        case Sign.NOT_ASKED:
            return f"Nothing had said that it was playable; by counting, its chance was {chance}."
        case Sign.HOPELESS:
            return "Clues and counting showed that it could not play."
        case Sign.FEW_TURNS:
            return f"Few turns were left, and its chance of playing was {chance}."
    return "Nothing that they could see said otherwise."


def _awaited(speaker: Speaker, link: Connection) -> str:
    card = speaker.one_of(link.identities)
    if link.seat == speaker.seat:
        return f"{card}, which could be their own {speaker.slot(link.order)}"
    return f"{card} in {speaker.players[link.seat]}'s hand"


def odd_discard(speaker: Speaker, evidence: OddDiscard, readings: Sequence[Reading]) -> str:
    card, believed = speaker.event.move.target, evidence.believed
    sentences = [speaker.what_happened, _what_was_meant(speaker, evidence.clue_turn, readings)]
    if not believed & speaker.state.needed:
        sentences.append(f"By the clues given, {speaker.mover} could take it for trash.")
    else:
        sentences.append(_what_was_believed(speaker, believed))
        if evidence.expected is None:
            sentences.append("Every card in their hand was clued or saved.")
        else:
            kept = "A clued card is kept, and the" if card in speaker.state.touched else "The"
            sentences.append(f"{kept} card to discard was {speaker.slot(evidence.expected)}.")
    if evidence.risk is not None:
        sentences.append(f"The chance that it was a last copy was {chance_text(evidence.risk)}.")
    return " ".join(filter(None, sentences))


def lost_chop(speaker: Speaker, evidence: LostChop, ruling: Ruling) -> str:
    text = (
        f"{speaker.mover} {speaker.deed} from their chop. Nothing had told them to keep it, and a "
        "chop that teammates let be is taken to be safe."
    )
    if evidence.teammate_turn is None:
        return f"{text} The team was out of clues, so nobody could save it."
    other = speaker.at(evidence.teammate_turn)
    name, turn = other.mover, other.turn
    if ruling.verdict is Verdict.CONSEQUENCE:
        if evidence.lost_twin:
            return f"{text} It became the last copy when {name} lost its twin on turn {turn}."
        return f"{text} {name} could have prevented that on turn {turn}."
    why = {
        Excuse.TWIN_JUST_LOST: f"It became the last copy only on turn {turn}, too late for a save.",
        Excuse.NOT_EXPECTED: f"On turn {turn}, {name} had reason not to expect that discard.",
        Excuse.CHOP_DISPUTED: f"On turn {turn}, {name} may have taken it to be chop moved.",
        Excuse.NOTED: f"{name} had a note on it that it was chop moved.",
        Excuse.NOT_PROTECTED: f"On turn {turn} it had a twin left, so {name} owed it no save.",
        Excuse.GUIDED: f"{name} had just been asked for a blind play, which comes before a save.",
        Excuse.OTHER_RESCUE: f"{name} had one turn, and needed it to rescue another last copy.",
        Excuse.URGENT_CLUE: f"{other.dated_move} was needed to stop a misplay.",
        Excuse.TWO_COULD_HELP: (
            f"One clue could not save it. {name} had seen it too on turn {turn}, with clues left."
        ),
    }
    unsaved = f"Any clue of {name}'s would have misled, or left as dear a card on the chop."
    return f"{text} {why.get(ruling.excuse, unsaved) if ruling.excuse else unsaved}"
