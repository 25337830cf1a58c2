import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView
from gainbench.jit.columns import columns
from gainbench.jit.state import Table
from gainbench.linear import solve

from ..policy.dense import dense_zeros
from ..policy.softmax import SoftmaxPolicy

_RIDGE = 1e-3  # In visits. It gives a state that was never reached the score 0.


class StationaryScore(SoftmaxPolicy):
    """Least squares for l(s) = grad log d(s), as Omega^T phi(s) (Morimura et al. 2010).

    Backwards in time l(S') = E[l(S) + psi | S'], and l has mean 0. So

        A += phi(S') (phi(S') - phi(S))^T;    B += phi(S') psi^T;    c += phi(S');    n += 1
        Omega = (A + c c^T / n)^-1 B

    A is singular without the last term. Omega itself is never formed.
    """

    forgetting: float  # the share of the sums that one call of `forget` drops
    moves: Floats  # A
    inflow: Table  # B, with a row for each feature of S' and feature of S
    arrivals: Floats  # c
    samples: float = 0.0  # n
    system: Floats

    def start(self, task: TaskView) -> None:
        super().start(task)
        size = task.features.size
        self.inflow = dense_zeros(size * size, self.width)
        self.moves, self.system, self.arrivals = np.zeros((size, size)), np.zeros((size, size)), np.zeros(size)

    def count_move(self, step: Transition) -> None:
        phi, size = self.actor, len(self.arrivals)
        for k in range(phi.active()):
            row, value = phi.row(step.next_state, k), phi.value(step.next_state, k)
            self.arrivals[row] += value
            for j in range(phi.active()):
                earlier, product = phi.row(step.state, j), value * phi.value(step.state, j)
                self.moves[row, phi.row(step.next_state, j)] += value * phi.value(step.next_state, j)
                self.moves[row, earlier] -= product
                for a in columns(self):
                    self.inflow[row * size + earlier, a] += product * self.score[a]
        self.samples += 1.0

    def add_stationary_score(self, total: Floats, weights: Floats) -> None:
        """total += Omega^T weights, for a table `total` of theta's shape. `weights` is destroyed."""
        size = len(self.arrivals)
        for i in range(size):
            share = self.arrivals[i] / self.samples
            for j in range(size):
                self.system[i, j] = self.moves[j, i] + share * self.arrivals[j]
            self.system[i, i] += _RIDGE
        solve(self.system, weights)
        for i in range(size):
            for j in range(size):
                for a in columns(self):
                    total[j, a] += weights[i] * self.inflow[i * size + j, a]

    def forget(self) -> None:
        """The sums describe earlier policies, so they fade together once theta has moved."""
        kept, size = 1.0 - self.forgetting, len(self.arrivals)
        self.samples *= kept
        for i in range(size):
            self.arrivals[i] *= kept
            for j in range(size):
                self.moves[i, j] *= kept
                for a in columns(self):
                    self.inflow[i * size + j, a] *= kept
