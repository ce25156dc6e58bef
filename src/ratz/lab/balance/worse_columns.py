"""Finds the columns that another beats in every way. That takes no games: it is printed on the board."""

import functools

from ratz.games.ratzzia.board import Board, Column, Space


def worse_columns(board: Board, players: int) -> dict[str, str]:
    """Each such column's id, with that of a better one.

    Only columns with the same power compare, and not Safeguards, whose faces decide what they sack.
    """
    columns = [column for column in board.columns if column.power != "safeguard"]
    return {
        column.id: other.id
        for column in columns
        for other in reversed(columns)
        if column.power == other.power and _is_worse(column, other, players)
    }


def _is_worse(column: Column, other: Column, players: int) -> bool:
    spaces, others = column.spaces_at(players), other.spaces_at(players)
    food, other_food = (tuple(space.food for space in row) for row in (spaces, others))
    return (
        (column.food, food) != (other.food, other_food)
        and column.food <= other.food
        and _pattern(spaces)[: len(others)] == _pattern(others)
        and _pays_no_more(food, other_food)
    )


def _pattern(spaces: tuple[Space, ...]) -> list[int | str]:
    """Four 3s are as hard to throw as four 5s."""
    dice = [space.die for space in spaces]
    return [dice.index(die) if isinstance(die, int) else die for die in dice]


@functools.lru_cache(maxsize=4096)
def _pays_no_more(taller: tuple[int, ...], other: tuple[int, ...]) -> bool:
    """Space by space, once the taller column has lost enough of its bare spaces."""
    if not other:
        return not any(taller)
    if len(taller) > len(other) and not taller[0] and _pays_no_more(taller[1:], other):
        return True
    return taller[0] <= other[0] and _pays_no_more(taller[1:], other[1:])
