"""What a stationary policy earns. A policy is probabilities by pair, or an integer action index per state.

Chains are solved by elimination, to rounding error, unless iteration is quicker. That brackets the gain to ten
digits or more, from a start that depends on nothing but the chain.
"""

from functools import cached_property
from typing import Any

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.exact import direct
from gainbench.exact.bias import iterated_bias
from gainbench.exact.components import end_components
from gainbench.exact.correction import SMALL
from gainbench.exact.elimination import LONGEST_ELIMINATION, Factors, factorise, insist, linear_work
from gainbench.exact.gain import chain_gain
from gainbench.exact.occupancy import time_shares
from gainbench.exact.rows import Chain, as_rows, induced, rows_of
from gainbench.model import Model

MEDIUM = 4000  # states; up to here a few tenths of a second go to elimination, for its accuracy


def policy_gain(model: Model, policy: Any) -> Floats:
    """The gain from each state."""
    return chain_gain(induced(rows_of(model), policy), 1e-10)


def start_gain(model: Model, policy: Any) -> float:
    """The gain from the model's start distribution."""
    return over_start(model, policy_gain(model, policy))


def over_start(model: Model, gain: Floats) -> float:
    """The mean over the start distribution; exact if the gain is constant."""
    base = gain[model.start.argmax()]
    return float(base + (model.start * (gain - base)).sum())


def evaluate(model: Model, policy: Any) -> Evaluation:
    return Evaluation(induced(rows_of(model), policy), model.start)


def eliminated(model: Model, policy: Any, order: Ints, budget: float = LONGEST_ELIMINATION) -> Evaluation:
    """As `evaluate`, but always by elimination in this order."""
    chain = induced(rows_of(model), policy)
    return Evaluation(chain, model.start, factors=insist(chain, order, budget))


class Evaluation:
    """A chain's long-run behaviour, by state. Each part is computed when first asked for.

    `guess` is near the bias in each recurrent class, up to a constant. `factors` spares the search for them.
    """

    def __init__(
        self, chain: Chain, start: Floats, guess: Floats | None = None, factors: Factors | None = None
    ) -> None:
        self.chain, self.start, self.guess = chain, start, guess
        n = len(start)
        self.factors = factors or factorise(
            chain, np.arange(n), 1e8 if n <= SMALL else 3e7 if n <= MEDIUM else linear_work(chain)
        )

    @cached_property
    def gain(self) -> Floats:
        return chain_gain(self.chain, 1e-10) if self.factors is None else self._long_run[0]

    @cached_property
    def bias(self) -> Floats:
        """The solution of h = r - g τ + P h whose long-run mean is zero from every state."""
        if self.factors is None and (bias := iterated_bias(self.chain, self.guess)) is not None:
            return bias
        h = self.chain.reward - self.gain * self.chain.duration
        factors = self._factors if self.order is self._factors.order else insist(self.chain, self.order)
        direct.accumulate(factors, h)
        mean = direct.long_run(self.chain._replace(reward=h * self.chain.duration), factors)[0]
        return h - mean

    @cached_property
    def order(self) -> Ints:
        """An order of elimination in which each class ends at a busy state. Sums up to a rare one would cancel."""
        _, visits, root = self._long_run
        most = np.zeros(len(root))
        np.maximum.at(most, root, visits)
        if (2 * visits[root] >= most[root])[root >= 0].all():
            return self._factors.order
        return np.argsort((root >= 0) & (visits == most[root]), kind="stable")

    def centred(self, h: Floats) -> Floats:
        """The bias, from any other solution of its equation."""
        return h - chain_gain(self.chain._replace(reward=h * self.chain.duration), 1e-7, floor=1e-9)

    @cached_property
    def stationary(self) -> Floats:
        """The long-run share of time in each state, from the model's start."""
        if self.factors is None and (shares := time_shares(self.chain)) is not None:
            return shares * (self.recurrent_class >= 0)
        (_, visits, root), mass = self._long_run, self.start.copy()
        direct.drain(self._factors, mass)
        return visits * self.chain.duration * mass[root]

    @cached_property
    def recurrent_class(self) -> Ints:
        """Numbered from 0, or -1 for a transient state."""
        if self.factors is None:
            return end_components(as_rows(self.chain)).label
        root = self._long_run[2]
        return np.unique(root, return_inverse=True)[1] - (root < 0).any()

    @cached_property
    def _factors(self) -> Factors:
        return self.factors or insist(self.chain, np.arange(len(self.start)))

    @cached_property
    def _long_run(self) -> tuple[Floats, Floats, Ints]:
        return direct.long_run(self.chain, self._factors)
