"""A chain's long-run behaviour, read from its factors."""

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.exact.elimination import Factors
from gainbench.exact.rows import Chain
from gainbench.exact.wide import Wides, add, divide, multiply, narrow, widen
from gainbench.jit import compiled


def long_run(chain: Chain, factors: Factors) -> tuple[Floats, Floats, Ints]:
    """By state: the gain, the visits per unit time within its class, and its class's root (-1: transient)."""
    n = len(chain.reward)
    gain, visits, root = np.zeros(n), np.zeros(n), np.empty(n, np.int64)
    class_gains(chain, factors, np.zeros((2, n), complex), gain, visits, root)
    spread(factors, gain)
    return gain, visits, root


@compiled
def class_gains(chain: Chain, factors: Factors, scratch: Wides, gain: Floats, visits: Floats, root: Ints) -> None:
    order, cut, column, value, outflow = factors
    mass, cycle = scratch[0], scratch[1]  # between two visits to the root: visits by state, and time
    for i in range(len(order) - 1, -1, -1):
        s = order[i]
        if outflow[s].real == 0:
            mass[s], root[s] = 1.0, s
        elif mass[s].real == 0:
            root[s] = -1
            continue
        else:
            mass[s] = divide(mass[s], outflow[s])
        cycle[root[s]] = add(cycle[root[s]], multiply(mass[s], widen(chain.duration[s], 0.0)))
        for t in range(cut[2 * i], cut[2 * i + 1]):
            mass[column[t]] = add(mass[column[t]], multiply(mass[s], value[t]))
            root[column[t]] = root[s]
    for s in range(len(order)):
        if root[s] >= 0:
            visits[s] = narrow(divide(mass[s], cycle[root[s]]))
            gain[root[s]] += visits[s] * chain.reward[s]


@compiled
def spread(factors: Factors, x: Floats) -> None:
    """Gives each state the expected x of the root that it ends at, in place."""
    order, cut, column, value, outflow = factors
    for i in range(len(order) - 1, -1, -1):
        if outflow[order[i]].real != 0:
            mean, low, high = 0.0, np.inf, -np.inf
            for t in range(cut[2 * i + 1], cut[2 * i + 2]):
                mean += narrow(value[t]) * x[column[t]]
                low, high = min(low, x[column[t]]), max(high, x[column[t]])
            x[order[i]] = min(max(mean, low), high)  # so that equal values stay exactly equal


@compiled
def accumulate(factors: Factors, x: Floats) -> None:
    """Replaces x, paid per visit, by its expected sum until a root is reached."""
    order, cut, column, value, outflow = factors
    for i in range(len(order)):
        s = order[i]
        for t in range(cut[2 * i], cut[2 * i + 1]):
            x[s] += narrow(value[t]) * x[column[t]]
        x[s] = 0.0 if outflow[s].real == 0 or x[s] == 0 else x[s] / narrow(outflow[s])
    for i in range(len(order) - 1, -1, -1):
        for t in range(cut[2 * i + 1], cut[2 * i + 2]):
            x[order[i]] += narrow(value[t]) * x[column[t]]


@compiled
def drain(factors: Factors, mass: Floats) -> None:
    """Adds to each root the mass that ends in its class."""
    order, cut, column, value, _ = factors
    for i in range(len(order)):
        for t in range(cut[2 * i + 1], cut[2 * i + 2]):
            mass[column[t]] += mass[order[i]] * narrow(value[t])
