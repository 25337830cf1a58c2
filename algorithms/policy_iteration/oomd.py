import math

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.engine.view import TaskView
from gainbench.jit import compiled

from .phases import Phases


@compiled
def barrier_step(p: Floats, b: Floats, step: float, legal: int, out: Floats) -> None:
    """out(a) = 1 / (1 / p(a) - step * b(a) + nu), with the nu that makes it sum to 1. `out` may be `p`.

    1 / sum is concave and rising in nu, so Newton's method on it climbs to the root without overshooting.
    """
    least = math.inf
    for a in range(legal):
        out[a] = 1.0 / p[a] - step * b[a]
        least = min(least, out[a])
    x = 1.0  # nu + least
    for _ in range(50):
        total = slope = 0.0
        for a in range(legal):
            share = 1.0 / (out[a] - least + x)
            total += share
            slope += share * share
        x += total * (total - 1.0) / slope
        if not total > 1.0 + 1e-7:  # Convergence is quadratic, so this last step reaches rounding.
            break
    for a in range(legal):
        out[a] = 1.0 / (out[a] - least + x)


class MdpOomd(Phases):
    """MDP-OOMD (Wei et al. 2020): in each state, optimistic mirror descent with the log barrier.

    y(a)       = 1[a = A_t] * (R_t + ... + R_t+N-1) / pi(A_t | s)       for each window that starts in s
    b          = the mean of y, or 0 if there is no window
    pi'(. | s) = step(pi'(. | s), b)
    pi(. | s)  = step(pi'(. | s), b)
    """

    actor_step: float
    window_steps: int  # N
    phase_windows: float  # B / N
    gap_windows: int  # in a state, windows start at least this many N apart
    baseline: float  # subtracted from every reward
    anchor: Floats  # pi'
    free_from: Ints  # by state: the first time in this phase at which a window may start
    moved: Ints  # the first `moved_count` are the states where pi differs from pi'
    moved_count: int = 0

    def start(self, task: TaskView) -> None:
        self.phase_steps = round(self.phase_windows * self.window_steps)
        super().start(task)
        self.anchor = self.probabilities.copy()
        self.free_from, self.moved = np.zeros((2, task.states), np.int64)

    def end_phase(self) -> None:
        self.estimate()
        for i in range(self.moved_count):  # Where b is 0, the two steps leave pi equal to pi'.
            for a in range(self.width):
                self.probabilities[self.moved[i], a] = self.anchor[self.moved[i], a]
        self.moved_count = self.tally.size
        for i in range(self.tally.size):
            state = self.moved[i] = self.tally.state(i)
            sums, step = self.tally.sums[state], self.actor_step / self.tally.state_counts[state]
            barrier_step(self.anchor[state], sums, step, self.legal[state], self.anchor[state])
            barrier_step(self.anchor[state], sums, step, self.legal[state], self.probabilities[state])
            self.free_from[state] = 0

    def estimate(self) -> None:
        n = self.window_steps
        window = self.surplus(0, n - 1, 0.0) - n * self.baseline
        for t in range(self.phase_steps - n + 1):
            window += self.rewards[t + n - 1]
            state, action = self.states[t], self.actions[t]
            if t >= self.free_from[state]:
                self.tally.add(state, action, window / self.probabilities[state, action])
                self.free_from[state] = t + self.gap_windows * n
            window -= self.rewards[t]

    def preferences(self) -> Floats:
        return self.probabilities
