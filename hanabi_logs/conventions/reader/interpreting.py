"""Listing and ranking what a move may mean."""

from collections.abc import Iterable, Iterator
from functools import partial

from hanabi_logs.conventions.model.action import PlayOrDiscard, SeenMove
from hanabi_logs.conventions.model.cards import Seat
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import (
    Interpretation,
    Message,
    Precedence,
    Purpose,
    Via,
    believed_among,
)
from hanabi_logs.conventions.model.mind import Mind, Reactions
from hanabi_logs.conventions.model.profile import Profile
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.conventions.reader.correcting import corrected

_PURPOSES = list(Purpose)
# A player who would have to make more blind plays than this looks for any other meaning first.
_MOST_BLIND_PLAYS = 2


def message_of(
    profile: Profile, before: Mind, plain: Mind, now: Sight, evidence: Reactions
) -> Message | None:
    """The meanings of the last move, for one seat; None for an ordinary play or discard."""
    last, turn, seat = plain.sight.last, plain.sight.turn, plain.seat
    assert last is not None
    if last.card is not None:
        if last.card not in before.inferred:
            return None  # it was played from the deck
        own = _read_card_move(profile, PlayOrDiscard(profile, before, plain, seat, now, evidence))
        return Message.of(turn, last.seat, None, None, own, ()) if own else None
    receiver = Seat(last.move.target)
    if not last.touched:
        return None
    clue = Clue(profile, before, plain, receiver, now, evidence)
    receivers = own = read_clue(profile, clue)
    if seat != receiver:
        believed = believed_among(receivers)
        own = read_clue(profile, Clue(profile, before, plain, seat, now, evidence, believed))
        if profile.is_guess and seat != clue.giver and not believed_among(own):
            own = _believed_if_asked(seat, own) or own
        receivers = _with_own_hand(receivers, own, clue, seat)
    return Message.of(turn, last.seat, receiver, clue.focus, own, receivers)


def read_clue(profile: Profile, clue: Clue) -> tuple[Interpretation, ...]:
    """A clue's interpretations for its viewer, the simplest first."""
    options = list(_saves(profile, clue))
    for piece in profile.having["read_clue"]:
        for option in piece.read_clue(clue):
            options.append(_demoted_if_rare(profile, piece, option))
    for piece in profile.having["amend"] if options else ():
        if not (profile.is_guess and piece.is_rare):
            options = [piece.amend(clue, option) for option in options]
    return _ranked(options, clue)


def _read_card_move(profile: Profile, move: PlayOrDiscard) -> tuple[Interpretation, ...]:
    is_discard = move.last.is_discard
    options = [
        _demoted_if_rare(profile, piece, option)
        for piece in profile.having["read_discard" if is_discard else "read_play"]
        for option in (piece.read_discard if is_discard else piece.read_play)(move)
    ]
    return _ranked(options, move)


def _saves(profile: Profile, clue: Clue) -> Iterator[Interpretation]:
    if clue.focus != clue.chop and not _is_chop_unless_finessed(clue):
        return
    is_early = not clue.switches.early_saves and clue.before.plays(clue.receiver)
    if is_early and clue.plays(clue.focus):
        return
    savable = clue.savable
    for piece in profile.having["saves"]:
        if saved := piece.saves(clue) & savable:
            yield Interpretation(Purpose.SAVE, piece.name, clue.focus, saved)


def _is_chop_unless_finessed(clue: Clue) -> bool:
    """Whether the focus would be the chop, if its holder did not think it finessed."""
    is_guess = clue.is_to_viewer and clue.focus in clue.before.finessed
    return is_guess and clue.chop is not None and clue.focus < clue.chop


def _demoted_if_rare(profile: Profile, piece: Convention, option: Interpretation) -> Interpretation:
    is_doubtful = profile.is_guess and piece.is_rare
    return option._replace(precedence=Precedence.ON_REACTION) if is_doubtful else option


def _ranked(options: list[Interpretation], action: SeenMove) -> tuple[Interpretation, ...]:
    turn = action.sight.turn
    if not options and not action.sight.correction:
        return ()
    if action.sight.correction:
        options = corrected(options, action, partial(_rank, viewer=action.viewer))
    for order in [order for answered, order in action.evidence.answered if answered == turn]:
        shown = (option for option in options if option.asks_for(order) or order in option.moved)
        options = confirmed(shown) or options
    ranks = [_rank(option, action.viewer) for option in options]
    places = sorted(range(len(options)), key=lambda n: (ranks[n], _tie_break(options[n])))
    return tuple(
        Interpretation(*options[place][:-2], ranks[place], number)
        for number, place in enumerate(places)
    )


def confirmed(options: Iterable[Interpretation]) -> list[Interpretation]:
    """These interpretations, changed so that none still waits for a reaction."""
    return [
        option._replace(precedence=Precedence.FALLBACK)
        if option.precedence is Precedence.ON_REACTION
        else option
        for option in options
    ]


def _rank(option: Interpretation, viewer: Seat) -> tuple[int, ...]:
    """A sort key, the simplest first: the viewer's blind plays, then bluffs, then prompts.

    What other players are asked to do does not count, since their next moves will show it.
    """
    blind_plays = prompts = trick = 0
    for link in option.connections:
        if link.seat == viewer:
            blind_plays += link.is_blind
            prompts += link.via is Via.PROMPT
        trick = max(trick, link.via is Via.SIGNAL, 2 * link.is_layer)
    precedence = option.precedence
    if blind_plays > _MOST_BLIND_PLAYS:
        precedence = max(precedence, Precedence.FALLBACK)
    return precedence, blind_plays, trick if blind_plays else 0, prompts


def _tie_break(option: Interpretation) -> tuple[int, ...]:
    """A sort key for equal ranks: a plain finesse before a bluff, then the fewest cards."""
    if not option.connections:
        return False, 0, _PURPOSES.index(option.purpose)
    is_trick = any(link.is_layer or link.via is Via.SIGNAL for link in option.connections)
    return is_trick, len(option.asked), _PURPOSES.index(option.purpose)


def _believed_if_asked(
    seat: Seat, options: tuple[Interpretation, ...]
) -> tuple[Interpretation, ...]:
    """The interpretations that ask this seat to play first, made ready to be believed."""
    asking = confirmed(o for o in options if o.asked and o.asked[0].seat == seat)
    return tuple(option._replace(rank=_rank(option, seat)) for option in asking)


def _with_own_hand(
    receivers: tuple[Interpretation, ...], own: tuple[Interpretation, ...], clue: Clue, seat: Seat
) -> tuple[Interpretation, ...]:
    """The receiver's interpretations, plus those that need a card in this seat's hand.

    The receiver sees that hand, though this seat does not.
    """
    if not own or seat == clue.giver or all(link.seat != seat for link in own[0].connections):
        return receivers
    seen = [
        option._replace(rank=_rank(option, clue.receiver))
        for option in own
        if any(link.seat == seat for link in option.connections)
    ]
    return tuple(sorted([*receivers, *seen], key=lambda option: option.rank))
