"""The kernels as an extension module for Pyodide."""

import sys
from importlib.metadata import version
from pathlib import Path

from .cache import cached
from .sources import SOURCE, Module
from .tools import linker, run, say

_COMPILER = [SOURCE / "ratz/kernels/runtime" / name for name in ("webassembly.py", "extension.py")]


def kernel_module(modules: dict[str, Module]) -> Path:
    """A folder that holds the module."""
    kernels = {name: module.path for name, module in modules.items() if name.startswith("ratz.kernels.")}
    inputs = [*kernels, *kernels.values(), *_COMPILER, Path(__file__), version("numba"), version("llvmlite")]
    return cached("kernels", inputs, lambda folder: _compile(list(kernels), folder))


def _compile(names: list[str], folder: Path) -> None:
    # Numba is slow to import, and most builds find the module in the cache.
    from ratz.kernels.runtime import webassembly
    from ratz.kernels.runtime.compiler import WEBASSEMBLY_MODULE

    step, code = "Compiling the kernels to WebAssembly", folder / "kernels.o"
    say(f"{step}. This takes a minute or two, once.")
    run(step, sys.executable, "-m", webassembly.__name__, code, *names, env=webassembly.ENVIRONMENT)
    options = ["-shared", "--allow-undefined", "--strip-all"]
    options += [f"--export=PyInit_{WEBASSEMBLY_MODULE}", "-o", str(folder / f"{WEBASSEMBLY_MODULE}.so")]
    run("Linking the kernels", str(linker()), *options, code)
    code.unlink()
