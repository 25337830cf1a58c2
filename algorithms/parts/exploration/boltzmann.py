import numpy as np

from gainbench.engine.choice import draw_by_odds
from gainbench.engine.view import TaskView
from gainbench.jit.columns import columns
from gainbench.jit.exponential import LOG2_E, rough_exp2
from gainbench.jit.state import Table

from ..action_values import ActionValues


class Boltzmann(ActionValues):
    """Takes a with probability proportional to exp(Q(S, a) / temperature)."""

    in_blocks = True

    temperature: float
    scale: float  # exp(x / temperature) = 2^(scale * x)
    odds: Table  # one row

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.scale = max(LOG2_E / self.temperature, 1e-300)  # At 0, an illegal action's -inf would give NaN.
        self.odds = np.zeros(self.width)

    def explore(self, state: int, bits: int) -> int:
        best = self.best_value(state)
        for a in columns(self):
            self.odds[a] = rough_exp2(self.scale * (self.q[state, a] - best))
        return draw_by_odds(self, self.odds, state, bits)
