"""No chance is shown as 100% or 0% while the game is open."""

import io
import re

import pytest
from rich.console import Console

import ratz
from ratz.core.notation import chance_text
from ratz.terminal import analysis, hints

CERTAIN = re.compile(r"(?<![\d.])(100|0)(\.0)?%")


def shown(game):
    """All that the terminal and a notebook say of this position."""
    found, page = ratz.analyse(game), io.StringIO()
    Console(file=page).print(analysis.report(game, found), *hints.hints(game, ""))
    return " ".join([page.getvalue(), repr(found), repr(found.moves), found._repr_html_()])


@pytest.mark.parametrize(
    ("chance", "digits", "text"),
    [(0.996, 0, ">99%"), (0.996, 1, "99.6%"), (1e-9, 1, "<0.1%"), (0.004, 0, "<1%"), (1, 0, "100%")],
)
def test_a_chance_is_not_rounded_to_certainty(chance, digits, text):
    assert chance_text(chance, digits) == text


@pytest.mark.parametrize(
    "position",
    [
        "ruebenratz 4p oooooooosyyyyyyy 5,5,5,5 7,0,0,0 a throw -",
        "ratzzia 2p winter -/-/-/-/-/-/-/-/- - 9999,0 24,0 2,0 b start",
    ],
)
def test_an_open_game_shows_no_certainty(position):
    game = ratz.new(position.split()[0], position=position)
    assert ratz.analyse(game).win_chances[0] > 0.995
    assert not CERTAIN.search(shown(game))


def test_a_win_that_nothing_can_stop_is_certain():
    game = ratz.new("ruebenratz", position="ruebenratz 3p ooooooooooosyyyy 5,5,5 10,0,0 b throw -")
    assert ratz.analyse(game).win_chances == [1, 0, 0]
    assert "100.0%" in shown(game)
