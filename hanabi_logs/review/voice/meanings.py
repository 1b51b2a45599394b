"""What a move meant, and what a clue's receiver made of it."""

from hanabi_logs.conventions.model.interpretation import Connection, Interpretation, Purpose, Via
from hanabi_logs.engine.words import move_name
from hanabi_logs.review.judge.clues import NOTABLE_RISK
from hanabi_logs.review.judge.rulings import ClueRuling, Reading, Response
from hanabi_logs.review.voice.conventions import a_convention
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.wording import chance_text, listed

_HOW = {Via.QUEUED: "", Via.PROMPT: " (prompted)"}


def reading_word(clue: ClueRuling, reading: Reading) -> str:
    """What kind of clue it is, with a play clue told apart by the most that it asks."""
    meant = reading.interpretation
    if meant is None:
        return Purpose.STALL if clue.focus is None else Purpose.UNKNOWN
    if meant.purpose is Purpose.PLAY and meant.asked:
        return "finesse" if meant.blind_plays else "prompt"
    return meant.purpose.value


def gist(speaker: Speaker, meant: Interpretation) -> str:
    """`a finesse: Cathy's red 2 in slot 2 is to be played after Bob's red 1 (unclued, ...)`."""
    name = a_convention(meant.convention)
    return f"{name}: {listed(_effects(speaker, meant))}"


def gist_sentence(speaker: Speaker, meant: Interpretation) -> str:
    said = gist(speaker, meant)
    return f"{said[0].upper()}{said[1:]}."


def no_meaning_text(speaker: Speaker, focus: int) -> str:
    return f"It points at {speaker.held(focus)}, which is neither a save nor ready to play."


def meant_text(speaker: Speaker, clue: ClueRuling, reading: Reading) -> str:
    if reading.interpretation:
        text = gist_sentence(speaker, reading.interpretation)
    elif reading.is_misclick:
        text = "Nothing: the team says that it was a misclick."
    elif clue.focus is None:
        text = "It only uses up the turn, and asks for nothing."
    else:
        text = no_meaning_text(speaker, clue.focus)
    if clue.twin_risk >= NOTABLE_RISK:
        risk = chance_text(clue.twin_risk)
        text += f" The chance that {speaker.mover} already held a clued copy was about {risk}."
    return text


def _effects(speaker: Speaker, meant: Interpretation) -> list[str]:
    steps = [_step(speaker, link) for link in meant.connections]
    focus, effects = meant.focus, []
    match meant.purpose:
        case Purpose.PLAY if focus is not None:
            after = f" after {listed(steps)}" if steps else ""
            effects.append(f"{speaker.held(focus)} is to be played{after}")
        case Purpose.SAVE if focus is not None:
            effects.append(f"it saves {speaker.held(focus)}")
        case Purpose.FIX:
            effects.append(f"it corrects what was believed of {speaker.slots(meant.withdrawn)}")
        case Purpose.STALL:
            effects.append("it only uses up the turn")
        case Purpose.INFORMATION:
            effects.append("it gives information, and asks for nothing")
        case Purpose.TOKEN:
            effects.append("it wins back a clue that a teammate needs")
        case Purpose.TRANSFER if not steps:
            twin = focus if focus is not None else next((order for order, _ in meant.notes), None)
            effects.append(
                "a teammate holds the same card"
                if twin is None
                else f"it points out {speaker.held(twin)}"
            )
        case _ if steps:
            effects.append(f"it asks for {listed(steps)}")
    if meant.moved:
        effects.append(f"{listed([speaker.held(o) for o in meant.moved])} must not be discarded")
    effects += [f"{speaker.players[seat]} must not discard" for seat in meant.warned]
    return effects or ["it shows that a card is useless"]


def _step(speaker: Speaker, link: Connection) -> str:
    how = _HOW.get(link.via, f" (unclued, from {speaker.slot(link.order)})")
    if link.seat == speaker.seat:
        return f"{speaker.mover}'s own {speaker.one_of(link.identities).removeprefix('the ')}"
    return f"{speaker.players[link.seat]}'s {speaker.card(link.order)}{how}"


def taken_text(speaker: Speaker, clue: ClueRuling) -> str:
    receiver = speaker.players[speaker.event.move.target]
    if clue.focus is None:
        return f"{receiver} learns only what their cards are not."
    text = f"To {receiver}, {speaker.slot(clue.focus)} is "
    if clue.is_trash:
        text += "trash"
    else:
        text += (
            f"{speaker.one_of(clue.inferred)}: {'play it' if clue.is_due else 'hold it for now'}"
        )
    if clue.asked:
        text += f", and play {speaker.slots(clue.asked)} first"
    if clue.moved:
        text += f", and keep {speaker.slots(clue.moved)}"
    if clue.shown_on and clue.response in (Response.MISREAD, Response.IGNORED):
        later = speaker.at(clue.shown_on)
        choice = move_name(later.state, later.event.move)
        text += f". On turn {later.turn}, {later.mover} chose to {choice}"
    elif clue.response is Response.MISREAD:
        text += f". A round later, {receiver} was still wrong about it"
    return f"{text}."
