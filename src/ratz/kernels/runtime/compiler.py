"""The decorators that make kernels. Numba compiles them on first use; in a browser they come compiled."""

import importlib
import sys
from collections.abc import Callable
from typing import Any, TypeVar, cast

from ratz.kernels.runtime.signatures import Array, Kind, Signature, only_in_kernels

__all__ = ["Array", "Struct", "entry_point", "float_kernel", "kernel"]

# Inside a kernel, one record of a structured array. Numba passes it as a bare pointer.
Struct = Any

# The extension module that holds the entry points as WebAssembly, each under its full name.
WEBASSEMBLY_MODULE = "_ratz_kernels"

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Compile a function that other kernels call. It allocates nothing, and so needs no reference counts."""
    return cast(_Function, _compile(function, None, False))


def float_kernel(function: _Function) -> _Function:
    """Like `kernel`, for finite floats, which lets more loops use vector instructions.

    Sums keep their order. Reordered, they round differently in fresh and in cached code, and a seed
    would play another game on the first run.
    """
    return cast(_Function, _compile(function, None, True))


def entry_point(
    *takes: Kind, returns: Kind | None = None, finite: bool = False
) -> Callable[[_Function], _Function]:
    """Declare a kernel that Python calls, with one kind for each argument. `finite` is as `float_kernel`."""

    def declare(function: _Function) -> _Function:
        if (count := function.__code__.co_argcount) != len(takes):
            raise TypeError(f"{function.__name__} takes {count} arguments, but declares {len(takes)}")
        return cast(_Function, _compile(function, Signature(takes, returns), finite))

    return declare


if sys.platform == "emscripten":

    def _compile(function: Callable[..., Any], signature: Signature | None, finite: bool) -> Any:
        name = f"{function.__module__}.{function.__name__}"
        if signature is None:
            return only_in_kernels(name)
        return getattr(importlib.import_module(WEBASSEMBLY_MODULE), name)

else:
    from ratz.kernels.runtime.native import compile_lazily as _compile
