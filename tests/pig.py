"""Pig, the least that a game must supply: roll as often as you dare, for a 1 loses the turn's points."""

import random

import numpy as np

from ratz.core.house_rules import HouseRule
from ratz.core.notation import Chance
from ratz.core.rules import Rules, changes
from ratz.core.spec import GameSpec

GOAL = 50
SPEC = GameSpec(
    name="pig",
    title="Pig",
    aliases=("hog",),
    min_players=2,
    max_players=3,
    house_rules=(
        HouseRule("points", "The score that wins Pig.", choices=(10, GOAL, 100), usual=GOAL),
        HouseRule("last_seat_first", "The last seat begins.", "switch"),
    ),
    rules="tests.pig:Pig",
)

DECIDING, THROWING, OVER = range(3)
ROLL, HOLD = 7, 8  # A throw's code is its face.
STATE = np.dtype([("phase", "i4"), ("active", "i4"), ("throws", "i4"), ("pot", "i4"), ("scores", "i4", 3)])


class Pig(Rules):
    spec = SPEC
    most_moves = 2
    last_phase = OVER

    def __init__(self, players):
        super().__init__(players, np.array([GOAL]), np.zeros(1, STATE))

    def arrange(self, state, points=GOAL, last_seat_first=False):
        self.setup[0] = points
        state["active"] = self.players - 1 if last_seat_first else 0

    def list_moves(self, setup, state, found):
        found[:] = ROLL, HOLD
        return 0 if state["phase"][0] != DECIDING else 2 if state["pot"][0] else 1

    def draw(self, setup, state, seed):
        return random.Random(f"{seed} {state['throws'][0]}").randint(1, 6)

    def advance(self, setup, state, code):
        now = state[0]
        now["phase"] = THROWING if code == ROLL else DECIDING
        if code == HOLD:
            now["scores"][now["active"]] += now["pot"]
        elif code != ROLL:
            now["throws"] += 1
            now["pot"] += code
        if now["scores"].max() >= setup[0]:
            now["pot"], now["phase"] = 0, OVER
        elif code in (1, HOLD):
            now["pot"], now["active"] = 0, (now["active"] + 1) % self.players
        return code == ROLL

    def spell(self, code):
        return {ROLL: "roll", HOLD: "hold"}.get(code, f"dice {code}")

    def chance(self, state):
        return Chance("dice", 1, (1, 2, 3, 4, 5, 6))

    def chance_code(self, chance, picks):
        return picks[0]

    def winners(self, state):
        return [int(state["active"][0])]

    def changing_view(self, state):
        now = state[0]
        return {
            "phase": ("decide", "dice", "over")[now["phase"]],
            "active": int(now["active"]),
            "pot": int(now["pot"]),
            "scores": now["scores"][: self.players].tolist(),
            "winners": self.winners(state) if now["phase"] == OVER else [],
        }

    def narrate(self, state, code):
        before = self.changing_view(state)
        self.advance(self.setup, state, code)
        after = self.changing_view(state)
        kind = "over" if after["winners"] else {ROLL: "roll", HOLD: "turn"}.get(code, "dice")
        return [{"type": kind, "view": changes(before, after)}]

    def objection(self, state, words):
        return "there is nothing to hold yet" if words == ["hold"] else None
