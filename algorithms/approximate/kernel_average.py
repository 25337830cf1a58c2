"""Local averages under the kernel K(x, y) = phi(x) . phi(y), at a cost that does not grow with the data."""

import numpy as np

from gainbench.arrays import Floats
from gainbench.continuous.frozen import Greedy
from gainbench.jit.columns import columns, where
from gainbench.jit.state import Table


class KernelAverage(Greedy):
    """Acts greedily on Q(x, a) = sum_i k_a(x, i) target_i, where k_a(x, i) is proportional to [a_i = a] K(x, x_i).

    Both sums over i factor through the features: Q(x, a) = phi(x) . totals[:, a] / phi(x) . masses[:, a].
    An action with no sample near x is valued at `lowest`, the least target.
    """

    in_blocks = True

    totals: Table  # sum_i [a_i = a] phi(x_i) target_i
    masses: Table  # sum_i [a_i = a] phi(x_i)
    lowest: float = 0.0

    def score(self, state: int) -> None:
        for a in columns(self):
            total = self.features.dot_action(self.totals, state, a)
            mass = self.features.dot_action(self.masses, state, a)
            self.scores[state, a] = self.offset[state, a] + where(mass > 0.0, total / mass, self.lowest)

    def preferences(self) -> Floats:
        totals, masses = self.features.apply(self.totals), self.features.apply(self.masses)
        return np.divide(totals, masses, out=np.full(masses.shape, self.lowest), where=masses > 0.0)

    def frozen(self) -> KernelAverage:
        policy = KernelAverage()
        policy.totals, policy.masses, policy.lowest = self.totals, self.masses, self.lowest
        return policy
