"""What a kernel that Python calls may take and give."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, NoReturn

import numpy as np


@dataclass(frozen=True)
class Array:
    """A writable array in C order."""

    dtype: np.dtype[Any] | type[np.generic]
    dimensions: int = 1


# `int` has 64 bits. A record's dtype stands for an `Array` of it.
Kind = type[int] | type[float] | type[np.uint64] | np.dtype[Any] | Array | tuple["Kind", ...]


class Signature(NamedTuple):
    takes: tuple[Kind, ...]
    returns: Kind | None


def only_in_kernels(name: str) -> Callable[..., NoReturn]:
    """What Python finds under a name that only compiled code can use."""
    if name.startswith("__"):
        raise AttributeError(name)

    def refuse(*_: object) -> NoReturn:
        raise TypeError(f"Python can't call {name}, which is not declared with entry_point")

    return refuse
