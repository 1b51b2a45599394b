"""Writes hanab.live's JSON, generations 3 and 4."""

import msgspec
from msgspec.structs import replace

from hanabi_logs.formats.site_notes import written_note
from hanabi_logs.formats.site_schema import (
    CHARACTERS_WARNING,
    END_WORDS,
    NOBODY,
    SHARED_OPTIONS,
    STOPPED,
    STOPPED_BY_VOTE,
    UNSEEN,
    Action,
    Card,
    Log,
    Options,
    SiteClue,
    TimeControl,
)
from hanabi_logs.formats.transcript import touches_of_unknown_hands
from hanabi_logs.rules import NO_VARIANT, End, Game, Move, MoveKind, Stop, has_old_rules


def write_json(game: Game, generation: int = 3) -> bytes:
    """The game as one line of JSON, with no line end. Reading it back gives the same game."""
    return msgspec.json.encode(log_of(game, generation))


def log_of(game: Game, generation: int = 3) -> Log:
    if generation not in (3, 4):
        raise ValueError(f"generations 3 and 4 can be written, not {generation}")
    number = _number(game.source_id)
    options = options_of(game, generation)
    log = Log(
        deck=_deck(game),
        actions=_actions(game, generation),
        options=options if options != Options() else None,
        notes=[[written_note(note) for note in notes] for notes in game.notes] or None,
        seed=game.seed,
        source_id=None if number else game.source_id,
        downloaded_from=game.server and f"{game.server}/export/{game.source_id}",
        datetime_started=game.played_at,
        suit_names=game.suit_names,
    )
    if generation == 3:
        log.id, log.players = number, game.players
    else:
        log.game_id, log.player_names = number, game.players
    return log


def _number(source_id: str | None) -> int | None:
    """The id as the site has it, if it reads back as the same text."""
    text = source_id or ""
    is_number = text.isascii() and text.isdigit() and len(text) < 16 and not text.startswith("0")
    return int(text) if is_number else None


def options_of(game: Game, generation: int = 3) -> Options:
    rules = game.rules
    variant = None if game.variant.name == NO_VARIANT else game.variant.name
    options = Options(
        variant=variant,
        # The site has used both keys in generation 4.
        variant_name=variant if generation == 4 else None,
        one_extra_card=rules.extra_cards == 1,
        one_less_card=rules.extra_cards == -1,
        extra_cards=rules.extra_cards if abs(rules.extra_cards) > 1 else 0,
        detrimental_characters=CHARACTERS_WARNING in game.warnings,
        old_rules=rules.old_rules or (False if has_old_rules(rules.variant) else None),
        **{name: getattr(rules, name) for name in SHARED_OPTIONS},
    )
    if not game.clock:
        return options
    if generation == 4:
        return replace(options, time_control=TimeControl(*game.clock))
    base, per_turn = game.clock
    return replace(options, timed=True, time_base=base, time_per_turn=per_turn)


def _deck(game: Game) -> list[Card]:
    """It stops at the last card that somebody saw."""
    cards, faces = list(game.cards), game.variant.faces
    while cards and cards[-1] is None:
        cards.pop()
    return [Card(UNSEEN, UNSEEN) if card is None else Card(*faces[card]) for card in cards]


def _actions(game: Game, generation: int) -> list[Action]:
    actions = list(map(_numbered if generation == 3 else _worded, game.moves))
    for action, said in zip(actions, game.reasoning, strict=False):
        action.reasoning = said or None
    if game.unknown:
        for turn, touched in touches_of_unknown_hands(game).items():
            actions[turn - 1].touched = list(touched)
    if game.stop:
        actions.append((_numbered_stop if generation == 3 else _worded_stop)(game.stop))
    return actions


def _numbered(move: Move) -> Action:
    return Action(move.kind.value, move.target, move.value)


def _worded(move: Move) -> Action:
    if not move.is_clue:
        return Action(move.kind.name.lower(), order=move.target)
    by_color = move.kind == MoveKind.COLOR_CLUE
    clue = SiteClue("color", color=move.value) if by_color else SiteClue("rank", rank=move.value)
    return Action("clue", receiver_index=move.target, clue=clue)


def _numbered_stop(stop: Stop) -> Action:
    kind = STOPPED_BY_VOTE if stop.end is End.VOTE else STOPPED
    return Action(kind, NOBODY if stop.seat is None else stop.seat, stop.end.value)


def _worded_stop(stop: Stop) -> Action:
    return Action("gameOver", end_condition=END_WORDS[stop.end], player_index=stop.seat)
