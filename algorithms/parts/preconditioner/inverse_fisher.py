import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.view import TaskView

from ..policy.dense import dense_zeros
from ..policy.softmax import SoftmaxPolicy


class InverseFisher(SoftmaxPolicy):
    """K, the inverse of F = (1 - b) F + b psi psi^T, by Sherman and Morrison's formula. b = 1 / (1 + fisher_steps).

        y = K psi
        K = (K - b y y^T / (1 - b + b psi . y)) / (1 - b)             K starts at initial_inverse * I

    With one-hot features K has a block per state, and one block changes; otherwise all of K is one block.
    The division by 1 - b is kept in `growth`. A softmax's F is singular, so along its null space K grows by
    that factor for ever: in a run of some 30 * fisher_steps rounding takes over, and later it overflows.
    """

    in_blocks = False  # A step costs the square of the width, padding included.

    fisher_steps: float
    initial_inverse: float
    blocks: Floats  # K / growth, as [weight, weight within its block]; weights are theta's, flattened
    growth: float = 1.0
    direction: Floats  # K psi, within the block

    def start(self, task: TaskView) -> None:
        super().start(task)
        count = self.actor.table.size
        length = self.width if self.actor.one_hot else count
        self.blocks, self.direction = dense_zeros(count, length), np.zeros(length)
        self.blocks.reshape(-1, length, length)[:] = self.initial_inverse * np.eye(length)

    @property
    def inverse(self) -> Floats:
        """K as [block, weight, weight]. Plain Python."""
        return self.growth * self.blocks.reshape(-1, len(self.direction), len(self.direction))

    def span(self) -> int:
        """The number of features in a block."""
        return 1 if self.actor.one_hot else self.actor.features.size

    def block_start(self, state: int) -> int:
        """The first feature of the block that holds psi."""
        return state if self.actor.one_hot else 0

    def natural_score(self, i: int, action: int) -> float:
        """K psi at feature i of the block, once `update_inverse` has run."""
        return self.direction[i * self.width + action]

    def update_inverse(self, state: int) -> None:
        """Take in psi. The new K psi is y times `share`."""
        b, y = 1.0 / (1.0 + self.fisher_steps), self.direction
        first, length = self.block_start(state) * self.width, self.span() * self.width
        share = 1.0 / (1.0 - b + b * self.apply_inverse(state))
        rate = b * share / self.growth
        for i in range(length):
            row, factor = self.blocks[first + i], rate * y[i]
            for j in range(length):
                row[j] -= factor * y[j]
        self.growth /= 1.0 - b
        for i in range(length):
            y[i] *= share

    def apply_inverse(self, state: int) -> float:
        """Set `direction` to y = K psi, and return psi . y. K is symmetric, so y is a sum of its rows."""
        phi, y, length, product = self.actor, self.direction, self.span() * self.width, 0.0
        for j in range(length):
            y[j] = 0.0
        for k in range(phi.active()):
            for a in range(self.width):
                row = self.blocks[phi.row(state, k) * self.width + a]
                factor = self.growth * phi.value(state, k) * self.score[a]
                for j in range(length):
                    y[j] += factor * row[j]
        for k in range(phi.active()):
            i = phi.row(state, k) - self.block_start(state)
            for a in range(self.width):
                product += self.natural_score(i, a) * phi.value(state, k) * self.score[a]
        return product
