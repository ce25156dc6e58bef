"""Rübenratz's words, view and events, over its kernel."""

from typing import get_args

import numpy as np

from ratz.core.errors import RatzError
from ratz.core.notation import Chance, plural, spell
from ratz.core.positions import Reader
from ratz.core.rules import Block, Data, Rules, changes
from ratz.core.start import Start
from ratz.games.ruebenratz import SPEC, position
from ratz.games.ruebenratz.schema import Event, Phase, Position
from ratz.kernels.ruebenratz.rules import entry
from ratz.kernels.ruebenratz.rules import state as r
from ratz.kernels.runtime.codes import DETAIL, KIND_SHIFT, pack_faces, unpack_faces
from ratz.kernels.runtime.log import told

_PHASES = get_args(Phase)
_WORDS = ("flip", "throw", "hop", "end", "stalk", "dice")
_HOPS = ("hop cw", "hop ccw")
_FACES = tuple(range(1, r.SIDES + 1))


class Ruebenratz(Rules):
    spec = SPEC
    most_moves = r.MAX_MOVES
    last_phase = r.OVER
    most_outcomes = r.SQUARES

    def __init__(self, players: int) -> None:
        self.advance, self.draw, self.list_moves = entry.advance, entry.draw, entry.list_moves
        setup, state = np.array([(players,)], r.SETUP), np.zeros(1, r.STATE)
        entry.start(setup, state)
        super().__init__(players, setup, state)

    def arrange(self, state: Block, carrots: int = r.CARROTS, head_start: tuple[int, ...] = ()) -> None:
        """The full game with cards already turned, spread evenly round the ring."""
        scores = head_start or (0,) * self.players
        left = carrots - sum(scores)
        if min(scores) + left <= max(scores):
            raise RatzError(
                f"the head start is too large: it takes {plural(sum(scores), 'carrot', 'carrots')} of the"
                f" {carrots}, so that seat {scores.index(min(scores))} could never be the only winner"
            )
        yellow = {card * r.SQUARES // (left + 1) for card in range(left + 1)}
        turned = [square for square in range(r.SQUARES) if square not in yellow]
        state["carrots_left"], state["yellow"] = left, sum(1 << square for square in yellow)
        state["scores"][0, : self.players] = scores
        # No back may show a picture that is still to be found.
        state["backs"][0, turned] = np.roll(turned, 1)

    def next_start(self) -> Start:
        if not self.start.position:
            return self.start
        carrots = int(self.first_state["carrots_left"][0] + self.first_state["scores"].sum())
        return Start({"carrots": carrots}).checked(SPEC, self.players)

    def write_position(self, state: Block) -> list[str]:
        return position.write(self.players, state)

    def read_position(self, state: Block, words: Reader) -> None:
        position.read(state, words)

    def spell(self, code: int) -> str:
        kind, detail = code >> KIND_SHIFT, code & DETAIL
        if kind == r.HOP:
            return _HOPS[detail]
        numbers = [] if kind == r.END else unpack_faces(detail) if kind == r.DICE else [detail]
        return spell(_WORDS[kind], numbers)

    def chance(self, state: Block) -> Chance | None:
        now = state[0]
        if now["phase"] == r.THROWING:
            return Chance("dice", int(now["rolling"]), _FACES)
        if now["phase"] == r.DRAWING_STALK:
            yellow = int(now["yellow"])
            return Chance("stalk", 1, tuple(square for square in range(r.SQUARES) if yellow >> square & 1))
        return None

    def chance_code(self, chance: Chance, picks: list[int]) -> int:
        if chance.word == "dice":
            return r.DICE << KIND_SHIFT | pack_faces(picks)
        return r.STALK << KIND_SHIFT | picks[0]

    def winners(self, state: Block) -> list[int]:
        seats = entry.winners(self.setup, state)
        return [seat for seat in range(self.players) if seats >> seat & 1]

    def changing_view(self, state: Block) -> Position:
        now = state[0]
        phase, active, yellow = int(now["phase"]), int(now["active"]), int(now["yellow"])
        rabbits = now["rabbits"][: self.players].tolist()
        dice = unpack_faces(int(now["faces"]))
        hops = enumerate(_HOPS if phase == r.HOPPING else ())
        return {
            "phase": _PHASES[phase],
            "active": active,
            "cards": [
                {"yellow": True, "picture": square}
                if yellow >> square & 1
                else {"yellow": False, "picture": _somewhere(back)}
                for square, back in enumerate(now["backs"].tolist())
            ],
            "stalk": _somewhere(int(now["stalk"])),
            "rabbits": list(map(_somewhere, rabbits)),
            "scores": now["scores"][: self.players].tolist(),
            "carrots_left": int(now["carrots_left"]),
            "dice": dice,
            "again": bool(now["again"]),
            "hops": {move: _path(rabbits[active], sum(dice), direction) for direction, move in hops},
            "winners": self.winners(state) if phase == r.OVER else [],
        }

    def narrate(self, state: Block, code: int) -> list[Data]:
        before, events = self.changing_view(state), []
        for snapshot, note in told(entry.narrate, self.setup, state, code):
            after = self.changing_view(snapshot)
            if note[0] == r.HOPPED:
                after["hops"] = {}  # Logged before the phase moves on.
            events.append({**_event(after, *note), "view": changes(before, after)})
            before = after
        return events

    def objection(self, state: Block, words: list[str]) -> str | None:
        if words[0] == "flip" and state[0]["phase"] == r.FLIPPING and state[0]["carrots_left"] < r.CARROTS:
            return "only a yellow card can be turned over"
        if words[0] == "end" and state[0]["phase"] == r.CHOOSING_DICE:
            return "only a rabbit that has landed on another may decline to throw"
        if words[0] == "hop" and state[0]["phase"] == r.CHOOSING_DICE:
            return "the dice come first"
        return None


def _somewhere(square: int) -> int | None:
    return None if square == r.NOWHERE else square


def _path(origin: int, steps: int, direction: int) -> list[int]:
    return [entry.hop_target(origin, step, direction) for step in range(1, steps + 1)]


def _event(view: Position, kind: int, first: int, second: int, third: int) -> Event:
    seat = view["active"]
    match kind:
        case r.STARTED:
            return {"type": "start", "seat": seat, "square": first}
        case r.CARD_TURNED:
            return {"type": "turn_card", "square": first, "picture": second}
        case r.STALK_MOVED:
            return {"type": "stalk", "square": first}
        case r.THREW:
            return {"type": "throw", "seat": seat, "count": first}
        case r.FELL:
            return {"type": "dice", "seat": seat, "faces": unpack_faces(first)}
        case r.HOPPED:
            return {"type": "hop", "seat": seat, "path": _path(first, second, third)}
        case r.GOT_CARROT:
            return {"type": "carrot", "seat": first, "square": second, "lucky": first != seat}
        case r.MAY_GO_AGAIN:
            return {"type": "again", "seat": seat}
        case r.TURN_BEGAN:
            return {"type": "turn", "seat": seat}
    return {"type": "over", "winners": view["winners"]}
