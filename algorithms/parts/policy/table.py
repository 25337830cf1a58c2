from gainbench.arrays import Floats
from gainbench.engine.choice import draw_by_odds
from gainbench.engine.learner import Learner
from gainbench.engine.view import TaskView
from gainbench.jit.state import Table


class TablePolicy(Learner):
    """A policy that is kept as probabilities, and is uniform at first."""

    probabilities: Table

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.probabilities = self.table(1.0)
        self.probabilities /= self.legal[:, None]

    def act(self, state: int, bits: int) -> int:
        return draw_by_odds(self, self.probabilities[state], state, bits)

    def policy(self) -> Floats | None:
        return self.probabilities
