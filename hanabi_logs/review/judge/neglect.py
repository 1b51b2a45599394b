"""Departures by omission: a save, a fix or a play that was owed and not made."""

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.review.judge.acquittals import is_noted_moved
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.doubts import is_held_moved, may_be_moved, was_let_be
from hanabi_logs.review.judge.evidence import (
    Excuse,
    ExposedChop,
    MissedFix,
    MissedPlay,
    MissedSave,
)
from hanabi_logs.review.judge.remedies import (
    clean_move,
    fixing_clues,
    is_about_to_lose,
    is_occupied,
    occupying_clues,
    saving_clues,
)
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.rules import Move, Verdict


def seats_left_to_mover(decision: Decision) -> list[Seat]:
    """The teammates whom nobody else can clue before their turn."""
    sight, after = decision.sight, decision.after.sight
    if sight.tokens < 1 or after.view.is_over:
        return []
    seats = sight.seats_after(decision.seat)
    if (turns_left := after.view.turns_left) is not None:
        seats = seats[:turns_left]
    return seats[: 1 if after.tokens >= 1 else 2]


def missed_save(decision: Decision) -> Ruling | None:
    after = decision.after
    for seat in seats_left_to_mover(decision):
        chop = after.endangered(seat)
        if chop is None or is_occupied(after, seat) or not _may_discard(decision, seat, chop):
            continue
        is_owed = excuse_for_chop(decision, seat, chop) is None
        if is_owed and (ruling := _unsaved(decision, seat, chop)):
            return ruling
    return None


def _may_discard(decision: Decision, seat: Seat, chop: Order) -> bool:
    """Whether the mover had to reckon with this teammate's discarding their chop."""
    after, sight = decision.after, decision.after.sight
    if seat == sight.to_move:
        # Of the bans on a discard, a team that names no level can count only on a warning.
        is_known = not decision.case.profile.is_guess or seat in after.warned
        is_banned = is_known and sight.tokens >= 1 and after.rules.discard_ban(after)
        if not sight.may_discard or is_banned or (is_known and after.rules.owes_clue(after)):
            return False
    elif _may_get_a_play(after, seat):
        return False
    if not sight.deck_size or is_held_moved(decision, chop):
        return False
    following = decision.next_move_of(seat)
    if following is None or (following.last.card == chop and not following.last.is_good_play):
        return True
    if following.last.is_good_play or following.last.is_discard:
        return False  # they knew of something else to do, which we missed
    # Teammates count on an urgent clue, and on any clue while nobody wants to discard.
    is_loath = sight.is_endgame or after.is_early_game
    is_bound = following.move.is_clue and (is_loath or is_urgent_clue(following))
    is_lenient = not decision.case.is_exacting or not sight.is_among(chop, sight.critical)
    return not (is_bound or is_lenient)


def _may_get_a_play(mind: Mind, seat: Seat) -> bool:
    """Whether the play that comes in between may well give this seat one of its own."""
    sight = mind.sight
    plays_next = any(sight.is_among(o, sight.playable) for o in mind.plays(sight.to_move)[:1])
    return plays_next and any(order in mind.outlook.plays for order in sight.hands[seat])


def excuse_for_chop(decision: Decision, seat: Seat, chop: Order) -> tuple[Verdict, Excuse] | None:
    """Why the last teammate with a clue token is not to blame for letting this chop go."""
    after, sight = decision.after, decision.sight
    if is_occupied(after, seat) or after.chop(seat) != chop:
        return Verdict.UNCLASSIFIED, Excuse.NOT_EXPECTED
    if is_noted_moved(decision, chop):
        return Verdict.UNCLASSIFIED, Excuse.NOTED
    if decision.case.profile.is_guess and may_be_moved(decision, chop):
        return Verdict.UNCLASSIFIED, Excuse.CHOP_DISPUTED
    if not sight.is_among(chop, sight.critical) and not _has_time(decision, chop):
        return Verdict.LUCK, Excuse.NOT_PROTECTED
    if not decision.move.is_clue:
        is_guided = decision.case.profile.outranks_save(decision.before, decision.card)
        return (Verdict.UNCLASSIFIED, Excuse.GUIDED) if is_guided else None
    rescued = rescued_chop(decision)
    if (
        rescued is not None
        and decision.receiver != seat
        and sight.is_among(rescued, sight.critical)
    ):
        return Verdict.FORCED, Excuse.OTHER_RESCUE
    if decision.appraisal.fixed:
        return Verdict.UNCLASSIFIED, Excuse.URGENT_CLUE
    return None


def _has_time(decision: Decision, chop: Order) -> bool:
    """A card with a twin left is owed a save only by a teammate with nothing more pressing."""
    case = decision.case
    if decision.sight.is_endgame or decision.move.is_clue or not case.profile.switches.strict:
        return False
    if decision.before.endangered(decision.sight.holders[chop]) != chop:
        return False
    if case.is_exacting:
        return decision.card not in decision.before.finessed
    return decision.last.is_discard


def _unsaved(decision: Decision, seat: Seat, chop: Order) -> Ruling | None:
    before, sight = decision.before, decision.sight
    is_last_copy = sight.is_among(chop, sight.critical)
    convention = before.rules.protector(before, chop)
    if convention is None:
        return None  # the mover's own discard has only just made it a last copy
    if before.chop(seat) != chop:
        is_own_doing = decision.move.is_clue and is_last_copy and rescued_chop(decision) is None
        if not is_own_doing or before.endangered(seat) is not None:
            return None
        return decision.blamed(
            Kind.MISSED_SAVE, convention, ExposedChop(chop), clean_move(decision)
        )
    saves = [save for save in saving_clues(decision, seat) if is_last_copy or not save.bad_touches]
    clues = saves or (occupying_clues(decision, seat) if is_last_copy else [])
    if not clues or chop in clues[0].maybe_mine or clues[0].clue == decision.move:
        return None
    was_blind = decision.last.card in before.finessed
    evidence = MissedSave(chop, tuple(clue.clue for clue in clues), not saves, was_blind)
    return decision.blamed(Kind.MISSED_SAVE, convention, evidence, clues[0].clue)


def missed_fix(decision: Decision) -> Ruling | None:
    """A teammate is about to misplay, as the mover can see."""
    before, after = decision.before, decision.after
    if decision.move.is_clue and is_urgent_clue(decision):
        return None
    for seat in seats_left_to_mover(decision):
        for card in after.plays(seat)[:1]:
            if card not in before.outlook.misplays or card not in after.outlook.misplays:
                continue
            following = decision.next_move_of(seat)
            if was_let_be(decision, card) or (following and following.last.card != card):
                continue  # they did not hold the belief that we took them to
            if clues := fixing_clues(decision, card):
                evidence = MissedFix(card, after.inferred[card])
                return decision.blamed(Kind.MISSED_FIX, "fix", evidence, clues[0].clue)
    return None


def due_play(decision: Decision) -> Order | None:
    """The mover's most pressing play, if it really would have played."""
    plays = decision.before.plays(decision.seat)
    is_safe = plays and decision.case.is_among(plays[0], decision.sight.playable)
    return plays[0] if is_safe else None


def asking_clue(decision: Decision, card: Order) -> Decision | None:
    """The move that, as the mover reads it, makes this card of theirs a connection or a focus."""
    message = decision.before.message_asking(card)
    return decision.case.decisions[message.turn] if message else None


def missed_play(decision: Decision) -> Ruling | None:
    """A play that a true clue asked for was due, and the mover did something else."""
    card = due_play(decision)
    if card is None or card == decision.last.card or decision.last.misplayed:
        return None
    clue = asking_clue(decision, card)
    meant = clue.meant if clue else None
    if not clue or not meant or (clue.move.is_clue and not clue.appraisal.is_true):
        return None
    evidence = MissedPlay(card, clue.turn)
    if meant.asks_for(card):
        return _passed_connection(decision, evidence)
    if card == meant.focus and decision.last.is_discard and _is_plain(decision, card, clue):
        return decision.blamed(Kind.MISSED_PLAY, meant.convention, evidence, Move.play(card))
    return None


def _passed_connection(decision: Decision, evidence: MissedPlay) -> Ruling | None:
    before, after, card = decision.before, decision.after, evidence.card
    kind = Kind.MISSED_PLAY if card in decision.sight.touched else Kind.MISSED_FINESSE
    misleads = set(after.outlook.misplays) - set(before.outlook.misplays)
    misleads |= _released_too_soon(decision, card)
    if decision.move.is_clue and is_urgent_clue(decision):
        return decision.excused(kind, Verdict.FORCED, evidence, Excuse.URGENT_CLUE)
    if decision.last.is_discard and (decision.meant or _wins_back_needed_clue(decision)):
        return decision.doubted(kind, evidence, Excuse.WON_A_CLUE)
    if card not in before.asked or not (misleads or decision.last.is_discard):
        return decision.doubted(kind, evidence, None)
    is_shown = not any(was_let_be(decision, order) for order in misleads)
    if not decision.last.is_discard and not is_shown:
        return decision.doubted(kind, evidence, None)
    return decision.blamed(kind, before.asked[card].convention, evidence, Move.play(card))


def _released_too_soon(decision: Decision, card: Order) -> set[Order]:
    """The focus that waited for this card, if its holder now takes it to be playable."""
    message, case = decision.before.message_asking(card), decision.case
    if message is None or message.focus is None or message.receiver in (None, decision.seat):
        return set()
    focus = message.focus
    was, now = (case.holders_mind(turn, focus) for turn in (decision.turn - 1, decision.turn))
    if was is None or now is None or focus in was.plays(was.seat):
        return set()
    is_early = focus in now.plays(now.seat) and decision.sight.is_among(focus, ~now.sight.playable)
    return {focus} if is_early else set()


def _wins_back_needed_clue(decision: Decision) -> bool:
    if decision.sight.tokens >= 1:
        return False
    following = decision.case.decisions.get(decision.turn + 1)
    if following and following.move.is_clue and is_urgent_clue(following):
        return True
    seats = decision.sight.seats_after(decision.seat)
    return any(is_about_to_lose(decision.before, seat) for seat in seats)


def _is_plain(decision: Decision, card: Order, clue: Decision) -> bool:
    """Whether the receiver had no cause to wait, to warn, or to win back a clue."""
    case, sight = decision.case, decision.sight
    if not case.profile.switches.strict or may_be_signal(decision) or sight.tokens < 2:
        return False
    if decision.card != decision.before.chop(decision.seat):
        return False
    if not sight.possible[card] & sight.needed & ~sight.playable:
        return True
    # Under a guess, a long chain of inferences is more likely ours than the team's.
    first_chance = clue.next_move_of(decision.seat) or decision
    was_direct = card in first_chance.before.plays(decision.seat)
    has_waited = decision.turn - clue.turn > case.num_players
    return has_waited and (was_direct or case.is_exacting)


def may_be_signal(decision: Decision) -> bool:
    """Whether a discard in place of a play may have been meant to warn, or to win back a clue."""
    sight = decision.sight
    if decision.meant or sight.tokens < 1 or sight.is_endgame:
        return True
    return is_about_to_lose(decision.before, sight.next_seat(decision.seat))


def is_urgent_clue(decision: Decision) -> bool:
    """Whether a clue kept a teammate from a misplay, or from discarding a protected card."""
    clue = decision.appraisal
    return bool(clue.fixed) or clue.purpose is Purpose.FIX or rescued_chop(decision) is not None


def rescued_chop(decision: Decision) -> Order | None:
    """A protected card that a teammate was going to discard, until this clue."""
    before, after = decision.before, decision.after
    for seat in decision.sight.seats_after(decision.seat):
        chop = before.endangered(seat)
        is_kept = after.chop(seat) != chop or after.is_busy(seat)
        if chop is not None and is_kept and not before.is_busy(seat):
            return chop
    return None
