"""A small picture of the board, so that a report shows what it is about."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from ratz.games.ratzzia.board import Board, Space
from ratz.lab.balance.markup import svg, tag

SIDE, ROW, COLUMN = 32, 38, 74
LONGEST_LABEL = 11
# Where the pips lie on a grid of three by three.
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def board_picture(board: Board) -> Element:
    stacks = [(column.id, column.food, column.spaces) for column in board.columns] + [("cat", 0, board.cat)]
    floor = ROW * max(len(spaces) for _, _, spaces in stacks) + 26
    described = "; ".join(
        f"{name}: {' '.join(str(space.die) for space in spaces)}" for name, _, spaces in stacks
    )
    return svg(
        "svg.board", COLUMN * len(stacks), floor + 22, f"The board, each column from the bottom. {described}",
        (_stack(COLUMN * (n + 0.5), floor, *stack) for n, stack in enumerate(stacks)),
    )  # fmt: skip


def _stack(x: float, floor: float, name: str, food: int, spaces: Sequence[Space]) -> Iterator[Element]:
    top = floor - ROW * len(spaces) - 4
    shelf = "rect.track" if name == "cat" else "rect.shelf"
    yield tag(shelf, x=x - SIDE / 2 - 6, y=top, width=SIDE + 12, height=floor - top + 4, rx=10)
    for n, space in enumerate(spaces):
        yield from _space(x, floor - ROW * (n + 0.5), space)
    yield from _food(x, top - 11, food)
    label = name if len(name) <= LONGEST_LABEL else name[: LONGEST_LABEL - 1] + "…"
    yield tag("text", label, x=x, y=floor + 18)


def _space(x: float, y: float, space: Space) -> Iterator[Element]:
    covered = space.players > 2
    outline = "rect.space.covered" if covered else "rect.space"
    yield tag(outline, x=x - SIDE / 2, y=y - SIDE / 2, width=SIDE, height=SIDE, rx=7)
    if isinstance(space.die, int):
        for pip in _PIPS[space.die]:
            yield tag("circle.pip", cx=x + 8 * (pip % 3 - 1), cy=y + 8 * (pip // 3 - 1), r=2.8)
    else:
        yield tag("text.sign", "?" if space.die == "any" else "=", x=x, y=y + 6)
    if covered:
        yield tag("text.tiny.end", f"{space.players}+", x=x - SIDE / 2 - 2, y=y + 3)
    yield from _food(x + SIDE / 2 + 6, y - 7, space.food)


def _food(x: float, y: float, amount: int) -> Iterator[Element]:
    if amount:
        yield tag("circle.crumb", cx=x, cy=y, r=8)
        yield tag("text.amount", str(amount), x=x, y=y + 3.5)
