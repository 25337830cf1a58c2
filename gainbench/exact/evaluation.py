"""What a stationary policy earns. A policy is probabilities by pair, or an integer action index per state.

Chains are solved by elimination, to rounding error, unless iteration is quicker. That brackets the gain to ten
digits or more, from a start that depends on nothing but the chain.
"""

from functools import cached_property
from typing import Any

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.errors import InputError
from gainbench.exact import direct, krylov, quick
from gainbench.exact.backup import shift
from gainbench.exact.bias import iterated_bias
from gainbench.exact.bounds import gain_bounds
from gainbench.exact.components import end_components
from gainbench.exact.correction import SMALL
from gainbench.exact.elimination import Factors, factorise, linear_work
from gainbench.exact.goal import Effort, Goal
from gainbench.exact.iteration import sweep
from gainbench.exact.point import Point, assess, excess, values
from gainbench.exact.rows import Chain, as_rows, induced, rows_of
from gainbench.model import Model

FEW = 50  # states; up to here elimination is quicker than any iteration
MEDIUM = 4000  # states; up to here a few tenths of a second go to elimination, for its accuracy
LONGEST_ELIMINATION = 3e9  # multiplications


def policy_gain(model: Model, policy: Any) -> Floats:
    """The gain from each state."""
    return _gain(induced(rows_of(model), policy), 1e-10)


def start_gain(model: Model, policy: Any) -> float:
    """The gain from the model's start distribution."""
    return over_start(model, policy_gain(model, policy))


def over_start(model: Model, gain: Floats) -> float:
    """The mean over the start distribution; exact if the gain is constant."""
    base = gain[model.start.argmax()]
    return float(base + (model.start * (gain - base)).sum())


def evaluate(model: Model, policy: Any) -> "Evaluation":
    return Evaluation(induced(rows_of(model), policy), model.start)


def eliminated(model: Model, policy: Any, order: Ints, budget: float = LONGEST_ELIMINATION) -> "Evaluation":
    """As `evaluate`, but always by elimination in this order."""
    chain = induced(rows_of(model), policy)
    return Evaluation(chain, model.start, factors=_insist(chain, order, budget))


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
        return _gain(self.chain, 1e-10) if self.factors is None else self._long_run[0]

    @cached_property
    def bias(self) -> Floats:
        """The solution of h = r - g τ + P h whose long-run mean is zero from every state."""
        if self.factors is None and (bias := iterated_bias(self.chain, self.guess)) is not None:
            return bias
        h = self.chain.reward - self.gain * self.chain.duration
        factors = self._factors if self.order is self._factors.order else _insist(self.chain, self.order)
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
        return h - _gain(self.chain._replace(reward=h * self.chain.duration), 1e-7, floor=1e-9)

    @cached_property
    def stationary(self) -> Floats:
        """The long-run share of time in each state, from the model's start. This always takes elimination."""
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
        return self.factors or _insist(self.chain, np.arange(len(self.start)))

    @cached_property
    def _long_run(self) -> tuple[Floats, Floats, Ints]:
        return direct.long_run(self.chain, self._factors)


def _gain(chain: Chain, relative: float, floor: float = 1e-13) -> Floats:
    """By the first means that is quick: sweeps if the chain mixes fast, elimination if it is thin, or a search."""
    gain = np.empty(n := len(chain.reward))
    finer = 1e-3 if n <= SMALL else 1.0  # nearly as exact as elimination, where that costs little
    if n > FEW and quick.by_sweeps(chain, finer * relative, finer * floor, gain):
        return gain
    if n <= SMALL and quick.by_elimination(chain, 300_000, gain):  # about what BiCGSTAB would cost
        return gain
    if n > SMALL and (factors := factorise(chain, np.arange(n), linear_work(chain))):
        return direct.long_run(chain, factors)[0]
    goal = Goal(relative, floor * np.abs(chain.reward / chain.duration).max())
    if n <= SMALL:
        point = _bracket(chain, goal)
        lower, upper = point.low.repeat(n), point.high.repeat(n)
    else:
        lower, upper = gain_bounds(as_rows(chain), goal, Effort())[:2]
        goal = Goal(1e-6, 10 * goal.absolute)  # Rounding can stop short of ten digits on so large a chain.
    if goal.met(lower, upper):
        return (lower + upper) / 2
    return direct.long_run(chain, _insist(chain, np.arange(n)))[0]


def _bracket(chain: Chain, goal: Goal) -> Point:
    """A short try at bounds on a small chain's gain, by BiCGSTAB unless rows are too long to factorise."""
    rows, whole = as_rows(chain), np.array([0, len(chain.reward)])
    if chain.first[-1] > 50 * len(chain.reward):
        return sweep(rows, whole, goal, Effort())
    point = assess(rows, whole, goal, values(whole[1], None))
    for _ in range(2):
        if not point.done:
            cut = 0.1 * max(float(goal.width(point.low, point.high)[0]) / point.width, 1e-11)
            rate = excess(point.backup.rate, whole)
            shift(point.h, krylov.solve(chain, 1e-14 / chain.duration.max(), whole, rate, cut, limit=50)[0])
            point = assess(rows, whole, goal, point.h)
    return point


def _insist(chain: Chain, order: Ints, budget: float = LONGEST_ELIMINATION) -> Factors:
    if factors := factorise(chain, order, budget):
        return factors
    raise InputError(f"Eliminating these {len(order):,} states takes over {budget:,.0f} multiplications, the limit.")
