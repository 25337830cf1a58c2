import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.view import TaskView

from ...policy_iteration.phases import Phases


class LambdaReturns(Phases):
    """A critic for one phase. For a table this is one step of LSPE(lambda), and at lambda = 1 it is Monte Carlo.

        g       = the phase's mean reward
        delta_t = R_t - g + V(S_t+1) - V(S_t)
        A_t     = delta_t + lambda * A_t+1          backwards, from 0 at the end of the phase
        V(s)   += alpha * the mean of A_t in s

    Q(s, a) is the old V(s) plus the mean of A_t at (s, a), and `tally.excess` is the advantage. An action that
    was not tried has the advantage 0, so the arbitrary constant in V does not matter.
    """

    trace_decay: float
    alpha: float = 1.0
    gain: float = 0.0
    v: Floats

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.v = np.zeros(task.states)

    def end_phase(self) -> None:
        self.evaluate()
        self.regress()
        self.improve()
        self.fit()

    def evaluate(self) -> None:
        self.update_gain(self.rewards[0] + self.surplus(0, self.phase_steps, self.rewards[0]) / self.phase_steps)
        advantage = 0.0
        for t in range(self.phase_steps - 1, -1, -1):
            delta = self.rewards[t] - self.gain + self.v[self.states[t + 1]] - self.v[self.states[t]]
            advantage = delta + self.trace_decay * advantage
            self.record(self.states[t], self.actions[t], advantage)

    def regress(self) -> None:
        """Turn the tally into estimates. For a table its means are the least-squares fit already."""

    def update_gain(self, mean_reward: float) -> None:
        self.gain = mean_reward

    def record(self, state: int, action: int, advantage: float) -> None:
        self.tally.add(state, action, advantage)

    def improve(self) -> None:
        """Change the policy in the states that the phase saw."""
        for i in range(self.tally.size):
            self.improve_state(self.tally.state(i))

    def improve_state(self, state: int) -> None:
        raise NotImplementedError

    def fit(self) -> None:
        for i in range(self.tally.size):
            state = self.tally.state(i)
            self.v[state] += self.alpha * (self.tally.state_mean(state) - self.value_shift())

    def value_shift(self) -> float:
        """Subtracted from every target of V."""
        return 0.0

    def mean_value(self) -> float:
        """Of V, over the phase."""
        total = samples = 0.0
        for i in range(self.tally.size):
            state = self.tally.state(i)
            total += self.tally.state_counts[state] * self.v[state]
            samples += self.tally.state_counts[state]
        return total / samples

    def gain_estimate(self) -> float | None:
        return self.gain
