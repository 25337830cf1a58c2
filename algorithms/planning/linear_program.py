"""The linear programs, solved whole in one iteration by the dual simplex method of HiGHS."""

from typing import Any, ClassVar

import numpy as np
from scipy.optimize import linprog
from scipy.sparse import block_array, csr_array

from gainbench.arrays import Floats
from gainbench.engine.view import TaskView
from gainbench.errors import InputError
from gainbench.exact.evaluation import evaluate
from gainbench.limits import MAX_MULTICHAIN_PROGRAM_STATES, MAX_PROGRAM_STATES

from .charges import evaluation_work, in_backups
from .deterministic import Deterministic


class LinearProgram(Deterministic):
    """Solves the dual program, over pairs; its multipliers are the primal's g and h."""

    most_states: ClassVar[int] = MAX_PROGRAM_STATES

    tolerance: float
    x: Floats  # by pair: how often it is taken, per unit time

    def start(self, task: TaskView) -> None:
        if task.states > self.most_states:
            raise InputError(
                f"This linear program takes up to {self.most_states:,} states, and the task has {task.states:,}. "
                "`gainbench solve` takes far larger models."
            )
        super().start(task)
        self.unit = task.bounds.reward_range  # HiGHS's tolerances are absolute.

    def iterate(self) -> None:
        model = self.model
        shape = model.n_pairs, model.n_states
        leave = csr_array((np.ones(model.n_pairs), model.pair_state, np.arange(model.n_pairs + 1)), shape=shape)
        arrive = csr_array((model.probability, model.successor, model.first_transition), shape=shape)
        matrix, right = self.constraints((leave - arrive).T, leave.T * model.mean_duration)
        costs = np.pad(-model.mean_reward / self.unit, (0, matrix.shape[1] - model.n_pairs))
        # Without presolve all the work shows as pivots, each of which prices every column once.
        solution = linprog(costs, A_eq=matrix, b_eq=right, method="highs-ds", options={"presolve": False})
        self.backups += solution.nit * matrix.shape[1]
        if solution.success:
            self.x = solution.x[: model.n_pairs]
            self.gain = -self.unit * solution.eqlin.marginals[model.n_states :] + np.zeros(model.n_states)
            recurrent = np.bincount(model.pair_state, self.x) > 0
            self.action = np.where(recurrent, self.best_actions(self.x), self.best_actions(self.elsewhere(solution)))
            self.converged = self.attains_gain()
        self.halted = not self.converged

    def attains_gain(self) -> bool:
        """HiGHS cannot tell a rare state from a transient one, so the policy that was read off is checked."""
        evaluation = evaluate(self.model, self.action)
        self.backups += in_backups(self.model, evaluation_work(evaluation))
        return bool(np.abs(evaluation.gain - self.gain).max() <= self.tolerance)

    def constraints(self, balance: Any, time: Any) -> tuple[Any, Floats]:
        """`balance` @ x is each state's outflow less its inflow, and `time` @ x its share of time."""
        raise NotImplementedError

    def elsewhere(self, solution: Any) -> Floats:
        """By pair: what to maximise in the states where x vanishes."""
        raise NotImplementedError


class UnichainProgram(LinearProgram):
    """max sum r x,  subject to  balance x = 0,  sum tau x = 1,  x >= 0  (Manne 1960)."""

    def constraints(self, balance: Any, time: Any) -> tuple[Any, Floats]:
        matrix = block_array([[balance], [csr_array(time.sum(axis=0)[None])]])
        return matrix, np.append(np.zeros(self.model.n_states), 1.0)

    def elsewhere(self, solution: Any) -> Floats:
        """The program prescribes nothing there. The least reduced cost is the action that is greedy for h."""
        return -solution.lower.marginals


class MultichainProgram(LinearProgram):
    """max sum r x,  subject to  balance x = 0,  time x + balance y = 1,  x, y >= 0  (Denardo and Fox 1968)."""

    most_states = MAX_MULTICHAIN_PROGRAM_STATES

    def constraints(self, balance: Any, time: Any) -> tuple[Any, Floats]:
        return block_array([[balance, None], [time, balance]]), np.repeat([0.0, 1.0], self.model.n_states)

    def elsewhere(self, solution: Any) -> Floats:
        """An action with y > 0 (Hordijk and Kallenberg 1979)."""
        return solution.x[self.model.n_pairs :]
