"""Solves (leak τ + I - P) x = excess τ for a policy's chain, by the cheapest means that suits its shape."""

import numpy as np
lazy from scipy import sparse
lazy from scipy.sparse.linalg import splu

from gainbench.arrays import Floats, Ints
from gainbench.exact import direct, krylov
from gainbench.exact.elimination import factorise, linear_work
from gainbench.exact.rows import Chain

SMALL = 1000  # states
WIDEST_FRONT = 5000  # A sparse LU takes about the cube of the front in time, and its square in memory.


class Corrector:
    """Remembers which means have failed on the model's earlier policies."""

    def __init__(self, blocks: Ints) -> None:
        self.blocks = blocks
        self.eliminates = self.iterates = True

    def __call__(self, chain: Chain, leak: float, excess: Floats, cut: float) -> Floats:
        """An iterative solve stops at `cut` times the first residual."""
        if self.eliminates:
            if (x := _eliminate(chain, leak, excess)) is not None:
                return x
            self.eliminates = False
        front = _front(chain)
        flat = front**2 <= 16 * len(excess)  # as in a grid or two queues
        if not flat and (self.iterates or front > WIDEST_FRONT):
            x, self.iterates = krylov.solve(chain, leak, self.blocks, excess, cut, limit=500)
            if self.iterates or front > WIDEST_FRONT:
                return x
        return _sparse_lu(chain, leak, excess)


def _eliminate(chain: Chain, leak: float, excess: Floats) -> Floats | None:
    """The leak is a move to one more state, which absorbs."""
    n, used = len(excess), chain.first[-1]
    if not (budget := 3e6 if n <= SMALL else linear_work(chain)):
        return None
    first = np.append(chain.first + np.arange(n + 1), used + n)
    target = np.insert(chain.target[:used], chain.first[1:], n)
    weight = np.insert(chain.weight[:used], chain.first[1:], leak * chain.duration)
    leaky = chain._replace(first=first, target=target, weight=weight)
    factors = factorise(leaky, np.arange(n + 1), budget)
    if factors is None:
        return None
    x = np.append(excess * chain.duration, 0)
    direct.accumulate(factors, x)
    return x[:-1]


def _front(chain: Chain) -> int:
    """The most states needed to separate the earlier states from the later, at any point of their order."""
    n = len(chain.reward)
    source = np.repeat(np.arange(n, dtype=np.int32), np.diff(chain.first))
    target, states = chain.target[: len(source)], np.arange(n, dtype=np.int32)
    early, late = np.minimum(source, target), np.maximum(source, target)
    last, first = states.copy(), states.copy()
    np.maximum.at(last, early, late)
    np.minimum.at(first, late, early)
    before = (1 - np.bincount(last, minlength=n)).cumsum()
    after = (np.bincount(first, minlength=n) - 1).cumsum()
    return int(np.minimum(before, after).max())


def _sparse_lu(chain: Chain, leak: float, excess: Floats) -> Floats:
    n, used = len(excess), chain.first[-1]
    moves = sparse.csr_array((chain.weight[:used], chain.target[:used], chain.first), shape=(n, n))
    outflow = moves.sum(axis=1)
    # Rounding must not swallow the leak, or the matrix would be singular.
    diagonal = outflow + np.maximum(leak * chain.duration, 4e-15 * outflow)
    matrix = (sparse.diags_array(diagonal) - moves).tocsc()
    # The diagonal dominates, so no pivoting is needed; narrow panels suit such sparse factors.
    options = {"SymmetricMode": True}
    factors = splu(matrix, "MMD_AT_PLUS_A", diag_pivot_thresh=0, relax=1, panel_size=2, options=options)
    return factors.solve(excess * chain.duration)
