"""From a strike or a lost card back to the move that caused it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.duty import Duty
from hanabi_logs.conventions.model.interpretation import Via
from hanabi_logs.conventions.reader.appraisal import team_would_know
from hanabi_logs.review.judge.case import Case
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.evidence import (
    BadTouch,
    Evidence,
    Excuse,
    FalseClue,
    LostChop,
    Misclick,
    Misplay,
    MissedFix,
    MissedSave,
    Misunderstanding,
    OddDiscard,
    Sign,
    Unmarked,
)
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.review.judge.verdicts import FAULTS, advised
from hanabi_logs.rules import Verdict, set_of

# The ruling on a loss, and the earlier ruling that it follows from, if any.
Traced = tuple[Ruling, Ruling | None]
_OMISSIONS = (Kind.MISSED_SAVE, Kind.MISSED_FIX)
# With these excuses, the move is listed by the damage that it did, and not as a departure.
_NO_FAULT = (
    *(Excuse.ALLOWED, Excuse.FEW_TURNS, Excuse.NOTHING_TO_LOSE),
    *(Excuse.NEARLY_SURE, Excuse.LOCKED, Excuse.LOOKED_SPARE),
)


class Tracer:
    def __init__(self, case: Case, rulings: Mapping[int, Sequence[Ruling]]) -> None:
        """`rulings` has, by turn, those on every move so far, the main one first."""
        self._case, self._rulings = case, rulings

    def loss(self, decision: Decision) -> Traced | None:
        """None if the move did no damage that is worth a word."""
        case, last = self._case, decision.last
        if last.card is None or last.is_good_play:
            return None
        if last.misplayed:
            return self._strike(decision)
        if last.card not in decision.hand or not case.is_among(last.card, decision.sight.needed):
            return None
        for other in reversed(case.round_before(decision)):
            cause = self._missed_save(other, last.card)
            if cause and cause.verdict is Verdict.MISTAKE:
                return self._after(cause, decision, LostChop(other.turn))
        return self._last_copy(decision) if case.lost_last_copy(decision) else None

    def _main(self, turn: int) -> Ruling | None:
        return next(iter(self._rulings.get(turn, ())), None)

    def _kind(self, decision: Decision) -> Kind:
        if decision.last.misplayed:
            return Kind.STRIKE
        return Kind.LAST_COPY_LOST if self._case.lost_last_copy(decision) else Kind.NEEDED_CARD_LOST

    def _after(self, cause: Ruling, decision: Decision, evidence: Evidence) -> Traced:
        return cause.leading_to(decision.turn, self._kind(decision), evidence), cause

    def _alone(
        self, decision: Decision, verdict: Verdict, evidence: Evidence, excuse: Excuse | None = None
    ) -> Traced:
        return Ruling.of(decision.turn, self._kind(decision), verdict, evidence, excuse), None

    def _own(self, decision: Decision) -> Ruling | None:
        """The ruling on what the move did, and not on a clue that it left ungiven."""
        rulings = (one for one in self._rulings[decision.turn] if one.kind not in _OMISSIONS)
        if decision.last.misplayed:
            rulings = (one for one in rulings if isinstance(one.evidence, Misplay))
        own = next(rulings, None)
        return replace(own, kind=self._kind(decision)) if own and own.excuse in _NO_FAULT else own

    def _strike(self, decision: Decision) -> Traced:
        card, own = decision.card, self._own(decision)
        if card not in decision.hand:
            return self._alone(decision, Verdict.GAMBLE, Misplay(Sign.FROM_THE_DECK))
        if misclick := self._misclick_behind(decision):
            return self._after(misclick, decision, Misclick(misclick.turn))
        if own is None:
            believed, turn = decision.before.inferred[card], decision.clue_behind(card)
            evidence = Misplay(Sign.NONE, believed, turn)
            if cause := self._cause_of_belief(decision, card):
                return self._after(cause, decision, evidence)
            if decision.sight.tokens < 1 and decision.expected.chop is None:
                return self._alone(decision, Verdict.FORCED, evidence, Excuse.NO_CLEAN_MOVE)
            return self._alone(decision, Verdict.UNCLASSIFIED, evidence)
        assert isinstance(own.evidence, Misplay)
        cause = None if own.excuse in _NO_FAULT else self._misled(decision, own.evidence)
        return self._after(cause, decision, own.evidence) if cause else (own, None)

    def _misclick_behind(self, decision: Decision) -> Ruling | None:
        case, card = self._case, decision.card
        if decision.before.message_asking(card):
            return None
        touches = [clue for clue in case.between(1, decision.turn - 1) if card in clue.last.touched]
        suspects = (*touches[-1:], *reversed(case.round_before(decision)))
        return next((self._main(one.turn) for one in suspects if case.is_misclick(one)), None)

    def _misled(self, decision: Decision, play: Misplay) -> Ruling | None:
        """For a play that was not due: the false clue that the player tried to make sense of."""
        case, card, before, sight = self._case, decision.card, decision.before, decision.sight
        told = play.other if play.sign is Sign.OTHER_FOCUS and play.other is not None else card
        message = before.message_on(told)
        if message and case.is_among(told, message.promised):
            return None  # what they had been told was true
        for clue in reversed(case.round_before(decision)):
            cause = self._main(clue.turn) or self._unknown_trick(clue, decision)
            if (
                cause is None
                and clue.meant
                and clue.meant.blind_plays
                and card not in sight.touched
            ):
                return None  # the blind play answered this later, true clue
            if cause is None or cause.kind is not Kind.MISLEADING_CLUE or not play.chance:
                continue
            if (focus := clue.appraisal.focus) is None or focus not in sight.holders:
                continue  # its card has gone, so nothing was left to make sense of
            identity = sight.cards[focus]
            below = 0 if identity is None else set_of(sight.stack_order.below[identity])
            may_connect = card in sight.touched and sight.possible[card] & below & sight.playable
            blind = (*before.finesse_positions(decision.seat)[:3], *before.finessed)
            is_other_focus = play.sign is Sign.OTHER_FOCUS and play.clue_turn == clue.turn
            if (
                card == focus
                or card in blind
                or may_connect
                or (is_other_focus and not cause.excuse)
            ):
                return cause
        is_misled = play.sign is Sign.HAD_TO_WAIT and not case.is_among(card, play.believed)
        return self._cause_of_belief(decision, card) if is_misled else None

    def _unknown_trick(self, clue: Decision, misplay: Decision) -> Ruling | None:
        """A clue that is true only by a rule above any that this team shows it knows."""
        case, focus = self._case, clue.appraisal.focus if clue.move.is_clue else None
        if focus is None or clue.meant is None or team_would_know(case.profile, clue.appraisal):
            return None
        shown = [meant.convention for turn in case.answers if (meant := case.decisions[turn].meant)]
        if case.profile.most_advanced([clue.meant.convention, *shown]) in shown:
            return None
        evidence = FalseClue(focus, None, misplay.card if misplay.card != focus else None)
        ruling = Ruling.of(clue.turn, Kind.MISLEADING_CLUE, Verdict.MISTAKE, evidence)
        return advised(clue, replace(ruling, convention=case.profile.source_of(Duty.TRUE_CLUES)))

    def _missed_save(self, decision: Decision, card: Order) -> Ruling | None:
        for ruling in self._rulings[decision.turn]:
            if isinstance(ruling.evidence, MissedSave) and ruling.evidence.card == card:
                return ruling
        return None

    def _last_copy(self, decision: Decision) -> Traced:
        case, card, own = self._case, decision.card, self._own(decision)
        if card in decision.expected.trash:
            believed, turn = decision.before.inferred[card], decision.clue_behind(card)
            evidence = OddDiscard(decision.expected.discard, believed, turn)
            if cause := self._cause_of_belief(decision, card):
                return self._after(cause, decision, evidence)
            return self._alone(decision, Verdict.LUCK, evidence, Excuse.LOOKED_SPARE)
        is_unmarked = not case.profile.is_agreed and card not in decision.sight.touched
        if is_unmarked and (cause := self._could_have_marked(decision)):
            return self._after(cause, decision, LostChop(cause.turn))
        is_free_choice = is_unmarked and not decision.expected.trash
        if own and not (is_free_choice and isinstance(own.evidence, OddDiscard)):
            return own, None
        return self._unsaved(decision)

    def _unsaved(self, decision: Decision) -> Traced:
        """A last copy went as the usual discard, though no teammate's mistake let it go."""
        case, others = self._case, self._case.round_before(decision)
        twin = next((one for one in others if one.last.identity == decision.last.identity), None)
        cause = self._main(twin.turn) if twin else None
        is_fault = cause and cause.verdict in (Verdict.MISTAKE, Verdict.CONSEQUENCE)
        if cause and is_fault and cause.kind not in (*_OMISSIONS, Kind.MISSED_PLAY):
            return self._after(cause, decision, LostChop(cause.turn, lost_twin=True))
        saver = next((one for one in reversed(others) if one.sight.tokens >= 1), None)
        if twin and (saver is None or twin.turn >= saver.turn):
            return self._alone(decision, Verdict.LUCK, LostChop(twin.turn), Excuse.TWIN_JUST_LOST)
        evidence = LostChop(saver.turn if saver else None)
        missed = self._missed_save(saver, decision.card) if saver else None
        if saver and (main := self._main(saver.turn)):
            is_bad_clue = main.verdict is Verdict.MISTAKE and saver.move.is_clue
            if is_bad_clue and (missed or saver.receiver == decision.seat):
                return self._after(main, decision, evidence)
        if missed and missed.verdict in FAULTS:
            return self._after(missed, decision, evidence)
        is_forced = missed is None or missed.verdict is Verdict.FORCED
        if is_forced and case.profile.is_agreed and (cause := self._could_have_marked(decision)):
            return self._after(cause, decision, LostChop(cause.turn))
        if saver is None:
            return self._alone(decision, Verdict.FORCED, evidence, Excuse.OUT_OF_CLUES)
        if missed is None:
            is_late = not saver.sight.is_among(decision.card, saver.sight.critical)
            excuse = Excuse.NOT_PROTECTED if is_late else Excuse.NOT_EXPECTED
            return self._alone(decision, Verdict.LUCK, evidence, excuse)
        ruling, _ = self._alone(decision, missed.verdict, evidence, missed.excuse)
        return replace(ruling, allowed_by=missed.allowed_by), None

    def _could_have_marked(self, decision: Decision) -> Ruling | None:
        """The last turn on which a teammate saw the last copy, and had a clue to spare for it."""
        case, card = self._case, decision.card
        is_agreed = case.profile.is_agreed
        # With no agreed order of discards, a last copy is in danger for as long as it is unmarked.
        # With one, it is so in the last round, and in the round before if it was the chop.
        earlier = [
            one
            for one in case.between(1, decision.turn - 1)
            if not is_agreed
            or (ago := decision.turn - one.turn) < case.num_players
            or (ago < 2 * case.num_players and one.before.chop(decision.seat) == card)
        ]
        for other in reversed(earlier):
            sight = other.sight
            if sight.tokens < 1 or card not in sight.holders or other.is_urgent_clue:
                continue
            is_excused = is_agreed and self._missed_save(other, card)
            if sight.is_among(card, sight.critical) and not is_excused:
                ruling = Ruling.of(other.turn, Kind.MISSED_SAVE, Verdict.INACCURACY, Unmarked(card))
                if (ruling := advised(other, ruling)).better:
                    return ruling
        return None

    def _cause_of_belief(self, decision: Decision, card: Order) -> Ruling | None:
        """The first mistake that left the mover wrong about a card, or else the likeliest cause."""
        origin = self._origin(decision, card)
        root = origin and (self._main(origin.cause_turn) or origin)
        fixes = [
            ruling
            for rulings in self._rulings.values()
            for ruling in rulings
            if isinstance(ruling.evidence, MissedFix) and ruling.evidence.card == card
        ]
        if root and (root.verdict is Verdict.MISTAKE or root.excuse is Excuse.NOT_AGREED):
            return origin
        return next((fix for one in FAULTS for fix in fixes if fix.verdict is one), origin)

    def _origin(self, decision: Decision, card: Order) -> Ruling | None:
        case, misleading = self._case, self._misled_on(decision.turn, card)
        if misleading is None:
            return None
        duplicating, message = (
            self._duplicating(decision, card),
            decision.before.message_asking(card),
        )
        asking = (
            case.decisions[message.turn] if message and message.turn < misleading.turn else None
        )
        for suspect in filter(None, (asking, duplicating, misleading)):
            for ruling in self._rulings[suspect.turn]:
                if isinstance(ruling.evidence, BadTouch):
                    spares = suspect.appraisal.bad_touches
                    if any(case.cards[spare] == case.cards[card] for spare in spares):
                        return ruling
                elif ruling.kind is Kind.MISLEADING_CLUE or (
                    suspect is misleading and ruling.kind not in _OMISSIONS
                ):
                    return ruling
        hidden = self._hidden_twin(duplicating, card) if duplicating else None
        return hidden or self._behind(misleading, card) or self._misunderstood(misleading, card)

    def _misled_on(self, turn: int, card: Order) -> Decision | None:
        """The move after which a card's holder was wrong about it, up to this turn."""
        case = self._case
        for moment in range(turn - 1, 0, -1):
            mind = case.holders_mind(moment - 1, card)
            if mind is None or case.is_among(card, mind.inferred[card]):
                later = case.holders_mind(moment, card)
                is_wrong = later is not None and not case.is_among(card, later.inferred[card])
                return case.decisions[moment] if is_wrong else None
        return None

    def _duplicating(self, decision: Decision, card: Order) -> Decision | None:
        """The clue that touched this card while it was trash, or made it one of a touched pair."""
        case, own = self._case, decision.first_touch(card)
        if own is None or not case.is_among(card, case.decisions[own].sight.needed):
            return case.decisions[own] if own else None
        twins = (o for o, other in enumerate(case.cards) if other == case.cards[card] and o != card)
        for twin in map(Order, twins):
            if other := decision.first_touch(twin):
                latest = case.decisions[max(own, other)]
                if twin in latest.sight.holders and card in latest.sight.holders:
                    return latest
        return None

    def _hidden_twin(self, clue: Decision, card: Order) -> Ruling | None:
        """The clue duplicated a card of its giver's, which they could not name."""
        cards = self._case.cards
        own = (o for o in clue.hand if o in clue.before.gotten and cards[o] == cards[card])
        twin = next(own, None)
        touched = next((o for o in clue.last.touched if cards[o] == cards[card]), None)
        if twin is None or touched is None:
            return None
        evidence = BadTouch(touched, twin, is_hidden=True)
        return Ruling.of(clue.turn, Kind.BAD_TOUCH, Verdict.LUCK, evidence)

    def _behind(self, move: Decision, card: Order) -> Ruling | None:
        """A sound move misleads where its mover or reader was already wrong about another card."""
        reader = self._case.holders_mind(move.turn, card)
        assert reader is not None
        relied_on = list(move.meant.connections) if move.meant else []
        if reader.heard:
            relied_on += [link for option in reader.heard.believed for link in option.connections]
        for link in relied_on:
            is_assumed = link.via is Via.QUEUED and link.seat in (move.seat, reader.seat)
            is_wrong = link.order != card and not self._case.is_among(link.order, link.identities)
            if is_assumed and is_wrong and (cause := self._origin(move, link.order)):
                return cause
        return None

    def _misunderstood(self, move: Decision, card: Order) -> Ruling | None:
        """A clue that was true from its giver's seat, and read otherwise from the holder's."""
        reader = self._case.holders_mind(move.turn, card)
        assert reader is not None
        if not move.move.is_clue and (message := reader.message_asking(card)):
            move = self._case.decisions[message.turn]
        if not move.move.is_clue or card not in move.sight.holders:
            return None
        verdict = Verdict.LUCK if self._case.profile.is_agreed else Verdict.INACCURACY
        evidence = Misunderstanding(card, reader.sight.turn)
        return Ruling.of(move.turn, Kind.MISLEADING_CLUE, verdict, evidence)
