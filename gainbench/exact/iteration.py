"""Narrows the bounds on closed blocks of states. Only `assess` makes bounds, so nothing here can falsify them."""

import numpy as np

from gainbench.arrays import Bools, Floats, Ints
from gainbench.exact.backup import ROUNDOFF, Backup, backup, gauss_seidel, shift
from gainbench.exact.backward import distances, predecessors
from gainbench.exact.correction import SMALL, Corrector
from gainbench.exact.goal import Effort, Goal
from gainbench.exact.graph import every_pair
from gainbench.exact.point import Point, assess, by_state, excess, span, values
from gainbench.exact.regrouping import inverse, order_by, regroup
from gainbench.exact.relaxation import relax
from gainbench.exact.rows import Rows, as_rows, empty_chain, follow, owners

TINY = 64  # states of a block; up to here elimination beats sweeps


def settle(rows: Rows, blocks: Ints, goal: Goal, effort: Effort, start: Floats | None = None) -> Point:
    point = sweep(rows, blocks, goal, effort, start)
    if point.done:
        return point
    if blocks[-1] <= SMALL or np.diff(blocks)[point.finished].sum() <= blocks[-1] / 2:
        return improve(rows, blocks, goal, effort, point, every_pair(rows), start)
    rest = by_state(~point.finished, blocks)
    smaller = regroup(rows, every_pair(rows), rest.cumsum() - 1, np.flatnonzero(rest))[0]
    fewer = np.append(0, np.diff(blocks)[~point.finished].cumsum())
    start = _warm(rows, point)
    point.h[rest] = settle(smaller, fewer, goal, effort, None if start is None else start[rest]).h
    return assess(rows, blocks, goal, point.h, point)


def _warm(rows: Rows, point: Point) -> Floats | None:
    """The point's values, if they are close enough to be worth starting from."""
    return point.value if point.width < 0.01 * np.ptp(rows.reward / rows.duration) else None


def sweep(rows: Rows, blocks: Ints, goal: Goal, effort: Effort, start: Floats | None = None) -> Point:
    """Modified policy iteration, for as long as it converges fast, as it does on models that mix quickly."""
    n = blocks[-1]
    point = assess(rows, blocks, goal, values(n, start))
    widths = [np.inf] * 3 + [1e308]  # The width at the start says nothing of the pace.
    chain, policy, work = empty_chain(rows), np.full(n, -1), np.empty((3, n))
    tiny = np.diff(blocks).max() <= TINY
    while (n > SMALL or not tiny) and not point.done and widths[-1] < widths[-4] / 2 and effort.spend(point.width):
        if changed := np.count_nonzero(policy != point.backup.policy):
            policy[:] = point.backup.policy
            follow(rows, policy, chain)
        # Once the policy has nearly settled, its cheap sweeps do as much as backups of every action.
        bursts = 8 if changed == 0 or len(rows.reward) == n else 1 if changed > n / 100 and not tiny else 2
        work[0] = point.backup.rate
        relax(chain, blocks, point.finished, goal.times(0.5), bursts, 0.9, work)
        shift(point.h, work[1])
        point = assess(rows, blocks, goal, point.h, point)
        widths.append(point.width)
        if n > SMALL and np.count_nonzero(point.finished) > 0.97 * len(point.finished) > 100:
            break  # The rest of so many blocks go quicker by themselves.
    return point


def improve(
    rows: Rows, blocks: Ints, goal: Goal, effort: Effort, best: Point, recurrent: Bools, start: Floats | None = None
) -> Point:
    """Policy iteration; `best` if it finds nothing better.

    A large model starts by heading for each block's best `recurrent` pair, since news of a far reward would
    otherwise travel one state per iteration. Numbering states by that distance keeps neighbours together.
    """
    n, start = blocks[-1], _warm(rows, best) if start is None else start
    if n <= SMALL:
        return _iterate(rows, blocks, goal, effort, best, start, patience=50 + n)
    rate, owner = rows.reward / rows.duration, owners(rows)
    eligible, block = np.where(recurrent, rate, -np.inf), by_state(np.arange(len(blocks) - 1), blocks)
    tops = owner[eligible == np.maximum.reduceat(eligible, rows.first_pair[blocks[:-1]])[block[owner]]]
    targets = tops[np.unique(block[tops], return_index=True)[1]]
    distance, nearest = distances(predecessors(rows), every_pair(rows), targets)
    order = np.append(nearest, np.flatnonzero(distance < 0))
    order = order[order_by(block[order])]
    rank = inverse(order)
    distance[distance < 0] = distance.max() + 1
    if start is None:
        start = -distance * (np.ptp(rate) * rows.duration.max())
    ordered = regroup(rows, every_pair(rows), rank, order)[0]
    point = _iterate(ordered, blocks, goal, effort, best, start[order], patience=100 + min(int(distance.max()), 2000))
    if point is best:
        return best
    return point._replace(h=point.h[rank], backup=Backup._make(part[rank] for part in point.backup))


def _iterate(
    rows: Rows, blocks: Ints, goal: Goal, effort: Effort, best: Point, start: Floats | None, patience: int
) -> Point:
    """λ-policy iteration (Bertsekas and Ioffe 1996): corrects h for its greedy policy, about 1 / leak ahead.

    The leak keeps the equations regular when a policy is multichain or takes 7^200 steps to cross. It
    shrinks whenever it is what holds the bounds apart.
    """
    point = assess(rows, blocks, goal, values(blocks[-1], start))
    correct, leak, unit = Corrector(blocks), 1e-6, rows.duration.max()
    chain, stalled = empty_chain(rows), 0
    policy, rate = point.backup.policy, point.backup.rate
    while not point.done and stalled < patience and effort.spend(best.width):
        follow(rows, policy, chain)
        # After a multichain policy a few rates are huge, and a tenth of them would still swamp the rest.
        cut = max(min(10 * best.width / point.width, 0.1) * 0.5 ** max(stalled - 4, 0), 1e-11)
        change = correct(chain, leak / unit, excess(rate, blocks), cut)
        if not (np.isfinite(change).all() and change.any()):
            break
        h = point.h.copy()
        shift(h, change - by_state(change[blocks[:-1]], blocks))
        point = assess(rows, blocks, goal, h)
        if leak / unit * span(change, blocks).max() > point.width / 10:
            leak = max(leak / 100, 1e-15)
        elif len(h) > SMALL and stalled > 4 and not point.done:
            point = assess(rows, blocks, goal, _swept(rows, h, backup(as_rows(chain), h).rate, unit))
        # An action gives way only to one that is better by more than the solve's rounding error.
        kept = backup(as_rows(chain), point.h).rate
        noise = np.minimum(16 * ROUNDOFF * np.abs(change).max() / chain.duration, point.width / 100)
        better = point.backup.rate > kept + noise
        policy, rate = np.where(better, point.backup.policy, policy), np.where(better, point.backup.rate, kept)
        stalled = 0 if point.width < 0.9 * best.width else stalled + 1
        if point.width < best.width:
            best = point
    return point if point.done else best


def _swept(rows: Rows, h: Floats, gain: Floats, unit: float) -> Floats:
    change = np.zeros(len(h))
    gauss_seidel(rows, h, gain, 0.01 / unit, change)
    shift(h, change)
    return h
