from dataclasses import replace

from hanabi_logs.engine import Replay
from hanabi_logs.views.board.lines import line_of, link_to
from tests.building import random_game


def test_a_downloaded_game_links_to_its_id_and_a_line_off_it_does_not():
    game = replace(random_game(1), source="hanab.live", source_id="7", server="https://hanab.live")
    line = line_of(Replay(game), 1, game.moves[:2], key="", title="", text="", with_choices=False)
    assert link_to(game) == "https://hanab.live/replay/7"
    assert line.link.startswith("https://hanab.live/replay-json/")
