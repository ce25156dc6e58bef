"""A Ratzzia position as plain data."""

from ratz.core.rules import Block, Data
from ratz.games.ratzzia.board import Board
from ratz.kernels.codes import unpack_faces
from ratz.kernels.ratzzia import state as z

DIRECTIONS = ("left", "right")
_PHASES = ("start", "dice", "place", "annie", "take", "steal", "pass", "over")
_WANTS = (None, 1, 2, 3, 4, 5, 6, "any")


def die_data(cell: int) -> Data:
    return {"seat": cell >> z.OWNER_SHIFT, "face": cell & z.FACE_MASK, "candy": bool(cell & z.CANDY_FLAG)}


class Viewer:
    """Reads positions of one board at one player count."""

    def __init__(self, board: Board, players: int) -> None:
        self.players = players
        self.ids = {index: column.id for index, column in enumerate(board.columns)} | {z.CAT: "cat"}
        self._board = board
        self._spaces = [column.spaces_at(players) for column in board.columns]
        self._cat = board.cat_at(players)

    def board(self) -> Data:
        """The board without its covered spaces."""
        board = self._board
        return {
            "name": board.name,
            "goal": board.goal,
            "dice": board.dice,
            "candy_dice": board.candy_dice,
            "nudge": board.nudge,
            "columns": [
                {
                    "id": column.id,
                    "food": column.food,
                    "power": column.power,
                    "spaces": [{"die": space.die, "food": space.food} for space in spaces],
                }
                for column, spaces in zip(board.columns, self._spaces, strict=True)
            ],
            "cat": [{"die": space.die} for space in self._cat],
        }

    def position(self, state: Block) -> Data:
        """The part of the view that moves change."""
        now, seats = state[0], self.players
        cells, filled, wants = now["cells"].tolist(), now["filled"].tolist(), now["wants"].tolist()
        dice = {name: list(map(die_data, cells[index][: filled[index]])) for index, name in self.ids.items()}
        phase, active, moving = int(now["phase"]), int(now["active"]), int(now["moving"])
        return {
            "phase": _PHASES[phase],
            "active": active,
            "cat": dice.pop("cat"),
            "columns": dice,
            "wants": {name: _WANTS[wants[index]] for index, name in self.ids.items()},
            "rolled": unpack_faces(int(now["rolled"])),
            "rolling": int(now["rolling"]),
            "hand": now["hand"][:seats].tolist(),
            "candy": now["candy"][:seats].tolist(),
            "jar": int(now["jar"]),
            "food": now["food"][:seats].tolist(),
            "scores": now["scores"][:seats].tolist(),
            "paying": self.ids.get(int(now["paying"])),
            "moving": die_data(moving) if moving else None,
            "winners": [active] if phase == z.OVER else [],
        }
