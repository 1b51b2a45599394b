"""Strikes and lost cards: what the giver meant, what the player believed, and what showed."""

from hanabi_logs.conventions.model.interpretation import Connection, Purpose
from hanabi_logs.review.judge.evidence import Excuse, LostChop, Misplay, OddDiscard, Sign
from hanabi_logs.review.judge.rulings import Ruling
from hanabi_logs.review.voice.beliefs import why_believed
from hanabi_logs.review.voice.conventions import convention_words
from hanabi_logs.review.voice.meanings import gist
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import Move, Verdict, set_of
from hanabi_logs.wording import chance_text

_MOST_NAMED = 4
_GUESSES = (Sign.NOT_ASKED, Sign.OTHER_PLAY, Sign.HOPELESS)  # no clue had a part in them


def misplay(speaker: Speaker, ruling: Ruling, evidence: Misplay) -> str:
    if evidence.sign is Sign.FROM_THE_DECK:
        card = speaker.the(speaker.event.move.target)
        return (
            f"{speaker.mover} played the last card of the deck unseen, as this game's options "
            f"allow. It was {card}."
        )
    meant = speaker.meant
    if ruling.allowed_by and meant:
        return f"{speaker.what_happened} That was on purpose, as {gist(speaker, meant)}."
    if ruling.excuse is Excuse.FEW_TURNS:
        chance = chance_text(evidence.chance or 0)
        return f"{speaker.what_happened} By counting, its chance of playing was {chance}."
    if why := _false_belief(speaker, ruling, evidence):
        return f"{speaker.what_happened} {why}"
    is_guess, is_misled = evidence.sign in _GUESSES, ruling.verdict is Verdict.CONSEQUENCE
    meant = speaker.at(evidence.clue_turn).meant if evidence.clue_turn else None
    is_about_it = meant is not None and meant.focus == speaker.event.move.target
    is_unrelated = is_guess and not (is_misled or is_about_it)
    is_unrelated |= evidence.sign in (Sign.OTHER_FOCUS, Sign.HAD_TO_WAIT)  # they name the clue
    sentences = (
        speaker.what_happened,
        "" if evidence.sign is Sign.HOPELESS else _what_was_believed(speaker, evidence.believed),
        "" if is_unrelated else _what_was_meant(speaker, evidence.clue_turn),
        "" if is_misled and is_guess else _what_could_be_noticed(speaker, evidence),
    )
    return " ".join(filter(None, sentences))


def _false_belief(speaker: Speaker, ruling: Ruling, evidence: Misplay) -> str:
    """Why the player was sure of a card, where that is not their own fault."""
    decision, identity = speaker.decision, speaker.event.identity
    is_blameless = evidence.sign is Sign.NONE or ruling.verdict is Verdict.CONSEQUENCE
    if decision is None or identity is None or evidence.believed >> identity & 1:
        return ""
    return why_believed(speaker, decision.before, decision.card) if is_blameless else ""


def _what_was_meant(speaker: Speaker, turn: int | None) -> str:
    if turn is None:
        return ""
    earlier = speaker.at(turn)
    meant = earlier.meant
    card = speaker.event.move.target
    is_beside_the_point = card in speaker.state.touched and card not in earlier.event.touched
    if meant and (
        meant.purpose is Purpose.INFORMATION or (is_beside_the_point and not meant.asked)
    ):
        return ""
    if meant is None:
        return f"They went by {earlier.dated_move}, which did not fit the conventions."
    if meant.purpose is Purpose.SAVE:
        return f"{earlier.dated_move} was meant as 'keep this card'." * (meant.focus == card)
    if meant.purpose is not Purpose.PLAY or meant.focus is None:
        return f"{earlier.dated_move} was {gist(earlier, meant)}."
    orders = [*(link.order for link in meant.asked), meant.focus]
    plays = ", then ".join(f"{earlier.holder(o)}'s {earlier.card(o)}" for o in orders)
    return f"{earlier.dated_move} asked for {plays} to be played."


def _what_was_believed(speaker: Speaker, believed: int) -> str:
    mover, order = speaker.mover, speaker.event.move.target
    useful, card = believed & speaker.state.needed, speaker.event.identity
    if not useful and speaker.event.misplayed:
        return "By the conventions, they should have known that it was useless."
    if not useful:
        return f"The clues led {mover} to think that it was useless."
    is_vague = order not in speaker.state.touched and believed.bit_count() > _MOST_NAMED
    if useful != believed or is_vague:
        return ""
    is_wrong = card is None or not believed >> card & 1
    if is_wrong and speaker.event.misplayed and not believed & speaker.state.playable:
        return f"The clues said that it was {speaker.one_of(believed)}, and not yet playable."
    if is_wrong:
        return f"The clues led {mover} to take it for {speaker.one_of(believed)}."
    if believed.bit_count() == 1:
        return f"{mover} could tell which card it was."
    return f"{mover} could tell only that it was {speaker.one_of(believed)}."


def _what_could_be_noticed(speaker: Speaker, evidence: Misplay) -> str:
    chance = f"counting the cards gave it a chance of {chance_text(evidence.chance or 0)}"
    clue = speaker.at(evidence.clue_turn).dated_move if evidence.clue_turn else "The clue"
    other = "" if evidence.other is None else speaker.slot(evidence.other)
    match evidence.sign:
        case Sign.NOT_ASKED | Sign.OTHER_PLAY if speaker.decision and speaker.decision.was_due:
            return f"It had been safe to play earlier, but by now {chance}."
        case Sign.COULD_BE_SAVE if not evidence.believed & speaker.state.playable:
            return "It could not be played yet."
        case Sign.COULD_BE_SAVE:
            return (
                f"As {speaker.mover} had been about to discard it, the clue could have "
                "been only a warning to keep it."
            )
        case Sign.OTHER_FOCUS:
            return (
                f"{clue} had touched it, but by the conventions that clue was about one card "
                f"only, now in {other}.{_too_early_anyway(speaker)}"
            )
        case Sign.HAD_TO_WAIT if evidence.connection:
            return (
                f"{clue} asked for it to be played, but not yet: as far as {speaker.mover} could "
                f"tell, {_awaited(speaker, evidence.connection)} might have to come first."
            )
        case Sign.HAD_TO_WAIT:
            return f"{clue} asked for it to be played, but only once it was sure to fit."
        case Sign.CARD_IN_SIGHT if evidence.connection:
            link = evidence.connection
            return (
                f"That needed {speaker.one_of(link.identities)} first. {speaker.mover} tried their "
                f"own card for it, but could see that {speaker.players[link.seat]} was to play it."
            )
        case Sign.OTHER_PLAY:
            return f"No clue had asked for this card, and they knew that they could play {other}."
        case Sign.NOT_ASKED:
            return f"No clue had said that this card was playable, and {chance}."
        case Sign.HOPELESS:
            return "Clues and counting showed that it could not be played."
    return "Nothing that they could see said otherwise."


def _too_early_anyway(speaker: Speaker) -> str:
    decision, card = speaker.decision, speaker.event.identity
    if decision is None or card is None:
        return ""
    sight, mind = decision.sight, decision.before
    below = set_of(sight.missing_below(card))
    for seat in sight.seats_after(decision.seat):
        for order in (*mind.plays(seat), *mind.finesse_positions(seat)[:1]):
            if sight.is_among(order, below):
                first = f"{speaker.holder(order)}'s {speaker.card(order)}"
                return f" Even if it was about this card, they should have waited for {first}."
    return ""


def _awaited(speaker: Speaker, link: Connection) -> str:
    card = speaker.one_of(link.identities)
    if link.seat == speaker.seat:
        return f"{card} in their own {speaker.slot(link.order)}"
    return f"{card} in {speaker.players[link.seat]}'s hand"


def odd_discard(speaker: Speaker, ruling: Ruling, evidence: OddDiscard) -> str:
    card, usual = speaker.event.move.target, evidence.expected
    sentences = [
        speaker.what_happened,
        _what_was_believed(speaker, evidence.believed),
        _what_was_meant(speaker, evidence.clue_turn),
    ]
    if usual is not None and evidence.believed & speaker.state.needed & ~speaker.state.playable:
        if card in speaker.state.touched:
            sentences.append("A card that has been clued is likely to be needed.")
        elif not speaker.state.holder_sets(speaker.seat)[usual] & speaker.state.needed:
            is_said = ruling.better == Move.discard(usual)
            sentences += [f"They could tell that {speaker.slot(usual)} was useless."] * (
                not is_said
            )
        else:
            sentences.append(f"Teammates expected them to discard {speaker.slot(usual)}.")
    return " ".join(filter(None, sentences))


def lost_chop(speaker: Speaker, ruling: Ruling, evidence: LostChop) -> str:
    text = f"{speaker.mover} {speaker.deed}. Nobody had warned them, so they took it to be safe."
    if evidence.teammate_turn is None and ruling.better:
        return (
            f"{speaker.mover} {speaker.deed}. No teammate had had a clue token to warn them with, "
            "so they could not count on the discard being safe."
        )
    if evidence.teammate_turn is None:
        return f"{text} Since their last turn, no teammate had had a clue token to save it with."
    other = speaker.at(evidence.teammate_turn)
    name, turn = other.mover, other.turn
    if ruling.verdict is Verdict.CONSEQUENCE:
        if evidence.lost_twin:
            return f"{text} It became the last copy when {name} lost the other on turn {turn}."
        return text
    if ruling.allowed_by:
        rule = convention_words(ruling.allowed_by).title
        return f"{text} By the {rule}, {name}'s move on turn {turn} came before saving it."
    why = {
        Excuse.TWIN_JUST_LOST: f"It became the last copy only on turn {turn}, too late to save it.",
        Excuse.NOT_EXPECTED: (
            f"On turn {turn} {name} could not expect that discard, and so gave no warning."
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
    reason = why.get(ruling.excuse, unsaved) if ruling.excuse else unsaved
    still = f" Still, {speaker.mover} did not have to discard." * bool(ruling.better)
    return f"{text} {reason}{still}"
