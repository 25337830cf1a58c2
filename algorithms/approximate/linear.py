import numpy as np

from gainbench.arrays import Floats
from gainbench.continuous.frozen import LinearGreedy
from gainbench.engine.view import TaskView
from gainbench.jit.columns import columns
from gainbench.jit.memory import aligned
from gainbench.jit.state import Table

from .semi_gradient import SemiGradient


class Linear(SemiGradient):
    """q(s, a; w) = initial_value + w . x(s, a), whose gradient is x(s, a). With one-hot features it is a table."""

    in_blocks = True

    weights: Table

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.weights = aligned(np.zeros((task.features.size, self.width)))

    def evaluate(self, state: int) -> None:
        for a in columns(self):
            self.q[state, a] = self.offset[state, a] + self.features.dot_action(self.weights, state, a)

    def ascend(self, state: int, action: int, amount: float) -> None:
        self.features.add_action(self.weights, state, action, amount)

    def preferences(self) -> Floats:
        return self.offset + self.features.apply(self.weights)

    def frozen(self) -> LinearGreedy:
        return LinearGreedy(self.weights)
