"""How well reviews agree with the labelled games: `python -m benchmarks.conventions DATA`."""

import argparse
import gzip
import json
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hanabi_logs.engine import Replay
from hanabi_logs.formats import read_bytes, read_path
from hanabi_logs.review import Review, Settings, review_game
from hanabi_logs.rules import Game, Verdict, identities_in

HIGHEST_LEVEL = 5


class Tally:
    """Named ratios, each summed over games."""

    def __init__(self) -> None:
        self.parts: dict[str, float] = defaultdict(float)
        self.wholes: dict[str, float] = defaultdict(float)

    def add(self, name: str, part: float, whole: float = 1) -> None:
        self.parts[name] += part
        self.wholes[name] += whole

    def ratio(self, name: str) -> float:
        return self.parts[name] / self.wholes[name]

    def review(self, game: Game, conventions: str) -> Review:
        started = time.process_time()
        review = review_game(Replay(game), Settings(conventions=conventions))
        self.add(
            "seconds, auto" if conventions == "auto" else "seconds, named",
            time.process_time() - started,
        )
        return review


# By its name in the tally: a figure's wording, its format and its target.
FIGURES = {
    "planted": ("The planted turn is a mistake of the planted seat", "{:.1%}", "90%"),
    **{
        kind: (f"  {kind}", "{:.1%}", "80%")
        for kind in (
            *("missed_save", "false_clue", "missed_finesse"),
            *("wrong_slot", "played_a_save", "discarded_clued"),
        )
    },
    "victim blamed": ("The victim's turn is a mistake", "{:.1%}", "at most 10%"),
    "victim traced": ("The victim's turn is a consequence of the planted turn", "{:.1%}", "80%"),
    "earlier": ("Other mistakes before the planted turn, of moves", "{:.2%}", "at most 1%"),
    "perfect": ("Mistakes in perfect games without a strike, of moves", "{:.2%}", "at most 1%"),
    "level 11": ("Mistakes in level 11 games under auto, of moves", "{:.2%}", "at most 2%"),
    "ah2ac2": ("Mistakes in the AH2AC2 games under auto, of moves", "{:.2%}", "at most 2%"),
    "focus": ("focus equals the label", "{:.1%}", "97%"),
    "holds": ("inferred_set holds the true card, where the label's does", "{:.1%}", "95%"),
    "size": ("Its mean size, over the label's", "{:.2f}", "at most 1.25"),
    "blind": ("Labelled blind plays that blind_plays names", "{:.1%}", "85%"),
    "false blind": (
        "Clues that name a blind play, where the label has none",
        "{:.1%}",
        "at most 5%",
    ),
    "seconds, named": ("CPU seconds for a full review, profile named", "{:.3f}", "at most 0.3"),
    "seconds, auto": ("CPU seconds for a full review, under auto", "{:.3f}", "at most 0.3"),
}


def measure(data: Path, every: int = 1) -> Tally:
    """All figures, on one game in `every`."""
    tally = Tally()
    for label, game in _labelled(data / "labelled" / "planted.jsonl.gz", every):
        _add_planted(tally, tally.review(game, f"hgroup-{label['level']}"), label["planted"])
    for label, game in _labelled(data / "labelled" / "clean.jsonl.gz", every):
        if label["level"] > HIGHEST_LEVEL:
            tally.add("level 11", len(_mistakes(tally.review(game, "auto"))), game.turns)
            continue
        review = tally.review(game, f"hgroup-{label['level']}")
        _add_clues(tally, review, label["clues"])
        if label["score"] == game.variant.perfect_score and not label["strikes"]:
            tally.add("perfect", len(_mistakes(review)), game.turns)
    for human in list(read_path(data / "real" / "ah2ac2.jsonl"))[::every]:
        assert isinstance(human, Game)
        tally.add("ah2ac2", len(_mistakes(tally.review(human, "auto"))), human.turns)
    return tally


def _labelled(path: Path, every: int) -> Iterator[tuple[Any, Game]]:
    for line in gzip.decompress(path.read_bytes()).splitlines()[::every]:
        label = json.loads(line)
        (game,) = read_bytes(json.dumps(label["game"]).encode(), path.name.removesuffix(".gz"))
        assert isinstance(game, Game)
        yield label, game


def _mistakes(review: Review) -> dict[int, int | None]:
    """By turn, the seat accused."""
    return {row.turn: row.seat for row in review.findings if row.verdict is Verdict.MISTAKE}


def _add_planted(tally: Tally, review: Review, planted: Any) -> None:
    turn, damage_turn, mistakes = planted["turn"], planted["damage_turn"], _mistakes(review)
    for name in ("planted", planted["kind"]):
        tally.add(name, mistakes.get(turn) == planted["seat"])
    tally.add("earlier", sum(other < turn for other in mistakes), turn - 1)
    if damage_turn > turn:
        traced = {
            (f.turn, f.cause_turn) for f in review.findings if f.verdict is Verdict.CONSEQUENCE
        }
        tally.add("victim blamed", damage_turn in mistakes)
        tally.add("victim traced", (damage_turn, turn) in traced)


def _add_clues(tally: Tally, review: Review, labels: Any) -> None:
    game = review.replay.game
    clues = {clue.turn: clue for clue in review.judgement.clues}
    for label in labels:
        clue = clues[label["turn"]]
        inferred = [game.variant.short_name(card) for card in identities_in(clue.inferred_set)]
        true_card = game.variant.short_name(game.deck[label["focus"]])
        tally.add("focus", clue.focus == label["focus"])
        tally.add("size", len(inferred), len(label["inferred"]))
        if true_card in label["inferred"]:
            tally.add("holds", true_card in inferred)
        tally.add("blind", len(set(label["blind"]) & set(clue.blind_plays)), len(label["blind"]))
        if not label["blind"]:
            tally.add("false blind", bool(clue.blind_plays))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the reference data")
    data = parser.parse_args().data
    # Loading the kernels is not part of a review's cost.
    review_game(Replay(next(_labelled(data / "labelled" / "clean.jsonl.gz", 1))[1]), Settings())
    tally = measure(data)
    print("| Figure | Measured | Out of | Target |\n|---|---|---|---|")
    for name, (wording, form, target) in FIGURES.items():
        print(
            f"| {wording} | {form.format(tally.ratio(name))} "
            f"| {tally.wholes[name]:,.0f} | {target} |"
        )


if __name__ == "__main__":
    main()
