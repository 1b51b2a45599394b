"""Which rules a log was played under, where its variant changed in November 2026.

No export says. In Synesthesia with White or Gray the change decides what a colour clue touched.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime

from hanabi_logs.engine import Replay
from hanabi_logs.formats.pieces import in_utc
from hanabi_logs.formats.site_schema import Log
from hanabi_logs.rules import Game, HanabiLogsError, Rules, Twist

_NEW_SERVER = datetime(2026, 11, 6, tzinfo=UTC)
_GUESS = (
    "the log has no date, and since November 2026 Synesthesia touches White and Gray; "
    "it is read as played {}, unless its options say oldRules: {}"
)


def under_likely_rules(
    read: Callable[[Rules], Game], rules: Rules, log: Log, *, is_old_link: bool
) -> Game:
    """The game under the rules that allow its moves; if both do, under those of its time."""
    is_synesthesia = Twist.SYNESTHESIA in rules.parsed_variant.twists
    # The other names that changed were not on the old server.
    is_old = is_synesthesia and (is_old_link or _looks_old(log))
    likely, other = (replace(rules, old_rules=old) for old in (is_old, not is_old))
    game, other_game = _if_legal(read, likely), _if_legal(read, other)
    if game and other_game and is_synesthesia and log.player_names and not log.datetime_started:
        guess = _GUESS.format(*(("before", "false") if is_old else ("since", "true")))
        return replace(game, warnings=(*game.warnings, guess))
    return game or other_game or read(likely)


def _looks_old(log: Log) -> bool:
    if log.datetime_started:
        return in_utc(log.datetime_started) < _NEW_SERVER
    return log.options is None or log.options.variant_id is None


def _if_legal(read: Callable[[Rules], Game], rules: Rules) -> Game | None:
    try:
        return Replay(read(rules)).game
    except HanabiLogsError:
        return None
