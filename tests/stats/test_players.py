from hanabi_logs import stats
from hanabi_logs.stats.players import MAX_PLAYERS
from tests.stats.made_up import clue, finding, missed_save


def rates(season, rate):
    rows = stats.player_rates(season).filter(rate=rate)
    return rows.select("player", "events", "chances", "enough").rows()


def misreads(season):
    return stats.misread_clues(season).select("giver", "receiver", "events", "chances").rows()


def test_the_victim_of_a_mistake_is_not_counted(library):
    for _ in range(5):
        library.add(*missed_save())
    assert rates(library.season(), "mistakes") == [("Alice", 5, 150, True), ("Bob", 0, 150, True)]


def test_few_games_are_marked_as_too_few(library):
    library.add(*missed_save())
    assert not stats.player_rates(library.season())["enough"].any()


def test_costly_mistakes_and_faulty_clues_have_rates_of_their_own(library):
    clues = [clue(turn, 0, 1, "understood") for turn in (1, 3, 5)]
    library.add(*missed_save(), finding(3, 0, "bad_touch", "mistake"), clues=clues)
    season = library.season()
    assert [rates(season, rate)[0][1:3] for rate in stats.RATES] == [(2, 30), (1, 30), (1, 3)]


def test_aliases_join_names_across_seats(library):
    library.add(*missed_save(), players=("al_99", "Bob"))
    library.add(finding(2, 1, "wrong_card", "mistake"), players=("Bob", "Alice"))
    library.annotations.alias(["al_99"], "Alice")
    assert rates(library.season(players=("Alice",)), "mistakes")[0][:3] == ("Alice", 2, 60)


def test_only_the_regulars_are_listed_and_by_name(library):
    for number in range(20):
        library.add(players=("zoe", f"Guest {number:02}"))
    names = [row[0] for row in rates(library.season(), "mistakes")]
    assert len(names) == MAX_PLAYERS and names[0] == "Guest 00" and names[-1] == "zoe"


def test_misread_clues_are_counted_among_those_with_a_known_response(library):
    responses = ("misread", "understood", "ignored", "deferred", "unresolved", None)
    clues = [clue(2 * n + 1, 0, 1, response) for n, response in enumerate(responses)]
    game_id = library.add(clues=[*clues, clue(2, 1, 0, "understood")])
    season = library.season()
    assert misreads(season) == [("Alice", "Bob", 1, 3), ("Bob", "Alice", 0, 1)]
    assert not stats.misread_clues(season)["enough"].any()
    turns = stats.misread_turns(season, "Alice", "Bob", limit=5).rows
    assert turns["game_id", "text"].rows() == [(game_id, "Turn 1: Meant so. Taken so.")]


def test_dismissing_a_misreading_takes_its_clue_out(library):
    game_id = library.add(
        finding(2, 1, "wrong_card", "mistake"),
        finding(8, 1, "played_a_save", "mistake"),
        clues=[clue(1, 0, 1, "misread"), clue(7, 0, 1, "misread")],
    )
    library.annotations.dismiss(game_id, 8, "played_a_save")
    assert misreads(library.season()) == [("Alice", "Bob", 1, 1)]
