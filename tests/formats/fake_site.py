"""A stand-in for hanab.live's API, on loopback: the server of November 2026, or an older one."""

import json
import threading
from datetime import datetime
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

from hanabi_logs.formats import write_json

NEW, OLD, INTERIM = "new", "old", "interim"  # the last had `totalRows` and the old parameters
SWITCHES = ("speedrun", "deckPlays", "emptyClues", "oneExtraCard", "oneLessCard", "allOrNothing")
VARIANTS = {0: "No Variant", 1: "6 Suits", 2: "Black (6 Suits)", 3: "Rainbow (6 Suits)"}
_PARAMETERS = {
    NEW: {"limit", "offset", "start", "end", "sort", "order"},
    INTERIM: {"page", "size"},
}


class _RefusedError(Exception):
    """A status and its reason."""


class FakeSite:
    """`script` holds (status, body, headers) replies to give first; None stands for a true one.

    The games whose ids are in `broken` always answer 500.
    """

    def __init__(self, version=NEW):
        self.version = version
        self.games, self.dates, self.broken = {}, {}, set()
        self.tags, self.scores = {}, {}
        self.variants = {str(number): name for number, name in VARIANTS.items()}
        self.requests, self.script = [], []
        self.largest_page = 100
        self.on_request = lambda: None
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                site.requests.append(self.path)
                site.on_request()
                scripted = site.script.pop(0) if site.script else None
                status, body, headers = scripted or (*site.answer(self.path), {})
                data = (body if isinstance(body, str) else json.dumps(body)).encode()
                self.send_response(status)
                for name, value in {"Content-Length": len(data), **headers}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(data)

            def log_message(self, *arguments):
                pass

        self._server = HTTPServer(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *details):
        self._server.shutdown()
        self._server.server_close()

    def add(self, game, number, date="2026-03-06T19:30:00Z", tags=(), score=0):
        self.tags[number], self.scores[number] = list(tags), score
        self.dates[number] = datetime.fromisoformat(date)
        if self.version == OLD:
            self.games[number] = json.loads(write_json(game)) | {"id": number}
        else:
            self.games[number] = self._new_export(game)

    def answer(self, address):
        parts = urlsplit(address)
        try:
            return 200, self._get(list(map(unquote, parts.path.split("/")[1:])), parts.query)
        except _RefusedError as error:
            status, reason = error.args
            return status, {NEW: {"message": reason}, INTERIM: {"error": reason}, OLD: reason}[
                self.version
            ]

    def _new_export(self, game):
        """It has no id, no empty list, and either every switch or no options."""
        log = json.loads(write_json(game, 4))
        ours = log.get("options", {})
        ids = {name: int(number) for number, name in self.variants.items()}
        options = {"variantId": ids[game.variant.name], "detrimentalCharacters": False}
        options |= {switch: ours.get(switch, False) for switch in SWITCHES}
        options |= {"timeControl": ours["timeControl"]} if "timeControl" in ours else {}
        log["options"] = options if any(options.values()) else None
        keys = ("playerNames", "deck", "actions", "options", "notes", "seed")
        return {key: log[key] for key in keys if log.get(key)}

    def _get(self, path, query):
        match path:
            case ["export", number] if int(number) in self.broken:
                raise _RefusedError(500, "The stored game is inconsistent.")
            case ["export", number] if int(number) in self.games:
                return self.games[int(number)]
            case ["export", _]:
                raise _RefusedError(404, "That game does not exist.")
            case ["api", "v1", "variants"]:
                return self.variants
            case ["api", "v1", "history", *names]:
                page = self._new_page if self.version == NEW else self._old_page
                return page(self._played_by(names), self._parameters(query))
            case ["api", "v1", "seed", seed]:
                page = self._new_page if self.version == NEW else self._old_page
                played = [n for n, log in self.games.items() if log.get("seed") == seed]
                return page(sorted(played, reverse=True), self._parameters(query))
            case ["api", "v1", "history-full", *names] if self.version != NEW:
                played = _between(self._played_by(names), dict(parse_qsl(query)))
                return [
                    {"id": n, "datetimeStarted": self.dates[n].isoformat()}
                    | {"tags": ", ".join(self.tags.get(n, ()))}
                    for n in played
                ]
        raise _RefusedError(404, "Not found.")

    def _parameters(self, query):
        names = [name for name, _ in parse_qsl(query)]
        known = _PARAMETERS.get(self.version)
        if known and (set(names) - known or len(set(names)) < len(names)):
            raise _RefusedError(400, "Unknown or repeated query parameter.")
        return dict(parse_qsl(query))

    def _new_page(self, played, query):
        played, limit = _between(played, query), int(query.get("limit", 10))
        if not 1 <= limit <= 100:
            raise _RefusedError(400, "The limit must be 1 to 100.")
        if query.get("sort") == "score":
            played.sort(key=self.scores.get, reverse=query.get("order", "desc") == "desc")
        page = played[int(query.get("offset", 0)) :][: min(limit, self.largest_page)]
        games = [
            {
                "gameId": number,
                "playerNames": self._players(number),
                "score": self.scores.get(number, 0),
                "tags": self.tags.get(number, []),
                "startedAt": f"{self.dates[number]:%Y-%m-%dT%H:%M:%S.%f}"[:-3] + "Z",
            }
            for number in page
        ]
        return {"games": games, "total": len(played)}

    def _old_page(self, played, query):
        size = min(int(query.get("size", 10)), self.largest_page)
        rows = [
            {"id": number, "datetime": f"{self.dates[number]:%Y-%m-%d - %H:%M:%S} UTC"}
            | {"score": self.scores.get(number, 0)}
            for number in played[int(query.get("page", 0)) * size :][:size]
        ]
        total = "total_rows" if self.version == OLD else "totalRows"
        return {total: len(played), "info": "", "rows": rows}

    def _players(self, number):
        return self.games[number].get("playerNames") or self.games[number]["players"]

    def _played_by(self, names):
        tables = {number: set(map(str.lower, self._players(number))) for number in self.games}
        team = set(map(str.lower, names))
        if len(team) < len(names):
            raise _RefusedError(404, "The same player is named twice.")
        if strangers := team.difference(*tables.values()):
            raise _RefusedError(404, f"No player is named {min(strangers)}.")
        return sorted((number for number, table in tables.items() if team <= table), reverse=True)


def _between(played, query):
    return [n for n in played if int(query.get("start", n)) <= n <= int(query.get("end", n))]
