"""Reads hanab.live's JSON, generations 1 to 4."""

import re
from functools import lru_cache, partial
from itertools import takewhile

from hanabi_logs.engine import Replay
from hanabi_logs.formats.old_rules import under_likely_rules
from hanabi_logs.formats.pieces import by_move, composed, in_utc, quoted
from hanabi_logs.formats.site_actions import read_actions
from hanabi_logs.formats.site_notes import read_note
from hanabi_logs.formats.site_schema import (
    CHARACTERS_WARNING,
    SHARED_OPTIONS,
    UNSEEN,
    Action,
    Card,
    Log,
    Options,
)
from hanabi_logs.formats.transcript import Transcript
from hanabi_logs.formats.variant_ids import variant_of_id
from hanabi_logs.rules import (
    NO_VARIANT,
    STOCK_NAMES,
    Clock,
    Game,
    HanabiLogsError,
    Identity,
    IllegalMoveError,
    MalformedLogError,
    Rules,
    Variant,
    fill_deck,
    has_old_rules,
    parse_variant,
    seeded_deck,
)
from hanabi_logs.rules.moves import MOVE_BYTES
from hanabi_logs.rules.suits import PLAIN_COLORS

_SEED = re.compile(r"(?:legacy-\d-)?p(?P<players>\d)v(?P<variant>\d{1,9})(?P<hands>[sel])")
_EXTRA_CARDS_OF_SEED = {"s": 0, "e": 1, "l": -1}
_EXPORT = re.compile(r"(?P<server>https?://[^\s@?#\\]+)/export/(?P<id>[0-9]+)")
_DEFAULT_OPTIONS = Options()
_OLD_SUIT_COUNTS = {"Three": "3", "Four": "4", "Five": "5", "Six": "6"}
_FIRST_GENERATION_COLORS = ("Blue", "Green", "Yellow", "Red", "Purple")


def read_log(log: Log, source: str, variant: str | None, *, is_old_link: bool = False) -> Game:
    """The game of a decoded log. `variant` stands in for a variant id that is not known."""
    number = log.id or log.game_id or log.game_id_in_capitals  # bots write 0 for no id
    source_id = log.source_id or (str(number) if number else None)
    try:
        if not log.is_game:
            raise MalformedLogError('the JSON has no "actions", so it is not the log of a game')
        options = log.options or _DEFAULT_OPTIONS
        name = _variant_name(log, options, variant)
        rules = _rules(options, name, log.first_player, _extra_cards(log, options))
        read = partial(_game, log, source, source_id)
        if options.old_rules is None and has_old_rules(rules.variant):
            return under_likely_rules(read, rules, log, is_old_link=is_old_link)
        return read(rules)
    except HanabiLogsError as error:
        raise error.at(game=source_id) from None


def _game(log: Log, source: str, source_id: str | None, rules: Rules) -> Game:
    options, actions = log.options or _DEFAULT_OPTIONS, log.actions or []
    variant = rules.parsed_variant
    players = tuple(map(composed, log.players or log.player_names or _players_of_seed(log)))
    is_first = _is_first_generation(log)
    packed_moves, stop = read_actions(actions, first_generation=is_first)
    if stop and stop.seat is not None and stop.seat >= len(players):
        stop = stop._replace(seat=None)
    deck, unknown = _deck(log, variant)
    suit_names = _first_generation_suits(variant) if is_first else log.suit_names
    has_characters = options.detrimental_characters or bool(log.characters)
    game = Game(
        players=players,
        rules=rules,
        deck=deck,
        packed_moves=packed_moves,
        unknown=unknown,
        stop=stop,
        source=source,
        source_id=source_id,
        server=_server(log, source_id),
        seed=str(log.seed) if log.seed else None,
        clock=_clock(options),
        played_at=log.datetime_started and in_utc(log.datetime_started),
        notes=_notes(log.notes, len(players), len(deck)) if log.notes else (),
        reasoning=_reasoning(actions, len(packed_moves) // MOVE_BYTES),
        suit_names=suit_names[: len(variant.suits)],
        warnings=(CHARACTERS_WARNING,) if has_characters else (),
    )
    if unknown and _draws_unknown_card(game):
        game = _fitted_to_clues(game, actions)
    if has_characters:
        _check_despite_characters(game)
    return game


def _variant_name(log: Log, options: Options, fallback: str | None) -> str:
    if name := options.variant or options.variant_name or log.variant:
        return name
    if options.variant_id is not None:
        return variant_of_id(options.variant_id, fallback)
    if not log.deck and (seed := _SEED.match(str(log.seed))):
        return variant_of_id(int(seed["variant"]), fallback)
    return NO_VARIANT


@lru_cache(maxsize=1024)
def _rules(options: Options, variant: str, first_player: int | None, extra_cards: int) -> Rules:
    variant = " ".join(variant.split())
    for word, digit in _OLD_SUIT_COUNTS.items():
        variant = variant.replace(f"{word} Suits", f"{digit} Suits")
    shared = {name: getattr(options, name) for name in SHARED_OPTIONS}
    shared["starting_player"] = options.starting_player or first_player or 0
    shared["old_rules"] = bool(options.old_rules)
    return Rules(variant=parse_variant(variant).name, extra_cards=extra_cards, **shared)


def _extra_cards(log: Log, options: Options) -> int:
    if options.extra_cards or options.one_extra_card or options.one_less_card:
        return options.extra_cards or options.one_extra_card - options.one_less_card
    if not log.deck and (seed := _SEED.match(str(log.seed))):
        return _EXTRA_CARDS_OF_SEED[seed["hands"]]
    return 0


def _clock(options: Options) -> Clock | None:
    if control := options.time_control:
        return Clock(control.base_seconds, control.per_turn_seconds)
    if not options.timed:
        return None
    return Clock(
        options.time_base_seconds or options.time_base or 0,
        options.time_per_turn_seconds or options.time_per_turn or 0,
    )


def _server(log: Log, source_id: str | None) -> str | None:
    """Other servers and programs number games too, so an id alone names no game on the site."""
    export = _EXPORT.fullmatch(log.downloaded_from) if log.downloaded_from else None
    return export["server"] if export and export["id"] == source_id else None


def _players_of_seed(log: Log) -> tuple[str, ...]:
    seed = _SEED.match(str(log.seed))
    if not seed:
        raise MalformedLogError('the log names no "players", and has no seed that counts them')
    if int(seed["players"]) > len(STOCK_NAMES):
        raise MalformedLogError(f"the seed {quoted(log.seed)} is for too many players")
    return STOCK_NAMES[: int(seed["players"])]


def _is_first_generation(log: Log) -> bool:
    """Generations 1 and 2 give the same numbers to different moves, and share their cards' keys."""
    actions = log.actions or ()
    for action in actions:
        if action.value is not None or action.order is not None:
            return False
    clues = [action.clue for action in actions]
    if any(clue is None or (clue and isinstance(clue.type, int)) for clue in clues):
        return True
    # With no clue to tell by: only the first generation names its first player at the top.
    return log.first_player is not None and any(card.suit is not None for card in log.deck or ())


def _first_generation_suits(variant: Variant) -> tuple[str, ...]:
    plain = list(takewhile(lambda suit: suit.name in PLAIN_COLORS, variant.suits))
    others = variant.suits[len(plain) :]
    if any(color in PLAIN_COLORS for suit in others for color in suit.colors):
        return ()
    return _FIRST_GENERATION_COLORS[: len(plain)]


def _deck(log: Log, variant: Variant) -> tuple[bytes, frozenset[int]]:
    """The listed cards win over the seed, which only supplies those that are missing."""
    listed = log.deck or []
    if len(listed) == len(variant.deck):
        identities = _identities(variant.name)
        try:
            return bytes([identities[c.suit_index][c.rank] for c in listed]), frozenset()
        except KeyError:
            pass
    cards = [_identity(card, order, variant) for order, card in enumerate(listed)]
    if log.seed and len(cards) < len(variant.deck):
        seeded = seeded_deck(variant, str(log.seed))
        if list(seeded[: len(cards)]) == cards:
            return seeded, frozenset()
    if log.deck is None:
        raise MalformedLogError('the log has neither a "deck" nor a "seed"')
    return fill_deck(variant, cards)


@lru_cache(maxsize=256)
def _identities(variant_name: str) -> dict[int | None, dict[int | None, Identity]]:
    """[suit][rank]"""
    table: dict[int | None, dict[int | None, Identity]] = {}
    for identity, (suit, rank) in parse_variant(variant_name).faces.items():
        table.setdefault(suit, {})[rank] = identity
    return table


def _identity(card: Card, order: int, variant: Variant) -> Identity | None:
    suit = card.suit if card.suit_index is None else card.suit_index
    if suit == card.rank == UNSEEN:
        return None
    if card.rank is None:
        raise MalformedLogError(f'card {order} of the deck needs a "suitIndex" and a "rank"')
    suit = suit or 0  # one version of the site left out a suit of 0
    try:
        return _identities(variant.name)[suit][card.rank]
    except KeyError:
        raise MalformedLogError(
            f"card {order} of the deck has suit {suit} and rank {card.rank}, "
            f"which {variant.name} does not have"
        ) from None


def _draws_unknown_card(game: Game) -> bool:
    dealt = len(game.players) * game.rules.hand_size(len(game.players))
    return min(game.unknown) < dealt + sum(not move.is_clue for move in game.moves)


def _fitted_to_clues(game: Game, actions: list[Action]) -> Game:
    """The same game, with fillers that agree with what its clues touched."""
    transcript = Transcript(game)
    for move, action in zip(game.moves, actions, strict=False):
        if move.is_clue:
            transcript.give_clue(move, action.touched)
        else:
            transcript.move_card(move.kind, move.target)
    return transcript.finish()


def _notes(
    notes: list[list[str | None] | None], seats: int, cards: int
) -> tuple[tuple[str, ...], ...]:
    """Notes past the deck are on the stacks' bases, not on cards."""
    by_seat = tuple(
        tuple([read_note(note) if note else "" for note in (written or [])[:cards]])
        for written in notes[:seats]
    )
    return by_seat if any(map(any, by_seat)) else ()


def _reasoning(actions: list[Action], turns: int) -> tuple[str, ...]:
    said = [action.reasoning for action in actions]
    return by_move(said[:turns]) if any(said) else ()


def _check_despite_characters(game: Game) -> None:
    try:
        Replay(game)
    except IllegalMoveError as error:
        reason = f"{error.reason}. It had detrimental characters, which can change the rules"
        raise IllegalMoveError(reason, turn=error.turn) from None
