"""Ratzzia positions drawn as text.

Each line is a column, bottom first, or the cat row: `3a` is seat 0's 3, and `3b*` is a candy die
that seat 1 placed as a 3. Seat 0 is to move.
"""

import ratz
from ratz.core.engine import setup_of, state_of
from ratz.games.ratzzia.board import parse_board
from ratz.kernels.ratzzia.rules import columns
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.runtime.compiler import entry_point

BOARD = """
name = "Rulings"
dice = 7
cat.spaces = [{ die = "any" }, { die = "any" }, { die = "=" }, { die = "=" }]
column = [
  { id = "low", food = 1, spaces = [{ die = 3, food = 2 }, { die = 3, food = 1 }] },
  { id = "annie", power = "annie", spaces = [{ die = 1, food = 1 }, { die = 1, food = 4 }] },
  { id = "jar", power = "candy", spaces = [{ die = 2 }, { die = 2 }] },
  { id = "run", spaces = [{ die = 6 }, { die = 5 }, { die = 5, players = 4 }, { die = 4 }] },
  { id = "safe", power = "safeguard", spaces = [
    { die = "any" }, { die = "=" }, { die = "any" }, { die = "=" },
  ] },
  { id = "gobbler", power = "gobbler", spaces = [{ die = 6 }] },
  { id = "clerk", power = "accountant", spaces = [{ die = 4 }] },
]
"""


@entry_point(z.SETUP, z.STATE, int, int)
def _put_on_top(setup, state, column, die):
    columns.put_on_top(setup[0], state[0], column, die)


def position(drawing="", players=3, board=BOARD, nudge=False, **counts):
    """`counts` set each seat's `food`, `scores` or `candy`."""
    game = ratz.new("ratzzia", players, board=parse_board("nudge = true\n" * nudge + board), dice="manual")
    state = state_of(game)[0]
    for key, values in counts.items():
        state[key][:players] = values
    state["jar"] -= sum(counts.get("candy", []))
    ids = {column.id: index for index, column in enumerate(game.board.columns)} | {"cat": z.CAT}
    for name, *dice in (line.split() for line in drawing.strip().splitlines()):
        for die in dice:
            seat, candy = "abcde".index(die[1]), die.endswith("*")
            state["jar"] -= candy
            state["hand"][seat] -= not candy
            code = int(die[0]) | seat << z.OWNER_SHIFT | z.CANDY_FLAG * candy
            _put_on_top(setup_of(game), state_of(game), ids[name], code)
    return game


def after(game, moves):
    for move in moves.split(", "):
        game.play(move)
    return game


def rolled(game, faces):
    """Seat 0 rolls these faces, as if it held only so many dice."""
    state_of(game)["hand"][0, 0] = len(faces.split())
    return after(game, f"roll, dice {faces}")


def drawn(game):
    """The position's columns as they would be drawn, without the empty ones."""
    view = game.view()
    return {
        name: " ".join(f"{die['face']}{'abcde'[die['seat']]}{'*' * die['candy']}" for die in dice)
        for name, dice in (view["columns"] | {"cat": view["cat"]}).items()
        if dice
    }


def moves(game, word):
    return [move for move in game.legal_moves if move.startswith(word)]
