"""`hanabi-logs dashboard`"""

import errno
import ipaddress
import os
import re
import socket
import sys
import threading
import time
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

import typer

from hanabi_logs.cli.app import LibraryOption, app
from hanabi_logs.cli.terminal import announce_compiling, complain, say
from hanabi_logs.resources import DASHBOARDS
from hanabi_logs.rules import HanabiLogsError

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_SITE = re.compile(rb"([\w.-]+|\[[\da-f:]+\])(:\d+)?")
_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def _origin(text: str) -> str:
    """As a browser names a site: in lower case and ASCII, without the usual port."""
    import httpx

    with suppress(httpx.InvalidURL):
        url = httpx.URL(text.strip().lower())
        is_site = url.scheme in ("http", "https") and _SITE.fullmatch(url.netloc)
        if is_site and url.raw_path == b"/" and not url.userinfo:
            return f"{url.scheme}://{url.netloc.decode()}"
    raise typer.BadParameter("give one site's address, with no path: https://hanabi.example.org")


@app.command()
def dashboard(
    library: LibraryOption = None,
    port: Annotated[
        int, typer.Option("--port", metavar="N", min=1, max=65535, help="The port to serve on.")
    ] = 8501,
    host: Annotated[
        str, typer.Option("--host", metavar="HOST", help="The address to serve on.")
    ] = "127.0.0.1",
    read_only: Annotated[
        bool, typer.Option("--read-only", help="Let nobody add, change or delete anything.")
    ] = False,
    proxy: Annotated[
        str | None,
        typer.Option(
            "--proxy",
            metavar="URL",
            parser=_origin,
            help="The address at which a proxy offers it, as https://hanabi.example.org.",
        ),
    ] = None,
) -> None:
    """Open the dashboard: add games, review them and see the team's statistics.

    If HANABI_LOGS_PASSWORD is set, every visitor must give that password.
    """
    address = _claim(host, port)
    options = [f"--server.address={address}", f"--server.port={port}"]
    has_password = bool(os.environ.get("HANABI_LOGS_PASSWORD"))
    if warning := exposure_warning(address, proxy, has_password=has_password, read_only=read_only):
        complain(warning)
    names = [host, address, *_LOOPBACK_NAMES]
    if proxy:
        options.append(f"--server.corsAllowedOrigins={proxy}")
        names.append(urlsplit(proxy).hostname or "")
    if ipaddress.ip_address(address).is_loopback:
        # Or a web page could reach the library by pointing its own name at this machine.
        options += [f"--server.allowedHosts={name}" for name in names]
    if library:
        os.environ["HANABI_LOGS_LIBRARY"] = str(library.resolve())
    os.environ["HANABI_LOGS_READ_ONLY"] = "1" if read_only else ""
    announce_compiling()
    local = _EVERY_ADDRESS.get(address, address)
    threading.Thread(target=_announce_when_up, args=(local, port), daemon=True).start()
    _serve(options)


def exposure_warning(
    address: str, proxy: str | None = None, *, has_password: bool = False, read_only: bool = False
) -> str | None:
    """What to tell someone who serves where other machines can reach."""
    if ipaddress.ip_address(address).is_loopback:
        if proxy is None or (has_password and proxy.startswith("https:")):
            return None
        address = proxy
    who = " and knows HANABI_LOGS_PASSWORD" if has_password else ""
    can = "read" if read_only else "read, change and delete"
    password = (
        "The password and the games travel unencrypted, unless a proxy adds HTTPS."
        if has_password
        else "There is no login: set HANABI_LOGS_PASSWORD to ask for a password."
    )
    changes = "--read-only forbids changes." if read_only else "Add --read-only to forbid changes."
    return (
        f"Warning: anyone who can reach {address}{who} can {can} the library's games. "
        f"{password} {changes}"
    )


def _claim(host: str, port: int) -> str:
    """The host's address, once it is sure that the port can be had there."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as server:
            return str(server.getsockname()[0])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            reason = "it is in use, perhaps by another dashboard. Choose another with --port"
        else:
            reason = error.strerror or str(error)
        raise HanabiLogsError(f"cannot serve on port {port} of {host}: {reason}") from None


def _announce_when_up(address: str, port: int) -> None:
    while True:
        with suppress(OSError), socket.create_connection((address, port)):
            break
        time.sleep(0.1)
    url = f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
    say(f"The dashboard is at {url} (Ctrl-C stops it).")
    if sys.stdout.isatty():
        typer.launch(url)


def _serve(options: list[str]) -> None:
    from streamlit.web import cli

    cli.main(["run", str(DASHBOARDS / "server.py"), *options], prog_name="streamlit")
