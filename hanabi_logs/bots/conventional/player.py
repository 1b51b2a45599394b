"""A player who weighs each move's gain against what it leaves teammates to lose."""

from random import Random

from hanabi_logs.bots.conventional.clues import clue_options
from hanabi_logs.bots.conventional.discards import discard_options
from hanabi_logs.bots.conventional.plays import play_options
from hanabi_logs.bots.conventional.turn import Turn
from hanabi_logs.conventions import Mind, Profile, load_profile, mind_of
from hanabi_logs.conventions.reach import obstacle
from hanabi_logs.engine import Replay, SeatView
from hanabi_logs.review.voice.conventions import obstacle_text
from hanabi_logs.rules import Game, Move, UnsupportedVariantError

PROFILES_PLAYED = ("basics", "hgroup-1", "hgroup-2", "hgroup-3", "hgroup-4", "hgroup-5")


class ConventionalPlayer:
    """Plays by a profile, a built-in one's name, or the path of a team's TOML file."""

    def __init__(self, conventions: Profile | str) -> None:
        self.profile = load_profile(conventions) if isinstance(conventions, str) else conventions
        self.mind: Mind | None = None

    def move(self, view: SeatView, rng: Random) -> Move:
        if self.mind is None:
            self._check_rules(view)
        self.mind = mind_of(self.profile, view, self.mind)
        turn = Turn(self.profile, self.mind)
        options = [*play_options(turn), *discard_options(turn)]
        options += clue_options(turn, to_beat=max((o.worth for o in options), default=None))
        if not options:
            return view.legal_moves()[0]
        return max(options, key=lambda option: option.worth).move

    def _check_rules(self, view: SeatView) -> None:
        unplayed = Game(players=view.players, rules=view.rules, deck=view.variant.deck)
        if reason := obstacle(Replay(unplayed)):
            why = obstacle_text(reason, view.variant)
            raise UnsupportedVariantError(
                f"{self.profile.name} cannot play this game by its conventions: {why}"
            )
