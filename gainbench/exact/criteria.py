"""Choosing among gain-optimal policies, by bias or by Blackwell's criterion."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from gainbench.arrays import Floats
from gainbench.errors import InputError
from gainbench.exact.bounds import gain_bounds
from gainbench.exact.evaluation import evaluate
from gainbench.exact.goal import Effort, Goal
from gainbench.exact.optimum import Optimum, optimal
from gainbench.exact.regrouping import regroup
from gainbench.exact.rows import frozen, rows_of
from gainbench.limits import MAX_RATIONAL_STATES
from gainbench.model import Model
lazy from gainbench.exact.rational import RationalModel, simplest, to_floats
lazy from gainbench.exact.sensitive import check_size, policy_iteration

CRITERIA = ("gain", "bias", "blackwell")
TIE = 1e-9  # of the largest reward rate; in floating point, actions closer than this count as tied


def best(model: Model, criterion: str, tolerance: float | None, effort: Effort) -> Optimum:
    if criterion == "gain":
        return optimal(model, tolerance, effort)
    if criterion == "bias" and model.n_states > MAX_RATIONAL_STATES:
        return _bias_in_doubles(model, optimal(model, tolerance, effort), effort)

    check_size(model, "The Blackwell criterion")
    found = optimal(model, tolerance, effort)
    exact = policy_iteration(RationalModel(model, simplest), found.policy, 0 if criterion == "bias" else None, effort)
    return replace(
        found,
        gain=to_floats(exact.gain).clip(found.lower, found.upper),
        find_bias=to_floats(exact.bias).copy,
        policy=exact.policy,
        iterations=effort.iterations,
        converged=found.converged and exact.optimal,
    )


def _bias_in_doubles(model: Model, found: Optimum, effort: Effort) -> Optimum:
    """If h solves the optimality equation, a policy that attains its maxima has the bias h - P* h.

    So the best such policy is the one with the highest gain for the reward rate -h.
    """
    rows, owner = rows_of(model), model.pair_state
    slack = TIE * np.abs(rows.reward / rows.duration).max()
    lower, upper, policy, h, _ = gain_bounds(rows, Goal(0, slack / 100), effort)
    if effort.iterations >= effort.limit:
        return replace(found, converged=False)
    if h is None:
        raise InputError(
            f"Past {MAX_RATIONAL_STATES} states, the bias criterion needs a weakly communicating model that "
            f"double precision can solve to 11 digits. {model.name} is not one."
        )
    change = model.probability * (h[model.successor] - np.repeat(h[owner], np.diff(model.first_transition)))
    rate = (rows.reward + np.add.reduceat(change, model.first_transition[:-1])) / rows.duration
    conserving = rate >= rate[rows.first_pair[:-1] + policy][owner] - slack
    tied, origin = regroup(rows, conserving, np.arange(model.n_states))
    goal = Goal(0, 1e-7 * np.ptp(h))
    second = gain_bounds(tied._replace(reward=frozen(-h[owner[origin]] * tied.duration, float)), goal, effort)
    policy = origin[tied.first_pair[:-1] + second.policy] - rows.first_pair[:-1]
    return replace(
        found,
        gain=((lower + upper) / 2).clip(found.lower, found.upper),
        find_bias=evaluate(model, policy).bias.copy,
        policy=policy,
        iterations=effort.iterations,
        converged=found.converged and goal.met(second.lower, second.upper),
    )


def negated(model: Model) -> Model:
    """The model whose rewards are these costs."""
    exact = model.exact and model.exact._replace(reward=tuple(-r for r in model.exact.reward))
    return replace(model, reward=-model.reward, exact=exact)


def as_costs(found: Optimum) -> Optimum:
    """The optimum of the negated model, as that of the costs. Subtracting from 0 never gives -0.0."""
    bias = partial(_negative, found.find_bias)
    return replace(found, gain=0 - found.gain, lower=0 - found.upper, upper=0 - found.lower, find_bias=bias)


def _negative(find: Callable[[], Floats]) -> Floats:
    return 0 - find()
