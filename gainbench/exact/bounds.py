"""Bounds on the optimal gain of any finite model, in floating point, with a policy that earns the lower one."""

from typing import NamedTuple

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.exact.backward import distances, head_for, predecessors
from gainbench.exact.components import Components, batches, end_components
from gainbench.exact.exits import best_exits
from gainbench.exact.goal import Effort, Goal
from gainbench.exact.graph import every_pair, strong_components
from gainbench.exact.iteration import improve, settle, sweep
from gainbench.exact.rows import Rows, owners


class Bounds(NamedTuple):
    lower: Floats
    upper: Floats
    policy: Ints
    h: Floats | None = None  # a solution of the optimality equation with one gain, if one was found
    guess: Floats | None = None  # otherwise, one within each end component


def gain_bounds(rows: Rows, goal: Goal, effort: Effort) -> Bounds:
    n = len(rows.first_pair) - 1
    whole, core = np.array([0, n]), np.ones(n, bool)
    strong = strong_components(rows, every_pair(rows))
    # A model that is nearly all one closed piece is often solved by sweeps, without its end components.
    point = sweep(rows, whole, goal, effort) if np.count_nonzero(strong == 0) > 0.75 * n else None
    if not (point and point.done):
        parts = end_components(rows, strong=strong)
        if parts.number > 1:
            return _multichain(rows, parts, strong, goal, effort)
        point, core = point or sweep(rows, whole, goal, effort), parts.label == 0
        if not point.done:
            point = improve(rows, whole, goal, effort, point, parts.inside)
    # Every policy ends in the core, so the other states have no say.
    lower, upper = np.full(n, point.backup.low[core].min()), np.full(n, point.backup.high[core].max())
    return Bounds(lower, upper, point.backup.policy, point.value if point.done else None)


def _settle_components(
    rows: Rows, parts: Components, goal: Goal, effort: Effort
) -> tuple[Floats, Floats, Ints, Floats]:
    """Solves each on its own. Returns bounds by component, and by state the pair to take and h (outside: 0)."""
    low, high, chosen, h = [], [], np.zeros(len(parts.label), np.int64), np.zeros(len(parts.label))
    for inner, blocks, states, pairs in batches(rows, parts):
        point = settle(inner, blocks, goal, effort)
        chosen[states], h[states] = pairs[inner.first_pair[:-1] + point.backup.policy], point.value
        low.append(point.low)
        high.append(point.high)
    return np.concatenate(low), np.concatenate(high), chosen, h


def _multichain(rows: Rows, parts: Components, strong: Ints, goal: Goal, effort: Effort) -> Bounds:
    """Solves the end components, then chooses among them."""
    low, high, chosen, h = _settle_components(rows, parts, goal.times(1 / 4), effort)
    lower, upper, exits = best_exits(rows, parts, strong, low, high, goal, effort)
    leaving = owners(rows)[exits]
    chosen[leaving] = exits
    if len(doors := leaving[parts.label[leaving] >= 0]):
        head_for(rows, parts.inside, distances(predecessors(rows, parts.inside), parts.inside, doors)[0], chosen)
    return Bounds(lower, upper, chosen - rows.first_pair[:-1], guess=h)
