from dataclasses import replace

import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.formats import link_losses, parse_notation, write_link
from hanabi_logs.formats.variant_ids import save_site_list
from hanabi_logs.rules import Clock, End, HanabiLogsError, Move, Rules, Stop, seeded_deck
from tests.building import build_game
from tests.formats.samples import TYPED, read_all, read_one, refusal, same_game, sample_game

HANDS = ("r1 r2 r3 r4 r5", "g1 g2 g3 g4 g5")
ADDRESS = "https://hanab.live/replay-json/"
DECK = "215txrdkrpalnbqlubaphiainvwudogufjfmewgpmhsfcsckqkxyv"  # two players, the seed p2v0s1
OPENING = (Move.rank_clue(1, 1), Move.play(6), Move.color_clue(1, 0), Move.play(7), Move.discard(2))


@pytest.mark.parametrize(
    ("rest", "stop", "seed", "extra_cards"),
    [
        ("03lbaggbahbc,0", None, None, 0),
        ("04nbaghbahbc3b,0", Stop(End.TERMINATED, 1), None, 0),
        ("03lbeggbehfc,0,p2v0s1", None, "p2v0s1", 0),
        ("05pbggibghhcfa,0,", Stop(End.VOTE), None, 0),
        ("03lcahgcaibd,0,p2v0s1", None, "p2v0s1", 0),
        ("04ncahhcaibdyc,0,p2v0s1", Stop(End.TERMINATED, 1), "p2v0s1", 0),
        ("04ncahhcaibdSa,0,", Stop(End.VOTE), None, 0),
        ("04ncahhcaibd3c,0,", Stop(End.TERMINATED, 1), None, 0),  # with the old ending's number
        ("03lcahgcaibd,0,,4", None, None, 1),
        ("03lcahgcaibd,0", None, None, 0),  # it lost its last comma in a chat
    ],
)
def test_every_form_is_read(rest, stop, seed, extra_cards):
    game = read_one(f"{ADDRESS}{DECK},{rest}#3")
    assert (game.moves, game.stop, game.seed) == (OPENING, stop, seed)
    assert game.rules == Rules(extra_cards=extra_cards)
    assert game.deck == seeded_deck(game.variant, "p2v0s1")
    assert Replay(game).outcome.stack_score == 2


@pytest.mark.parametrize(
    "rest",
    [
        "03lcahgcaibd,0,p2v0s1",
        "04ncahhcaibdyc,0,p2v0s1",
        "04ncahhcaibdSa,0,",
        "03lcahgcaibd,0,,4",
        "00ae,0,",
    ],
)
def test_the_newest_forms_are_written(rest):
    link = f"{ADDRESS}{DECK},{rest}"
    assert write_link(read_one(link)).replace("-", "") == link.replace("-", "")


@pytest.mark.parametrize("start", ["", ADDRESS])
@pytest.mark.parametrize(
    ("data", "order", "rules"),
    [
        (f"{DECK},00ae,0,", 3, Rules()),  # legal in both numberings
        (f"{DECK},00ae,0", 4, Rules()),
        ("215abcde,00ba,0,", 0, Rules()),
        ("215abcde,00ab,0,", 0, Rules()),
        ("215abcde,00ab,0,,20", 0, Rules(extra_cards=1, all_or_nothing=True)),
    ],
)
def test_links_of_one_play(start, data, order, rules):
    game = read_one(start + data)
    assert (game.moves, game.rules) == ((Move.play(order),), rules)


def test_an_unmarked_link_gets_the_numbering_that_is_legal():
    assert read_one(f"{ADDRESS}{DECK},00aeaf,0,").moves == (Move.play(4), Move.play(5))


@pytest.mark.parametrize("options", ["", "0", "04", "32", "x", "4,4"])
def test_bad_options_are_refused(options):
    assert "number from 1 to 31" in refusal(f"{ADDRESS}215abcde,00ab,0,,{options}")


@pytest.mark.parametrize(
    ("rules", "bits"),
    [
        ({"deck_plays": True}, 1),
        ({"empty_clues": True}, 2),
        ({"extra_cards": -1}, 8),
        ({"extra_cards": 1, "all_or_nothing": True}, 20),
    ],
)
def test_options_ride_in_the_fifth_field(rules, bits):
    link = write_link(game := sample_game(1, **rules))
    assert link.endswith(f",,{bits}")
    assert same_game(read_one(link), game)
    assert same_game(read_one(f"Look at {link}, turn 9"), game)


@pytest.mark.parametrize("between", [",", ";", "\t", "", ",,", '","'])
def test_links_in_one_row_are_all_read(between):
    old, new = (f"{ADDRESS}{DECK},{rest}" for rest in ("03lbaggbahbc,0", "03lcahgcaibd,0,p2v0s1"))
    row = between.join([old, old, new]) if between == ",," else between.join([old, new, old])
    assert [game.moves for game in read_all(row, "row.csv")] == [OPENING] * 3


def test_cells_after_an_old_link_are_not_options():
    game = read_one(f"{ADDRESS}{DECK},03lbeggbehfc,0,p2v0s1,23")
    assert (game.moves, game.rules) == (OPENING, Rules())


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("variant", ["No Variant", "Up or Down (6 Suits)", "3 Suits"])
def test_a_link_reads_back(players, variant):
    game = sample_game(1, players, variant=variant)
    assert same_game(read_one(write_link(game)), game)
    assert link_losses(game) == []


@pytest.mark.parametrize(
    "paste",
    [
        "{link}#12",
        "[19:30] Bob: look at <{link}>, turn 12!",
        "What a game: {link}.",
        "See {link}, and weep",
        "[InternetShortcut]\nURL={link}\n",
        "[our game]({link})",
        "{payload}",
        "{escaped}",
    ],
)
def test_a_link_is_found_as_people_paste_it(paste):
    link = write_link(game := sample_game(1))
    text = paste.format(link=link, payload=link.split("/")[-1], escaped=link.replace(",", "%2C"))
    assert read_one(text).game_id == game.game_id


def test_a_seed_keeps_its_hyphens():
    seed, game = "a-long-seed-with-hyphens-1234567890", build_game(*HANDS)
    game = replace(game, seed=seed, deck=seeded_deck(game.variant, seed))
    assert read_one(write_link(game) + "#4").seed == seed


def test_a_bad_link_is_explained_and_the_next_is_read():
    link = write_link(sample_game(1))
    cut, only_id, good = read_all(f"{link[:90]}\nhttps://hanab.live/replay/123\n{link}")
    assert "on line 1: the link is cut short" in str(cut)
    assert "hanabi-logs download 123" in str(only_id)
    assert good.turns == sample_game(1).turns


def test_an_uncommon_variant_needs_the_list_or_its_name():
    game = sample_game(1, variant="Funnels (5 Suits)")
    with pytest.raises(HanabiLogsError, match="download --variants"):
        write_link(game)
    save_site_list({2222: "Funnels (5 Suits)"})
    link = write_link(game)
    assert read_one(link).game_id == game.game_id
    save_site_list({})
    assert "variant id 2222 is not known" in refusal(link)
    assert read_one(link, variant="Funnels (5 Suits)").game_id == game.game_id


def test_a_link_that_would_show_another_game_is_refused():
    with pytest.raises(HanabiLogsError, match="whole deck"):
        write_link(parse_notation(TYPED))
    with pytest.raises(HanabiLogsError, match="starting player"):
        write_link(sample_game(1, starting_player=1))


def test_what_a_link_drops_is_listed():
    game = build_game(*HANDS, moves=[Move.play(0)], speedrun=True)
    game = replace(game, players=("Zoë", "Bob"), seed="p2v0s1", clock=Clock(60, 5))
    assert link_losses(game) == ["names", "clocks", "seeds that do not deal the deck", "options"]
    again = read_one(write_link(game))
    assert (again.moves, again.seed) == (game.moves, None)


@pytest.mark.parametrize(
    "stop", [Stop(End.TERMINATED, 1), Stop(End.TIMEOUT, 0), Stop(End.IDLE), Stop(End.VOTE)]
)
def test_a_stop_is_kept(stop):
    game = replace(build_game(*HANDS, moves=[Move.play(0)]), stop=stop)
    assert read_one(write_link(game)).stop == stop


@pytest.mark.parametrize("listed_as", ["Cow & Pig (5 Suits)", "Cow and Pig (5 Suits)"])
def test_a_renamed_variant_is_found_in_either_list(listed_as):
    save_site_list({99: listed_as})
    game = sample_game(1, variant="Cow & Pig (5 Suits)")
    assert same_game(read_one(write_link(game)), game)


def test_a_link_to_an_idle_game_names_a_seat_as_the_site_requires():
    game = replace(build_game(*HANDS, moves=[Move.play(0)]), stop=Stop(End.IDLE))
    moves = write_link(game).replace("-", "").split(",")[1]
    assert moves[-1] == "c"  # Bob, counted from 1
