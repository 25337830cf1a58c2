"""A large chain's bias, by iteration: first in its recurrent classes, then in the states that lead to them."""

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.exact import direct
from gainbench.exact.backup import backup
from gainbench.exact.components import Components, batches, end_components
from gainbench.exact.correction import SMALL
from gainbench.exact.elimination import Factors, factorise, linear_work
from gainbench.exact.exits import best_exits
from gainbench.exact.goal import Effort, Goal
from gainbench.exact.graph import every_pair, strong_components
from gainbench.exact.iteration import TINY, settle
from gainbench.exact.point import by_state, values
from gainbench.exact.regrouping import order_by, regroup
from gainbench.exact.relaxation import relax
from gainbench.exact.rows import Chain, Rows, as_rows, empty_chain, follow, frozen, induced


def iterated_bias(chain: Chain, guess: Floats | None) -> Floats | None:
    """None if some stage falls short."""
    rows = as_rows(chain)
    strong = strong_components(rows, every_pair(rows))
    parts, goal = end_components(rows, strong=strong), Goal(1e-9, 1e-12 * np.abs(chain.reward / chain.duration).max())
    bias, gains = np.zeros(len(strong)), []
    for inner, blocks, states, _ in batches(rows, parts):
        start = None if guess is None else guess[states]
        found = _swept(inner, blocks, goal.times(1 / 4)) or _settled(inner, blocks, goal.times(1 / 4), start)
        if found is None:
            return None
        bias[states] = found[0]
        gains.append(found[1:])
    low, high = np.concatenate(gains, axis=1)
    if not _nearly(goal).met(low, high):
        return None
    return bias if parts.label.min() >= 0 or _fill_transient(rows, parts, strong, low, high, goal, bias) else None


def _nearly(goal: Goal) -> Goal:
    """Rounding can stop short of the goal on so large a chain."""
    return goal._replace(relative=1e-6)


def _swept(rows: Rows, blocks: Ints, goal: Goal) -> tuple[Floats, Floats, Floats] | None:
    """The bias, and bounds on each block's gain, if all mix fast."""
    chain, work = empty_chain(rows), np.empty((3, blocks[-1]))
    follow(rows, np.zeros(blocks[-1], np.int64), chain)
    rate = np.divide(rows.reward, rows.duration, out=work[0])
    if not relax(chain, blocks, np.zeros(len(blocks) - 1, bool), goal, 30 + 10**8 // (chain.first[-1] + 1), 0.9, work):
        return None
    return work[1], np.minimum.reduceat(rate, blocks[:-1]), np.maximum.reduceat(rate, blocks[:-1])


def _settled(rows: Rows, blocks: Ints, goal: Goal, start: Floats | None) -> tuple[Floats, Floats, Floats] | None:
    """The same, by two solves: the long-run mean of h is the gain of a chain that pays h."""
    point = settle(rows, blocks, goal, Effort(), start)
    centring = Goal(1e-7, 1e-9 * np.abs(h := point.value).max())
    mean = settle(_paying(rows, h), blocks, centring, Effort())
    if not centring.times(10).met(mean.low, mean.high):
        return None
    return h - by_state((mean.low + mean.high) / 2, blocks), point.low, point.high


def _fill_transient(
    rows: Rows, parts: Components, strong: Ints, low: Floats, high: Floats, goal: Goal, bias: Floats
) -> bool:
    """Sums the excess of reward over gain until a class is reached, and adds the bias of arriving there."""
    transient = np.flatnonzero(parts.label < 0)
    transient = transient[order_by(-strong[transient])]  # In this order, only cycles cause fill.
    n, rate = len(transient), backup(rows, values(len(bias), bias)).rate[transient]
    approach = _approach(rows, parts, transient)
    if factors := _eliminated(approach, strong[transient]):
        gain = np.append(np.zeros(n), (low + high) / 2)
        direct.spread(factors, gain)
        total = np.append((rate - gain[:n]) * approach.duration[:n], np.zeros(parts.number))
        direct.accumulate(factors, total)
        bias[transient] = total[:n]
        return True
    lower, upper, _ = best_exits(rows, parts, strong, low, high, goal, Effort())
    if not _nearly(goal).met(lower, upper):
        return False
    gain = (lower + upper) / 2
    # One recurrent state now stands for all, and pays nothing.
    approach = regroup(approach, every_pair(approach), np.arange(n + parts.number).clip(max=n), np.arange(n + 1))[0]
    goal = Goal(0, max(goal.relative * np.abs(gain).max(), 10 * goal.absolute))
    point = settle(_paying(approach, np.append(rate - gain[transient], 0)), np.array([0, n + 1]), goal, Effort())
    bias[transient] = (point.h[:-1] - point.h[-1]).sum(axis=1)
    return point.done


def _paying(rows: Rows, rate: Floats) -> Rows:
    return rows._replace(reward=frozen(rate * rows.duration, float))


def _approach(rows: Rows, parts: Components, transient: Ints) -> Rows:
    """The transient states in this order, and after them one absorbing state for each class."""
    node, member = len(transient) + parts.label, np.empty(parts.number + 1, np.int64)
    node[transient], member[parts.label] = np.arange(len(transient)), np.arange(len(node))
    return regroup(rows, every_pair(rows), node, np.append(transient, member[:-1]))[0]


def _eliminated(approach: Rows, strong: Ints) -> Factors | None:
    """None unless the cycles are small or thin."""
    n, sizes = len(approach.reward), np.bincount(strong)
    chain = induced(approach, np.ones(n))
    if sizes.max() > SMALL and not linear_work(chain):
        return None
    return factorise(chain, np.arange(n), 10 * (chain.first[-1] + n) + (sizes[sizes <= TINY] ** 3).sum())
