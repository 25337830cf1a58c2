from gainbench.engine.random import below
from gainbench.engine.view import TaskView

from ..parts.policy.table import TablePolicy
from .politex import Politex


class EePolitex(Politex):
    """Exploration-enhanced POLITEX (Abbasi-Yadkori, Lazic, Szepesvari and Weisz 2019).

    A phase is `rollouts` times: explore for `exploration_steps`, take one uniform action A in the state S
    reached, and follow the policy for `rollout_steps`. The exploring policy here is the uniform one.

        g       = the mean reward of the steps that followed the policy
        Q(s, a) = the mean, over the rollouts from (s, a), of the sum of R - g
    """

    rollouts: int
    exploration_steps: int
    rollout_steps: int
    cycle: int
    follow = TablePolicy.act

    def start(self, task: TaskView) -> None:
        self.cycle = self.exploration_steps + 1 + self.rollout_steps
        self.phase_steps = self.rollouts * self.cycle
        super().start(task)

    def act(self, state: int, bits: int) -> int:
        if self.position % self.cycle <= self.exploration_steps:
            return below(bits, self.legal[state])
        return self.follow(state, bits)

    def evaluate(self) -> None:
        level, total = self.rewards[0], 0.0
        for t in range(self.exploration_steps, self.phase_steps, self.cycle):
            total += self.surplus(t + 1, self.rollout_steps, level)
        self.gain = level + total / (self.rollouts * self.rollout_steps)
        for t in range(self.exploration_steps, self.phase_steps, self.cycle):
            self.tally.add(self.states[t], self.actions[t], self.surplus(t, self.rollout_steps + 1, self.gain))

    def fit(self) -> None:
        """Monte Carlo keeps no state values."""
