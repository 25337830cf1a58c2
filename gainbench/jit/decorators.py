"""The ways to compile a function."""

from collections.abc import Callable
from typing import Any, cast

import numba
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.extending import register_jitable

from gainbench.jit.cache import CodeCache
from gainbench.jit.fingerprint import COMPILED_WITH

# Division by zero gives inf or NaN, so that one diverged run cannot end its batch.
OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}


class _Unfinished(JITCodeLibrary):
    """The code of a function that is only ever inlined. Its callers optimise it and make machine code of it."""

    def _optimize_final_module(self) -> None:
        """Done this early, loops would be unrolled before their lengths are known."""

    def _finalize_specific(self) -> None:
        self._finalized = True
        self._get_module_for_linking()  # Keeps a copy for the callers.
        for function in self.get_defined_functions():
            function.linkage = "available_externally"  # No machine code, which would be a fifth of a method's compile.
        super()._finalize_specific()


class _FinishedByCaller(Compiler):
    def define_pipelines(self) -> Any:
        self.state.library = _Unfinished(self.state.targetctx.codegen(), self.state.func_id.func_qualname)
        return super().define_pipelines()


INLINED = OPTIONS | {"forceinline": True, "no_cpython_wrapper": True, "pipeline_class": _FinishedByCaller}


def _cached[Function: Callable[..., Any]](function: Function, nogil: bool) -> Function:
    dispatcher = numba.njit(nogil=nogil, forceinline=False, **OPTIONS)(function)
    dispatcher._cache = CodeCache(function)
    return cast(Function, dispatcher)


def compiled[Function: Callable[..., Any]](function: Function) -> Function:
    """Machine code wherever it is called from, cached on disk, without the GIL. For loops of any weight."""
    return _cached(function, nogil=True)


def brief[Function: Callable[..., Any]](function: Function) -> Function:
    """Like `compiled`, for a call that is over sooner than the GIL could pass to another thread and back."""
    return _cached(function, nogil=False)


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Inlined into compiled callers, and plain Python for Python ones. For small helpers."""
    COMPILED_WITH[function] = "kernel"
    return cast(Function, register_jitable(**INLINED)(function))
