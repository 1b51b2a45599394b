"""The habits of a team that has no written conventions, and the rules that would help it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice, permutations
from typing import Any, NamedTuple

import polars as pl

from hanabi_logs.bots.habitual.pricing import best_rules
from hanabi_logs.conventions.learning.counting import key, likeliest_habits
from hanabi_logs.conventions.learning.moments import Moment, moments_of, steps_of
from hanabi_logs.conventions.learning.team_rules import TEAM_RULES, is_about, is_kept, keeping
from hanabi_logs.conventions.model.habits import Habits
from hanabi_logs.conventions.profiles import TABLE
from hanabi_logs.engine import Replay
from hanabi_logs.library.teams import people_among, person
from hanabi_logs.stats.season import Season

MOST_GAMES = 50  # a team's latest
_RULES_ADVISED = 2
_FEWEST_FOR_A_CLASH = 2  # times that it went wrong


class TeamGame(NamedTuple):
    row: dict[str, Any]  # of the season
    replay: Replay
    players: tuple[str, ...]  # by seat, as the team's `players` spells them
    rules: tuple[str, ...]  # adopted by then


class Seen(NamedTuple):
    """A moment of one of the team's games."""

    game: TeamGame
    moment: Moment

    @property
    def player(self) -> str:
        return self.game.players[self.moment.seat]

    @property
    def holder(self) -> str | None:
        """Of the card concerned."""
        seat = self.game.replay.states[self.moment.turn - 1].holder(self.moment.card)
        return None if seat is None else self.game.players[seat]


class Clash(NamedTuple):
    """What one player's clues were for, against what another did with them."""

    habit: str  # the receiver's: plays_on_clue or keeps_marked
    giver: str
    receiver: str
    clues: int  # on one card, or warnings
    playable: int  # of the clues on one card
    is_too_eager: bool  # the receiver played what was not meant, and not the other way round
    gone_wrong: list[Seen]


class Advice(NamedTuple):
    rule: str
    points: float  # a game, on top of the rule advised before it
    example: Seen


class Adopted(NamedTuple):
    rule: str
    before: list[Seen]  # the moments at which it would have applied
    since: list[Seen]
    games_since: int


class Coaching:
    """One set of players, over their games that were read as `table`."""

    def __init__(self, season: Season, games: pl.DataFrame) -> None:
        self._library, self._rows = season.library, games.tail(MOST_GAMES).to_dicts()
        self.players: tuple[str, ...] = tuple(sorted(set(self._rows[-1]["players"])))
        self.num_games = len(self._rows)

    @cached_property
    def games(self) -> list[TeamGame]:
        last_word = self._library.annotations.last_word()
        stored = {g.game_id: g for g in self._library.games([r["game_id"] for r in self._rows])}
        spelling = {person(player, last_word.aliases): player for player in self.players}
        return [
            TeamGame(
                row,
                Replay(stored[row["game_id"]]),
                tuple(spelling[person(name, last_word.aliases)] for name in row["players"]),
                last_word.rules_of(row["players"], row["played_at"], row["import_order"]),
            )
            for row in self._rows
            if row["game_id"] in stored
        ]

    @cached_property
    def moments(self) -> list[Seen]:
        return [Seen(g, moment) for g in self.games for moment in moments_of(steps_of(g.replay))]

    def shown(self, player: str, habit: str) -> list[Seen]:
        return [one for one in self.moments if (one.player, one.moment.habit) == (player, habit)]

    @cached_property
    def habits(self) -> dict[str, Habits]:
        def of(player: str) -> Habits:
            own = (one.moment for one in self.moments if one.player == player)
            return likeliest_habits(Counter(key(moment.habit, moment.answer) for moment in own))

        return {player: of(player) for player in self.players}

    @cached_property
    def clashes(self) -> list[Clash]:
        """Those that went wrong most often come first."""
        pairs = list(permutations(self.players, 2))
        found = [clash for pair in pairs for clash in self._one_card_clashes(*pair)]
        found += [clash for pair in pairs for clash in self._warning_clashes(*pair)]
        often = (clash for clash in found if len(clash.gone_wrong) >= _FEWEST_FOR_A_CLASH)
        return sorted(often, key=lambda clash: -len(clash.gone_wrong))

    @cached_property
    def adopted(self) -> list[Adopted]:
        def chances(rule: str, *, is_since: bool) -> list[Seen]:
            about = (one for one in self.moments if is_about(rule, one.moment))
            return [one for one in about if (rule in one.game.rules) == is_since]

        return [
            Adopted(
                rule,
                chances(rule, is_since=False),
                chances(rule, is_since=True),
                sum(rule in game.rules for game in self.games),
            )
            for rule in self._library.annotations.last_word().rules_of(self.players, None, None)
        ]

    @cached_property
    def advice(self) -> list[Advice]:
        """Only a rule that the team has been seen to go against is advised."""
        kept, latest = [one.rule for one in self.adopted], self.games[-1]
        examples = {rule: self._example(rule) for rule in TEAM_RULES if rule not in kept}
        choices = {rule: example for rule, example in examples.items() if example}
        team = [keeping(kept, self.habits[player]) for player in latest.players]
        gains = islice(best_rules(team, latest.replay.game.rules, choices), _RULES_ADVISED)
        return [Advice(rule, points, choices[rule]) for rule, points in gains]

    def _example(self, rule: str) -> Seen | None:
        """The latest moment that went against a rule; if it can, one that did harm."""
        about = (one for one in reversed(self.moments) if is_about(rule, one.moment))
        against = (one for one in about if not is_kept(rule, one.moment))
        return max(against, key=lambda one: one.moment.did_harm, default=None)

    def _one_card_clashes(self, giver: str, receiver: str) -> Iterator[Clash]:
        answered = self._answered(
            self.shown(giver, "means_play"),
            self.shown(receiver, "plays_on_clue"),
            lambda clue, answer: answer.clue_turn == clue.turn,
        )
        means_play, plays = self.habits[giver].means_play, self.habits[receiver].plays_on_clue
        if means_play != plays:
            playable = sum(bool(clue.moment.answer) for clue, _ in answered)
            wrong = [
                answer
                for clue, answer in answered
                if (clue.moment.answer, answer.moment.answer) == (means_play, plays)
            ]
            yield Clash("plays_on_clue", giver, receiver, len(answered), playable, plays, wrong)

    def _warning_clashes(self, giver: str, receiver: str) -> Iterator[Clash]:
        given = (one for one in self.shown(giver, "warns") if one.moment.answer)
        warnings = [one for one in given if one.holder == receiver]
        thrown = self._answered(
            warnings,
            self.shown(receiver, "keeps_marked"),
            lambda clue, answer: answer.card == clue.card,
        )
        wrong = [answer for _, answer in thrown]
        yield Clash("keeps_marked", giver, receiver, len(warnings), 0, False, wrong)

    @staticmethod
    def _answered(
        clues: list[Seen], answers: list[Seen], belong: Callable[[Moment, Moment], bool]
    ) -> list[tuple[Seen, Seen]]:
        return [
            (clue, answer)
            for clue in clues
            for answer in answers
            if clue.game is answer.game and belong(clue.moment, answer.moment)
        ]


def teams_to_coach(season: Season) -> list[Coaching]:
    """Those with the most games first."""
    games = season.games.filter(conventions=TABLE)
    aliases = season.library.annotations.aliases()
    teams: dict[frozenset[str], list[int]] = defaultdict(list)  # the rows of each one's games
    for row, players in enumerate(games["players"].to_list()):
        teams[people_among(players, aliases)].append(row)
    return [Coaching(season, games[rows]) for rows in sorted(teams.values(), key=len, reverse=True)]
