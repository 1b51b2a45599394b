"""Bots play the variants that are read, and are reviewed: strike-outs and mistakes by family.

python -m benchmarks.conventions.families DATA
"""

import argparse
import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.conventions.tally import Tally, mistakes_in
from hanabi_logs.bots import simulate
from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.reach import variant_obstacle
from hanabi_logs.rules import End, Trait, Twist, Variant, parse_variant

_SUIT_FAMILIES = {
    Trait.EVERY_COLOR: "Rainbow",
    Trait.NO_COLOR: "White",
    Trait.EVERY_RANK: "Pink",
    Trait.NO_RANK: "Brown",
    Trait.EVERY_COLOR | Trait.EVERY_RANK: "Omni",
    Trait.NO_COLOR | Trait.NO_RANK: "Null",
    Trait.EVERY_COLOR | Trait.NO_RANK: "Muddy Rainbow",
    Trait.NO_COLOR | Trait.EVERY_RANK: "Light Pink",
    Trait.PRISM: "Prism",
}
_ALL = "All"


def site_variants(data: Path) -> list[Variant]:
    lines = gzip.decompress((data / "conformance" / "variant_facts.jsonl.gz").read_bytes())
    return [parse_variant(json.loads(line)["name"]) for line in lines.splitlines()]


def families_of(variant: Variant) -> Iterator[str]:
    """A mixed variant counts in each of its families."""
    traits = {suit.traits & ~(Trait.ONE_COPY | Trait.REVERSED) for suit in variant.suits}
    yield from (name for kind, name in _SUIT_FAMILIES.items() if kind in traits)
    yield from (twist.value for twist in variant.twists - {Twist.REVERSED})
    colors = [suit.colors for suit in variant.suits if suit.colors]
    others = {
        "Black and other dark suits": card_kinds_of(variant).dark,
        "Reversed": variant.has_suit_with(Trait.REVERSED),
        "Special ones": variant.special_rank == 1,
        "Special fives": variant.special_rank == 5,
        "Ambiguous": len(set(colors)) < len(colors),
        "Dual-Color and Matryoshka": any(len(owned) > 1 for owned in colors),
        "3 suits": len(variant.suits) == 3,
        "4 suits": len(variant.suits) == 4,
    }
    yield from (name for name, is_so in others.items() if is_so)


def played(variants: list[Variant], bot: str, seed: int) -> Tally:
    """One game in each variant, at tables of 3, 4 and 5 in turn, and each on a deck of its own."""
    tally = Tally()
    for number, variant in enumerate(variants):
        table = {"players": 3 + number % 3, "seed": seed + number}
        (game,) = simulate(bot, games=1, variant=variant.name, **table)
        review = tally.review(game, bot)
        final = review.replay.final
        for family in (_ALL, *families_of(variant)):
            group = tally.groups[family]
            group.add("struck out", final.end is End.STRIKEOUT)
            group.add("strikes", final.strikes)
            group.add("score", final.stack_score, variant.perfect_score)
            group.add("mistakes", 100 * len(mistakes_in(review)), game.turns)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the reference data")
    parser.add_argument("--bot", default="hgroup-5")
    parser.add_argument("--every", type=int, default=10, help="play one variant in so many")
    parser.add_argument("--first", type=int, default=0, help="the place of the first one played")
    parser.add_argument("--family", nargs="+", help="play only these, as the table names them")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    by_obstacle = defaultdict(list)
    for variant in site_variants(asked.data):
        by_obstacle[variant_obstacle(variant)].append(variant)
    for obstacle, variants in by_obstacle.items():
        print(f"{obstacle.name.lower() if obstacle else 'read'}: {len(variants)} variants")
    read = by_obstacle[None]
    if asked.family:
        read = [variant for variant in read if {*asked.family} & {*families_of(variant)}]
    sizes = Counter(family for variant in read for family in (_ALL, *families_of(variant)))
    tally = played(read[asked.first :: asked.every], asked.bot, asked.seed)
    print("\n| Family | Variants | Games | Struck out | Strikes | Score | Mistakes |")
    print("|---" * 7 + "|")
    for family, size in sizes.most_common():
        group = tally.groups[family]
        if games := group.wholes["struck out"]:
            print(
                f"| {family} | {size:,} | {games:.0f} | {group.parts['struck out']:.0f} "
                f"| {group.ratio('strikes'):.1f} | {group.ratio('score'):.0%} "
                f"| {group.ratio('mistakes'):.1f} |"
            )


if __name__ == "__main__":
    main()
