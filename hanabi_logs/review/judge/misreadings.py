"""The one check that uses what came later: does the rest of the game show that we misread the team?

Later moves, the cards as they turned out and the players' notes can show that the team believed
something other than we thought. That no harm happened to come shows nothing.
"""

from collections.abc import Mapping

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.duty import Strictness
from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.evaluation import Candidates
from hanabi_logs.review.judge.case import Case
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.evidence import (
    BadTouch,
    DoubleDiscard,
    Evidence,
    Excuse,
    FalseClue,
    Misplay,
    MissedFix,
    MissedPlay,
    MissedSave,
    OddDiscard,
    Sign,
)
from hanabi_logs.review.judge.excuses import NEAR_CERTAIN
from hanabi_logs.review.judge.noted import is_noted_otherwise
from hanabi_logs.review.judge.rulings import Ruling
from hanabi_logs.rules import MoveKind


def misreading(case: Case, decision: Decision, evidence: Evidence) -> Excuse | None:
    """What shows that this departure is our own error; None if nothing does."""
    if is_noted_otherwise(case, decision, evidence):
        return Excuse.NOTED
    match evidence:
        case FalseClue():
            return _of_false_clue(case, decision, evidence)
        case BadTouch(card=card, twin=twin):
            if twin is not None and case.cards[twin] != case.cards[card]:
                return Excuse.KNEW_BETTER  # the giver's own card was not what we had them believe
            if got_unexplained_play(case, decision):
                return Excuse.OTHER_CONVENTION
        case Misplay():
            return _of_play(case, decision, evidence)
        case MissedPlay():
            return _of_missed_play(case, decision, evidence)
    if _knew_better(case, decision, evidence):
        return Excuse.KNEW_BETTER
    return Excuse.OTHER_CONVENTION if _shows_other_rule(case, decision, evidence) else None


def _of_false_clue(case: Case, clue: Decision, evidence: FalseClue) -> Excuse | None:
    wrong, round_after = evidence.wrong, case.round_after(clue)
    if wrong and not any(_is_misread(case, clue, order) for order in wrong):
        # The teammates, who see the giver's hand, had no such trouble.
        return Excuse.KNEW_BETTER if clue.meant else Excuse.OTHER_CONVENTION
    is_let_be = all(_was_let_be(case, clue, order) for order in clue.appraisal.misplays or wrong)
    is_calm = is_let_be and not any(later.last.misplayed for later in round_after)
    if (is_calm or got_unexplained_play(case, clue)) and not _was_believed(case, clue, evidence):
        return Excuse.OTHER_CONVENTION
    rival = _rival_focus(clue)
    if rival is not None and _could_be_asked_for(clue, rival):
        return _focus_dispute(case, clue, rival)
    return None


def _could_be_asked_for(clue: Decision, card: Order) -> bool:
    """Whether a card would be playable in time, with at most one blind play by a third player."""
    mind, sight = clue.before, clue.sight
    playable = mind.outlook.playable
    others = (seat for seat in sight.seats_after(clue.seat) if seat != clue.receiver)
    for order in (order for seat in others for order in mind.finesse_positions(seat)[:1]):
        if (blind := sight.cards[order]) is not None and sight.is_among(
            order, mind.outlook.playable
        ):
            playable |= sight.stack_order.next_up[blind]
    return sight.is_among(card, playable)


def _was_believed(case: Case, clue: Decision, evidence: FalseClue) -> bool:
    """Whether the focus was in the end misplayed as the card that we took the clue to promise."""
    for later in case.between(clue.turn + 1):
        if evidence.focus in (later.last.card, *later.last.touched):
            is_as_promised = later.sight.playable & (evidence.promised or 0)
            return later.last.misplayed and bool(is_as_promised)
    return False


def _of_play(case: Case, play: Decision, evidence: Misplay) -> Excuse | None:
    if play.last.is_good_play:
        # A card that may just have been saved as a last copy is not made safe by having played.
        is_hasty = evidence.sign is Sign.COULD_BE_SAVE and evidence.clue_turn in play.recent_clues
        at_risk = evidence.believed & play.sight.critical & ~play.sight.playable
        is_bound = case.profile.strictness is Strictness.NAMED and not play.sight.is_endgame
        return None if is_hasty and at_risk and is_bound else Excuse.KNEW_BETTER
    if evidence.sign is Sign.OTHER_FOCUS and evidence.clue_turn:
        clue = case.decisions[evidence.clue_turn]
        # Otherwise either rule of focus finds the same fault: a false clue, or a play too early.
        is_open = clue.appraisal.is_true and not _could_be_asked_for(clue, play.card)
        return _focus_dispute(case, clue, play.card) if is_open else None
    is_answered = evidence.sign is Sign.HOPELESS and got_unexplained_play(case, play)
    return Excuse.OTHER_CONVENTION if is_answered else None


def _of_missed_play(case: Case, decision: Decision, evidence: MissedPlay) -> Excuse | None:
    if not case.is_among(evidence.card, decision.sight.playable):
        return Excuse.KNEW_BETTER
    if evidence.clue_turn and not _asked_for(case.decisions[evidence.clue_turn], evidence.card):
        return Excuse.OTHER_CONVENTION
    is_let_be = any(_was_let_be(case, decision, order) for order in evidence.misled)
    return Excuse.OTHER_CONVENTION if is_let_be and not decision.last.is_discard else None


def _asked_for(move: Decision, card: Order) -> bool:
    """Whether a move was true from its own mover's seat, and was about this card."""
    meant, is_true = move.meant, not move.move.is_clue or move.appraisal.is_true
    return meant is not None and is_true and (card == meant.focus or meant.asks_for(card))


def _shows_other_rule(case: Case, decision: Decision, evidence: Evidence) -> bool:
    """Whether the team shows that it goes by a rule which we did not apply."""
    is_guess = case.profile.strictness is not Strictness.NAMED
    match evidence:
        case MissedSave(card=card) if is_guess or decision.after.is_early_game:
            # Teams count on a player to give a useful clue first: all of them before the first
            # discard, and many throughout.
            theirs = case.next_move(decision, decision.sight.holders[card])
            return bool(
                theirs
                and theirs.move.is_clue
                and (theirs.meant or (is_guess and theirs.appraisal.kept))
            )
        case _ if not is_guess:
            return False
        case BadTouch(card=card):
            # Its holder threw it away unprompted, so they did not take it for a useful card.
            later = case.between(decision.turn + 1)
            first = next((one for one in later if card in (one.last.card, *one.last.touched)), None)
            return bool(first and first.last.is_discard and card not in first.expected.trash)
        case OddDiscard() if turn := decision.first_touch(decision.card):
            return case.decisions[turn].meant is None  # so it may have promised nothing
    return False


def _knew_better(case: Case, decision: Decision, evidence: Evidence) -> bool:
    match evidence:
        case OddDiscard(expected=usual):
            card, sight = decision.card, decision.sight
            twins = (o for o in decision.before.gotten if case.cards[o] == case.cards[card])
            is_spare = not case.is_among(card, sight.needed) or any(o != card for o in twins)
            # Discarding around a last copy suggests a chop move that we missed.
            is_kept = usual is not None and case.is_among(usual, sight.critical)
            return is_spare or (is_kept and card not in sight.touched)
        case MissedSave(card=card):
            theirs = case.next_move(decision, decision.sight.holders[card])
            if theirs and theirs.last.is_good_play:
                return True
            discarded = theirs.card if theirs and theirs.last.is_discard else card
            return discarded != card or _is_held_moved(case, decision, card)
        case MissedFix(card=card):
            theirs = case.next_move(decision, decision.sight.holders[card])
            return bool(theirs and not (theirs.last.card == card and theirs.last.misplayed))
        case DoubleDiscard(was_warning=was_warning):
            return was_warning and not case.decisions[decision.turn - 1].meant
    return False


def _is_misread(case: Case, clue: Decision, card: Order) -> bool:
    """Whether a card's holder is wrong about it at some point in the round after the clue."""
    turns = (clue.turn, *(later.turn for later in case.round_after(clue)))
    minds = (case.holders_mind(turn, card) for turn in turns)
    return any(mind and not case.is_among(card, mind.inferred[card]) for mind in minds)


def got_unexplained_play(case: Case, decision: Decision) -> bool:
    """Whether a blind play that we cannot explain worked within the round, before any strike."""
    foreseen = (*decision.before.finessed, *(decision.meant.blind_plays if decision.meant else ()))
    for later in case.round_after(decision):
        if later.last.misplayed:
            break
        if later.last.is_good_play and later.card not in (*later.sight.touched, *foreseen):
            return True
    return False


def _was_let_be(case: Case, decision: Decision, card: Order) -> bool:
    """Whether a card's holder showed that they did not hold the false belief that we gave them.

    A team whose conventions we guessed also shows it by going on with no strike and no fix.
    """
    is_guess = case.profile.strictness is not Strictness.NAMED
    for later in case.between(decision.turn + 1):
        if later.last.card == card:
            return later.last.is_discard or (is_guess and later.last.is_good_play)
        if card in later.last.touched:
            return is_guess and card not in later.appraisal.fixed
        is_forgotten = card in later.hand and card not in later.before.gotten
        is_old = later.turn > decision.turn + case.num_players
        if card in later.expected.plays[:1] or (is_forgotten and is_old):
            return True
    return False


def _is_held_moved(case: Case, decision: Decision, card: Order) -> bool:
    """Whether a chop's holder showed that they had moved it, by their next unknown discard."""
    for later in case.between(decision.turn + 1):
        if card in later.last.touched or later.last.card == card:
            return False
        if card in later.hand and later.last.is_discard and later.card not in later.before.gotten:
            return later.card > card
    return False


def _focus_dispute(case: Case, clue: Decision, other: Order) -> Excuse | None:
    """Why `other` may have been the focus for this team; None if it cannot have been.

    Where giver and receiver went by different cards, only the team's other clues can show which
    of the two kept to its rule.
    """
    if case.profile.strictness is Strictness.NAMED or other == clue.appraisal.focus:
        return None
    hand, sight = clue.sight.hands[clue.receiver], clue.sight
    oldest = next((order for order in hand if order not in sight.touched), None)
    if other == oldest and other in clue.before.moved:
        # Its holder accepted the chop move if they have discarded another card since.
        earlier = case.between(1, clue.turn - 1)
        moves = (one for one in earlier if other in one.hand and other in one.before.moved)
        return None if any(one.last.is_discard for one in moves) else Excuse.CHOP_DISPUTED
    is_open = other == _rival_focus(clue) and not _is_focus_rule_shown(case, clue)
    return Excuse.FOCUS_DISPUTED if is_open else None


def _rival_focus(clue: Decision) -> Order | None:
    """Where a clue touches the chop and a newer card: the one of the two that is not its focus."""
    chop = clue.before.chop(clue.receiver)
    new = [order for order in clue.last.touched if order not in clue.before.gotten]
    if chop not in new or chop == new[-1]:
        return None
    return new[-1] if clue.appraisal.focus == chop else chop


def _is_focus_rule_shown(case: Case, clue: Decision) -> bool:
    """Whether another clue worked, and could work only by the same rule of focus."""

    def is_about_chop(one: Decision) -> bool:
        return one.appraisal.focus == one.before.chop(one.receiver)

    def is_play(one: Decision) -> bool:
        return one.appraisal.purpose is Purpose.PLAY

    def is_color_save(one: Decision) -> bool:
        """Every family saves the chop by number, so that shows no rule."""
        return one.appraisal.purpose is Purpose.SAVE and one.move.kind == MoveKind.COLOR_CLUE

    decisions = case.decisions.values()
    played = {decision.card for decision in decisions if decision.last.is_good_play}
    struck = {decision.card for decision in decisions if decision.last.misplayed}
    return any(
        other is not clue
        and other.move.is_clue
        and (rival := _rival_focus(other)) is not None
        and is_about_chop(other) == is_about_chop(clue)
        and other.appraisal.is_true
        and (other.appraisal.focus in played if is_play(other) else is_color_save(other))
        and rival not in struck
        and not other.sight.is_among(rival, other.sight.playable)
        for other in decisions
    )


def is_misread_position(
    case: Case, decision: Decision, candidates: Candidates, rulings: Mapping[int, Ruling]
) -> bool:
    """Whether the players went on to show that we misread a belief that bears on the move.

    A belief about a teammate's hand does so if the best move is a clue to them.
    """
    before, best = decision.before, candidates.best.move
    doomed = (o for o in before.outlook.misplays if decision.sight.holders[o] == best.target)
    if best.is_clue and any(_was_let_be(case, decision, card) for card in doomed):
        return True
    if not case.profile.is_agreed:
        return False  # a habit is kept only most of the time, so one move does not refute it
    if _doubted_own_play(case, decision) or _beat_the_odds(decision, candidates):
        return True
    if not best.is_clue:
        return False
    seat = Seat(best.target)
    theirs = case.next_move(decision, seat)
    if theirs is None or (theirs.turn in rulings and not theirs.last.is_good_play):
        return False
    chop = before.endangered(seat)
    if chop is not None and _is_held_moved(case, decision, chop):
        return True
    foreseen = (*decision.after.outlook.plays, *theirs.before.plays(seat))
    return theirs.last.is_good_play and theirs.card not in foreseen


def _beat_the_odds(decision: Decision, candidates: Candidates) -> bool:
    """Whether the mover played a due card with success, though we gave it a poor chance."""
    is_due = decision.last.is_good_play and decision.card in decision.before.plays(decision.seat)
    return is_due and candidates.chance_of_playing(decision.card) < NEAR_CERTAIN


def _doubted_own_play(case: Case, decision: Decision) -> bool:
    """Whether the mover passed over a card that we take to be due, as if they knew better."""
    before = decision.before
    for card in before.plays(decision.seat)[:1]:
        if card != decision.last.card:
            would_fail = case.is_among(card, ~decision.sight.playable)
            return would_fail or (card in before.finessed and not decision.move.is_clue)
    return False
