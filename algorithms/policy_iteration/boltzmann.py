import numpy as np

from gainbench.engine.features import one_hot
from gainbench.engine.view import TaskView
from gainbench.jit.columns import columns
from gainbench.jit.state import Table

from ..parts.critic.returns import LambdaReturns
from ..parts.policy.softmax import SoftmaxPolicy


class SoftmaxPhases(LambdaReturns, SoftmaxPolicy):
    """A table of logits theta. They change only between phases, so the probabilities are kept."""

    pi: Table  # the probabilities that `choose` last worked out

    def start(self, task: TaskView) -> None:
        super().start(task._replace(features=one_hot(task.states)))
        self.pi = np.zeros(self.width)

    def choose(self, state: int) -> None:
        self.weigh(state)
        total = self.total_odds()
        for a in columns(self):
            self.pi[a] = self.odds[a] / total

    def refresh(self, state: int) -> None:
        """Call after changing a state's logits."""
        self.choose(state)
        for a in columns(self):
            self.probabilities[state, a] = self.pi[a]
