"""Boards as an owner might type them in: the published columns, with other faces and food."""

import random
from typing import Any

from ratz.games.ratzzia.board import Board, board_from_data

_POWERS = ("annie", "candy", None, None, None, None, "safeguard", "gobbler", "accountant")


def typed_board(seed: int) -> Board:
    chance = random.Random(seed)
    faces = chance.sample(range(1, 7), 6) + chance.sample(range(1, 7), 3)
    columns = [_column(chance, number, power, faces[number]) for number, power in enumerate(_POWERS)]
    cat = [{"die": "any"}] * chance.randint(2, 3) + [{"die": "="}] * chance.randint(2, 4)
    cat += [{"die": "=", "players": players} for players in (3, 4)]
    return board_from_data({"name": f"Typed {seed}", "cat": {"spaces": cat}, "column": columns})


def _column(chance: random.Random, number: int, power: str | None, face: int) -> dict[str, Any]:
    height, shape = chance.randint(3, 5), chance.random()
    dice: list[int | str] = [face] * height
    if power == "safeguard":
        dice = ["any", "="] * 3
    elif shape < 0.25:
        dice = list(range(1, 7))[:: chance.choice((1, -1))][: height + 1]
    elif shape < 0.35:
        dice = ["any", *["="] * height]
    most = 2 if power else 4
    spaces: list[dict[str, Any]] = [{"die": die, "food": max(0, chance.randint(-1, most))} for die in dice]
    for space in spaces[:2] if power == "safeguard" else []:
        space["players"] = 4
    top = {"power": power} if power else {"food": chance.randint(1, 5)}
    return {"id": power or f"food{number - 1}", **top, "spaces": spaces}
