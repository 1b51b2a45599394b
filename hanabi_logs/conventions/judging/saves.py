"""Rulings on a chop that should have been saved."""

from hanabi_logs.conventions.beliefs.promises import Sense
from hanabi_logs.conventions.judgement import Ruling
from hanabi_logs.conventions.judging.hearing import Hearing, Turn
from hanabi_logs.conventions.judging.kinds import Kind
from hanabi_logs.conventions.judging.neglect import is_urgent_clue
from hanabi_logs.conventions.judging.phrases import tokens_text
from hanabi_logs.conventions.judging.remedies import (
    clean_move,
    is_about_to_lose,
    is_occupied,
    saving_clues,
)
from hanabi_logs.rules import Verdict


def rule_on_lost_chop(turn: Turn) -> Ruling | None:
    """The mover rightly discarded their chop. Who could have kept it?"""
    hearing, order = turn.hearing, turn.move.target
    round_before = hearing.between(turn.number - len(hearing.players) + 1, turn.number - 1)
    saver = next((other for other in reversed(round_before) if other.table.tokens >= 1), None)
    if saver is None:
        return _unavoidable(turn, Verdict.FORCED, "Nobody had a clue left to save it.")
    if turn.lost_last_copy and not hearing.is_among(order, saver.table.critical):
        return _unavoidable(turn, Verdict.LUCK, "It had only just become the last copy.")
    if is_occupied(saver.after, turn.seat) or saver.after.chop(turn.seat) != order:
        why = f"{saver.mover} had reason to expect another move of them."
        return _unavoidable(turn, Verdict.UNCLASSIFIED, why)
    if saver.move.is_clue and is_urgent_clue(saver):
        why = f"{saver.mover} had one turn, and another card to rescue."
        return _unavoidable(turn, Verdict.FORCED, why)
    if not turn.lost_last_copy and not _is_owed(saver, turn.seat, order):
        return None
    if saver.before.chop(turn.seat) != order:
        why = f"{saver.mover}'s move on turn {saver.number} had left it there."
        return turn.excuse(_exposed_chop(saver, turn.seat, order), f"{_what(turn)} {why}")
    if saver.before.endangered(turn.seat) != order:
        return _unavoidable(turn, Verdict.UNCLASSIFIED, "This profile does not protect it.")
    if cause := _missed_save(saver, turn.seat):
        why = f"{saver.mover} could have saved it on turn {saver.number}."
        return turn.excuse(cause, f"{_what(turn)} {why}")
    return _unavoidable(turn, Verdict.FORCED, "Any clue would have misled, or cost as much.")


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
        _missed_save(turn, seat, f" {following.mover} happened to give a clue instead.")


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
    text = (
        f"After {turn.mover}'s move, {hearing.players[seat]} had nothing to do but discard, and "
        f"the chop had moved on to the last {hearing.card_name(order)}, as {turn.mover} could see."
    )
    return turn.blame(Kind.MISSED_SAVE, "critical_save", text, clean_move(turn))


def _unavoidable(turn: Turn, verdict: Verdict, why: str) -> Ruling | None:
    return turn.rule(turn.loss, verdict, f"{_what(turn)} {why}") if turn.lost_last_copy else None


def _what(turn: Turn) -> str:
    return f"{turn.mover} discarded {turn.card} from their chop, as the conventions ask."


def _missed_save(turn: Turn, seat: int, sequel: str = "") -> Ruling | None:
    hearing, mind, table = turn.hearing, turn.before, turn.table
    chop, saves = mind.chop(seat), saving_clues(mind, seat)
    if chop is None or not saves:
        return None
    if chop in saves[0].maybe_mine:
        return None  # its twin may be a clued card of the mover's own
    name = hearing.card_name(chop)
    if table.is_among(chop, table.critical):
        card = f"the {'last ' * (not table.is_among(chop, table.ladders.fives))}{name}"
    else:
        playable = "playable " * table.is_among(chop, table.playable)
        card = f"a {playable}{name}, with no other in sight"
    means = f"had {tokens_text(table.tokens)}"
    if turn.move.is_clue and turn.after.table.tokens < 1:
        means = "spent the last clue on something else"
    text = (
        f"{hearing.players[seat]}'s next discard was {card}. {turn.mover} could see it and "
        f"{means}.{sequel}"
    )
    protectors = hearing.profile.having["protects"]
    broken = next((p for p in protectors if table.is_among(chop, p.protects(mind, seat))), None)
    return turn.blame(Kind.MISSED_SAVE, broken.name, text, saves[0].clue) if broken else None
