"""Damped value iteration on a chain's closed blocks of states, one block at a time, so that it stays in the cache."""

import numpy as np

from gainbench.arrays import Bools, Floats, Ints
from gainbench.exact.goal import Goal
from gainbench.exact.rows import Chain
from gainbench.jit import compiled, kernel

BURST = 6  # sweeps between looks at the span. It is even, so each burst leaves its rates where it found them.


@compiled
def relax(chain: Chain, blocks: Ints, skipped: Bools, goal: Goal, bursts: int, pace: float, work: Floats) -> bool:
    """`work` holds the rates of some h, then room for a change to h and for scratch. The rates follow the change.

    A sweep replaces each rate by a mean of its own and its successors', so the gain always lies among them. The
    change sums their excess over the last least one, so its long-run mean tends to 0. A block stops once its rates
    meet the goal, or when a later burst leaves more than `pace` of their span. Returns whether all met it.
    """
    rate, change, other = work[0], work[1], work[2]
    meeting = 0
    for c in range(len(skipped)):
        begin, end = np.uint64(blocks[c]), np.uint64(blocks[c + 1])
        step = 0.0 if skipped[c] else _step(chain, begin, end)
        span, base, offset = np.inf, 0.0, 0.0
        for s in range(begin, end):
            change[s] = 0.0
        for burst in range(0 if skipped[c] else bursts):
            least, most = np.inf, -np.inf
            for s in range(begin, end):
                least, most = min(least, rate[s]), max(most, rate[s])
            base, offset = least, offset + burst * BURST * step * (base - least)
            met = most - least <= max(goal.relative * max(least, -most), goal.absolute)
            meeting += met
            if met or (burst > 1 and not most - least <= pace * span):
                break
            span = most - least
            for _ in range(BURST):
                t = np.uint64(chain.first[begin])
                for s in range(begin, end):
                    own, drift = rate[s], 0.0
                    while t < np.uint64(chain.first[s + np.uint64(1)]):  # a quarter faster than `for` on short rows
                        drift += chain.weight[t] * (rate[np.uint32(chain.target[t])] - own)
                        t += np.uint64(1)
                    other[s] = own + step * drift / chain.duration[s]
                    change[s] += step * (own - base)
                rate, other = other, rate
        for s in range(begin, end):
            change[s] += offset
    return meeting == len(skipped)


@kernel
def _step(chain: Chain, begin: np.uint64, end: np.uint64) -> float:
    """The time that a sweep stands for. Every state may stay, or a periodic chain would oscillate."""
    fastest = 0.0
    for s in range(begin, end):
        outflow = 0.0
        for t in range(np.uint64(chain.first[s]), np.uint64(chain.first[s + np.uint64(1)])):
            outflow += chain.weight[t]
        fastest = max(fastest, outflow / chain.duration[s])
    return 0.9 / fastest if fastest > 0 else 1.0
