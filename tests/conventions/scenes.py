"""Short games, written as a player would tell them, and what each seat makes of them."""

from collections import Counter
from copy import copy
from dataclasses import replace

from hanabi_logs.conventions import appraise, load_profile, mind_of
from hanabi_logs.conventions.reader.game import read_game, sights_of
from hanabi_logs.engine import Replay, State
from hanabi_logs.review.findings import judgement_of
from hanabi_logs.review.judge.case import Case
from hanabi_logs.review.judge.hearing import hear_case
from hanabi_logs.review.voice.rulings import ruling_text
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import NO_VARIANT, Move, MoveKind, identities_in, parse_variant
from tests.building import build_game, with_moves

ALICE, BOB, CATHY, DONALD = range(4)


class Scene:
    """Hands are written from slot 1, the newest card. After `draws` come spare 4s, then 3s."""

    def __init__(self, profile, *hands, draws="", **rules):
        self.profile = load_profile(profile)
        self.variant = parse_variant(rules.get("variant", NO_VARIANT))
        deck = Counter(map(self.variant.short_name, self.variant.deck))
        spare = deck - Counter(" ".join([*hands, draws]).split())
        fillers = [card for rank in "43" for card in spare.elements() if card[1] == rank]
        oldest_first = (" ".join(reversed(hand.split())) for hand in hands)
        self.game = build_game(*oldest_first, draws=" ".join([draws, *fillers]), **rules)
        self.state = State.deal(self.game)

    def then(self, *moves):
        """Moves such as `"Bob red"`, `"Cathy 5"`, `"play 1"` and `"discard 5"`, by slot."""
        for words in moves:
            self.state = self.state.apply(self.move(words))
        return self

    def guessed(self):
        """The same scene, if its profile were only our guess."""
        scene = copy(self)
        scene.profile = replace(self.profile, is_guess=True)
        return scene

    def move(self, words):
        first, second = words.split()
        if first in ("play", "discard"):
            return Move(MoveKind[first.upper()], self.order(self.state.to_move, int(second)))
        seat = self.game.players.index(first)
        if second.isdigit():
            return Move.rank_clue(seat, int(second))
        return Move.color_clue(seat, self.variant.clue_colors.index(second.title()))

    def order(self, seat, slot):
        return self.state.hands[seat][-slot]

    def mind(self, seat):
        return mind_of(self.profile, self.state.seen_by(seat))

    def belief(self, seat, slot):
        inferred = self.mind(seat).inferred[self.order(seat, slot)]
        return " ".join(map(self.variant.short_name, identities_in(inferred)))

    def plays(self, seat):
        return self.slots(self.mind(seat).plays(seat))

    def chop(self, seat):
        return self.state.slot(self.mind(seat).chop(seat))

    def moved(self, seat):
        return sorted(self.slots(self.mind(seat).moved.intersection(self.state.hands[seat])))

    def focus(self):
        return self.state.slot(self.mind(self.state.event.move.target).heard.focus)

    def meant(self):
        """The convention behind the last move, from its mover's seat."""
        heard = self.mind(self.state.event.seat).heard
        return heard and heard.meant and heard.meant.convention

    def sense(self):
        """What the receiver takes the last clue to be for."""
        believed = self.mind(self.state.event.move.target).heard.believed
        purposes = [option.purpose for option in believed]
        return "save" if "save" in purposes else next(iter(purposes), "unknown")

    def is_endangered(self, seat):
        return self.mind(self.state.to_move).endangered(seat) is not None

    def appraise(self, words):
        return appraise(self.profile, self.mind(self.state.to_move), self.move(words))

    def slots(self, orders):
        return [self.state.slot(order) for order in orders]

    @property
    def replay(self):
        return Replay(with_moves(self.game, [event.move for event in self.state.events]))

    @property
    def hearing(self):
        replay = self.replay
        return hear_case(Case(replay, read_game(self.profile, sights_of(replay))))

    def ruling(self, turn):
        return next(ruling for ruling in self.hearing.rulings if ruling.turn == turn)

    def rulings(self):
        return [(r.turn, r.verdict, r.kind, r.cause_turn) for r in self.hearing.rulings]

    def text(self, turn):
        return ruling_text(Speaker(self.replay, turn, self.hearing.case), self.ruling(turn))

    def clue(self, turn):
        clues = judgement_of(self.replay, self.hearing).clues
        return next(clue for clue in clues if clue.turn == turn)
