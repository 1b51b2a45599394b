"""`python -m benchmarks.conventions DATA [SET ...]` prints figures on the games set aside."""

import argparse
from pathlib import Path

from benchmarks.conventions import causes, cut_logs, labelled, people
from benchmarks.conventions.tally import Figure, Lines, Tally, held_out

SETS = {
    "people": (people.people, people.PEOPLE),
    "site": (people.site, people.PEOPLE),
    "cut": (cut_logs.cut_logs, cut_logs.CUT_LOGS),
    "advanced": (labelled.advanced, labelled.ADVANCED),
    "variants": (labelled.variants, labelled.CLUES),
    "clean": (labelled.clean, labelled.CLEAN),
    "planted": (labelled.planted, labelled.PLANTED),
    "planted-auto": (labelled.planted_auto, labelled.PLANTED),
    "beginners": (causes.beginners, causes.BEGINNERS),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the reference data")
    parser.add_argument("sets", nargs="*", help=f"of {', '.join(SETS)}; by default, all")
    parser.add_argument("--tuning", action="store_true", help="measure the other games instead")
    parser.add_argument("--misses", nargs="+", default=(), help="list these figures' LINE:TURN")
    arguments = parser.parse_args()
    # Loading the kernels is not part of a review's cost.
    people.people(arguments.data, lambda line: line == 1)
    for name in arguments.sets or SETS:
        measure, figures = SETS[name]
        tally = measure(arguments.data, _lines(name, arguments.data, tuning=arguments.tuning))
        print(f"\n| {name} | Measured |\n|---|---|")
        for key, figure in figures.items():
            print(f"| {figure.wording} | {_cell(tally, key, figure)} |")
        _print_groups(tally.groups, figures)
        for key in figures.keys() & arguments.misses:
            print(f"{key}:", *tally.places[key, figures[key].counts_misses])


def _lines(name: str, data: Path, *, tuning: bool) -> Lines:
    is_aside: Lines = people.has_three_players if name == "site" else held_out
    if name == "beginners":
        is_aside = causes.pairs_set_aside(data)
    return lambda line: is_aside(line) != tuning


def _print_groups(groups: dict[str, Tally], figures: dict[str, Figure]) -> None:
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
