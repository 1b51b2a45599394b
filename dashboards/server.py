"""The web application around the pages. `hanabi-logs dashboard` serves it."""

import os
from urllib.parse import urlsplit

import streamlit as st
from shell.password import PasswordGate
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from hanabi_logs.resources import DASHBOARDS


def _is_our_page(origin: str, host: str | None) -> bool:
    """Behind a proxy the two may differ, and `--proxy` names the page's address."""
    page = urlsplit(origin)
    is_named = origin in st.get_option("server.corsAllowedOrigins")
    return is_named or page.netloc == host or page.hostname in ("localhost", "127.0.0.1")


def _refusing_other_sites(app: ASGIApp) -> ASGIApp:
    """Streamlit refuses them too, but first asks a server on the internet for our address."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope) if scope["type"] == "websocket" else Headers()
        is_welcome = "origin" not in headers or _is_our_page(headers["origin"], headers.get("host"))
        await (app if is_welcome else WebSocketClose())(scope, receive, send)

    return serve


def _explain(error: Exception) -> bool:
    """Fragments and callbacks run outside `app.py`, and their errors need a message too."""
    from shell.text import plain

    from hanabi_logs.rules import HanabiLogsError

    is_expected = isinstance(error, HanabiLogsError | OSError)
    if is_expected:
        st.error(plain(error), icon=":material/error:")
    return is_expected


_middleware = [Middleware(_refusing_other_sites)]
if _password := os.environ.get("HANABI_LOGS_PASSWORD"):
    _middleware.append(Middleware(PasswordGate, _password))
app = st.App(DASHBOARDS / "app.py", middleware=_middleware, on_script_error=_explain)
