"""A view as an RGB array, for videos of agents at play."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from ratz.core.rules import Data
from ratz.games.ruebenratz.ring import PICTURES, SIDE, SPOTS

_PAPER, _INK, _WOOD, _GREEN = "#FFF6E5", "#4A2E1B", "#E9C58B", "#3E8E41"
_SEATS = ("#F28B82", "#8AB4F8", "#FDD663", "#81C995", "#C58AF9")
_SEAT_LETTERS = "ABCDE"
_MARGIN, _CARD, _DIE, _COLUMN, _ROW = 16, 96, 36, 76, 40


class _Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGB", (width + 2 * _MARGIN, height + 2 * _MARGIN), _PAPER)
        self._pen = ImageDraw.Draw(self.image)

    def tile(self, x: int, y: int, size: int, fill: str, label: str = "", edge: str = _INK) -> None:
        left, top = x + _MARGIN, y + _MARGIN
        self._pen.rounded_rectangle(
            (left, top, left + size, top + size), size // 6, fill, edge, 1 + size // 20
        )
        self._pen.text((left + size / 2, top + size / 2), label, _INK, anchor="mm", font_size=15)

    def text(self, x: int, y: int, words: str, size: int = 14) -> None:
        self._pen.text((x + _MARGIN, y + _MARGIN), words, _INK, anchor="lm", font_size=size)


def picture(view: Data) -> NDArray[np.uint8]:
    """Every frame of one game has the same size."""
    canvas = _pantry(view) if view["game"] == "ratzzia" else _ring(view)
    return np.array(canvas.image, np.uint8)


def _ring(view: Data) -> _Canvas:
    canvas = _Canvas(SIDE * _CARD, SIDE * _CARD)
    for square, ((row, column), card) in enumerate(zip(SPOTS, view["cards"], strict=True)):
        x, y = column * _CARD, row * _CARD
        canvas.tile(x, y, _CARD - 6, "white", edge="#F5C518" if card["yellow"] else "#E8710A")
        name = "" if card["picture"] is None else PICTURES[card["picture"]]
        canvas.text(x + 9, y + 16, f"{square} {name}", 11)
        if view["stalk"] == square:
            canvas.tile(x + 60, y + 44, 22, _GREEN)
        for seat, place in enumerate(view["rabbits"]):
            if place == square:
                canvas.tile(
                    x + 8 + seat % 2 * 26, y + 30 + seat // 2 * 26, 23, _SEATS[seat], _SEAT_LETTERS[seat]
                )
    inside = _CARD + 40
    for seat, score in enumerate(view["scores"]):
        canvas.tile(inside, inside + seat * _ROW, _DIE, _SEATS[seat], _SEAT_LETTERS[seat])
        turn = "  (to move)" if seat == view["active"] and view["phase"] != "over" else ""
        canvas.text(inside + 48, inside + seat * _ROW + 18, f"carrots: {score}{turn}")
    for index, face in enumerate(view["dice"]):
        canvas.tile(inside + index * _ROW, inside + 175, _DIE, "white", str(face))
    return canvas


def _pantry(view: Data) -> _Canvas:
    board = view["board"]
    floor = (1 + max(len(column["spaces"]) for column in board["columns"])) * _ROW
    width = max(len(board["columns"]) * _COLUMN, 14 * _ROW)
    canvas = _Canvas(width, floor + (3 + view["players"]) * _ROW)
    for index, column in enumerate(board["columns"]):
        x, spaces = index * _COLUMN, column["spaces"]
        canvas.text(x, floor + 10, column["id"][:11], 12)
        canvas.text(x, floor - len(spaces) * _ROW - 12, f"+{column['food']}" * (column["food"] > 0))
        for level, space in enumerate(spaces):
            y = floor - (level + 1) * _ROW
            _space(canvas, x, y, space, view["columns"][column["id"]][level : level + 1])
            canvas.text(x + _ROW, y + 18, f"+{space['food']}" * (space["food"] > 0), 12)
    y = floor + _ROW - 8
    canvas.text(0, y + 18, "cat")
    for index, space in enumerate(board["cat"]):
        _space(canvas, (index + 1) * _ROW + 8, y, space, view["cat"][index : index + 1])
    canvas.text(0, y + _ROW + 18, "rolled")
    for index, face in enumerate(view["rolled"]):
        canvas.tile((index + 1) * _ROW + 8, y + _ROW, _DIE, _SEATS[view["active"]], str(face))
    for seat in range(view["players"]):
        top = y + (2 + seat) * _ROW + 8
        canvas.tile(0, top, _DIE, _SEATS[seat], _SEAT_LETTERS[seat])
        counts = "dice {}   candy {}   food {}   sack {}".format(
            *(view[key][seat] for key in ("hand", "candy", "food", "scores"))
        )
        canvas.text(
            48, top + 18, counts + "   (to move)" * (seat == view["active"] and view["phase"] != "over")
        )
    return canvas


def _space(canvas: _Canvas, x: int, y: int, space: Data, lying: list[Data]) -> None:
    canvas.tile(x, y, _DIE, _PAPER, "?" if space["die"] == "any" else str(space["die"]), _WOOD)
    for die in lying:
        label = f"{die['face']}{_SEAT_LETTERS[die['seat']]}{'*' * die['candy']}"
        canvas.tile(x, y, _DIE, _SEATS[die["seat"]], label)
