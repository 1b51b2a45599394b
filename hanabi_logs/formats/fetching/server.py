"""A polite client for one server: a request at a time, two a second, and patience under load."""

import os
import time
from email.utils import parsedate_to_datetime
from types import TracebackType
from typing import TYPE_CHECKING, Self, TypeVar
from urllib.parse import urlsplit

import msgspec

from hanabi_logs.formats.links import SITE
from hanabi_logs.formats.pieces import MAX_GAME_BYTES, quoted
from hanabi_logs.rules import HanabiLogsError

if TYPE_CHECKING:
    import httpx

SERVER_VARIABLE = "HANABI_LOGS_SERVER"
SECONDS_BETWEEN_REQUESTS = 0.5
BACKOFF_SECONDS = (1, 2, 4, 8)
LONGEST_WAIT_SECONDS = 120

_TIMEOUT_SECONDS = 30
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_NO_SUCH_THING = (400, 404, 410)

Reply = TypeVar("Reply")


class ServerError(HanabiLogsError):
    """The server cannot be used now, so asking it for more is pointless."""


class BadReplyError(HanabiLogsError):
    """The server has no good answer to this one request."""


def configured_server(given: str | None = None) -> str:
    """The address given, else that in `HANABI_LOGS_SERVER`, else hanab.live's."""
    address = (os.environ.get(SERVER_VARIABLE) or SITE) if given is None else given
    address = address.strip().rstrip("/")
    try:
        parts = urlsplit(address)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid:
        raise ServerError(f"a server's address looks like {SITE}, not {quoted(address)}")
    return address


class Server:
    """Redirects are not followed, so no request goes to any other host."""

    def __init__(self, address: str) -> None:
        import httpx

        self.address = address
        self._not_before = 0.0
        self._client = httpx.Client(
            timeout=_TIMEOUT_SECONDS,
            headers={"User-Agent": "hanabi-logs"},
            trust_env=urlsplit(address).hostname not in _LOOPBACK,  # no proxy can reach loopback
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self._client.close()

    def get(self, path: str, shape: type[Reply], **query: int) -> Reply:
        """The JSON at a path."""
        body = self._body(path, query)
        if not body.strip():
            raise BadReplyError("the server's reply is empty")
        try:
            return msgspec.json.decode(body, type=shape, strict=False)
        except (ValueError, RecursionError) as error:
            raise BadReplyError(f"the server's reply cannot be read ({error})") from None

    def _body(self, path: str, query: dict[str, int]) -> bytes:
        import httpx

        for backoff in (*BACKOFF_SECONDS, 0):
            time.sleep(max(0.0, self._not_before - time.monotonic()))
            asked_for = 0.0
            try:
                with self._client.stream("GET", self.address + path, params=query) as response:
                    if response.status_code != 429 and not response.is_server_error:
                        return self._accepted(response)
                    trouble, asked_for = f"answers {response.status_code}", _retry_after(response)
            except httpx.RequestError as error:
                trouble = f"cannot be reached ({error or type(error).__name__})"
            except (httpx.InvalidURL, UnicodeError) as error:
                raise ServerError(f"{self.address} cannot be asked for this ({error})") from None
            finally:
                self._not_before = time.monotonic() + SECONDS_BETWEEN_REQUESTS
            if asked_for > LONGEST_WAIT_SECONDS:
                trouble = f"asks for a pause of {asked_for / 60:.0f} minutes"
                break
            self._not_before = time.monotonic() + max(backoff, asked_for)
        raise ServerError(f"{self.address} {trouble}; try again later")

    def _accepted(self, response: "httpx.Response") -> bytes:
        status = response.status_code
        if response.is_redirect:
            raise ServerError(
                f"{self.address} redirects to {quoted(response.headers.get('location'))}; "
                "if that is the server you mean, name it with --server"
            )
        if not response.is_success and status not in _NO_SUCH_THING:
            raise ServerError(f"{self.address} refuses the request, with status {status}")
        body = bytearray()
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > MAX_GAME_BYTES:
                raise BadReplyError(f"the reply is past the limit of {MAX_GAME_BYTES // 10**6} MB")
        if not response.is_success:
            words = " ".join(body[:120].decode(errors="replace").split())
            is_plain = words and not words.startswith("<")
            raise BadReplyError(f"the server answers {status}" + (f": {words}" if is_plain else ""))
        return bytes(body)


def _retry_after(response: "httpx.Response") -> float:
    """The pause that the server asks for, in seconds. It may name a time instead."""
    value = response.headers.get("retry-after", "0").strip()
    try:
        if value.isdecimal():
            return float(value[:9])
        return parsedate_to_datetime(value).timestamp() - time.time()
    except (ValueError, OverflowError):
        return 0.0
