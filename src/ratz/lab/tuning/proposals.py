"""Which boards to try. Trials are dear, so edits that should mend what is amiss are drawn more often."""

import random

from ratz.games.ratzzia.board import Board, Column
from ratz.lab.balance.measures import MEASURES
from ratz.lab.balance.worse_columns import worse_columns
from ratz.lab.tuning.edits import Limits, is_playable, neighbours
from ratz.lab.tuning.targets import Targets, cost
from ratz.lab.tuning.trials import Figures

# Rough guesses at what an edit does, in each measure's steps. They choose what is tried, never what is kept.
_LONGER_CAT_ROW = {"hunts": -1.0, "empty": -0.3, "hand": -0.2, "retrieving": 0.2}
_TALLER_COLUMN = {"shared": 0.4, "empty": -0.4, "retrieving": 0.3, "turns": 0.4, "hand": -0.2}
_MORE_FOOD = {"turns": -0.25, "seats": 0.1}  # Plenty favours the first seat, who starts with least.
_MORE_FOOD_AT_THE_BOTTOM = {"empty": -0.5, "shared": 0.3, "hand": -0.1}
_PAYS_WHEN_TALLER, _PAYS_WITH_FOOD = -2.0, 0.8
_SHARE_WHEN_TALLER, _SHARE_WITH_FOOD = 0.5, 1.15  # Factors, not steps.
_SAUSAGE_WHEN_TALLER, _SAUSAGE_WITH_FOOD = -0.6, 0.4  # The reverse for a column with a power.
_LEAST_USE, _SAFEGUARD_USE = 0.3, 2.5

_BLIND_DRAWS = 0.3  # For each that follows the guesses.
_MOST_EDITS, _STEPS_AN_EDIT = 4, 2
_DRAWS_A_BOARD = 20


def propose(
    board: Board, figures: dict[int, Figures], targets: Targets, limits: Limits, count: int, seed: str
) -> list[Board]:
    """Up to `count` boards that play differently. The farther the board is off, the more edits each has."""
    chance = random.Random(seed)
    distance = sum(targets.distance(*item) for item in figures.items())
    most_edits = min(_MOST_EDITS, 1 + int(distance / _STEPS_AN_EDIT))

    def draw(start: Board) -> Board:
        near = neighbours(start, limits)
        so_far = _promise(board, start, figures, targets)
        hopes = [max(0, _promise(board, other, figures, targets) - so_far) ** 2 for other in near]
        weights = [hope + (_BLIND_DRAWS * sum(hopes) or 1) / len(near) for hope in hopes]
        drawn = chance.choices(near, weights, k=_DRAWS_A_BOARD) if near else []
        return next((each for each in drawn if is_playable(each, figures)), start)

    found = {_layouts(board, figures): board}
    for _ in range(count * _DRAWS_A_BOARD):
        other = board
        for _ in range(chance.randint(1, most_edits)):
            other = draw(other)
        found.setdefault(_layouts(other, figures), other)
        if len(found) > count:
            break
    return list(found.values())[1:]


def layout(board: Board, players: int) -> object:
    """Equal for boards of one search that play alike with this many players."""
    columns = tuple((c.food, *((s.die, s.food) for s in c.spaces_at(players))) for c in board.columns)
    return len(board.cat_at(players)), columns


def _layouts(board: Board, figures: dict[int, Figures]) -> object:
    return tuple(layout(board, players) for players in figures)


def _promise(board: Board, other: Board, figures: dict[int, Figures], targets: Targets) -> float:
    """By how much the other board's distance should be smaller."""
    gain = 0.0
    for players, known in figures.items():
        longer = len(other.cat_at(players)) - len(board.cat_at(players))
        changes: list[tuple[dict[str, float], float]] = [(_LONGER_CAT_ROW, longer)]
        for paid, share, old, new in zip(
            known.columns, known.shares, board.columns, other.columns, strict=True
        ):
            if old is not new:
                before, after = _sizes(old, players), _sizes(new, players)
                taller, food, bottom = (b - a for a, b in zip(before, after, strict=True))
                # An edit matters as much as its column does, and the Safeguard fills several times a game.
                use = _SAFEGUARD_USE if old.power == "safeguard" else max(paid, _LEAST_USE)
                changes += [(_TALLER_COLUMN, taller * use), (_MORE_FOOD, food * use)]
                changes.append((_MORE_FOOD_AT_THE_BOTTOM, bottom * use))
                oftener = _PAYS_WHEN_TALLER * taller + _PAYS_WITH_FOOD * food
                gain += _gain(targets, players, "rarest", paid, oftener)
                sausage = _SAUSAGE_WHEN_TALLER * taller + _SAUSAGE_WITH_FOOD * food
                changes.append(({"sausage": -sausage if old.power else sausage}, use))
                if share is not None:
                    more = share * (_SHARE_WHEN_TALLER**taller * _SHARE_WITH_FOOD**food - 1)
                    for name in ("busiest", "idlest"):
                        gain += _gain(targets, players, name, share, more / MEASURES[name].step)
        worse = len(worse_columns(other, players)) - known.measures["worse"].rate
        changes.append(({"worse": 1 / MEASURES["worse"].step}, worse))
        for name in MEASURES:
            if shift := sum(effect.get(name, 0) * amount for effect, amount in changes):
                shift *= -1 if name == "seats" and known.starting < 0 else 1
                gain += _gain(targets, players, name, known.measures[name].rate, shift)
    return gain


def _sizes(column: Column, players: int) -> tuple[int, int, int]:
    food = [space.food for space in column.spaces_at(players)]
    return len(food), column.food + sum(food), sum(food[:1])


def _gain(targets: Targets, players: int, name: str, value: float, steps: float) -> float:
    after = value + steps * MEASURES[name].step
    return cost(targets.miss(players, name, value)) - cost(targets.miss(players, name, after))
