import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.view import TaskView

from ...exact_gradient.ascent import GradientAscent
from ...exact_gradient.oracle import Oracle
from ..policy.dense import require_room


class StateActionFisher(GradientAscent):
    """(F + F_d + ridge I)^-1 grad g, where F_d = E[l l^T] and l = grad log d (Morimura et al. 2008).

    F_d = L^T L has a rank of at most the number of states, so Woodbury's identity gives a system of that size.
    """

    ridge: float

    def start(self, task: TaskView) -> None:
        super().start(task)
        require_room(task.states * self.policies.size)

    def direction(self, exact: Oracle) -> Floats:
        root = np.sqrt(exact.d)[:, None] * exact.state_scores
        solved = exact.solve_fisher(exact.d, self.ridge, np.vstack([exact.gradient, root]))
        natural, rows, states = solved[0], solved[1:], len(root)
        self.policies.work += states * root.size + states**3 / 3
        return natural - np.linalg.solve(np.eye(states) + root @ rows.T, root @ natural) @ rows
