from dataclasses import replace

import pytest

from hanabi_logs.formats import link_losses, parse_notation, write_link
from hanabi_logs.formats.variant_ids import save_site_list
from hanabi_logs.rules import End, HanabiLogsError, Move, Stop
from tests.building import build_game
from tests.formats.samples import TYPED, read_all, read_one, refusal, same_game, sample_game

HANDS = ("r1 r2 r3 r4 r5", "g1 g2 g3 g4 g5")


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
    assert read_one(write_link(sample_game(1)) + ",legacy-1-p3v0s9#4").seed == "legacy-1-p3v0s9"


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
    game = build_game(*HANDS, moves=[Move.play(0)], deck_plays=True)
    game = replace(game, players=("Zoë", "Bob"), stop=Stop(End.VOTE))
    assert link_losses(game) == ["names", "options", "how the game was stopped"]
    assert read_one(write_link(game)).moves == game.moves


def test_a_stop_by_a_player_is_kept():
    game = replace(build_game(*HANDS, moves=[Move.play(0)]), stop=Stop(End.TERMINATED, 1))
    assert read_one(write_link(game)).stop == game.stop
