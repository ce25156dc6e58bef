"""Ratzzia on one board at one player count: the set-up for its kernel, and its words."""

import math
from typing import cast

import numpy as np

from ratz.core.errors import RatzError
from ratz.core.notation import Chance, spell
from ratz.core.positions import Reader
from ratz.core.rules import Block, Data, Rules
from ratz.games.ratzzia import SPEC, position
from ratz.games.ratzzia.board import POWERS, Board, Space, board_from_data, why_refused
from ratz.games.ratzzia.events import narrate
from ratz.games.ratzzia.objections import objection
from ratz.games.ratzzia.schema import View
from ratz.games.ratzzia.turn_preview import preview
from ratz.games.ratzzia.view import DIRECTIONS, Viewer
from ratz.kernels.ratzzia.rules import entry
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.runtime.codes import DETAIL, KIND_SHIFT, pack_faces, unpack_faces

_WORDS = (
    "roll",
    "retrieve",
    "end",
    "reroll",
    "place",
    "candy",
    "nudge",
    "annie",
    "take",
    "steal",
    "pass",
    "dice",
)
_FACES = (1, 2, 3, 4, 5, 6)


class Ratzzia(Rules):
    spec = SPEC
    most_moves = z.MAX_MOVES
    last_phase = z.OVER

    def __init__(self, players: int, board: Board) -> None:
        self.advance, self.draw, self.list_moves = entry.advance, entry.draw, entry.list_moves
        setup, state = make_setup(board, players), np.zeros(1, z.STATE)
        entry.start(setup, state)
        state["food"][0, :players] = board.start_food[:players]
        super().__init__(players, setup, state, board)
        self.most_outcomes = math.comb(board.dice + len(_FACES) - 1, board.dice)
        self._viewer = Viewer(board, players)
        self._can_get_stuck = self.refusal() is not None

    def refusal(self) -> RatzError | None:
        return why_refused(self.board, self.players)

    def is_stuck(self, state: Block) -> bool:
        if not self._can_get_stuck or state["phase"][0] != z.STARTING:
            return False
        own = [die for die in state["cells"][0, z.CAT].tolist() if die and not die & z.CANDY_FLAG]
        return bool(len(own) == self.players * self.board.dice)

    def arrange(self, state: Block, head_start: tuple[int, ...]) -> None:
        if (most := max(head_start)) >= self.board.goal:
            raise RatzError(f"a head start of {most} has won already: the goal is {self.board.goal} food")
        state["scores"][0, : self.players] = head_start

    def write_position(self, state: Block) -> list[str]:
        return position.write(self.board, self.players, state)

    def read_position(self, state: Block, words: Reader) -> None:
        position.read(self.board, self.setup, state, words)

    def spell(self, code: int) -> str:
        kind, first, second = code >> KIND_SHIFT, code & 255, code >> 8 & 255
        word, ids = _WORDS[kind], self._viewer.ids
        match kind:
            case z.REROLL | z.DICE:
                return spell(word, unpack_faces(code & DETAIL))
            case z.PLACE | z.CANDY:
                return f"{word} {first} {ids[second]}"
            case z.RETRIEVE | z.MOVE_ANNIE:
                return f"{word} {ids[first]}"
            case z.NUDGE:
                return spell(word, (first, second))
            case z.TAKE | z.STEAL:
                return f"{word} {first}"
            case z.PASS:
                return f"{word} {DIRECTIONS[first]}"
        return word

    def chance(self, state: Block) -> Chance | None:
        rolling = int(state["rolling"][0])
        return Chance("dice", rolling, _FACES) if rolling else None

    def chance_code(self, chance: Chance, picks: list[int]) -> int:
        return z.DICE << KIND_SHIFT | pack_faces(picks)

    def winners(self, state: Block) -> list[int]:
        return [int(state["active"][0])]

    def fixed_view(self) -> Data:
        return super().fixed_view() | {"board": self._viewer.board()}

    def changing_view(self, state: Block) -> Data:
        return self._viewer.position(state) | {"outlook": preview(self, self._viewer, state)}

    def narrate(self, state: Block, code: int) -> list[Data]:
        return narrate(self.setup, self._viewer, state, code)

    def objection(self, state: Block, words: list[str]) -> str | None:
        return objection(cast(View, self.view(state)), state[0], words)


def make_setup(board: Board, players: int) -> Block:
    """The board as the kernels read it, without the spaces that are covered at this player count."""
    board = board_from_data(board.to_data())  # Kernels check no bounds, so trust no board.
    block = np.zeros(1, z.SETUP)
    setup, count = block[0], len(board.columns)
    setup["players"], setup["columns"], setup["column_mask"] = players, count, (1 << count) - 1
    for key in ("goal", "dice", "candy_dice", "nudge"):
        setup[key] = getattr(board, key)
    rows: dict[int, tuple[Space, ...]] = {z.CAT: board.cat_at(players)}
    for index, column in enumerate(board.columns):
        rows[index] = column.spaces_at(players)
        setup["bonus"][index] = column.food
        setup["power"][index] = z.ANNIE + POWERS.index(column.power) if column.power else z.NO_POWER
    for index, spaces in rows.items():
        setup["height"][index] = len(spaces)
        for place, space in enumerate(spaces):
            setup["asks"][index, place] = (
                z.ANY if space.die == "any" else z.SAME if space.die == "=" else space.die
            )
            setup["food"][index, place] = space.food
    return block
