"""The gain of an easy chain in one compiled call. Runs are scored often, and Python would hold the GIL meanwhile."""

import numpy as np

from gainbench.arrays import Floats
from gainbench.exact.direct import class_gains, spread
from gainbench.exact.elimination import Factors, eliminate
from gainbench.exact.goal import Goal
from gainbench.exact.relaxation import relax
from gainbench.exact.rows import Chain
from gainbench.jit import compiled


@compiled
def by_sweeps(chain: Chain, relative: float, floor: float, gain: Floats) -> bool:
    """Fills `gain` if the chain mixes fast: to within `relative` of it, or `floor` of the largest reward rate."""
    n, scale = len(gain), 0.0
    work, whole, skipped = np.empty((3, n), np.float64), np.empty(2, np.int64), np.empty(1, np.bool_)
    whole[0], whole[1], skipped[0] = 0, n, False
    for s in range(n):
        work[0, s] = chain.reward[s] / chain.duration[s]
        scale = max(scale, abs(work[0, s]))
    if not relax(chain, whole, skipped, Goal(relative, floor * scale), 60, 0.5, work):
        return False
    for s in range(n):
        gain[s] = work[0, 0]
    return True


@compiled
def by_elimination(chain: Chain, budget: int, gain: Floats) -> bool:
    """Fills `gain` if that takes at most `budget` multiplications."""
    n = len(gain)
    room = min(n * n, budget) + n
    order, cut, root = np.empty(n, np.int64), np.empty(2 * n + 1, np.int64), np.empty(n, np.int64)
    factors = Factors(order, cut, np.empty(room, np.int32), np.empty(room, np.complex128), np.empty(n, np.complex128))
    scratch, visits = np.empty((2, n), np.complex128), np.empty(n, np.float64)
    for s in range(n):
        order[s], cut[0], scratch[0, s], scratch[1, s], gain[s] = s, 0, 0j, 0j, 0.0
    if eliminate(chain, factors, order, scratch[0], np.empty((2, n + 1), np.int64), np.int64(0), budget)[0] < n:
        return False
    class_gains(chain, factors, scratch, gain, visits, root)
    spread(factors, gain)
    return True
