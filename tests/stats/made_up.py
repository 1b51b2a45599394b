"""A library whose rows are written out, so that each figure has a known answer."""

import polars as pl

from hanabi_logs.library import Annotations, schema_of
from hanabi_logs.stats import GameFilter, Season, catalogue


class MadeUpLibrary:
    def __init__(self, folder):
        self.annotations = Annotations(folder)
        self.rows = {"games": [], "findings": [], "clues": [], "turns": []}

    def add(self, *findings, clues=(), moves=(), players=("Alice", "Bob"), **columns):
        """A game of 60 turns whose score is what its findings leave. Returns its id."""
        number = len(self.rows["games"])
        game_id = f"{number:020x}"
        lost = round(sum(row["points"] for row in findings))
        game = {
            "game_id": game_id,
            "source": "logs/friday.json",
            "variant": "No Variant",
            "players": list(players),
            "num_players": len(players),
            "turns": 60,
            "score": 25 - lost,
            "perfect_score": 25,
            "end": "normal",
            "deal_id": game_id,
            "options": "{}",
            "quick": False,
            "conventions": "basics",
            "import_order": number,
        }
        self.rows["games"].append(game | columns)
        self.rows["findings"] += [row | {"game_id": game_id} for row in findings]
        self.rows["clues"] += [row | {"game_id": game_id} for row in clues]
        self.rows["turns"] += [row | {"game_id": game_id} for row in moves]
        return game_id

    def scan(self, table, game_ids=None):
        rows = pl.LazyFrame(self.rows[table], schema=schema_of(table))
        return rows if game_ids is None else rows.filter(pl.col("game_id").is_in(list(game_ids)))

    def outdated(self, game_ids=None):
        return {}

    def season(self, **wanted):
        return Season(self, GameFilter(**wanted).apply(catalogue(self)))


def finding(turn, seat, kind, verdict, points=0, *, cause=None, lost_perfect=False):
    return {
        "turn": turn,
        "seat": seat,
        "kind": kind,
        "verdict": verdict,
        "points": float(points),
        "cause_turn": turn if cause is None else cause,
        "text": f"Turn {turn}: {kind}.",
        "lost_perfect": lost_perfect,
    }


def clue(turn, giver, receiver, response):
    readings = {"meant": "Meant so.", "taken": "Taken so."}
    return {"turn": turn, "giver": giver, "receiver": receiver, "response": response} | readings


def missed_save(points=2):
    """Alice fails to save on turn 11, and Bob discards the card on turn 12."""
    return (
        finding(11, 0, "missed_save", "mistake"),
        finding(12, 1, "last_copy_lost", "consequence", points, cause=11, lost_perfect=True),
    )
