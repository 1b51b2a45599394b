"""`python -m benchmarks.conventions DATA [SET ...]` prints each set's figures."""

import argparse
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from benchmarks.conventions import cut_logs, labelled, people
from benchmarks.conventions.tally import Figure, Lines, Tally, held_out

SETS = {
    "people": (people.people, people.PEOPLE),
    "site": (people.site, people.PEOPLE),
    "cut": (cut_logs.cut_logs, cut_logs.CUT_LOGS),
    "advanced": (labelled.advanced, labelled.ADVANCED),
    "variants": (labelled.variants, labelled.VARIANTS),
    "clean": (labelled.clean, labelled.CLEAN),
    "planted": (labelled.planted, labelled.PLANTED),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the reference data")
    parser.add_argument("sets", nargs="*", help=f"of {', '.join(SETS)}; by default, all")
    parser.add_argument("--tuning", action="store_true", help="leave the held-out games unread")
    parser.add_argument("--misses", nargs="+", default=(), help="list these figures' LINE:TURN")
    arguments = parser.parse_args()
    # Loading the kernels is not part of a review's cost.
    people.people(arguments.data, lambda line: line == 1)
    for name in arguments.sets or SETS:
        measure, figures = SETS[name]
        parts = _parts(people.has_three_players if name == "site" else held_out, arguments.tuning)
        tallies = {part: measure(arguments.data, lines) for part, lines in parts.items()}
        print(f"\n| {name} | {' | '.join(parts)} | Target |\n|{'---|' * (len(parts) + 2)}")
        for key, figure in figures.items():
            cells = (_cell(tally, key, figure) for tally in tallies.values())
            print(f"| {figure.wording} | {' | '.join(cells)} | {figure.target} |")
        _print_groups(tallies.values(), figures)
        for key in figures.keys() & arguments.misses:
            is_cap = figures[key].target.startswith("at most")
            print(f"{key}:", *tallies["Tuned on"].places[key, is_cap])


def _parts(is_held_out: Lines, only_tuning: bool) -> dict[str, Lines]:
    parts: dict[str, Lines] = {"Tuned on": lambda line: not is_held_out(line)}
    return parts if only_tuning else parts | {"Held out": is_held_out}


def _print_groups(tallies: Iterable[Tally], figures: dict[str, Figure]) -> None:
    """A row for each group of games, over all the parts together, as each has so few games."""
    groups: dict[str, Tally] = defaultdict(Tally)
    for tally in tallies:
        for name, group in tally.groups.items():
            groups[name].merge(group)
    if groups:
        print(f"\n| | {' | '.join(figures)} |\n|{'---|' * (len(figures) + 1)}")
    for name, group in sorted(groups.items()):
        print(f"| {name} | {' | '.join(_cell(group, *figure) for figure in figures.items())} |")


def _cell(tally: Tally, key: str, figure: Figure) -> str:
    if not tally.wholes[key]:
        return "none"
    ratio = figure.form.format(tally.ratio(key))
    return f"{ratio} of {tally.wholes[key]:,.0f}" if ratio.endswith("%") else ratio


if __name__ == "__main__":
    main()
