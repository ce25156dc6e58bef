"""Real views and events are exactly what their types say, and the page has the same types."""

import functools
import random
import types
from dataclasses import replace
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

import ratz
from ratz.games import CATALOGUE
from ratz.games.ratzzia.board import load_board
from scripts import wire_types
from tests.games.wandering import wander
from tests.samples import TRIAL

fields_of = functools.cache(get_type_hints)


def fits(value, kind):
    """Strictly: no missing or extra key, and no bool for a number. Pydantic can't do this on Python 3.11."""
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        fields = fields_of(kind)
        has_keys = type(value) is dict and kind.__required_keys__ <= value.keys() <= fields.keys()
        return has_keys and all(fits(item, fields[key]) for key, item in value.items())
    if origin in (Union, types.UnionType):
        return any(fits(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is list:
        return type(value) is list and all(fits(item, parts[0]) for item in value)
    if origin is dict:
        return (
            type(value) is dict and fits([*value], list[parts[0]]) and fits([*value.values()], list[parts[1]])
        )
    return type(value) is kind


@pytest.mark.parametrize(
    ("name", "players", "board"),
    [("ruebenratz", 3, None), ("ratzzia", 4, replace(load_board(TRIAL), goal=8))],
)
def test_a_whole_game_fits_the_types_and_shows_every_event(name, players, board):
    schema, seen = CATALOGUE[name].part("schema"), set()
    game = ratz.new(name, players, board=board, dice="manual")
    for _ in wander(game, 5000, random.Random(1)):
        assert fits(game.view(), schema.View), game.view()
        for event in game.events():
            assert all(fits(value, fields_of(schema.View)[key]) for key, value in event.pop("view").items())
            assert type(event.pop("ply")) is int
            assert fits(event, schema.Event), event
            seen.add(event["type"])
    assert seen == {
        word for kind in get_args(schema.Event) for word in get_args(kind.__annotations__["type"])
    }


@pytest.mark.parametrize(
    "fault", [{"extra": 1}, {"active": True}, {"phase": "nap"}, {"cards": [{"yellow": True}]}]
)
def test_a_wrong_view_does_not_fit(fault):
    assert not fits(ratz.new("ruebenratz").view() | fault, CATALOGUE["ruebenratz"].part("schema").View)


def test_the_page_has_the_present_types():
    files = wire_types.game_files()
    assert len(files) == 4
    assert {path: path.read_text(encoding="utf-8") for path in files} == files, "run scripts/wire_types.py"
