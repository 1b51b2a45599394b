"""Rulings on a chop that should have been saved."""

from hanabi_logs.conventions.beliefs.promises import Sense
from hanabi_logs.conventions.judgement import Ruling
from hanabi_logs.conventions.judging.bad_clues import rule_on_misleading_clue
from hanabi_logs.conventions.judging.doubts import at_widest
from hanabi_logs.conventions.judging.hearing import Hearing, Turn
from hanabi_logs.conventions.judging.kinds import Kind
from hanabi_logs.conventions.judging.neglect import is_urgent_clue, rescued_chop
from hanabi_logs.conventions.judging.phrases import tokens_text
from hanabi_logs.conventions.judging.remedies import (
    clean_move,
    is_about_to_lose,
    is_occupied,
    occupying_clues,
    saving_clues,
)
from hanabi_logs.engine.words import clue_name
from hanabi_logs.rules import Verdict
from hanabi_logs.wording import listed


def rule_on_lost_chop(turn: Turn) -> Ruling | None:
    """The mover rightly discarded their chop. Who could have kept it?"""
    hearing, order = turn.hearing, turn.move.target
    saver = next((other for other in reversed(turn.round_before) if other.table.tokens >= 1), None)
    is_owed = saver is not None and _is_owed(saver, turn.seat, order)
    if not is_owed and (twin := _twin_just_lost(turn, saver)):
        why = f"It became the last copy only on turn {twin.number}"
        if saver and saver.before.endangered(turn.seat) == order:
            why += f". Seeing no twin, {saver.mover} might have saved it, but was not bound to."
        else:
            why += ", too late for a save."
        return _unavoidable(turn, Verdict.LUCK, why)
    if saver is None:
        why = "The team was out of clues, so nobody could save it."
        return _unavoidable(turn, Verdict.FORCED, why)
    if excuse := _excuse(saver, turn.seat, order):
        return _beyond_one_clue(turn, saver, *excuse)
    if not turn.lost_last_copy and not is_owed:
        return None
    if saver.before.chop(turn.seat) != order:
        why = f"{saver.mover}'s move on turn {saver.number} had left it there."
        return turn.excuse(_exposed_chop(saver, turn.seat, order), f"{_what(turn)} {why}")
    if saver.before.endangered(turn.seat) != order:
        return _unavoidable(turn, Verdict.UNCLASSIFIED, "This profile does not protect it.")
    is_dire = hearing.is_among(order, saver.table.critical)
    if cause := _missed_save(saver, turn.seat, is_dire=is_dire):
        why = f"{saver.mover} could have prevented that on turn {saver.number}."
        return turn.excuse(cause, f"{_what(turn)} {why}")
    why = f"Any clue of {saver.mover}'s would have misled, or left as dear a card on the chop."
    return _beyond_one_clue(turn, saver, Verdict.FORCED, why)


def _beyond_one_clue(turn: Turn, saver: Turn, verdict: Verdict, why: str) -> Ruling | None:
    """The last teammate could do no more. It is not forced if an earlier one could have helped."""
    for other in reversed(turn.round_before) if verdict is Verdict.FORCED else ():
        if other.number < saver.number and _could_help(other, turn):
            why += f" {other.mover} had seen it too, with a clue to spare, on turn {other.number}."
            return _unavoidable(turn, Verdict.UNCLASSIFIED, why)
    return _unavoidable(turn, verdict, why)


def _could_help(other: Turn, turn: Turn) -> bool:
    """Whether a teammate saw the last copy, and had a clue that would leave one for the next."""
    is_free = not (other.move.is_clue and is_urgent_clue(other))
    table = other.table
    return is_free and table.tokens >= 2 and table.is_among(turn.move.target, table.critical)


def _twin_just_lost(turn: Turn, saver: Turn | None) -> Turn | None:
    """The move that made the card a last copy, if that came too late for anyone to save it."""
    order = turn.move.target
    for other in turn.round_before:
        is_twin = not other.move.is_clue and other.event.identity == turn.hearing.cards[order]
        is_too_late = saver is None or other.number >= saver.number
        if is_twin and is_too_late:
            return other
    return None


def _excuse(saver: Turn, seat: int, order: int) -> tuple[Verdict, str] | None:
    """Why the last teammate with a clue token is not to blame for letting this chop go."""
    if is_occupied(saver.after, seat) or saver.after.chop(seat) != order:
        return Verdict.UNCLASSIFIED, f"{saver.mover} had reason not to expect that discard."
    if not saver.move.is_clue:
        return None
    rescued, table = rescued_chop(saver), saver.table
    if rescued is not None and table.is_among(rescued, table.critical):
        card = saver.hearing.last_copy(rescued)
        return Verdict.FORCED, f"{saver.mover} had one turn, and needed it to rescue {card}."
    if saver.appraisal.fixed:
        return Verdict.UNCLASSIFIED, f"{saver.clue_words} may have been needed to stop a misplay."
    if saver.hearing.is_guess and saver.move.target == seat:
        wider = at_widest(saver)
        if wider.is_true and (wider.after.chop(seat) != order or is_occupied(wider.after, seat)):
            return (
                Verdict.UNCLASSIFIED,
                f"At a higher level, {saver.clue_words} would have kept it.",
            )
    return None


def rule_on_lucky_escape(turn: Turn) -> None:
    """A last copy was left on the next player's chop, and they happened not to discard it."""
    table, following = turn.table, turn.hearing.turns.get(turn.number + 1)
    seat = table.next_seat(turn.seat)
    if turn.move.is_clue or table.is_endgame or not turn.after.table.may_discard:
        return
    if not (is_about_to_lose(turn.before, seat) and is_about_to_lose(turn.after, seat)):
        return
    if turn.before.plays(turn.seat) and not turn.is_good_play:
        return  # it may have been a warning
    if following is None:
        _missed_save(turn, seat)
    elif following.move.is_clue and not _was_bound_to_clue(following):
        _missed_save(turn, seat, sequel=f" As it happened, {following.mover} gave a clue instead.")


def _was_bound_to_clue(turn: Turn) -> bool:
    """Teammates can count on an urgent clue and, in the early game, on any useful one."""
    may_count_on_it = turn.before.is_early_game or not turn.hearing.is_exacting
    return is_urgent_clue(turn) or (may_count_on_it and turn.appraisal.has_value)


def _is_owed(saver: Turn, seat: int, order: int) -> bool:
    """Whether a card with a twin left was owed a save, by a teammate with time for it."""
    hearing = saver.hearing
    if saver.before.endangered(seat) != order or saver.table.is_endgame or saver.move.is_clue:
        return False
    if hearing.is_exacting:
        return saver.move.target not in saver.before.finessed
    is_custom = hearing.is_among(order, saver.table.playable) or _saves_twos(hearing)
    return hearing.profile.switches.strict and not saver.is_good_play and is_custom


def _saves_twos(hearing: Hearing) -> bool:
    """Whether this team, whose profile we only guessed, ever saves a 2 that has a twin left."""
    for turn in hearing.turns.values():
        meaning, table = turn.after.meaning, turn.table
        chop = meaning.focus if meaning and meaning.sense is Sense.SAVE else None
        if chop is not None and table.is_among(chop, table.ladders.twos & ~table.critical):
            return True
    return False


def _exposed_chop(turn: Turn, seat: int, order: int) -> Ruling:
    hearing = turn.hearing
    if turn.move.is_clue and not turn.appraisal.is_true:
        return rule_on_misleading_clue(turn)
    text = (
        f"Once {turn.mover} had {turn.deed}, {hearing.players[seat]} had nothing to do but "
        f"discard, and the chop had moved on to {hearing.last_copy(order)}, "
        f"as {turn.mover} could see."
    )
    return turn.blame(Kind.MISSED_SAVE, "critical_save", text, clean_move(turn))


def _unavoidable(turn: Turn, verdict: Verdict, why: str) -> Ruling | None:
    return turn.rule(turn.loss, verdict, f"{_what(turn)} {why}") if turn.lost_last_copy else None


def _what(turn: Turn) -> str:
    return f"{turn.mover} discarded {turn.card} from their chop, as the conventions ask."


def _missed_save(
    turn: Turn, seat: int, *, is_dire: bool = False, sequel: str = ""
) -> Ruling | None:
    """`is_dire`: a last copy was lost, so even a flawed save or a mere delay was called for."""
    hearing, mind, table = turn.hearing, turn.before, turn.table
    chop = mind.chop(seat)
    saves = [save for save in saving_clues(mind, seat) if is_dire or not save.bad_touches]
    clues = saves or (occupying_clues(mind, seat) if is_dire else [])
    if chop is None or not clues:
        return None
    if chop in clues[0].maybe_mine:
        return None  # its twin may be a clued card of the mover's own
    protectors = hearing.profile.having["protects"]
    broken = next((p for p in protectors if table.is_among(chop, p.protects(mind, seat))), None)
    if broken is None:
        return None
    means = f"and had {tokens_text(table.tokens)}"
    if turn.move.is_clue and turn.after.table.tokens < 1:
        means = "but spent the last clue on something else"
    names = listed([clue_name(hearing.variant, clue.clue) for clue in clues], "or")
    effect = "saves it" if saves else "keeps it for now, by giving them a card to play"
    text = (
        f"{hearing.players[seat]}'s next discard was {_chop_words(turn, chop)}. {turn.mover} could "
        f"see it {means}; a {names} clue {effect}, as the "
        f"{broken.name.replace('_', ' ')} convention asks.{sequel}"
    )
    if clues[0].bad_touches:
        text += " That is worth touching a spare card for."
    return turn.charge(Kind.MISSED_SAVE, broken.name, text, clues[0].clue)


def _chop_words(turn: Turn, chop: int) -> str:
    table = turn.table
    if table.is_among(chop, table.critical):
        return turn.hearing.last_copy(chop)
    playable = "playable " * table.is_among(chop, table.playable)
    return f"a {playable}{turn.hearing.card_name(chop)}, with no other in sight"
