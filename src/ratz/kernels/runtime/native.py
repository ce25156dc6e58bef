"""Compiling kernels with Numba on first use, with a cache that can't go stale."""

import functools
import hashlib
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
import numpy as np
import platformdirs
from numba.core.compiler_lock import global_compiler_lock

from ratz.kernels.runtime import subroutines
from ratz.kernels.runtime.cache_files import CheckedFiles, require_writable
from ratz.kernels.runtime.signatures import Array, Kind, Signature, only_in_kernels

_ROOT = Path(__file__).parents[1]
_KERNEL_IMPORT = re.compile(r"^ *from ratz\.kernels([\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
_NUMBERS = {int: numba.int64, np.uint64: numba.uint64, float: numba.float64, bool: numba.boolean}


def compile_lazily(function: Callable[..., Any], signature: Signature | None, finite: bool) -> Any:
    if numba.config.DISABLE_JIT:
        return function
    fastmath = {"nnan", "ninf", "nsz"} if finite else set()
    if signature is None:
        name = only_in_kernels(function.__name__)
        subroutines.define(name, function, fastmath)
        return name
    folder = _cache_folder(Path(function.__code__.co_filename))
    # Numba reads this setting when a function is decorated; other users of Numba keep theirs.
    theirs = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = folder or theirs
    try:
        compiled = numba.njit(
            cache=folder is not None,
            nogil=True,
            error_model="numpy",
            no_cfunc_wrapper=True,
            _nrt=False,
            fastmath=fastmath,
        )(function)
    finally:
        numba.config.CACHE_DIR = theirs
    if folder:
        compiled._cache._cache_file = CheckedFiles(compiled._cache._cache_file, Path(folder).parent)
    compiled.declared = signature
    _hold_to_declaration(compiled)
    return compiled


def compile_declared(compiled: Any) -> Any:
    """Give an entry point its one version, unless it has it. From then on it refuses other arguments."""
    with global_compiler_lock:
        if not compiled.overloads:
            takes, returns = compiled.declared
            compiled.compile(_numba_type(returns)(*map(_numba_type, takes)))
            compiled.disable_compile()
    return compiled


def _numba_type(kind: Kind | None) -> Any:
    if kind is None:
        return numba.void
    if isinstance(kind, tuple):
        return numba.types.BaseTuple.from_types([_numba_type(part) for part in kind])
    if isinstance(kind, type):
        return _NUMBERS[kind]
    array = kind if isinstance(kind, Array) else Array(kind)
    return numba.types.Array(numba.from_dtype(np.dtype(array.dtype)), array.dimensions, "C")


def _hold_to_declaration(compiled: Any) -> None:
    """Numba's own way to declare a signature would compile at import."""
    resolve = compiled.get_call_template

    def resolve_declared(args: Any, kws: Any) -> Any:
        compile_declared(compiled)
        return resolve(args, kws)

    compiled.get_call_template = resolve_declared
    compiled._compile_for_args = lambda *_: compile_declared(compiled)


@functools.cache
def _cache_folder(source: Path) -> str | None:
    """A writable folder named by a hash of this kernel file and all that it imports.

    Numba's own check looks at one file only, and would miss a change in a function that it inlined.
    """
    digest = hashlib.sha256(f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for path in sorted(_sources_behind(source)):
        digest.update(path.read_bytes())
    try:
        root = os.environ.get("RATZ_CACHE_DIR") or platformdirs.user_cache_dir("ratz", appauthor=False)
        folder = Path(root, "kernels", digest.hexdigest()[:16])
        require_writable(folder)
    except (OSError, RuntimeError):  # The latter is a user without a home folder.
        return None
    return str(folder)


def _sources_behind(source: Path) -> set[Path]:
    found: set[Path] = set()
    waiting = [source]
    while waiting:
        path = waiting.pop()
        if path in found or not path.is_file():
            continue
        found.add(path)
        for module, names in _KERNEL_IMPORT.findall(path.read_text(encoding="utf-8")):
            package = _ROOT.joinpath(*module.split("."))
            waiting += [package.with_suffix(".py"), package / "__init__.py"]
            waiting += [package / f"{name}.py" for name in re.findall(r"\w+", names)]
    return found
