"""Policy iteration for the finer criteria. The rule itself is `gainbench.exact.sensitive`, in exact fractions."""

from collections.abc import Iterator
from typing import Any

from gainbench.arrays import Ints
from gainbench.exact.evaluation import evaluate
from gainbench.exact.rational import RationalModel, Vector, simplest, to_floats
from gainbench.exact.sensitive import check_size, improvement
from gainbench.model import Model

from .charges import evaluation_work, in_backups
from .deterministic import Deterministic


class Metered(RationalModel):
    """Counts backups: one per pair and term tested, and an evaluation per term solved."""

    def __init__(self, model: Model) -> None:
        super().__init__(model, simplest)
        self.backups = 0

    def laurent(self, policy: Ints) -> Iterator[Vector]:
        price = in_backups(self.model, evaluation_work(evaluate(self.model, policy)))
        for term in super().laurent(policy):
            self.backups += price
            yield term

    def drift(self, pair: int, y: Vector) -> Any:
        self.backups += 1
        return super().drift(pair, y)


class NDiscountPi(Deterministic):
    """With y[-1], y[0], y[1], ... the Laurent terms of the policy's discounted value (Miller and Veinott 1969),

        psi[m](s, a) = [m = 0] r(s, a) + sum_j p(j | s, a) y[m](j) - y[m](s) - tau(s, a) y[m - 1](s).

    Switch where (psi[-1], ..., psi[n + 1]) is lexicographically positive. Without an `order` n, all terms count.
    """

    order: int | None = None

    def read(self, model: Model) -> None:
        check_size(model, "Exact policy iteration")
        super().read(model)
        self.exact = Metered(model)

    def iterate(self) -> None:
        """Switch, then test the new policy, so that the gain reported is its own."""
        if self.spent == 0:
            self.test()
        if self.better is not None:
            self.action = self.better
            self.test()

    def test(self) -> None:
        self.better, y = improvement(self.exact, self.action, self.order)
        self.gain, self.converged, self.backups = to_floats(y[-1]), self.better is None, self.exact.backups
