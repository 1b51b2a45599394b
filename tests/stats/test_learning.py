from hanabi_logs import stats
from hanabi_logs.views.team_words import learning_caveats
from tests.stats.made_up import clue, finding


def move(turn, convention, action="rank_clue"):
    return {"turn": turn, "seat": (turn - 1) % 2, "convention": convention, "action": action}


def add_clues(library, convention, *responses, reading="play", first_turn=1):
    turns = range(first_turn, first_turn + len(responses))
    clues = [
        clue(turn, 0, 1, response) | {"reading": reading}
        for turn, response in zip(turns, responses, strict=True)
    ]
    return library.add(clues=clues, moves=[move(turn, convention) for turn in turns])


def mistake(turn, kind, convention, points=0, *, has_remedy=True):
    better = {"action": "discard", "target": 3, "value": 0} if has_remedy else None
    row = finding(turn, (turn - 1) % 2, kind, "mistake", points)
    return row | {"convention": convention, "better_move": better}


def records(library):
    rows = stats.Learning(library.season()).conventions
    return rows.select("convention", "tried", "events", "chances", "mistakes").rows()


def test_a_clue_counts_once_its_response_shows_how_it_was_taken(library):
    add_clues(library, "finesse", "understood", "misread", "ignored", "deferred", "unresolved")
    library.add(moves=[move(2, "finesse", "play")])  # the blind play that answers one
    assert records(library) == [("finesse", 5, 1, 3, 0)]


def test_a_save_is_understood_once_a_round_has_passed_without_a_misreading(library):
    responses = ("misread", "unresolved", "unresolved")
    add_clues(library, "five_save", *responses, reading="save", first_turn=57)
    assert records(library) == [("five_save", 3, 1, 2, 0)]


def test_a_discard_is_understood_unless_the_reply_breaks_its_convention(library):
    screams = [move(turn, "scream_discard", "discard") for turn in (11, 21, 31)]
    game_id = library.add(
        mistake(12, "wrong_discard", "scream_discard"),
        finding(22, 1, "last_copy_lost", "consequence", 1, cause=21),
        moves=screams,
    )
    assert records(library) == [("scream_discard", 3, 1, 3, 1)]
    library.annotations.dismiss(game_id, 12, "wrong_discard")
    assert records(library) == [("scream_discard", 3, 2, 3, 0)]


def test_what_to_study_was_broken_twice_and_has_a_puzzle_the_costliest_first(library):
    add_clues(library, "five_chop_move", *["misread"] * 4)
    library.add(mistake(1, "missed_play", "prompt", 9))
    library.add(*(mistake(turn, "missed_fix", "fix", 4, has_remedy=False) for turn in (1, 2)))
    library.add(*(mistake(turn, "bad_touch", "good_touch") for turn in (1, 2, 3)))
    library.add(*(mistake(turn, "missed_save", "critical_save", 2) for turn in (1, 2)))
    to_study = stats.Learning(library.season()).to_study()
    assert to_study.select("convention", "points").rows() == [
        ("critical_save", 4),
        ("good_touch", 0),
    ]


def test_tries_are_listed_with_the_misunderstood_first(library):
    add_clues(library, "finesse", "deferred", "understood", "ignored")
    learning = stats.Learning(library.season())
    texts = stats.tried_turns(learning.season, learning.tries, limit=3).rows["text"]
    assert texts[0] == "Not understood. Meant so. Taken so."
    assert [text.split(".")[0] for text in texts[1:]] == ["Understood", "The game leaves it open"]


def test_a_review_that_names_no_convention_is_owned_up_to(library):
    library.add(clues=[clue(1, 0, 1, "understood")])
    add_clues(library, "finesse", "understood")
    (caveat,) = learning_caveats(stats.Learning(library.season()))
    assert caveat.startswith("No move has a convention in 1 game.")


def test_only_the_latest_games_under_conventions_count(library, monkeypatch):
    monkeypatch.setattr("hanabi_logs.stats.learning.MAX_GAMES", 1)
    library.add(conventions="none")
    assert records(library) == []
    for convention in ("prompt", "finesse"):
        add_clues(library, convention, "understood")
    library.add(quick=True)
    assert records(library) == [("finesse", 1, 1, 1, 0)]
    assert stats.Learning(library.season()).is_cut
