"""Finds the set-up and the log, two JSON objects, in the text of a page. No script is run."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, TextIO

from hanabi_logs.formats.pieces import Format, Piece, Scanned, Skipped
from hanabi_logs.rules import MalformedLogError

MAX_PAGE_CHARACTERS = 20_000_000

_OPENS_HTML = re.compile(r"\s*+<(?:!doctype\s+html|html|head|body|script|!--)", re.IGNORECASE)
_CALL = r"gameui\.completesetup\s*+\("
_STRING = r""""(?:[^"\\\n]|\\.){0,999}+"|'(?:[^'\\\n]|\\.){0,999}+'"""
_BEFORE_SETUP = re.compile(rf"""{_CALL}(?:{_STRING}|[^{{"';]){{0,999}}+(?=\{{)""")
_BEFORE_LOG = re.compile(r"g_gamelogs\s*+=\s*+(?=\{)")
_PLACES_TRIED = 10  # a script may set a variable to nothing first, and a chat may quote anything
_HOW_TO_SAVE = "open the game's replay, and save it with the browser's 'Webpage, HTML only'"


def is_web_page(head: str) -> bool:
    return bool(_OPENS_HTML.match(head) or re.search(_CALL, head))


def split_page(text: TextIO, source: str, *, named: bool) -> Iterator[Scanned]:
    """The page's game. Any other page is an error where the user named it, else `Skipped`."""
    page = text.read(MAX_PAGE_CHARACTERS + 1)
    is_a_table = re.search(_CALL, page) or _BEFORE_LOG.search(page)
    if not is_a_table and not named:
        yield Skipped(source)
        return
    if len(page) > MAX_PAGE_CHARACTERS:
        raise MalformedLogError(f"the page is past the limit of {MAX_PAGE_CHARACTERS // 10**6} MB")
    if not is_a_table:
        raise MalformedLogError(
            "this is a web page with no game in it, such as a site gives during maintenance or "
            f"before a sign-in. For a game on Board Game Arena, {_HOW_TO_SAVE}"
        )
    setup = _object_after(_BEFORE_SETUP, page, "players", "the deal")
    log = _object_after(_BEFORE_LOG, page, "data", "the moves")
    yield Piece(source, "", f'{{"setup":{setup},"log":{log}}}'.encode(), Format.BGA)


def _object_after(before: re.Pattern[str], page: str, key: str, what: str) -> str:
    for found in islice(before.finditer(page), _PLACES_TRIED):
        with suppress(ValueError, RecursionError):
            value: dict[str, Any]
            value, end = json.JSONDecoder().raw_decode(page, found.end())
            if key in value:
                return page[found.end() : end]
    raise MalformedLogError(
        f"this page of Board Game Arena lacks {what}, or is cut short; {_HOW_TO_SAVE}"
    )
