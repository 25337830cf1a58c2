from functools import lru_cache

import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView
from gainbench.jit.state import Table

from ..action_values import ActionValues

_TABULATED = 2**18


@lru_cache(maxsize=2)  # The runs of one setting share a table.
def inverse_powers(power: float, count: int) -> Floats:
    return np.arange(1.0, count + 1) ** -power


class Polynomial(ActionValues):
    """alpha / n^step_power on the n-th visit to the pair."""

    step_power: float
    visits: Table
    first_shares: Floats  # A power costs more than all the rest of a step.

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.visits = self.table()
        self.first_shares = inverse_powers(self.step_power, min(task.steps, _TABULATED))

    def step_size(self, step: Transition) -> float:
        self.visits[step.state, step.action] += 1.0
        n = self.visits[step.state, step.action]
        return self.alpha * (self.first_shares[int(n) - 1] if n <= len(self.first_shares) else n**-self.step_power)
