import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView
from gainbench.jit.columns import columns, where
from gainbench.jit.state import Index, Table

from ..parts.baseline.mean_reward import MeanReward
from ..parts.normals import Normals
from ..parts.trace.lazy import TracedWeights

_STOCK = 128


class ParameterExploration(MeanReward, Normals):
    """NPGPE with a diagonal covariance (Miyamae et al. 2010). Each step draws theta, and acts greedily with it.

        theta   = m + sigma * epsilon                            epsilon is standard normal
        z_m     = trace_decay * z_m + sigma * epsilon
        z_sigma = trace_decay * z_sigma + sigma * (epsilon^2 - 1) / 2
        (m, sigma) += actor_step * (R - g) * z

    Both terms are the score of the Gaussian times its inverse Fisher matrix. They hold for either sign of sigma,
    so sigma needs no floor. Weights that cannot affect the action are left out: their terms are only noise.
    """

    actor_step: float
    trace_decay: float
    actor: TracedWeights  # m
    spread: TracedWeights  # sigma
    noise: Table  # epsilon, as [active feature, action]
    stock: Floats  # normals that are drawn ahead
    used: Index = _STOCK

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.actor, self.spread = TracedWeights(task.features, self.width), TracedWeights(task.features, self.width)
        self.spread.table[:] = 1.0  # Only m / sigma matters, so every start is this one rescaled.
        self.noise, self.stock = np.zeros((task.features.active, self.width)), np.zeros((1, _STOCK))

    def next_normal(self) -> float:
        if self.used == _STOCK:
            self.draw_normals(self.stock)
            self.used = 0
        self.used += 1
        return self.stock[0, self.used - 1]

    def choices(self, state: int) -> int:
        """The actions whose weights are drawn: none, if there is only one."""
        return self.legal[state] if self.legal[state] > 1 else 0

    def act(self, state: int, bits: int) -> int:
        best, action = -np.inf, 0
        for a in range(self.choices(state)):
            value = self.actor.dot(state, a)
            for k in range(self.actor.active()):
                self.noise[k, a] = self.next_normal()
                value += self.actor.value(state, k) * self.spread.entry(self.actor.row(state, k), a) * self.noise[k, a]
            action = a if value > best else action
            best = max(best, value)
        return action

    def update(self, step: Transition) -> None:
        self.actor.decay(self.trace_decay)
        self.spread.decay(self.trace_decay)
        for k in range(self.actor.active()):
            row = self.actor.row(step.state, k)
            self.actor.enlist(row)
            self.spread.enlist(row)
            drawn = self.choices(step.state) if self.actor.value(step.state, k) != 0.0 else 0  # 0 pads a sparse row.
            for a in columns(self):
                sigma = where(a < drawn, self.spread.entry(row, a), 0.0)
                epsilon = self.noise[k, a]
                self.actor.mark_entry(row, a, sigma * epsilon)
                self.spread.mark_entry(row, a, sigma * (epsilon * epsilon - 1.0) / 2.0)
        amount = self.actor_step * self.signal(step)
        self.actor.follow(amount)
        self.spread.follow(amount)

    def preferences(self) -> Floats:
        """An overflow in sigma shows here, so that the run is marked diverged."""
        return self.actor.features.apply(self.theta + 0.0 * self.spread.values)

    def policy(self) -> None:
        """The chance that one Gaussian exceeds several others has no closed form."""
