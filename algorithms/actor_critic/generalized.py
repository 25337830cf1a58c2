import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView
from gainbench.linear import solve

from ..parts.critic.stationary_score import StationaryScore
from ..parts.policy.dense import add_multiple, dense_zeros
from ..policy_gradient.phases import Phases


class GeneralizedNac(StationaryScore, Phases):
    """Steps along u = (F + iota F_d)^-1 grad g, with iota = state_weight (after Morimura et al. 2009).

    R - g is regressed on y = psi + iota * l(S), with the trace as the instrument:

        z  = trace_decay * z + psi
        M += z y^T;    b += z * (R - g)
        u  = (M + ridge * n * I)^-1 b                       at the end of a phase, from n samples

    As the decay nears 1, E[z | S, A] nears psi + l(S), and M / n the metric. M is kept as the sums of psi z^T
    and phi(S) z^T, because l is known only at the end of the phase. Vectors run over theta, flattened.
    """

    in_blocks = False  # A step costs the square of the width, padding included.

    trace_decay: float
    state_weight: float
    ridge: float
    trace: Floats  # z
    target: Floats  # b
    by_score: Floats  # [feature, action, weight]
    by_state: Floats  # [feature, weight]
    metric: Floats  # M, as [weight, weight]
    direction: Floats  # u
    unit: Floats
    state_score: Floats

    def start(self, task: TaskView) -> None:
        super().start(task)
        size, count = task.features.size, self.actor.table.size
        self.by_score, self.by_state = dense_zeros(size, self.width, count), np.zeros((size, count))
        self.trace, self.target, self.direction = np.zeros((3, count))
        self.metric, self.unit = np.zeros((count, count)), np.zeros(size)
        self.state_score = np.zeros((size, self.width))

    def gather(self, step: Transition) -> None:
        phi, z, signal = self.actor, self.trace, self.signal(step)
        self.count_move(step)
        for i in range(len(z)):
            z[i] = self.trace_decay * z[i] * (abs(z[i]) > 1e-100)  # Subnormal numbers are slow.
        for k in range(phi.active()):
            for a in range(self.width):
                z[phi.row(step.state, k) * self.width + a] += phi.value(step.state, k) * self.score[a]
        add_multiple(self.target, signal, z)
        for k in range(phi.active()):
            row, value = phi.row(step.state, k), phi.value(step.state, k)
            add_multiple(self.by_state[row], value, z)
            for a in range(self.width):
                add_multiple(self.by_score[row, a], value * self.score[a], z)

    def end_phase(self) -> None:
        self.form_metric()
        for i in range(len(self.target)):
            self.direction[i] = self.target[i]
        solve(self.metric, self.direction)
        self.forget()
        add_multiple(self.target, -self.forgetting, self.target)
        for row in range(len(self.unit)):
            add_multiple(self.by_state[row], -self.forgetting, self.by_state[row])
            for a in range(self.width):
                add_multiple(self.by_score[row, a], -self.forgetting, self.by_score[row, a])
                self.estimate.table[row, a] = self.taken * self.direction[row * self.width + a]

    def form_metric(self) -> None:
        size, count = len(self.unit), len(self.target)
        for i in range(count):
            for j in range(count):
                self.metric[i, j] = self.by_score[j // self.width, j % self.width, i]
            self.metric[i, i] += self.ridge * self.samples
        for row in range(size):
            for other in range(size):
                self.unit[other] = self.state_weight * (other == row)
                for a in range(self.width):
                    self.state_score[other, a] = 0.0
            self.add_stationary_score(self.state_score, self.unit)
            for i in range(count):
                for other in range(size):
                    for a in range(self.width):
                        self.metric[i, other * self.width + a] += self.by_state[row, i] * self.state_score[other, a]
