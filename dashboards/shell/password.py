"""The password, asked for in front of every route: pages, scripts, files and the websocket."""

import asyncio
import secrets

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from hanabi_logs.resources import DASHBOARDS

_FORM_TYPE = "application/x-www-form-urlencoded"  # which no route of Streamlit's takes
_MAX_FORM_BYTES = 4_096
_PAUSE_SECONDS = 1
_COOKIE_SECONDS = 30 * 24 * 60 * 60


class PasswordGate:
    """Middleware. A browser that gives the password gets a cookie, good until the server stops."""

    def __init__(self, app: ASGIApp, password: str) -> None:
        self._app, self._password = app, password
        self._token = secrets.token_urlsafe()
        self._guessing = asyncio.Lock()
        self._form = (DASHBOARDS / "shell" / "password.html").read_text(encoding="utf-8")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app if scope["type"] == "lifespan" else await self._answer(scope, receive)
        await answer(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive) -> ASGIApp:
        connection = HTTPConnection(scope)
        if scope.get("method") == "POST" and connection.headers.get("content-type") == _FORM_TYPE:
            return await self._sign_in(Request(scope, receive))
        if _is_same(connection.cookies.get(_cookie_name(scope), ""), self._token):
            return self._app
        return WebSocketClose() if scope["type"] == "websocket" else self._ask()

    async def _sign_in(self, request: Request) -> Response:
        try:
            form = await request.form(max_fields=1, max_part_size=_MAX_FORM_BYTES)
        except HTTPException:
            return self._ask("That is too long for a password.")
        # One guess at a time, so that many connections guess no faster than one.
        async with self._guessing:
            if not _is_same(str(form.get("password")), self._password):
                await asyncio.sleep(_PAUSE_SECONDS)
                return self._ask("That is not the password.")
        # The form was sent to the page that was asked for, so a link to a turn still leads there.
        response = RedirectResponse(f"?{request.url.query}", status_code=303)
        response.set_cookie(
            _cookie_name(request.scope),
            self._token,
            max_age=_COOKIE_SECONDS,
            httponly=True,
            samesite="lax",
            # Behind a proxy, only the browser knows that the page came by HTTPS.
            secure=request.headers.get("origin", request.url.scheme).startswith("https"),
        )
        return response

    def _ask(self, fault: str = "") -> Response:
        page = self._form.replace("{fault}", fault)
        return HTMLResponse(page, status_code=401, headers={"Cache-Control": "no-store"})


def _cookie_name(scope: Scope) -> str:
    """Browsers share cookies between a machine's ports, and two dashboards may run on one."""
    _, port = scope["server"]
    return f"hanabi-logs-{port}"


def _is_same(given: str, secret: str) -> bool:
    """The time that it takes tells nothing of the secret."""
    return secrets.compare_digest(*(text.encode(errors="replace") for text in (given, secret)))
