"""Rulings on a chop that should have been saved."""

from hanabi_logs.conventions.judgement import Ruling
from hanabi_logs.conventions.judging.hearing import Turn
from hanabi_logs.conventions.judging.kinds import Kind
from hanabi_logs.conventions.judging.neglect import is_urgent_clue
from hanabi_logs.conventions.judging.phrases import listed, tokens_text
from hanabi_logs.conventions.judging.remedies import is_about_to_lose, is_occupied, saving_clues
from hanabi_logs.engine.words import clue_name
from hanabi_logs.rules import Verdict


def rule_on_lost_chop(turn: Turn) -> Ruling | None:
    """The mover rightly discarded their chop. Who could have kept it?"""
    hearing, order = turn.hearing, turn.move.target
    what = f"{turn.mover} discarded {turn.card} from their chop, as the conventions ask."
    round_before = hearing.between(turn.number - len(hearing.players) + 1, turn.number - 1)
    saver = next((other for other in reversed(round_before) if other.table.tokens >= 1), None)
    if saver is None:
        return _unavoidable(turn, Verdict.FORCED, f"{what} Nobody had a clue left to save it.")
    if saver.before.endangered(turn.seat) != order:
        is_new = not hearing.is_among(order, saver.table.critical)
        why = (
            "It had only just become the last copy."
            if is_new
            else "It had only just reached the chop."
        )
        return _unavoidable(turn, Verdict.LUCK, f"{what} {why}")
    if is_occupied(saver.after, turn.seat) or saver.after.chop(turn.seat) != order:
        why = f"{saver.mover} had reason to expect another move of them."
        return _unavoidable(turn, Verdict.UNCLASSIFIED, f"{what} {why}")
    if saver.move.is_clue and is_urgent_clue(saver):
        why = f"{saver.mover} had one turn, and another card to rescue."
        return _unavoidable(turn, Verdict.FORCED, f"{what} {why}")
    if not turn.lost_last_copy and not _is_owed(saver):
        return None
    if cause := _missed_save(saver, turn.seat):
        return turn.excuse(
            cause, f"{what} {saver.mover} could have saved it on turn {saver.number}."
        )
    return _unavoidable(turn, Verdict.FORCED, f"{what} No clue could save it without misleading.")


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


def _is_owed(saver: Turn) -> bool:
    """A card with a twin left is owed a save only by a teammate who had nothing better to do."""
    is_idle = not saver.move.is_clue and saver.move.target not in saver.before.finessed
    return saver.hearing.profile.switches.strict and is_idle and not saver.table.is_endgame


def _unavoidable(turn: Turn, verdict: Verdict, text: str) -> Ruling | None:
    return turn.rule(turn.loss, verdict, text) if turn.lost_last_copy else None


def _missed_save(turn: Turn, seat: int, sequel: str = "") -> Ruling | None:
    hearing, mind, table = turn.hearing, turn.before, turn.table
    chop, saves = mind.chop(seat), saving_clues(mind, seat)
    if chop is None or not saves:
        return None
    name = hearing.card_name(chop)
    if table.is_among(chop, table.critical):
        card = f"the {'last ' * (not table.is_among(chop, table.ladders.fives))}{name}"
    else:
        card = f"{'a playable' if table.is_among(chop, table.playable) else 'a'} {name}, with no other in sight"
    clues = listed([clue_name(hearing.variant, save.clue) for save in saves[:2]], "or")
    means = f"had {tokens_text(table.tokens)}"
    if turn.move.is_clue and turn.after.table.tokens < 1:
        means = "spent the last clue on something else"
    text = (
        f"{hearing.players[seat]}'s next discard was {card}. {turn.mover} could see it and "
        f"{means}; a {clues} clue saves it.{sequel}"
    )
    protectors = hearing.profile.having["protects"]
    convention = next(
        (p.name for p in protectors if table.is_among(chop, p.protects(mind, seat))), "save"
    )
    return turn.blame(Kind.MISSED_SAVE, convention, text, saves[0].clue)
