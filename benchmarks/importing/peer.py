"""OpenSpiel replays histories, and shows each player's view on each turn. Prints the total score.

It is handed its own action ids, so it parses no log, and it stores nothing.
"""

import sys
from pathlib import Path

import pyspiel

PLAYERS = 3


def main(histories: Path) -> None:
    hanabi, total = pyspiel.load_game("hanabi", {"players": PLAYERS}), 0
    for line in histories.read_text().splitlines():
        state = hanabi.new_initial_state()
        for action in bytes.fromhex(line):
            state.apply_action(action)
            if not state.is_chance_node():
                for player in range(PLAYERS):
                    state.observation_string(player)
        total += round(state.returns()[0])
    print(total)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
