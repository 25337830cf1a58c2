import math

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.engine.features import Features
from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView
from gainbench.errors import InputError
from gainbench.jit.columns import columns, where
from gainbench.jit.running import largest
from gainbench.jit.state import Table
from gainbench.limits import MAX_TABLE_ENTRIES

from .kernel_average import KernelAverage

RELAXATION = 0.9  # Below 1, so that the iteration also converges when the samples form a cycle.


class KernelAdp(KernelAverage):
    """Kernel-based approximate dynamic programming (Ormoneit and Glynn 2001, 2002).

    The first `samples` actions are uniform, and give transitions (x_i, a_i, r_i, x_i+1). On these points,

        h(x) + g = max_a sum_i k_a(x, i) (r_i + h(x_i+1))

    is a finite model. Each of the next `sweeps` steps makes one sweep of relative value iteration on it.
    """

    samples: int
    sweeps: int
    gain: float = 0.0
    points: Features  # x_0 .. x_samples
    taken: Ints
    rewards: Floats
    bias: Floats  # h, by point, like the two tables below
    point_offset: Table  # 0, or -inf for an action that is illegal there
    point_masses: Table

    def start(self, task: TaskView) -> None:
        super().start(task)
        if task.features.value.min() < 0.0:
            raise InputError("The kernel needs features that are never negative, such as tiles or a radial basis.")
        count = min(self.samples, task.steps) + 1
        if count * (task.features.active + self.width) > MAX_TABLE_ENTRIES:
            raise InputError(f"{count - 1:,} samples are too many to keep. Set `samples` lower.")
        self.totals, self.masses = (np.zeros((task.features.size, self.width)) for _ in range(2))
        self.points, self.taken = task.features.blank(count), np.zeros(count, np.uint32)
        self.rewards, self.bias = np.zeros(count), np.zeros(count)
        self.point_offset, self.point_masses = np.zeros((2, count, self.width))

    def update(self, step: Transition) -> None:
        if self.t < self.samples:  # Until the first sweep all scores are 0, so the actions are uniform.
            self.record(self.t, step)
        if self.t + 1 == self.samples:
            for i in range(self.samples + 1):
                for a in columns(self):
                    self.point_masses[i, a] = self.points.dot_action(self.masses, i, a)
        if 0 <= self.t + 1 - self.samples < self.sweeps:
            self.spread_targets()
            self.back_up()

    def record(self, i: int, step: Transition) -> None:
        self.points.copy_row(i, self.features, step.state)
        self.points.copy_row(i + 1, self.features, step.next_state)
        for a in columns(self):
            self.point_offset[i + 1, a] = self.offset[step.next_state, a]
        self.taken[i], self.rewards[i] = step.action, step.reward
        self.points.add_action(self.masses, i, step.action, 1.0)

    def spread_targets(self) -> None:
        """Fill `totals` and `lowest` from target_i = r_i + h(x_i+1)."""
        for k in range(len(self.totals)):
            for a in columns(self):
                self.totals[k, a] = 0.0
        self.lowest = math.inf
        for i in range(self.samples):
            target = self.rewards[i] + self.bias[i + 1]
            self.points.add_action(self.totals, i, self.taken[i], target)
            self.lowest = min(self.lowest, target)

    def back_up(self) -> None:
        """h += RELAXATION * (Th - h - g), with the g of the sweep before; g = the mean of Th - h."""
        total = 0.0
        for i in range(1, self.samples + 1):
            best = self.lowest
            for a in columns(self):  # Without a sample nearby this is 0 / 0, which is never the larger.
                value = self.point_offset[i, a] + self.points.dot_action(self.totals, i, a) / self.point_masses[i, a]
                best = largest(best, where(value > best, value, best))
            total += best - self.bias[i]
            self.bias[i] += RELAXATION * (best - self.bias[i] - self.gain)
        self.gain = total / self.samples

    def gain_estimate(self) -> float:
        return self.gain
