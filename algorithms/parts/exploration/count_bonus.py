import math

import numpy as np

from gainbench.engine.choice import epsilon_greedy
from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView
from gainbench.jit.columns import columns
from gainbench.jit.state import Table

from ..action_values import ActionValues


class CountBonus(ActionValues):
    """Epsilon-greedy in Q(S, a) + bonus / sqrt(1 + n(S, a)). The bonus steers actions and is never learned."""

    bonus: float
    tries: Table
    bonuses: Table
    scores: Table  # one row

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.tries, self.bonuses, self.scores = self.table(), self.table(self.bonus), np.zeros((1, self.width))

    def explore(self, state: int, bits: int) -> int:
        for a in columns(self):
            self.scores[0, a] = self.q[state, a] + self.bonuses[state, a]
        return epsilon_greedy(self.scores, 0, self.legal[state], self.epsilon, bits)

    def before_update(self, step: Transition) -> None:
        self.tries[step.state, step.action] += 1.0
        self.bonuses[step.state, step.action] = self.bonus / math.sqrt(1.0 + self.tries[step.state, step.action])
