"""Which end component to finish in, given bounds on what each earns.

Each component shrinks to one node, with a new pair that stops and pays its gain. Every policy of this
smaller model stops, and the best expected payment is the optimal gain. Any x with x >= r + P x on all pairs
is an upper bound, and any x with x <= r + P x on a policy's pairs is a lower one. Solving with a small bonus
or fee per move makes these inequalities strict, so that they can be checked in spite of rounding.
"""

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.exact.backup import ROUNDOFF
from gainbench.exact.ceiling import quick_bounds
from gainbench.exact.components import Components, end_components
from gainbench.exact.goal import Effort, Goal
from gainbench.exact.graph import every_pair, strong_components
from gainbench.exact.iteration import settle
from gainbench.exact.regrouping import regroup
from gainbench.exact.rows import Rows, frozen, make_rows, owners

# Both are relative to the gain. The bounds end up apart by the fee times the number of moves, so the last fee
# is just above rounding. Starting with it would let policies dawdle for longer than doubles can resolve.
FEES = 2e-9, 2e-11, 2e-13
PLATEAU_STEPS = 1e-8, 1e-10, 0.0


def best_exits(
    rows: Rows, parts: Components, strong: Ints, low: Floats, high: Floats, goal: Goal, effort: Effort
) -> tuple[Floats, Floats, Ints]:
    """Bounds by state, and the pairs to take outside components or to leave those that should be left."""
    node = _nodes(parts)
    lower, upper, chosen = quick_bounds(rows, ~parts.inside, strong, node, low, high, goal)
    size = max(low.max(), -upper.min(), 0)  # at most the largest absolute optimal gain
    width, unit = max(goal.relative * size, goal.absolute), size or max(upper.max(), -lower.min())
    if (upper - lower).max() > width:
        quotient, origin = _shrink(rows, parts, node)
        least, most = np.zeros((2, len(origin)))
        stops = quotient.first_pair[1 : parts.number + 1] - 1
        least[stops], most[stops] = low, high
        lower, upper = np.append(lower, 0), np.append(upper, 0)
        lower, upper, policy = _tighten(quotient, least, most, lower, upper, width, unit, effort)
        chosen = chosen if policy is None else origin[quotient.first_pair[:-1] + policy]
    return lower[node], upper[node], chosen[chosen >= 0]


def _tighten(
    quotient: Rows, least: Floats, most: Floats, lower: Floats, upper: Floats, width: float, unit: float, effort: Effort
) -> tuple[Floats, Floats, Ints | None]:
    """From bounds on each pair's payment. The policy is None if the lower bound is the one given."""
    policy = last = None
    for fee in FEES:
        if (upper - lower).max() <= width or not (found := _bound(quotient, least, -fee * unit, effort, last)):
            break
        lower, policy = found
        if last is not None and (lower - last).max() <= width:
            break
        last = lower
    for step in PLATEAU_STEPS:
        if (upper - lower).max() <= width:
            break
        merged, group, kept = _merge_plateaus(quotient, lower, step * unit)
        start = np.empty(group[-1] + 1)
        start[group] = lower
        if found := _bound(merged, most[kept], FEES[-1] * unit, effort, start):
            upper = np.minimum(upper, found[0][group])
    return lower, upper, policy


def _with_stops(rows: Rows, count: int) -> Rows:
    """Appends `count` states, each with a single pair that moves to the last of them."""
    end = len(rows.first_pair) - 2 + count
    steps, ones = np.arange(1, count + 1), np.ones(count)
    extra: tuple[np.ndarray, ...] = (
        len(rows.reward) + steps,
        len(rows.successor) + steps,
        np.full(count, end, np.int32),
        ones,
        ones,
        ones,
    )
    return make_rows(*(np.append(old, new) for old, new in zip(rows, extra, strict=True)))


def _shrink(rows: Rows, parts: Components, node: Ints) -> tuple[Rows, Ints]:
    """The smaller model, whose last node is the end, and the origin of each pair: -1 for a node's last, if it stops."""
    moving, origin = regroup(rows, ~parts.inside, node)
    end, stopping = node.max() + 1, _with_stops(moving, parts.number + 1)
    quotient, place = regroup(stopping, every_pair(stopping), np.r_[:end, : parts.number, end])
    return quotient, np.append(origin, np.full(parts.number + 1, -1))[place]


def _merge_plateaus(rows: Rows, value: Floats, step: float) -> tuple[Rows, Ints, Ints]:
    """Joins neighbours of nearly equal value, among which a bonus would pay a policy to dawdle for ages.

    Joining only adds choices, so an upper bound carries over. Returns the joined model, each node's
    number in it, and the origin of each pair.
    """
    source = _sources(rows)
    level = np.where(np.abs(value[rows.successor] - value[source]) <= step, rows.successor, source)
    group = strong_components(rows._replace(successor=frozen(level, np.int32)), every_pair(rows))
    # That may have made end components, in which the bonus would be paid for ever.
    group = _nodes(end_components(regroup(rows, every_pair(rows), group)[0]))[group]
    group = (group - group[-1] - 1) % (group.max() + 1)  # The end stays last.
    moves = np.logical_or.reduceat(group[rows.successor] != group[source], rows.first_transition[:-1])
    moves[-1] = True
    merged, origin = regroup(rows, moves, group)
    return merged, group, origin


def _nodes(parts: Components) -> Ints:
    """Numbers the components, and after them the other states."""
    transient = parts.label < 0
    return np.where(transient, parts.number + transient.cumsum() - 1, parts.label).astype(np.int32)


def _sources(rows: Rows) -> Ints:
    return np.repeat(owners(rows), np.diff(rows.first_transition))


def _bound(
    rows: Rows, payment: Floats, bonus: float, effort: Effort, start: Floats | None
) -> tuple[Floats, Ints] | None:
    """An upper bound if the bonus is positive, and otherwise a lower one and its policy; None if unproven."""
    moves = rows.successor != _sources(rows)
    # With the chance of moving as the duration, rates are per move however rare moves are.
    chance = np.add.reduceat(rows.probability * moves, rows.first_transition[:-1])
    reward = payment + bonus * chance
    chance[-1] = 1
    problem = make_rows(*rows[:4], reward, chance)
    point = settle(problem, np.array([0, len(rows.first_pair) - 1]), Goal(0, abs(bonus) / 2), effort, start)
    if not (point.high[0] <= 0.75 * bonus if bonus > 0 else point.low[0] >= 0.75 * bonus):
        return None
    parts = point.h - point.h[-1]
    return parts.sum(axis=1) + np.sign(bonus) * 4 * ROUNDOFF * np.abs(parts).sum(axis=1), point.backup.policy
