"""Clues that misled, and saves, fixes and plays that were not made."""

from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.review.judge.evidence import (
    BadTouch,
    DoubleDiscard,
    FalseClue,
    MissedChance,
    MissedFix,
    MissedPlay,
    MissedSave,
    Misunderstanding,
    Unmarked,
)
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.review.voice.beliefs import (
    PROMISE,
    by_what_rule,
    pointing_ahead,
    what_it_asks,
    which_card,
    why_believed,
)
from hanabi_logs.review.voice.conventions import a_convention
from hanabi_logs.review.voice.speaker import Speaker, with_article
from hanabi_logs.rules import MoveKind, Verdict
from hanabi_logs.wording import listed


def false_clue(speaker: Speaker, evidence: FalseClue) -> str:
    focus, after = evidence.focus, speaker.decision and speaker.decision.after
    why = speaker.why_unplayable(focus)
    text = f"{speaker.move} pointed at the {speaker.card(focus)} in {speaker.slot(focus)}{why}."
    if evidence.promised is not None and after and after.heard:
        holder, taken = speaker.holder(focus), speaker.one_of(evidence.promised)
        rule = by_what_rule(after, holder)
        text += (
            f" {rule}, such a clue means {what_it_asks(after.heard)}, so {holder} would take the "
            f"card for {taken}."
        )
    if evidence.misled is not None and (
        evidence.promised is None or _acts_first(speaker, evidence)
    ):
        return f"{text} {_bystander(speaker, evidence)}"
    if not evidence.wrong and speaker.meant and (asked := speaker.meant.asked):
        reader = speaker.players[asked[0].seat]
        text += (
            f" It was meant to get {speaker.held(asked[0].order)} played first, but {reader} could "
            "not see that card, and had another way to read the clue."
        )
    return text


def _acts_first(speaker: Speaker, clue: FalseClue) -> bool:
    """Whether the player of the other card moves no later than the clue's receiver."""
    assert speaker.decision is not None and clue.misled is not None
    sight = speaker.decision.sight
    seats = sight.seats_after(speaker.decision.seat)
    return sight.holders[clue.misled] in seats[: seats.index(sight.holders[clue.focus]) + 1]


def _bystander(speaker: Speaker, clue: FalseClue) -> str:
    """How a clue would make a player misplay another card than its focus."""
    assert clue.misled is not None
    reader, slot = speaker.holder(clue.misled), speaker.slot(clue.misled)
    own = f"{reader} would take their own {slot} for the missing card, and play it"
    if not speaker.needs_another_first(clue.focus):
        text = f"By the conventions, {reader} would take it as a signal to play their {slot}"
    elif clue.promised is None:
        text = f"{PROMISE}. Nobody else was going to play it, so {own}"
    else:
        text = f"{reader} could see that a card had to come first, so by the conventions {own}"
    return f"{text}. But that was the {speaker.card(clue.misled)}."


def bad_touch(speaker: Speaker, evidence: BadTouch) -> str:
    card, twin, mover = evidence.card, evidence.twin, speaker.mover
    text = f"{speaker.move} touched the {speaker.card(card)} in {speaker.slot(card)}"
    if twin is not None and speaker.state.holder(twin) == speaker.seat:
        knew = "had no way to know that" if evidence.is_hidden else "knew that from earlier clues"
        return (
            f"{text}. {mover} held another copy in {speaker.slot(twin)}, and {knew}. Two clued "
            "copies both look needed, so the second could be misplayed later."
        )
    if twin is not None:
        text += f", though {speaker.holder(twin)} was to play the copy in {speaker.slot(twin)}"
    else:
        text += speaker.why_unplayable(card)
    return (
        f"{text}. Players assume that every clued card is needed, so it could be misplayed later."
    )


def misunderstanding(speaker: Speaker, evidence: Misunderstanding) -> str:
    card, mover, holder = evidence.card, speaker.mover, speaker.holder(evidence.card)
    mind = speaker.case.holders_mind(evidence.turn, card) if speaker.case else None
    assert mind is not None
    why = why_believed(speaker.at(evidence.turn), mind, card)
    taken = f"{speaker.move} made {holder} take a card for {speaker.one_of(mind.inferred[card])}."
    return (
        f"{why or taken} It was the {speaker.card(card)}. The clue was correct from {mover}'s "
        f"seat, and {holder}'s reading was correct from theirs: each sees cards that the other "
        "does not."
    )


def missed_save(speaker: Speaker, evidence: MissedSave) -> str:
    card, state, holder = evidence.card, speaker.state, speaker.holder(evidence.card)
    identity = state.cards[card]
    if identity is not None and state.critical >> identity & 1:
        name = speaker.the(card)
    else:
        is_playable = identity is not None and state.playable >> identity & 1
        name = with_article(f"{'playable ' * is_playable}{speaker.card(card)}")
        name += " (with no other copy in sight)"
    if evidence.is_exposed:
        is_last = state.clue_tokens < 2 and speaker.event.move.is_clue
        return (
            f"{speaker.mover} {speaker.deed}{', with the last clue token' * is_last}. That left "
            f"{name} as {holder}'s next discard, as {speaker.mover} could see."
        )
    text = (
        f"If {holder} discarded next, {name} would be lost. {_instead(speaker, 'could see that')}"
    )
    return text + " That play could have waited a round." * evidence.was_blind


def unmarked(speaker: Speaker, evidence: Unmarked) -> str:
    card = evidence.card
    which = speaker.the(card).removeprefix("the ")
    identity = speaker.state.cards[card]
    is_playable = identity is not None and speaker.state.playable >> identity & 1
    seen = f"{speaker.holder(card)}'s {which} was {'playable and ' * is_playable}unmarked"
    return _instead(speaker, f"could see that {seen},")


def _instead(speaker: Speaker, could_see: str) -> str:
    move = speaker.event.move
    if move.is_clue and speaker.state.clue_tokens < 2:
        spent = f"spent the last clue token on other cards, by cluing {speaker.clue_to(move)}"
        return f"{speaker.mover} {could_see.removesuffix(',')}, but {spent}."
    return f"{speaker.mover} {could_see} and had {speaker.tokens}, but {speaker.deed}."


def missed_fix(speaker: Speaker, evidence: MissedFix) -> str:
    card = evidence.card
    return (
        f"{speaker.holder(card)} would next misplay the {speaker.card(card)} in "
        f"{speaker.slot(card)}, thinking that it was {speaker.one_of(evidence.believed)}. "
        f"{_instead(speaker, 'could see that')}"
    )


def missed_play(speaker: Speaker, ruling: Ruling, evidence: MissedPlay) -> str:
    card, mover = evidence.card, speaker.mover
    what = f"the {speaker.card(card)} in {speaker.slot(card)}"
    instead = f"{mover} {speaker.deed} instead."
    if evidence.misled:
        misled = speaker.holder(evidence.misled[0])
        instead += f" {misled} would then take one of their own cards for it, and misplay."
    elif speaker.event.move.kind == MoveKind.DISCARD and ruling.verdict is not Verdict.FORCED:
        instead += " Teammates expected a play, so they had not checked that a discard was safe."
    clue = speaker.at(evidence.clue_turn) if evidence.clue_turn else None
    meant = clue.meant if clue else None
    if clue is None or meant is None or meant.purpose is Purpose.SAVE:
        return f"{mover} knew enough to play {what}. {instead}"
    link = next((link for link in meant.asked if link.order == card), None)
    if link and meant.focus is not None and clue.needs_another_first(meant.focus):
        return (
            f"{pointing_ahead(clue, meant.focus)} {PROMISE}. Nobody else was going to play it, so "
            f"{mover} was meant to play the card in {speaker.slot(card)}, {which_card(link)}. "
            f"It was the {speaker.card(card)}. {instead}"
        )
    if card in clue.event.touched:
        return f"{clue.dated_move} asked {mover} to play {what}. {instead}"
    name = a_convention(meant.convention)
    return f"{clue.dated_move} was an agreed signal ({name}) for {mover} to play {what}. {instead}"


def double_discard(speaker: Speaker, evidence: DoubleDiscard) -> str:
    previous, risked = speaker.at(speaker.turn - 1), speaker.variant.card_name(evidence.risked)
    if evidence.was_warning:
        cause = "had just discarded instead of playing, as a warning not to discard"
    else:
        cause = (
            f"had just lost {with_article(risked)}, and for all {speaker.mover} knew, this card "
            f"could have been the last {risked}"
        )
    return f"{speaker.mover} had {speaker.tokens}, but {speaker.deed}. {previous.mover} {cause}."


def missed_chance(speaker: Speaker, evidence: MissedChance, kind: Kind) -> str:
    card, turns, mover = evidence.card, evidence.turns, speaker.mover
    when = f"turn{'s' * (len(turns) > 1)} {listed([*map(str, turns)])}"
    until = f"until turn {evidence.until}" if evidence.until else "to the end"
    if kind is Kind.PLAY_PUT_OFF:
        is_twin = evidence.until and speaker.at(evidence.until).event.move.target != card
        until += ", when the other copy was played" * bool(is_twin)
        text = f"{mover} knew enough to play the {speaker.card(card)}, but held it {until}. "
        return f"{text}On {when}, playing it would have helped the team more than the move made."
    if kind is Kind.FINESSE_NOT_GIVEN:
        return f"{mover} {speaker.deed}, but could have got more cards played with one clue."
    return (
        f"{speaker.holder(card)}'s {speaker.card(card)} was playable, and had no clue, from turn "
        f"{evidence.since} {until}. On {when}, a clue for it would have helped the team more "
        f"than the move made. Here {mover} {speaker.deed}."
    )
