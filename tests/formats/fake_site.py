"""A stand-in for hanab.live's API, on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

from hanabi_logs.formats import write_json


class FakeSite:
    """`script` holds (status, body, headers) replies to give first; None stands for a true one."""

    def __init__(self):
        self.games, self.dates, self.variants = {}, {}, {"0": "No Variant"}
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

    def add(self, game, number, date="2026-03-06T19:30:00Z"):
        self.games[number] = json.loads(write_json(game, 4)) | {"gameId": number}
        self.dates[number] = date

    def answer(self, address):
        parts = urlsplit(address)
        query = {key: int(value) for key, value in parse_qsl(parts.query)}
        match [unquote(part) for part in parts.path.strip("/").split("/")]:
            case ["export", number] if int(number) in self.games:
                return 200, self.games[int(number)]
            case ["api", "v1", "variants"]:
                return 200, self.variants
            case ["api", "v1", "history", *names]:
                played, size = self._played_by(names), min(query["size"], self.largest_page)
                page = played[query["page"] * size :][:size]
                rows = [{"id": number, "datetime": self.dates[number]} for number in page]
                return 200, {"total_rows": len(played), "info": "", "rows": rows}
            case ["api", "v1", "history-full", *names]:
                played = [n for n in self._played_by(names) if query["start"] <= n <= query["end"]]
                return 200, [{"id": n, "datetimeStarted": self.dates[n]} for n in played]
        return 404, "That game does not exist."

    def _played_by(self, names):
        together = (n for n, game in self.games.items() if set(names) <= set(game["playerNames"]))
        return sorted(together, reverse=True)
