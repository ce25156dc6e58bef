"""Checks on the arguments of the library's functions."""

from numbers import Integral

from ratz.core.errors import RatzError
from ratz.core.text import quoted


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
        raise RatzError(f"{name} must be a whole number from {least:,} to {most:,}, not {quoted(value)}")
    return int(value)
