"""Checks on what callers hand to the lab."""

import importlib
from numbers import Integral
from types import ModuleType

from ratz.core.errors import RatzError
from ratz.core.text import quoted


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
        raise RatzError(f"{name} must be a whole number from {least:,} to {most:,}, not {quoted(value)}")
    return int(value)


def optional_module(name: str, extra: str, purpose: str) -> ModuleType:
    """Import a package that only one of Ratz's extras installs."""
    try:
        return importlib.import_module(name)
    except ImportError as error:
        package = name.partition(".")[0]
        raise RatzError(
            f"{purpose} needs the package {package}, from Ratz's extra '{extra}': pip install {package}"
        ) from error
