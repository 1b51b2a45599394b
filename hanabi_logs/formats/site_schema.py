"""The shape of hanab.live's JSON, all four generations in one, with this project's extra keys."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType, field

from hanabi_logs.formats.pieces import MAX_SUIT_NAME


class Card(Struct, rename="camel", omit_defaults=True, gc=False):
    """A card that nobody saw has the suit and rank -1."""

    suit_index: int | None = None
    rank: int | None = None
    suit: int | None = None  # generations 1 and 2


class SiteClue(Struct, omit_defaults=True, gc=False):
    type: int | str | None = None
    value: int | None = None
    color: int | None = None
    rank: int | None = None


class Action(Struct, rename="camel", omit_defaults=True, gc=False):
    type: int | str
    target: int | None = None
    value: int | None = None
    order: int | None = None
    receiver_index: int | None = None
    color_index: int | None = None  # of a `colorClue`
    rank: int | None = None  # of a `rankClue`
    clue: SiteClue | UnsetType | None = UNSET  # only generation 1 writes null
    end_condition: int | str | None = None
    player_index: int | None = None
    touched: list[int] | None = None  # ours: the orders touched, where the hand has unknown cards
    reasoning: Any = None  # ours: what the mover said of the move, if it is text


class TimeControl(Struct, rename="camel", frozen=True, gc=False):
    base_seconds: int = 0
    per_turn_seconds: int = 0


class Options(Struct, rename="camel", omit_defaults=True, frozen=True, gc=False):
    variant: str | None = None
    variant_name: str | None = None
    variant_id: int | None = None
    starting_player: int = 0
    one_extra_card: bool = False
    one_less_card: bool = False
    empty_clues: bool = False
    deck_plays: bool = False
    card_cycle: bool = False
    all_or_nothing: bool = False
    speedrun: bool = False
    detrimental_characters: bool = False
    # The clock, in its three spellings.
    timed: bool | None = None
    time_base: int | None = None
    time_per_turn: int | None = None
    time_base_seconds: int | None = None
    time_per_turn_seconds: int | None = None
    time_control: TimeControl | None = None
    # Ours, from here on.
    extra_cards: int = 0
    clue_tokens: int = 8
    lives: int = 3
    discard_at_max_clues: bool = False
    keep_score_on_loss: bool = False
    old_rules: bool | None = None


class Log(Struct, rename="camel", omit_defaults=True, gc=False):
    id: int | str | None = None
    game_id: int | str | None = None
    game_id_in_capitals: int | str | None = field(default=None, name="gameID")
    players: tuple[str, ...] | None = None
    player_names: tuple[str, ...] | None = None
    deck: list[Card] | None = None
    actions: list[Action] | None = None
    options: Options | None = None
    variant: str | None = None
    first_player: int | None = None
    notes: list[list[str | None] | None] | None = None
    characters: list[object] | None = None
    seed: str | int | None = None
    # Ours, from here on.
    source_id: str | None = None  # an id that is not a number
    downloaded_from: str | None = None  # the address of the export
    datetime_started: datetime | None = None
    suit_names: tuple[Annotated[str, Meta(max_length=MAX_SUIT_NAME)], ...] = ()

    @property
    def is_game(self) -> bool:
        """The site leaves out an empty list, so its export of a game may have no actions."""
        return self.actions is not None or bool(self.player_names and self.deck)


# The options that `Rules` holds under the same name.
SHARED_OPTIONS = (
    "starting_player",
    "empty_clues",
    "deck_plays",
    "card_cycle",
    "all_or_nothing",
    "speedrun",
    "clue_tokens",
    "lives",
    "discard_at_max_clues",
    "keep_score_on_loss",
)
# Generation 4's words for the endings, in the order of their numbers from 0.
END_WORDS = (
    "inProgress",
    "normal",
    "strikeout",
    "timeout",
    "terminatedByPlayer",
    "speedrunFail",
    "idleTimeout",
    "characterSoftlock",
    "allOrNothingFail",
    "allOrNothingSoftlock",
    "terminatedByVote",
)
STOPPED = 4  # action types of generations 2 and 3
STOPPED_BY_VOTE = 5
NOBODY = -1
UNSEEN = -1
CHARACTERS_WARNING = (
    "the game had detrimental characters, which limit what players may do or see; "
    "it is read as if it had none"
)
