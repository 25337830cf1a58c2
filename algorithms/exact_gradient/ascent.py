import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.iterative import Planner
from gainbench.engine.view import TaskView
from gainbench.errors import InputError
from gainbench.exact.evaluation import eliminated
from gainbench.limits import MAX_GRADIENT_STATES, MAX_GRADIENT_WORK
from gainbench.model import Model

from ..planning.charges import evaluation_work, in_backups
from .oracle import Oracle
from .policies import policies_for


class GradientAscent(Planner):
    """theta += step * C^-1 grad g. Left alone, C = I and the step is constant (Sutton et al. 2000).

    No policy beats this one by more than its largest advantage in a recurrent state. That is the stopping test:
    a small gradient would also pass on a plateau.
    """

    compile_iterate = False
    prefers_by_value = False

    actor_step: float
    tolerance: float
    theta: Floats

    def start(self, task: TaskView) -> None:
        if task.states > MAX_GRADIENT_STATES:
            raise InputError(f"Exact gradients take up to {MAX_GRADIENT_STATES:,} states, not {task.states:,}.")
        super().start(task)
        self.policies = policies_for(task)
        self.theta = np.zeros(self.policies.size)

    def read(self, model: Model) -> None:
        self.model, self.mask = model, self.table(1.0) > 0
        uniform = eliminated(model, model.uniform_policy, np.arange(model.n_states), MAX_GRADIENT_WORK)
        self.price, self.order = model.n_pairs + in_backups(model, evaluation_work(uniform)), uniform.order
        self.latest = self.consult(self.theta)
        self.recurrent = self.latest.evaluation.recurrent_class >= 0
        self.one_class = self.latest.evaluation.recurrent_class.max() == 0

    def direction(self, exact: Oracle) -> Floats:
        """C^-1 grad g"""
        return exact.gradient

    def step_size(self, exact: Oracle, direction: Floats) -> float:
        return self.actor_step

    def is_optimal(self, exact: Oracle) -> bool:
        return bool(self.one_class and exact.advantage[self.recurrent].max() <= self.tolerance)

    def iterate(self) -> None:
        exact = self.exact
        try:
            direction = self.direction(exact)
            theta = self.theta + self.step_size(exact, direction) * direction
        except np.linalg.LinAlgError:
            theta = self.theta
        # A singular preconditioner or an overflowing bias ends the run at the last finite policy.
        self.halted = not np.abs(theta).max() < 1e200 or np.array_equal(theta, self.theta)
        if not self.halted:
            self.theta = theta
        self.converged = self.is_optimal(self.exact)
        self.backups += in_backups(self.model, self.policies.work)
        self.policies.work = 0.0

    def consult(self, theta: Floats) -> Oracle:
        self.backups += self.price
        exact = Oracle(self.model, self.mask, self.policies, theta.copy(), self.order)
        self.order = exact.evaluation.order
        return exact

    @property
    def exact(self) -> Oracle:
        if (self.latest.theta != self.theta).any():
            self.latest = self.consult(self.theta)
        return self.latest

    def preferences(self) -> Floats:
        return self.exact.logits

    def policy(self) -> Floats:
        return self.exact.pi

    def gain_estimate(self) -> float | None:
        return self.exact.gain
