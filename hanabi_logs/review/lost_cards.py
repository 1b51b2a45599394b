"""Strikes, and discards of a card that was still wanted, judged from the mover's seat."""

from hanabi_logs.conventions.judgement import Ruling
from hanabi_logs.review.choice import Choice
from hanabi_logs.rules import Move, MoveKind, Verdict
from hanabi_logs.wording import chance_text

# From this chance of harm, a move with a safe alternative is a risk taken, and not bad luck.
_KNOWING_RISK = 0.5
# A play this likely to work is normal play.
_NEAR_CERTAIN = 0.9


def rule_on_strike(choice: Choice) -> Ruling | None:
    if not choice.event.misplayed:
        return None
    what = f"{choice.mover} misplayed the {'last ' * choice.lost_last_copy}{choice.card}."
    chance = choice.odds.p_playable
    if chance == 0:
        return _hopeless_play(choice, f"{what} Clues and counting showed that it could not play.")
    text = f"{what} By clues and counting alone, its chance of playing was {chance_text(chance)}."
    if not choice.safe_moves:
        return choice.ruling("strike", Verdict.FORCED, f"{text} No move was safe.")
    if choice.is_last_chance and not choice.costly:
        return choice.ruling("strike", Verdict.GAMBLE, f"{text} It was their last turn.")
    verdict = Verdict.LUCK if chance >= _NEAR_CERTAIN else Verdict.GAMBLE
    return choice.ruling("strike", verdict, text, weigh=choice.costly)


def _hopeless_play(choice: Choice, text: str) -> Ruling:
    kind = "played_known_unplayable"
    discard = Move.discard(choice.event.move.target)
    better = next(iter(choice.safe_moves), discard if discard in choice.legal else None)
    if better is None:
        return choice.ruling(kind, Verdict.FORCED, f"{text} No move was safe.")
    if not choice.costly and choice.is_last_chance:
        return choice.ruling(kind, Verdict.UNCLASSIFIED, f"{text} It was their last turn.")
    if not choice.costly and choice.odds.p_critical == 0 and not choice.discard_risks:
        return choice.ruling(kind, Verdict.UNCLASSIFIED, f"{text} No discard was allowed.")
    return choice.mistake(kind, text, better)


def rule_on_lost_card(choice: Choice) -> Ruling | None:
    move, view = choice.event.move, choice.view
    if move.kind != MoveKind.DISCARD:
        return None
    if Move.play(move.target) in choice.sure_plays:
        return _playable_thrown_away(choice)
    if choice.lost_last_copy:
        return _last_copy(choice)
    return _twin_too_late(choice) if view.needed >> choice.identity & 1 else None


def _playable_thrown_away(choice: Choice) -> Ruling:
    kind = "discarded_known_playable"
    text = (
        f"{choice.mover} discarded the {'last ' * choice.lost_last_copy}{choice.card}, "
        "though clues and counting showed that it would play."
    )
    could_be = choice.view.holder_sets(choice.event.seat)[choice.event.move.target]
    if twin_holder := _teammate_holding(choice, could_be):
        return choice.ruling(
            kind, Verdict.UNCLASSIFIED, f"{text} It may have been a signal to {twin_holder}."
        )
    if choice.costly and choice.weighing and choice.weighing.gain > 0:
        return choice.mistake(kind, text, Move.play(choice.event.move.target))
    return choice.ruling(kind, Verdict.UNCLASSIFIED, text)


def _last_copy(choice: Choice) -> Ruling:
    kind, risk = "last_copy_lost", choice.odds.p_critical
    text = f"{choice.mover} discarded the last {choice.card}."
    if risk == 1:
        text += " Clues and counting showed that it was a last copy."
        if choice.weighing and choice.weighing.is_clear:
            return choice.mistake("discarded_known_critical", text, choice.weighing.alternative)
    else:
        text += f" From their seat, the chance that it was a last copy was {chance_text(risk)}."
    if not choice.safe_moves:
        return choice.ruling(kind, Verdict.FORCED, f"{text} No move was safe.")
    if risk == 1:
        return choice.ruling(
            kind, Verdict.UNCLASSIFIED, f"{text} No other move did clearly better."
        )
    weighing = choice.weighing if choice.costly else None
    had_better_card = weighing and weighing.is_clear and not weighing.alternative.is_clue
    if risk >= _KNOWING_RISK or had_better_card:
        return choice.ruling(kind, Verdict.GAMBLE, text, weigh=choice.costly)
    text += " Whether a teammate should have saved it depends on the team's conventions."
    return choice.ruling(kind, Verdict.LUCK, text)


def _twin_too_late(choice: Choice) -> Ruling | None:
    """A needed card whose other copies are all still in the deck."""
    before = choice.before
    first_undrawn = len(before.cards) - before.deck_size
    held = [order for hand in choice.after.hands for order in hand if order < first_undrawn]
    undrawn = before.cards[first_undrawn:]
    if before.pace <= 0 or choice.identity not in undrawn:
        return None
    if any(before.cards[order] == choice.identity for order in held):
        return None
    from_bottom = len(undrawn) - undrawn.index(choice.identity)
    where = "the last card" if from_bottom == 1 else f"{from_bottom} cards from the bottom"
    text = (
        f"{choice.mover} discarded a {choice.card} while another was left, but that one was "
        f"{where} of the deck, which nobody could see."
    )
    return choice.ruling("twin_buried", Verdict.LUCK, text)


def _teammate_holding(choice: Choice, identities: int) -> str | None:
    view = choice.view
    for name, hand in zip(view.players, view.hands, strict=True):
        if any(
            (card := view.cards[order]) is not None and identities >> card & 1 for order in hand
        ):
            return name
    return None
