"""Bellman backups of relative values h, in differences, so that rounding errors can be bounded.

The rate of a pair is (r + Σ p (h[j] - h[s])) / τ. Whatever h is, the optimal gain of a closed set of states
lies between the least and the greatest of its states' best rates.

h[s] is the sum of the two doubles `h[s, 0]` and `h[s, 1]`: regions joined by rare moves lie far apart in
value, and one double would blur the differences within them.
"""

from typing import Any, NamedTuple

import numpy as np

from gainbench.arrays import Bools, Floats, Ints
from gainbench.exact.rows import Rows
from gainbench.jit import compiled, kernel

ROUNDOFF = 2.0**-53


class Backup(NamedTuple):
    policy: Ints
    rate: Floats  # of the policy's action, as computed
    low: Floats  # surely at most that action's rate
    high: Floats  # surely at least every action's rate


@kernel
def relative_error(terms: Any) -> Any:
    """Covers a sum of products, its quotient by a like sum, and the rounding of the model's own numbers."""
    return 4 * (terms + 4) * ROUNDOFF


def empty_backup(states: int) -> Backup:
    return Backup(np.zeros(states, np.int64), *np.empty((3, states)))


def backup(rows: Rows, h: Floats) -> Backup:
    result = empty_backup(len(h))
    back_up_blocks(rows, h, np.array([0, len(h)]), np.zeros(1, bool), result, np.empty((3, 1)))
    return result


@compiled
def back_up_blocks(rows: Rows, h: Floats, blocks: Ints, skipped: Bools, result: Backup, extremes: Floats) -> None:
    """The rows of `extremes` get each block's least `low`, its greatest `high`, and the span of its rates."""
    for c in range(len(skipped)):
        if skipped[c]:
            continue
        floor, ceiling, least, most = np.inf, -np.inf, np.inf, -np.inf
        for s in range(blocks[c], blocks[c + 1]):
            action, best, low, high = 0, np.nan, -np.inf, -np.inf
            own_coarse, own_fine = h[s, 0], h[s, 1]
            for k in range(np.uint64(rows.first_pair[s]), np.uint64(rows.first_pair[s + 1])):
                begin, end = rows.first_transition[k], rows.first_transition[k + np.uint64(1)]
                total, size = rows.reward[k], abs(rows.reward[k])
                for t in range(np.uint64(begin), np.uint64(end)):
                    j = np.uint32(rows.successor[t])
                    coarse, fine = h[j, 0] - own_coarse, h[j, 1] - own_fine
                    total += rows.probability[t] * (coarse + fine)
                    size += rows.probability[t] * (abs(coarse) + abs(fine))
                speed = 1 / rows.duration[k]
                rate, error = total * speed, relative_error(end - begin) * size * speed
                high = max(high, rate + error) if error < np.inf else np.inf
                if rate - error > low:
                    action, best, low = np.int64(k) - rows.first_pair[s], rate, rate - error
            result.policy[s], result.rate[s], result.low[s], result.high[s] = action, best, low, high
            floor, ceiling, least, most = min(floor, low), max(ceiling, high), min(least, best), max(most, best)
        extremes[0, c], extremes[1, c], extremes[2, c] = floor, ceiling, most - least if floor > -np.inf else np.nan


@compiled
def shift(h: Floats, change: Floats) -> None:
    """h += change, keeping in the second double what the first rounds away (Knuth's two-sum)."""
    for s in range(len(h)):
        a, b = h[s, 0], change[s]
        total = a + b
        rest = (a - (total - (total - a))) + (b - (total - a)) + h[s, 1]
        h[s, 0] = total + rest
        h[s, 1] = rest - (h[s, 0] - total)


@compiled
def gauss_seidel(rows: Rows, h: Floats, gain: Floats, leak: float, change: Floats) -> None:
    """Sweeps forth and back, in place on `change`, so that news of a better action travels far at once."""
    n = len(h)
    for i in range(2 * n):
        s = i if i < n else 2 * n - 1 - i
        best = -np.inf
        for k in range(rows.first_pair[s], rows.first_pair[s + 1]):
            total, outflow = rows.reward[k] - gain[s] * rows.duration[k], leak * rows.duration[k]
            for t in range(np.uint64(rows.first_transition[k]), np.uint64(rows.first_transition[k + 1])):
                j = np.uint32(rows.successor[t])
                p = rows.probability[t] * (j != s)
                total += p * ((h[j, 0] - h[s, 0]) + (h[j, 1] - h[s, 1]) + change[j])
                outflow += p
            best = max(best, total / outflow)
        change[s] = best
