"""A chain's gain alone. Runs are scored often, so an easy chain takes one compiled call, which frees the GIL."""

import numpy as np

from gainbench.arrays import Floats
from gainbench.exact import krylov
from gainbench.exact.backup import shift
from gainbench.exact.bounds import gain_bounds
from gainbench.exact.correction import SMALL
from gainbench.exact.direct import class_gains, long_run, spread
from gainbench.exact.elimination import Factors, eliminate, factorise, insist, linear_work
from gainbench.exact.goal import Effort, Goal
from gainbench.exact.iteration import sweep
from gainbench.exact.point import Point, assess, excess, values
from gainbench.exact.relaxation import relax
from gainbench.exact.rows import Chain, as_rows
from gainbench.jit import compiled

FEW = 50  # states; up to here elimination is quicker than any iteration


def chain_gain(chain: Chain, relative: float, floor: float = 1e-13) -> Floats:
    """By the first means that is quick: sweeps if the chain mixes fast, elimination if it is thin, or a search."""
    gain = np.empty(n := len(chain.reward))
    finer = 1e-3 if n <= SMALL else 1.0  # nearly as exact as elimination, where that costs little
    if n > FEW and by_sweeps(chain, finer * relative, finer * floor, gain):
        return gain
    if n <= SMALL and by_elimination(chain, 300_000, gain):  # about what BiCGSTAB would cost
        return gain
    if n > SMALL and (factors := factorise(chain, np.arange(n), linear_work(chain))):
        return long_run(chain, factors)[0]
    goal = Goal(relative, floor * np.abs(chain.reward / chain.duration).max())
    if n <= SMALL:
        point = _bracket(chain, goal)
        lower, upper = point.low.repeat(n), point.high.repeat(n)
    else:
        lower, upper = gain_bounds(as_rows(chain), goal, Effort())[:2]
        goal = Goal(1e-6, 10 * goal.absolute)  # Rounding can stop short of ten digits on so large a chain.
    if goal.met(lower, upper):
        return (lower + upper) / 2
    return long_run(chain, insist(chain, np.arange(n)))[0]


def _bracket(chain: Chain, goal: Goal) -> Point:
    """A short try at bounds on a small chain's gain, by BiCGSTAB unless rows are too long to factorise."""
    rows, whole = as_rows(chain), np.array([0, len(chain.reward)])
    if chain.first[-1] > 50 * len(chain.reward):
        return sweep(rows, whole, goal, Effort())
    point = assess(rows, whole, goal, values(whole[1], None))
    for _ in range(2):
        if not point.done:
            cut = 0.1 * max(float(goal.width(point.low, point.high)[0]) / point.width, 1e-11)
            rate = excess(point.backup.rate, whole)
            shift(point.h, krylov.solve(chain, 1e-14 / chain.duration.max(), whole, rate, cut, limit=50)[0])
            point = assess(rows, whole, goal, point.h)
    return point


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
    if eliminate(chain, factors, order, scratch[0], np.empty((2, n + 1), np.int64), cut[0], budget)[0] < n:
        return False
    class_gains(chain, factors, scratch, gain, visits, root)
    spread(factors, gain)
    return True
