"""n-discount policy iteration in exact fractions (Miller and Veinott 1969, Veinott 1969).

n = -1 is gain optimality, n = 0 bias optimality, and every n at once Blackwell optimality.
"""

from itertools import count
from typing import Any, NamedTuple

import numpy as np
from flint import fmpq, fmpq_mat

from gainbench.arrays import Ints
from gainbench.errors import InputError
from gainbench.exact.goal import Effort
from gainbench.exact.rational import RationalModel, Vector, simplest
from gainbench.limits import MAX_RATIONAL_STATES
from gainbench.model import Model
lazy from gainbench.exact.optimum import optimal

# A pair's advantage is a rational function of the interest rate, so it is zero at every rate or at a few.
# To vanish here by chance, its coefficients would have to be multiples of these two large primes.
ARBITRARY_INTEREST = fmpq(2**61 - 1, 2**89 - 1)


class Exact(NamedTuple):
    policy: Ints
    gain: Vector
    bias: Vector
    optimal: bool  # False if the iteration limit came first


def discount_optimal(model: Model, n: int | None = None) -> Ints:
    """An n-discount optimal action index per state; Blackwell optimal by default."""
    check_size(model, "Exact policy iteration")
    return policy_iteration(RationalModel(model, simplest), optimal(model).policy, n, Effort()).policy


def check_size(model: Model, what: str) -> None:
    if model.n_states > MAX_RATIONAL_STATES:
        raise InputError(f"{what} takes up to {MAX_RATIONAL_STATES} states; {model.name} has {model.n_states:,}.")


def policy_iteration(exact: RationalModel, policy: Ints, n: int | None, effort: Effort) -> Exact:
    while True:
        better, y = improvement(exact, policy, n)
        if better is None or not effort.spend(np.nan):
            return Exact(policy, y[-1], y[0], optimal=better is None)
        policy = better


class Series:
    """A policy's Laurent terms, computed as they are needed."""

    def __init__(self, exact: RationalModel, policy: Ints) -> None:
        self.rest, self.known = exact.laurent(policy), list[Vector]()

    def __getitem__(self, m: int) -> Vector:
        while len(self.known) <= m + 1:
            self.known.append(next(self.rest))
        return self.known[m + 1]


def improvement(exact: RationalModel, policy: Ints, n: int | None) -> tuple[Ints | None, Series]:
    """The policy with each state's best pair at the first term in which any pair beats it; None if none does."""
    y = Series(exact, policy)
    tied = sorted(set(range(len(exact.owner))) - set(exact.pairs(policy)))
    for m in count(-1):
        if m == 2 and tied and (n is None or n > 0):
            tied = _distinguishable(exact, policy, tied)
        if not tied or m > (len(policy) if n is None else n) + 1:
            break
        scores = _advantages(exact, tied, y[m], y[m - 1] if m >= 0 else [0] * len(policy), paid=m == 0)
        if winners := sorted((k for k in tied if scores[k] > 0), key=scores.__getitem__):
            better = policy.copy()
            for k in winners:
                better[exact.owner[k]] = k - exact.model.first_pair[exact.owner[k]]
            return better, y
        tied = [k for k in tied if scores[k] == 0]
    return None, y


def _advantages(exact: RationalModel, pairs: list[int], y: Vector, charge: Vector, paid: bool) -> dict[int, Any]:
    """By pair, one positive multiple of [paid] r + Σ p (y[j] - y[s]) - τ charge[s].

    The multiple clears the long denominators, whose common factors would otherwise be sought at every sum.
    """
    cleared, multiple = fmpq_mat([y, charge]).numer_denom()
    y, charge = cleared.tolist()
    return {
        k: exact.drift(k, y) - exact.duration[k] * charge[exact.owner[k]] + (exact.reward[k] * multiple if paid else 0)
        for k in pairs
    }


def _distinguishable(exact: RationalModel, policy: Ints, pairs: list[int]) -> list[int]:
    """Drops the pairs that tie in every term, as symmetric moves do. Each term costs more than the last."""
    v = exact.value(policy, ARBITRARY_INTEREST)
    scores = _advantages(exact, pairs, v, [ARBITRARY_INTEREST * x for x in v], paid=True)
    return [k for k in pairs if scores[k] != 0]
