"""`gb.solve`: the optimum of a finite model, by label."""

import os
import warnings
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral, Real
from pathlib import Path
from typing import Any

import numpy as np
lazy import pandas as pd

from gainbench.arrays import Floats
from gainbench.errors import InputError, suggestion
from gainbench.exact.classes import chain_class
from gainbench.exact.components import end_components
from gainbench.exact.criteria import CRITERIA, as_costs, best, negated
from gainbench.exact.evaluation import evaluate
from gainbench.exact.goal import MAX_ITERATIONS, Effort, Progress
from gainbench.exact.optimum import Optimum
from gainbench.exact.policy_files import PolicyLike, read_policy, write_policy
from gainbench.exact.rows import as_rows, induced, rows_of
from gainbench.model import Model
from gainbench.tasks import TaskLike, load_task


class NotConverged(RuntimeWarning):
    """The bounds hold, but are wider than was asked, or the criterion is not yet met."""


def _series(name: str, doc: str) -> Any:
    series = cached_property(lambda self: self._frame({name: self.column(name)})[name])
    series.__doc__ = doc
    return series


@dataclass(frozen=True, eq=False, repr=False)
class Solution:
    COLUMNS = ("policy", "gain", "bias", "lower", "upper")

    model: Model
    criterion: str
    minimize: bool
    arrays: Optimum
    given: dict[str, Floats] | None  # the columns of `evaluation`

    policy = _series("policy", "The action to take, by state.")
    gain = _series("gain", "The optimal long-run reward (or cost) per unit time, by state.")
    bias = _series("bias", "The policy's bias, by state.")
    lower = _series("lower", "A lower bound on the optimal gain, by state.")
    upper = _series("upper", "An upper bound on the optimal gain, by state.")

    def __repr__(self) -> str:
        return f"<Solution of {self.model.name}: {self.summary}>"

    @property
    def converged(self) -> bool:
        return self.arrays.converged

    @property
    def iterations(self) -> int:
        return self.arrays.iterations

    @property
    def notes(self) -> tuple[str, ...]:
        return self.model.notes

    @property
    def summary(self) -> str:
        found = self.arrays
        if not self.converged:
            bounds = f"{float(found.lower.min())!r} and {float(found.upper.max())!r}"
            return f"not converged after {self.iterations} iterations; the optimal gain lies between {bounds}"
        least, most = f"{found.gain.min():.10g}", f"{found.gain.max():.10g}"
        gain = least if least == most else f"from {least} to {most}, by state"
        what = "least average cost" if self.minimize else "optimal gain"
        return f"{what} {gain}; bounds at most {(found.upper - found.lower).max():.2g} apart"

    def column(self, name: str) -> np.ndarray:
        """A column of `table`, without pandas."""
        if name != "policy":
            return getattr(self.arrays, name)
        taken = self.model.pair_action[self.model.first_pair[:-1] + self.arrays.policy]
        return np.array(self.model.actions, object)[taken]

    @cached_property
    def table(self) -> Any:
        """A DataFrame by state."""
        return self._frame({name: self.column(name) for name in self.COLUMNS})

    @cached_property
    def evaluation(self) -> Any:
        """By state, the gain and bias of the policy given to `solve`, and its shortfall from the optimum."""
        return None if self.given is None else self._frame(self.given)

    @cached_property
    def chain_class(self) -> str:
        return chain_class(self.model)

    @cached_property
    def recurrent_classes(self) -> list[list[str]]:
        """The policy's, as lists of states."""
        label = end_components(as_rows(induced(rows_of(self.model), self.arrays.policy))).label
        classes: dict[int, list[str]] = {}
        for state, number in zip(self.model.states, label.tolist(), strict=True):
            if number >= 0:
                classes.setdefault(number, []).append(state)
        return list(classes.values())

    def write_policy(self, path: str | os.PathLike[str]) -> None:
        """A CSV file of state, action, gain and bias, which `solve(..., policy=path)` reads."""
        write_policy(
            Path(path), zip(self.model.states, *(self.column(name).tolist() for name in self.COLUMNS[:3]), strict=True)
        )

    def _frame(self, columns: dict[str, Any]) -> Any:
        return pd.DataFrame(columns, index=self._index)

    @cached_property
    def _index(self) -> Any:
        return pd.Index(self.model.states, name="state")


def solve(
    env: TaskLike,
    criterion: str = "gain",
    *,
    minimize: bool = False,
    policy: PolicyLike | None = None,
    tolerance: float | None = None,
    max_iterations: int = MAX_ITERATIONS,
    progress: Progress | None = None,
    workspace: str | os.PathLike[str] | None = None,
) -> Solution:
    """Solve a task, a model file or a Model for the "gain", "bias" or "blackwell" criterion.

    `minimize` treats the rewards as costs. `policy` is one of your own to evaluate beside the optimum: a file,
    or a mapping from each state to an action or to probabilities by action. `tolerance` is the widest that the
    bounds may be; by default 1e-6 of the largest absolute gain, or 1e-12 of the largest absolute reward if that
    is more. `progress` is called with each iteration's number and the width so far.
    """
    if criterion not in CRITERIA:
        raise InputError(f"There is no criterion {criterion!r}.{suggestion(str(criterion), CRITERIA)}")
    if tolerance is not None and not (isinstance(tolerance, Real) and 0 < tolerance < np.inf):
        raise InputError(f"The tolerance must be a positive number; got {tolerance!r}.")
    if not isinstance(max_iterations, Integral) or max_iterations < 1:
        raise InputError(f"The iteration limit must be a whole number from 1; got {max_iterations!r}.")
    model = env if isinstance(env, Model) else load_task(env, workspace=workspace).model
    theirs = None if policy is None else evaluate(model, read_policy(model, policy))
    found = best(negated(model) if minimize else model, criterion, tolerance, Effort(max_iterations, progress))
    if minimize:
        found = as_costs(found)
    given = None
    if theirs is not None:
        shortfall = (theirs.gain - found.gain if minimize else found.gain - theirs.gain).clip(0)
        given = {"gain": theirs.gain, "bias": theirs.bias, "shortfall": shortfall}
    solution = Solution(model, criterion, minimize, found, given)
    if not solution.converged:
        warnings.warn(f"{model.name}: {solution.summary}", NotConverged, stacklevel=2)
    return solution
