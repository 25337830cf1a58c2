"""Compiled code on disk: one file per function, argument types and fingerprint.

Numba's cache pairs a shared index with numbered files, which concurrent first compiles can mismatch.
Here the name says all there is to say about the content, so racing writers write the same thing.
"""

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from numba.core.serialize import dumps
from platformdirs import user_cache_path

from gainbench.files import atomic
from gainbench.jit.fingerprint import fingerprint

_KEPT_BYTES = 500 * 10**6  # Several times what the whole catalogue needs.


def _generators() -> str:
    """A hash of this package. Its code generators are registered with Numba, where no fingerprint finds them."""
    return sha256(b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("[!.]*.py")))).hexdigest()


_GENERATORS = _generators()


def cache_folder() -> Path:
    return Path(os.environ.get("GAINBENCH_CACHE") or user_cache_path("gainbench"))


@cache  # Once in a process is often enough.
def prune(folder: Path, room: int = _KEPT_BYTES) -> None:
    """Delete the oldest code that finds no room. Every edit of a method leaves some behind."""
    files = {file: file.stat() for file in folder.glob(f"*-{'[0-9a-f]' * 32}.pickle")}
    for file in sorted(files, key=lambda file: -files[file].st_mtime):
        if (room := room - files[file].st_size) < 0:
            file.unlink(missing_ok=True)


class CodeCache(NullCache):
    """Stands in for a dispatcher's cache."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    def _path(self, signature: Any, codegen: Any) -> Path:
        platform = (sys.version, numba.__version__, np.__version__, numba.config.BOUNDSCHECK, _GENERATORS)
        key = fingerprint(self.function, str(signature), str(codegen.magic_tuple()), platform)
        return cache_folder() / f"{self.function.__name__}-{key}.pickle"

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            content = self._path(signature, context.codegen()).read_bytes()
        except OSError:
            return None
        stored, checksum = content[:-32], content[-32:]
        if sha256(stored).digest() != checksum:  # Damaged machine code would crash, or worse, run.
            return None
        if b"numba_xx" in stored or b"numba_ez_" in stored:
            context.refresh()  # Code that calls BLAS or LAPACK needs all of Numba, which takes 0.2 s to load.
        rtsys.initialize(context)
        return CompileResult._rebuild(context, *pickle.loads(stored))

    def save_overload(self, signature: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:  # Addresses in this process mean nothing in the next.
            return
        if _generators() != _GENERATORS:  # This process may have imported some of each version.
            return
        # An unwritable cache only costs a compile next time.
        with suppress(OSError), atomic(self._path(signature, result.codegen)) as scratch:
            stored = dumps(result._reduce())
            scratch.write_bytes(stored + sha256(stored).digest())
        with suppress(OSError):
            prune(cache_folder())
