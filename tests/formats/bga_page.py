"""One of our games as a replay page of Board Game Arena, as other programs describe such pages."""

import json

from hanabi_logs.engine import Replay
from hanabi_logs.rules import MoveKind

STARTED = 1_772_825_400  # 2026-03-06 19:30 UTC


class Page:
    """A test may change `setup` and `events` before it takes the `text`."""

    def __init__(self, game, viewer=0):
        self.game, self.replay = game, Replay(game)
        ids = [str(100 + seat) for seat in range(len(game.players))]
        hands = self.replay.states[0].hands
        undealt = range(sum(map(len, hands)), len(game.deck))
        self.setup = {
            "players": {
                n: {"id": n, "name": name} for n, name in zip(ids, game.players, strict=True)
            },
            "playerorder": [int(n) for n in ids[viewer:] + ids[:viewer]],
            "gamestate": {"active_player": ids[0]},
            "deck": self._cards(undealt),
        }
        for seat, hand in enumerate(hands):
            self.setup[f"hand{ids[seat]}"] = self._cards(hand, hidden=seat == viewer)
        self.events = [
            *map(self._event, self.replay.events),
            event("newScores", newScores=dict.fromkeys(ids, str(self.replay.outcome.score))),
            event("revealCards", cards=self._cards(self.replay.final.hands[viewer]) or []),
            event("gameStateChange", name="gameEnd", args=[]),
        ]

    def first(self, kind):
        return next(one for one in self.events if one["type"] == kind)

    def without(self, kind):
        self.events = [one for one in self.events if one["type"] != kind]
        return self

    def text(self, key="data"):
        packets = [
            {"table_id": "4711", "time": str(STARTED + n), "data": [one]}
            for n, one in enumerate(self.events)
        ]
        return (
            f"<!DOCTYPE html>\n<html><head><style>{'p {} ' * 15_000}</style></head><body><script>\n"
            "var g_gamelogs = {};\n"
            f"g_gamelogs = {json.dumps({'status': 1, 'data': {key: packets}})}\n;\n"
            'globalThis.gameui.completesetup("hanabi", "Table {1}; new", 4711, "socketio", '
            f'{json.dumps(self.setup)}, {{"players": 0}}, null);\n</script></body></html>'
        )

    def _cards(self, orders, hidden=False):
        cards = (self._card(order, hidden) for order in orders)
        return {card["id"]: card for card in cards}

    def _card(self, order, hidden=False):
        suit, rank = (0, 6) if hidden else self.game.variant.faces[self.game.deck[order]]
        return {
            "id": str(len(self.game.deck) - order),
            "type": str(suit + 1),
            "type_arg": str(rank),
        }

    def _event(self, made):
        names, move = self.game.players, made.move
        mover = {"player_name": names[made.seat], "player_id": "0"}
        if move.kind == MoveKind.COLOR_CLUE:
            return event("giveColor", **mover, target_name=names[move.target], color=move.value + 1)
        if move.kind == MoveKind.RANK_CLUE:
            return event(
                "giveValue", **mover, target_name=names[move.target], value=str(move.value)
            )
        kind = "missCard" if made.misplayed else f"{move.kind.name.lower()}Card"
        card = self._card(move.target)
        return event(kind, **mover, card_id=card["id"], color=card["type"], value=card["type_arg"])


def event(kind, **args):
    return {"type": kind, "args": args, "log": ""}
