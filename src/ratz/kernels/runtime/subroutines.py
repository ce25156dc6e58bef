"""Kernels that only other kernels call. They stay unoptimised code until an entry point links them in.

Numba would optimise each, with all that it calls, and make machine code of that. A search's inner loop would
go through this dozens of times, which took most of a first start.
"""

import functools
from collections.abc import Callable
from typing import Any

import numba
from numba.core import compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import cpu_target
from numba.extending import lower_builtin, type_callable


class _UnoptimisedLibrary(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


def define(name: Callable[..., Any], function: Callable[..., Any], fastmath: set[str]) -> None:
    """Have kernels call `function` wherever they call `name`."""

    @functools.cache
    def version(*kinds: Any) -> Any:
        flags, target = compiler.Flags(), cpu_target.target_context
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        flags.nrt, flags.error_model, flags.fastmath = False, "numpy", fastmath
        library = _UnoptimisedLibrary(target.codegen(), function.__qualname__)
        return compiler.compile_extra(
            cpu_target.typing_context, target, function, kinds, None, flags, {}, library=library
        )

    @functools.wraps(function)
    def signature(*kinds: Any) -> Any:
        return version(*map(_widened, kinds)).signature

    def call(context: Any, builder: Any, called: Any, arguments: Any) -> Any:
        compiled = version(*called.args)
        context.add_linking_libs([compiled.library])
        return context.call_internal(builder, compiled.fndesc, called, arguments)

    type_callable(name)(lambda _context: signature)
    lower_builtin(name, numba.types.VarArg(numba.types.Any))(call)


def _widened(kind: Any) -> Any:
    """Whole numbers pass between kernels as int64. Numba would compile a copy for every constant."""
    plain = numba.types.unliteral(kind)
    return numba.int64 if isinstance(plain, numba.types.Integer) and plain != numba.uint64 else plain
