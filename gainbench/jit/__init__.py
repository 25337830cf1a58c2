"""Everything that gainbench asks of Numba: decorators, a cache, and objects in compiled code."""

from gainbench.jit.decorators import brief, compiled, kernel

__all__ = ["brief", "compiled", "kernel"]
