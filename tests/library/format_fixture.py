"""Makes a small library of today's format: `python -m tests.library.format_fixture`.

Run it once for each new format version. An existing fixture must never be made again: it stands for
the libraries that users have.
"""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from hanabi_logs.bots import simulate
from hanabi_logs.conventions import Correction
from hanabi_logs.formats import write_json
from hanabi_logs.library import Library, StoredTeam
from hanabi_logs.library.manifest import FORMAT_VERSION
from hanabi_logs.library.puzzles import FindingPlace, note_result
from hanabi_logs.review import Settings
from hanabi_logs.rules import End, Stop
from tests.building import random_game


def make(folder):
    """`games.jsonl` holds the games as they went in, and `library` what became of them."""
    slipping = list(simulate("hat", players=3, games=2, seed=1, slips=0.05))
    house = random_game(1, 4, variant="Black (6 Suits)", lives=2, keep_score_on_loss=True)
    stopped = replace(
        slipping[1],
        players=("Zoë", "Bob", "=Cathy"),
        packed_moves=slipping[1].packed_moves[:30],
        stop=Stop(End.TERMINATED, 1),
        played_at=datetime(2024, 3, 1, 20, 30, tzinfo=UTC),
        notes=(("", "f"), ("r3, or y3",), ()),
        reasoning=("", "Zoë has a 1."),
    )
    unseen = replace(house, packed_moves=house.packed_moves[:24], unknown=frozenset(range(40, 55)))
    played = [replace(game, source="games.jsonl") for game in (slipping[0], stopped, house, unseen)]

    folder.mkdir()
    (folder / "games.jsonl").write_bytes(b"".join(write_json(game) + b"\n" for game in played))
    library = Library(folder / "library")
    with TemporaryDirectory() as scratch:
        profile = Path(scratch, "fridays.toml")
        profile.write_text('base = "hgroup-1"\nadd = ["fix"]\n')
        library.import_games(played[:1], Settings(conventions=str(profile), effort=2))
    team = StoredTeam(
        "Saturdays", stopped.players, "hgroup-2", add=("bluff",), remove=("five_stall",)
    )
    library.annotations.save_team(team)
    library.import_games(played[1:2], Settings())
    library.annotations.adopt(house.players, "keep_marked")
    library.import_games(played[2:3], Settings(conventions="table"))
    library.import_games(played[3:], Settings(quick=True))

    first = played[0].game_id
    library.annotations.tag([first], "league")
    library.annotations.rename(first, "Friday, game 1")
    library.annotations.alias(["Zoë"], "Zoe")
    library.annotations.comment(first, 2, "Why not a 1 clue?\nAsk Zoë.")
    library.correct(played[1].game_id, 1, Correction(1, "misclick"))
    finding = library.scan("findings", [first]).collect().row(0, named=True)
    library.annotations.dismiss(first, finding["turn"], finding["kind"])
    note_result(library, FindingPlace(first, finding["turn"], finding["kind"]), solved=True)
    unwanted = replace(played[3], source_id="deleted")
    library.delete(library.import_games([unwanted], Settings(quick=True)).game_ids)
    for lock in library.path.glob(".*lock"):
        lock.unlink()


if __name__ == "__main__":
    make(Path(__file__).with_name(f"format-{FORMAT_VERSION}"))
