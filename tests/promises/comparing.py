"""Comparing what a program sees today with what it saw in the release. Only additions are allowed."""

import json
import lzma
from pathlib import Path

import pytest

RELEASED = Path(__file__).parent.parent / "data" / "released"
BOARD = RELEASED / "board.toml"
_KINDS = {dict: "object", list: "array", str: "string", bool: "boolean", int: "number", float: "number"}
_REASON = ("reason_code", "reason_params")  # The list of codes is not promised.


def recorded(name):
    data = (RELEASED / name).read_bytes()
    return json.loads(lzma.decompress(data) if name.endswith(".xz") else data)


def plain(value):
    return json.loads(json.dumps(value))


def fields(value, path=""):
    """Every path in JSON data with its kind, such as `.seats[].name: string`."""
    found = {f"{path}: {_KINDS.get(type(value), 'null')}"}
    if isinstance(value, dict):
        found.update(*(fields(item, f"{path}.{key}") for key, item in value.items()))
    elif isinstance(value, list):
        found.update(*(fields(item, f"{path}[]") for item in value))
    return found


def _today(fact):
    """The warnings about a board without training could always be null, and now are."""
    return fact.replace(".note: string", ".note: null").replace(".notice: string", ".notice: null")


def dropped(then, now):
    """The facts that held then and no longer do, by topic."""
    then = {topic: [fact for fact in facts if "reason_params." not in fact] for topic, facts in then.items()}
    lost = {topic: sorted(set(map(_today, facts)) - set(now.get(topic, ()))) for topic, facts in then.items()}
    return {topic: facts for topic, facts in lost.items() if facts}


def first_change(then, now, path=""):
    """Where `now` first differs from `then` by more than a new key, or None."""
    if isinstance(then, dict) and isinstance(now, dict):
        if missing := then.keys() - now.keys():
            return f"{path} lost {sorted(missing)}"
        changes = (first_change(then[key], now[key], f"{path}.{key}") for key in then if key not in _REASON)
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        changes = (first_change(old, now[i], f"{path}[{i}]") for i, old in enumerate(then))
    elif isinstance(then, float) and now == pytest.approx(then, abs=1e-6):
        return None
    else:
        return None if (type(then), then) == (type(now), now) else f"{path} was {then!r}, and is {now!r}"
    return next(filter(None, changes), None)
