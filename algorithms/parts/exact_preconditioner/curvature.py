import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.view import TaskView

from ...exact_gradient.ascent import GradientAscent
from ...exact_gradient.oracle import Oracle
from ..policy.dense import require_room


class Curvature(GradientAscent):
    """A preconditioner -H made from second derivatives, which can have eigenvalues of either sign.

    If `guarded`, each is replaced by its size plus a ridge, so that the step goes uphill. Directions that leave
    the policy as it is have the eigenvalue 0, and are dropped.
    """

    guarded: bool = True
    ridge: float = 0.0

    def blocks(self, exact: Oracle) -> Floats:
        """The blocks on the diagonal of H."""
        raise NotImplementedError

    def direction(self, exact: Oracle) -> Floats:
        values, vectors = np.linalg.eigh(-self.blocks(exact))
        self.policies.work += 5 * vectors.size * vectors.shape[2]
        if self.guarded:
            values = np.abs(values) + self.ridge
        values[np.abs(values) <= 1e-12 * np.abs(values).max(axis=1, keepdims=True)] = np.inf
        along = np.einsum("bik,bi->bk", vectors, exact.gradient.reshape(values.shape))
        return np.einsum("bik,bk->bi", vectors, along / values).ravel()


class Hessian(Curvature):
    """H = grad^2 g: Newton's method."""

    def start(self, task: TaskView) -> None:
        super().start(task)
        require_room(self.policies.size**2)

    def blocks(self, exact: Oracle) -> Floats:
        return exact.hessian[None]


class FirstGaussNewton(Curvature):
    """H = E[Adv psi psi^T], the Hessian without the terms in grad q (Furmston, Lever and Barber 2016)."""

    def blocks(self, exact: Oracle) -> Floats:
        return exact.own_curvature
