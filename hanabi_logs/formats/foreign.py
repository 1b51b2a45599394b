"""A file in a format that we do not read is refused once, not once for each of its entries."""

from collections.abc import Iterator
from itertools import chain, islice

from hanabi_logs.formats.decoding import decode
from hanabi_logs.formats.pieces import Format, Piece, Scanned
from hanabi_logs.formats.sniffing import is_plainly_a_game
from hanabi_logs.rules import HanabiLogsError, MalformedLogError

MAX_ENTRIES_BEFORE_A_GAME = 1_000

NOT_A_LOG = (
    "this is not a Hanabi log. Expected hanab.live JSON or links, a typed game, a pyhanabi log, "
    "an OpenSpiel history, a Kaggle episode, AH2AC2 safetensors or a Board Game Arena replay"
)


def unless_foreign(entries: Iterator[Scanned]) -> Iterator[Scanned]:
    """A file's entries, if one of them is a game, sound or not. Else one error for them all."""
    first = list(islice(entries, 2))
    if len(first) < 2:
        yield from first
        return
    entries, faults = chain(first, entries), list[HanabiLogsError]()
    for entry in islice(entries, MAX_ENTRIES_BEFORE_A_GAME):
        fault = _why_no_game(entry)
        if fault is None:
            yield from chain(faults, [entry], entries)
            return
        faults.append(fault)
    which = "its" if len(faults) < MAX_ENTRIES_BEFORE_A_GAME else "its first"
    raise MalformedLogError(
        f"{NOT_A_LOG}. None of {which} {len(faults):,} entries is a game; "
        f"of the first, {faults[0].reason}"
    )


def _why_no_game(entry: Scanned) -> HanabiLogsError | None:
    if not isinstance(entry, Piece):
        return entry if isinstance(entry, HanabiLogsError) else None
    if entry.format is Format.LINK or is_plainly_a_game(entry):
        return None
    try:
        decode(entry)
    except HanabiLogsError as error:
        return error
    return None
