"""Figures on games that an independent bot played and labelled, each read under its level."""

from pathlib import Path
from typing import Any

from benchmarks.conventions.tally import Figure, Lines, Tally, mistakes_in
from hanabi_logs.review import Review
from hanabi_logs.rules import IdentitySet, Variant, Verdict, identities_in

PLANTED_KINDS = (
    *("missed_save", "false_clue", "missed_finesse"),
    *("wrong_slot", "played_a_save", "discarded_clued"),
)
PLANTED = {
    "planted": Figure("The planted turn is a mistake of the planted seat"),
    **{kind: Figure(f"  {kind}") for kind in PLANTED_KINDS},
    "victim blamed": Figure("The victim's turn is a mistake", counts_misses=True),
    "victim traced": Figure("The victim's turn is a consequence of the planted turn"),
    "earlier": Figure(
        "Other mistakes before the planted turn, of moves", "{:.2%}", counts_misses=True
    ),
}
CLUES = {
    "focus": Figure("`focus` equals the label"),
    "holds": Figure("`inferred_set` holds the true card, where the label's does"),
    "size": Figure("Its mean size, over the label's", "{:.2f}"),
    "blind": Figure("Labelled blind plays that `blind_plays` names"),
    "false blind": Figure(
        "Clues that name a blind play, where the label has none", counts_misses=True
    ),
    "perfect": Figure(
        "Mistakes in perfect games without a strike, of moves", "{:.2%}", counts_misses=True
    ),
}
CLEAN = CLUES | {
    "level 11": Figure(
        "Mistakes in level 11 games under `auto`, of moves", "{:.2%}", counts_misses=True
    )
}
ADVANCED = CLUES | {"chop moves": Figure("Labelled chop moves found")}


def planted(data: Path, lines: Lines) -> Tally:
    tally = Tally()
    for label, game in tally.games(data / "labelled" / "planted.jsonl.gz", lines):
        _add_planted(tally, tally.review(game, f"hgroup-{label['level']}"), label["planted"])
    return tally


def planted_auto(data: Path, lines: Lines) -> Tally:
    """The same games, with no level named."""
    tally = Tally()
    for label, game in tally.games(data / "labelled" / "planted.jsonl.gz", lines):
        _add_planted(tally, tally.review(game, "auto"), label["planted"])
    return tally


def clean(data: Path, lines: Lines) -> Tally:
    """The games of level 11 are there to be read without being told their level."""
    tally = Tally()
    for label, game in tally.games(data / "labelled" / "clean.jsonl.gz", lines):
        if label["level"] == 11:
            _add_mistakes(tally, "level 11", tally.review(game, "auto"))
        else:
            add_labels(tally, tally.review(game, f"hgroup-{label['level']}"), label)
    return tally


def advanced(data: Path, lines: Lines) -> Tally:
    tally = Tally()
    for label, game in tally.games(data / "labelled" / "advanced.jsonl.gz", lines):
        add_labels(tally, tally.review(game, f"hgroup-{label['level']}"), label)
    return tally


def variants(data: Path, lines: Lines) -> Tally:
    tally = Tally()
    for label, game in tally.games(data / "labelled" / "variants.jsonl.gz", lines):
        review = tally.review(game, f"hgroup-{label['level']}")
        for part in (tally, tally.groups[game.variant.name]):
            add_labels(part, review, label)
    return tally


def _add_planted(tally: Tally, review: Review, label: Any) -> None:
    turn, damage_turn, mistakes = label["turn"], label["damage_turn"], mistakes_in(review)
    for name in ("planted", label["kind"]):
        tally.count(name, turn, mistakes.get(turn) == label["seat"])
    for earlier in range(1, turn):
        tally.count("earlier", earlier, earlier in mistakes)
    if damage_turn > turn:
        causes = {f.turn: f.cause_turn for f in review.findings if f.verdict is Verdict.CONSEQUENCE}
        tally.count("victim blamed", damage_turn, damage_turn in mistakes)
        tally.count("victim traced", damage_turn, causes.get(damage_turn) == turn)


def _add_mistakes(tally: Tally, name: str, review: Review) -> None:
    mistakes = mistakes_in(review)
    for event in review.replay.events:
        tally.count(name, event.turn, event.turn in mistakes)


def add_labels(tally: Tally, review: Review, label: Any) -> None:
    game, beliefs = review.replay.game, review.judgement.beliefs
    clues = {clue.turn: clue for clue in review.judgement.clues}
    for labelled in label["clues"]:
        turn = labelled["turn"]
        clue, card = clues[turn], game.deck[labelled["focus"]]
        theirs = _labelled_set(game.variant, labelled["inferred"])
        tally.count("focus", turn, clue.focus == labelled["focus"])
        tally.add("size", clue.inferred_set.bit_count(), theirs.bit_count())
        if theirs >> card & 1:
            tally.count("holds", turn, bool(clue.inferred_set >> card & 1))
        for order in labelled["blind"]:
            tally.count("blind", turn, order in clue.blind_plays)
        if not labelled["blind"]:
            tally.count("false blind", turn, bool(clue.blind_plays))
    for moved in label.get("chop_moves", ()):
        for order in moved["orders"]:
            belief = beliefs[moved["turn"]].get(order)
            tally.count("chop moves", moved["turn"], belief is not None and belief.chop_moved)
    if label["score"] == game.variant.perfect_score and not label["strikes"]:
        _add_mistakes(tally, "perfect", review)


def _labelled_set(variant: Variant, cards: list[Any]) -> IdentitySet:
    """A label names a card as `r2`, or as its suit's index and its rank."""
    names = {tuple(card) if isinstance(card, list) else card for card in cards}
    return sum(
        1 << card
        for card in identities_in((1 << len(variant.faces)) - 1)
        if names & {variant.short_name(card), tuple(variant.faces[card])}
    )
