"""Quick bounds on the optimal gain, given those of the end components. They meet if cycles are soon left.

The first nodes are the end components, and each other node is a state.
"""

import numpy as np

from gainbench.arrays import Bools, Floats, Ints
from gainbench.exact.backup import relative_error
from gainbench.exact.goal import Goal
from gainbench.exact.regrouping import inverse, order_by, regroup
from gainbench.exact.rows import Rows, moves_of
from gainbench.jit import compiled, kernel
from gainbench.jit.memory import prefetch_row

SWEEPS = 40  # of every node; the linear solves that would follow cost about as much
_AHEAD = np.uint64(128)  # moves, by which the fetching of successors' bounds runs ahead


def quick_bounds(
    rows: Rows, leaves: Bools, strong: Ints, node: Ints, low: Floats, high: Floats, goal: Goal
) -> tuple[Floats, Floats, Ints]:
    """By node: the bounds, and the pair (-1: stay) of a policy that earns the lower one."""
    place = np.empty(node.max() + 1, np.int32)
    place[node] = strong
    # In a copy that lists the strong components from the last reached, each is read once from memory.
    order = order_by(place)
    rank = inverse(order)
    moving, origin = regroup(rows, leaves, rank[node])
    cuts = np.flatnonzero(np.diff(place[order], prepend=-1, append=-1))
    stay, bounds, chosen = np.full((len(rank), 2), -np.inf), np.empty((len(rank), 2)), np.empty(len(rank), np.int64)
    stay[rank[: len(low)]] = np.column_stack([low, high])
    worst = stay[np.diff(moving.first_pair) == 0, 1].min()  # Some state has no more than this, for ever.
    _fill(moving, cuts, stay, float(goal.width(low.max(), worst)), bounds, chosen)
    chosen[chosen >= 0] = origin[chosen[chosen >= 0]]
    return bounds[:, 0][rank], bounds[:, 1][rank], chosen[rank]


@compiled
def _fill(rows: Rows, cuts: Ints, stay: Floats, width: float, bounds: Floats, chosen: Ints) -> None:
    """Encloses each strong component, then narrows it by value iteration from both sides while that is quick.

    A lower bound never exceeds the mean after its chosen pair, and every policy stops, so the policy earns it.
    """
    budget, size = SWEEPS * (len(chosen) + 100), 0.0
    for c in range(len(cuts) - 1):
        begin, end, last = cuts[c], cuts[c + 1], np.inf
        aim = width * (0.5 + 0.49 * end / len(chosen))  # A component inherits the widths of the earlier ones.
        surplus = _enclose(rows, begin, end, stay, bounds, chosen) - aim
        size = max(size, -bounds[begin, 0], bounds[begin, 1])
        while surplus > 0 and end - begin > 1 and budget > 0 and size < 1e300:
            surplus = _squeeze(rows, begin, end, stay, aim, size, bounds, chosen)
            budget -= end - begin
            # Give up unless, at this pace, the budget would suffice.
            pace, last = surplus / last, surplus
            if not (pace < 1 and surplus * pace ** (budget / (end - begin)) <= aim * (end - begin)):
                budget = 0


@kernel
def _enclose(rows: Rows, begin: int, end: int, stay: Floats, bounds: Floats, chosen: Ints) -> float:
    """No node gets more than the best gain in or way out of the component, nor less than its policy's worst."""
    floor, ceiling = np.inf, -np.inf
    for i in range(begin, end):
        best, top = stay[i, 0], stay[i, 1]  # `top` is -inf until the node is known to have a gain or a way out
        chosen[i] = -1 if top > -np.inf else rows.first_pair[i]
        for k in range(rows.first_pair[i], rows.first_pair[i + 1]):
            least, most = _way_out(rows, k, begin, end, bounds)
            top = max(top, most)
            if least > best:
                best, chosen[i] = least, k
        floor, ceiling = min(floor, best if top > -np.inf else np.inf), max(ceiling, top)
    for i in range(begin, end):
        bounds[i, 0], bounds[i, 1] = floor, ceiling
    return ceiling - floor


@kernel
def _squeeze(
    rows: Rows, begin: int, end: int, stay: Floats, aim: float, size: float, bounds: Floats, chosen: Ints
) -> float:
    """One sweep, rounded outwards for bounds up to this `size`. Returns the widths' total excess over the aim."""
    surplus, final = 0.0, np.uint64(len(rows.successor) - 1)
    for i in range(begin, end):
        best, top, choice = max(bounds[i, 0], stay[i, 0]), stay[i, 1], -1 if stay[i, 0] > bounds[i, 0] else chosen[i]
        for k in range(rows.first_pair[i], rows.first_pair[i + 1]):
            chance = low = high = 0.0  # Every pair can lead to another node, or it would be inside a component.
            for t in moves_of(rows, k):
                j = np.uint32(rows.successor[t])
                prefetch_row(bounds, rows.successor[min(t + _AHEAD, final)])
                p = rows.probability[t] * (j != i)
                chance, low, high = chance + p, low + p * bounds[j, 0], high + p * bounds[j, 1]
            error = relative_error(rows.first_transition[k + 1] - rows.first_transition[k]) * size * chance + 1e-300
            least, most = (low - error) / chance, (high + error) / chance
            # Without a branch to guess, the processor can fetch the next nodes' successors meanwhile.
            best, top, choice = max(best, least), max(top, most), choice + (k - choice) * (least > best)
        bounds[i, 0], bounds[i, 1], chosen[i] = best, min(bounds[i, 1], top), choice
        surplus += max(bounds[i, 1] - best - aim, 0.0)
    return surplus


@kernel
def _way_out(rows: Rows, pair: int, begin: int, end: int, bounds: Floats) -> tuple[float, float]:
    """The mean bounds, rounded outwards, of the nodes outside `begin:end` that the pair leads to; -inf if none."""
    chance = low = high = low_size = high_size = 0.0
    least, most = np.inf, -np.inf
    for t in moves_of(rows, pair):
        j = np.uint32(rows.successor[t])
        if j < begin or j >= end:
            p, x, y = rows.probability[t], bounds[j, 0], bounds[j, 1]
            chance, low, high = chance + p, low + p * x, high + p * y
            low_size, high_size = low_size + p * abs(x), high_size + p * abs(y)
            least, most = min(least, x), max(most, y)
    error = relative_error(rows.first_transition[pair + 1] - rows.first_transition[pair])
    # A sum that may have underflowed says no more than its extreme term.
    least = max((low - error * low_size) / chance, least) if low_size > 1e-290 else least
    most = min((high + error * high_size) / chance, most) if high_size > 1e-290 else most
    return least if chance > 0 else -np.inf, most
