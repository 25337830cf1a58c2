"""The optimal gain with bounds that hold in spite of rounding, a policy that earns it, and that policy's bias."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.exact.backup import relative_error
from gainbench.exact.bounds import Bounds, gain_bounds
from gainbench.exact.correction import SMALL
from gainbench.exact.evaluation import MEDIUM, Evaluation, evaluate
from gainbench.exact.goal import Effort, Goal
from gainbench.exact.iteration import TINY
from gainbench.exact.rows import induced, rows_of
from gainbench.limits import MAX_RATIONAL_STATES
from gainbench.model import Model
lazy from gainbench.exact.rational import RationalModel, to_floats
lazy from gainbench.exact.sensitive import policy_iteration


@dataclass(frozen=True, eq=False)
class Optimum:
    gain: Floats
    policy: Ints  # an action index per state
    lower: Floats
    upper: Floats
    iterations: int
    converged: bool  # whether the bounds are as narrow as was asked
    find_bias: Callable[[], Floats]

    @cached_property
    def bias(self) -> Floats:
        """Computed when first asked for, since on a large model it costs a further solve."""
        return self.find_bias()


def optimal(model: Model, tolerance: float | None = None, effort: Effort | None = None) -> Optimum:
    """`tolerance` is the widest that the bounds may be. By default that is 1e-6 of the largest absolute gain,
    or 1e-12 of the largest absolute reward if that is more."""
    effort = effort or Effort()
    goal = Goal(1e-6, 1e-12 * np.abs(model.reward).max()) if tolerance is None else Goal(0, tolerance)
    lower, upper, policy, h, _ = found = certify(model, goal, effort)
    converged = goal.met(lower, upper)
    # Fractions also improve a multichain policy on its way to the classes, where the gain alone leaves a choice.
    wanted = not converged or (h is None and model.n_states <= TINY)
    if wanted and model.n_states <= MAX_RATIONAL_STATES and effort.iterations < effort.limit:
        return _in_fractions(model, found, goal, effort)
    gain = (lower + upper) / 2 if model.n_states > MEDIUM else evaluate(model, policy).gain.clip(lower, upper)
    return Optimum(gain, policy, lower, upper, effort.iterations, converged, partial(_bias, model, found))


def _bias(model: Model, found: Bounds) -> Floats:
    behaviour = Evaluation(induced(rows_of(model), found.policy), model.start, found.guess)
    return behaviour.centred(found.h) if behaviour.factors is None and found.h is not None else behaviour.bias


def certify(model: Model, goal: Goal, effort: Effort) -> Bounds:
    """Bounds in floating point. A small model gets six more digits if rounding allows, which costs little more."""
    aim = goal.times(1e-6) if model.n_states <= SMALL else goal.times(0.99)
    with np.errstate(over="ignore", invalid="ignore"):  # An overflow only widens the bounds.
        found = gain_bounds(rows_of(model), aim, effort)
    doubt = _cancellation(model)
    if doubt == 0:
        return found
    return found._replace(
        lower=np.nextafter(found.lower - doubt, -np.inf), upper=np.nextafter(found.upper + doubt, np.inf)
    )


def _cancellation(model: Model) -> float:
    """The error in a pair's mean reward rate, beyond what backups allow for, from rewards of both signs."""
    if len(model.reward) == model.n_pairs or model.reward.min() >= 0 or model.reward.max() <= 0:
        return 0.0
    paid, first = model.probability * model.reward, model.first_transition
    cancelled = np.minimum(np.add.reduceat(paid.clip(0), first[:-1]), np.add.reduceat((-paid).clip(0), first[:-1]))
    return float((relative_error(np.diff(first)) * cancelled / model.mean_duration).max())


def _in_fractions(model: Model, found: Bounds, goal: Goal, effort: Effort) -> Optimum:
    exact = policy_iteration(RationalModel(model, Fraction), found.policy, -1, effort)
    gain = to_floats(exact.gain)
    zero = np.array([g == 0 for g in exact.gain])  # If every reward is 0, the bounds must have no width at all.
    lower, upper = (np.where(zero, 0.0, np.nextafter(gain, way)) for way in (-np.inf, np.inf))
    upper = upper if exact.optimal else found.upper
    return Optimum(
        gain, exact.policy, lower, upper, effort.iterations, goal.met(lower, upper), to_floats(exact.bias).copy
    )
