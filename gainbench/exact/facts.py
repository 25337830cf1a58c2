"""What makes a model easy or hard: its class, how long it takes to cross, and how far apart its values lie."""

from typing import NamedTuple

import numpy as np

from gainbench.exact import direct
from gainbench.exact.backup import backup
from gainbench.exact.backward import distances, head_for, predecessors
from gainbench.exact.classes import chain_class
from gainbench.exact.elimination import factorise
from gainbench.exact.evaluation import evaluate
from gainbench.exact.graph import every_pair, strong_components
from gainbench.exact.optimum import optimal
from gainbench.exact.rows import induced, make_rows, rows_of
from gainbench.model import Model

__all__ = ["Facts", "chain_class", "diameter", "facts", "mixing_time"]

LARGEST = 1000  # states, for the diameter and the mixing time


class Facts(NamedTuple):
    chain_class: str
    diameter: float | None
    mixing_time: float | None
    bias_span: float  # of the optimal policy that the solver finds


def facts(model: Model) -> Facts:
    return Facts(chain_class(model), diameter(model), mixing_time(model), float(np.ptp(optimal(model).bias)))


def diameter(model: Model) -> float | None:
    """The least expected time from one state to another, for the worst two. None if too costly."""
    rows, n = rows_of(model), model.n_states
    if strong_components(rows, every_pair(rows)).any():
        return np.inf
    if n > LARGEST:
        return None
    timed = make_rows(*rows[:4], -rows.duration, rows.duration)
    before, longest = predecessors(rows), 0.0
    for target in range(n):
        chosen = rows.first_pair[:-1].copy()
        head_for(rows, every_pair(rows), distances(before, every_pair(rows), np.array([target]))[0], chosen)
        policy, order = chosen - rows.first_pair[:-1], np.append(np.delete(np.arange(n), target), target)
        while True:  # Policy iteration. Eliminated last, the target is the root that times are summed up to.
            chain = induced(timed, policy)
            if (factors := factorise(chain, order, budget=1e9 / n)) is None:
                return None
            value = chain.reward.copy()
            direct.accumulate(factors, value)
            if -value.min() <= longest:
                break
            greedy = backup(timed, np.column_stack([value, np.zeros(n)]))
            better = greedy.low > 1e-9 * (1 - value / chain.duration)
            better[target] = False
            if not better.any():
                longest = -value.min()
                break
            policy = np.where(better, greedy.policy, policy)
    return float(longest)


def mixing_time(model: Model) -> float | None:
    """Steps until the uniform policy is within 1/4 of its limit in total variation, from the worst state.

    Each step stays put with probability 1/2, so that a periodic chain mixes too. None if too costly, or if
    the limit depends on the start; infinity past 2^40 steps.
    """
    n = model.n_states
    if n > LARGEST or (uniform := evaluate(model, model.uniform_policy)).recurrent_class.max() > 0:
        return None
    chain, limit = uniform.chain, uniform.stationary / uniform.chain.duration
    used, step = chain.first[-1], np.zeros((n, n))
    np.add.at(step, (np.repeat(np.arange(n), np.diff(chain.first)), chain.target[:used]), chain.weight[:used] / 2)
    powers = [step + np.diag(1 - step.sum(axis=1))]

    def mixed(power: np.ndarray) -> bool:
        return np.abs(power - limit / limit.sum()).sum(axis=1).max() <= 1 / 2

    while not mixed(powers[-1]):
        if len(powers) > 40:
            return np.inf
        powers.append(powers[-1] @ powers[-1])
    steps, reached = 0, np.eye(n)  # the last moment at which it has not mixed
    for doubling in reversed(range(len(powers) - 1)):
        if not mixed(further := reached @ powers[doubling]):
            steps, reached = steps + 2**doubling, further
    return float(steps + (not mixed(np.eye(n))))
