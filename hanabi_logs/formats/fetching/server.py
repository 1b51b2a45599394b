"""A polite client for one server: a request at a time, two a second, and patience under load."""

import os
import time
from concurrent.futures import Future, wait
from email.utils import parsedate_to_datetime
from threading import Event, Thread
from types import TracebackType
from typing import TYPE_CHECKING, NamedTuple, Self, TypeAlias, TypeVar
from urllib.parse import urlsplit

import msgspec

from hanabi_logs.formats.links import SITE
from hanabi_logs.formats.pieces import MAX_GAME_BYTES, quoted
from hanabi_logs.rules import HanabiLogsError

if TYPE_CHECKING:
    import httpx

SERVER_VARIABLE = "HANABI_LOGS_SERVER"
VARIANTS_PATH = "/api/v1/variants"
SECONDS_BETWEEN_REQUESTS = 0.5
BACKOFF_SECONDS = (1, 2, 4, 8)
LONGEST_WAIT_SECONDS = 120
GRACE_SECONDS = 5  # after a cancel, for the request in hand

_TIMEOUT_SECONDS = 30
_POLL_SECONDS = 0.2
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_NO_SUCH_THING = (400, 404, 410)
_TOO_MANY_REQUESTS = 429
_INTERNAL_ERROR = 500  # which is also the answer for a game that the server stored wrongly
_LONGEST_COMPLAINT = 120

Reply = TypeVar("Reply")
UrlQuery: TypeAlias = dict[str, int | str]


class ServerError(HanabiLogsError):
    """The server cannot be used now, so asking it for more is pointless."""


class _FetchCancelledError(ServerError):
    def __init__(self) -> None:
        super().__init__("it was cancelled")


class BadReplyError(HanabiLogsError):
    """The server has no good answer to this one request."""

    status: int | None = None  # where the server itself refused


class _Complaint(msgspec.Struct):
    """The new server's errors. Its first versions said `error`."""

    message: str = ""
    error: str = ""


class _Reply(NamedTuple):
    """After a network fault there is no status, and the body names the fault."""

    status: int | None
    body: bytes
    pause: float = 0.0  # the seconds that the server asks for

    @property
    def is_worth_retrying(self) -> bool:
        return self.status in (None, _TOO_MANY_REQUESTS) or (self.status or 0) >= _INTERNAL_ERROR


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
    """Redirects are not followed, so no request goes to any other host.

    Once another thread sets `cancelled`, nothing more is asked, and `ServerError` is raised.
    """

    def __init__(self, address: str, cancelled: Event | None = None) -> None:
        import httpx

        self.address = address
        self._cancelled = cancelled or Event()
        self._sleep = cancelled.wait if cancelled else time.sleep
        self._not_before = 0.0
        self._known_good: tuple[str, UrlQuery] = (VARIANTS_PATH, {})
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

    def get(self, path: str, shape: type[Reply], **query: int | str) -> Reply:
        """The JSON at a path."""
        body = self._body(path, query)
        if not body.strip():
            raise BadReplyError("the server's reply is empty")
        if not body.lstrip().startswith((b"{", b"[", b"null")):
            raise self._unusable("answers with a web page, so it may be down for maintenance")
        try:
            return msgspec.json.decode(body, type=shape, strict=False)
        except (ValueError, RecursionError) as error:
            raise BadReplyError(f"the server's reply cannot be read ({error})") from None

    def _body(self, path: str, query: UrlQuery) -> bytes:
        for backoff in (*BACKOFF_SECONDS, 0):
            answer = self._ask(path, query)
            if not answer.is_worth_retrying:
                break
            if answer.pause > LONGEST_WAIT_SECONDS:
                raise self._unusable(f"asks for a pause of {answer.pause / 60:.0f} minutes")
            self._not_before = max(self._not_before, time.monotonic() + max(backoff, answer.pause))
        if answer.status is None:
            raise self._unusable(f"cannot be reached ({answer.body.decode()})")
        if answer.is_worth_retrying and not (answer.status == _INTERNAL_ERROR and self._is_up()):
            raise self._unusable(f"answers {answer.status}")
        if not 200 <= answer.status < 300:
            raise _refusal(answer)
        self._known_good = path, query
        return answer.body

    def _is_up(self) -> bool:
        """Tells one broken game from a broken server, by asking for something that should work."""
        return not self._ask(*self._known_good).is_worth_retrying

    def _unusable(self, trouble: str) -> ServerError:
        return ServerError(f"{self.address} {trouble}; try again later")

    def _ask(self, path: str, query: UrlQuery) -> _Reply:
        """The request has a thread of its own, as a silent server would hold up a cancel."""
        self._sleep(max(0.0, self._not_before - time.monotonic()))
        if self._cancelled.is_set():
            raise _FetchCancelledError
        answer: Future[_Reply] = Future()

        def request() -> None:
            try:
                answer.set_result(self._request(path, query))
            except Exception as error:
                answer.set_exception(error)

        Thread(target=request, daemon=True).start()
        while not wait([answer], _POLL_SECONDS).done:
            if self._cancelled.is_set() and not wait([answer], GRACE_SECONDS).done:
                raise _FetchCancelledError
        return answer.result()

    def _request(self, path: str, query: UrlQuery) -> _Reply:
        import httpx

        try:
            with self._client.stream("GET", self.address + path, params=query) as response:
                self._check_welcome(response)
                return _Reply(response.status_code, _read(response), _retry_after(response))
        except httpx.RequestError as error:
            return _Reply(None, (str(error) or type(error).__name__).encode(errors="replace"))
        except (httpx.InvalidURL, UnicodeError) as error:
            raise ServerError(f"{self.address} cannot be asked for this ({error})") from None
        finally:
            self._not_before = time.monotonic() + SECONDS_BETWEEN_REQUESTS

    def _check_welcome(self, response: "httpx.Response") -> None:
        status = response.status_code
        if response.is_redirect:
            raise ServerError(
                f"{self.address} redirects to {quoted(response.headers.get('location'))}; "
                "if that is the server you mean, name it with --server"
            )
        if response.is_client_error and status not in (*_NO_SUCH_THING, _TOO_MANY_REQUESTS):
            raise ServerError(f"{self.address} refuses the request, with status {status}")


def _read(response: "httpx.Response") -> bytes:
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MAX_GAME_BYTES:
            raise BadReplyError(f"the reply is past the limit of {MAX_GAME_BYTES // 10**6} MB")
    return bytes(body)


def _refusal(answer: _Reply) -> BadReplyError:
    """With the server's reason, which is JSON from the new server and plain text from the old."""
    try:
        complaint = msgspec.json.decode(answer.body, type=_Complaint)
        text = complaint.message or complaint.error
    except (ValueError, RecursionError):
        text = answer.body.decode(errors="replace")
    words = " ".join(text[:_LONGEST_COMPLAINT].split())
    reason = f": {words}" if words and not words.startswith("<") else ""
    error = BadReplyError(f"the server answers {answer.status}{reason}")
    error.status = answer.status
    return error


def _retry_after(response: "httpx.Response") -> float:
    """The pause that the server asks for, in seconds. It may name a time instead."""
    value = response.headers.get("retry-after", "0").strip()
    try:
        if value.isdecimal():
            return float(value[:9])
        return parsedate_to_datetime(value).timestamp() - time.time()
    except (ValueError, OverflowError):
        return 0.0
