from gainbench.arrays import Floats
from gainbench.engine.choice import some_maximiser
from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView
from gainbench.jit.state import Table

from .q_learning import QLearning


class CenteredDifferentialQ(QLearning):
    """Differential Q-learning, and a second learner that takes Q as its reward (Wan, Naik and Sutton 2021).

        B        = argmax_a Q(S', a)                          before Q changes
        Delta    = Q(S, A) - c + F(S', B) - F(S, A)           after Q has changed
        F(S, A) += centering_step * Delta
        c       += centering_ratio * centering_step * Delta

    c tends to the stationary mean of Q under the greedy policy, so Q - c tends to the true bias.
    """

    centering_step: float
    centering_ratio: float
    f: Table
    offset: float = 0.0

    update_values = QLearning.update

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.f = self.table()

    def update(self, step: Transition) -> None:
        best = some_maximiser(self.q, step.next_state, self.legal[step.next_state], self.random_word())
        self.update_values(step)
        target = self.q[step.state, step.action] - self.offset + self.f[step.next_state, best]
        change = self.centering_step * (target - self.f[step.state, step.action])
        self.f[step.state, step.action] += change
        self.offset += self.centering_ratio * change

    def centered_values(self) -> Floats:
        return self.q - self.offset
