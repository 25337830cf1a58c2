"""A discount: weights γ_k on the absolute times k = 1, 2, ..., with a finite sum."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any

import mpmath
import numpy as np

from gainbench.arrays import Floats
from gainbench.discounting.checks import time_step
from gainbench.errors import InputError

# 0.9^k underflows a float at k = 7073, and a horizon near k² needs twice the digits of k.
mp = mpmath.mp.clone()
mp.dps = 80
type Wide = Any  # a number of `mp`

FARTHEST = 10**100  # no search or series looks past this time
_BLOCK = 2**16  # fits the processor's cache, and rounding in a running sum starts afresh with each


def first_time(reached: Callable[[int], bool]) -> int | None:
    """The least n ≥ 1 at which a condition that stays true is true, if there is one within reach."""
    low, high = 0, 1
    while not reached(high):
        if high > FARTHEST:
            return None
        low, high = high, 2 * high
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if reached(middle) else (middle, high)
    return high


class Discount(ABC):
    """A family gives `weights` and `tail`; the rest follows."""

    monotone = True  # γ_{k+1} ≤ γ_k for every k
    smooth = False  # Γ_k is an analytic function of k, so that series in it may be accelerated
    last: int | None = None  # the last time of positive weight
    _slack = mp.mpf(10) ** -70  # the relative error of `tail`

    @abstractmethod
    def tail(self, k: int) -> Wide:
        """Γ_k with 80 digits and no underflow. `k` is not checked."""

    @abstractmethod
    def weights(self, start: int, count: int) -> Floats:
        """γ_k for `count` times from `start`."""

    def weight(self, k: int) -> float:
        """γ_k."""
        return float(self._weight(time_step("k", k)))

    def normaliser(self, k: int) -> float:
        """Γ_k = γ_k + γ_{k+1} + ..."""
        return float(self.tail(time_step("k", k)))

    def horizon(self, k: int) -> int:
        """The effective horizon h_k: the fewest steps from k that hold half of Γ_k."""
        k = self.alive_at(k)
        half = self.tail(k) / 2 * (1 + self._slack)  # several families reach one half exactly
        if (steps := first_time(lambda h: self.tail(k + h) <= half)) is None:
            raise InputError(f"The effective horizon of {self} at k = {k:,} exceeds {FARTHEST:.0e}.")
        return steps

    def quasi_horizon(self, k: int) -> float:
        """q_k = Γ_k / γ_k; infinite where γ_k = 0."""
        k = self.alive_at(k)
        return float(self.tail(k) / weight) if (weight := self._weight(k)) else np.inf

    def age_ratio(self, k: int) -> float:
        """k / q_k. Theorem 15 needs it bounded, and Theorem 17 bounded away from 0."""
        return time_step("k", k) / self.quasi_horizon(k)

    def alive_at(self, k: int) -> int:
        """`k`, checked to have weight left."""
        k = time_step("k", k)
        if not self.tail(k):
            raise InputError(f"{self} has no weight left at k = {k:,}, so nothing is defined there.")
        return k

    def shares(self, start: int, count: int) -> Floats:
        """1 / q_k, the share of r_k in V_k, for `count` times from `start` that have weight left."""
        weights = self.weights(start, count)
        return weights / (np.cumsum(weights[::-1])[::-1] + float(self.tail(start + count)))

    def shares_backward(self, start: int, count: int, block: int = _BLOCK) -> Iterator[tuple[slice, Floats]]:
        """The same in blocks, the latest first, each with its place among the `count`."""
        for offset in reversed(range(0, count, block)):
            size = min(block, count - offset)
            yield slice(offset, offset + size), self.shares(start + offset, size)

    def _weight(self, k: int) -> Wide:
        return self.tail(k) - self.tail(k + 1)


def require_discount(discount: Any) -> Discount:
    if not isinstance(discount, Discount):
        raise InputError(f"Expected a discount such as Geometric(0.9) or Quadratic(); got {discount!r}.")
    return discount
