"""Softmax policies, pi(a | s) ~ exp(theta . x(s, a)), and the sums over their scores psi = grad log pi.

theta is a vector. `pi` and `weights` are tables [states, actions] that hold 0 for an illegal action.
Leading axes of `weights` and `vectors` are further cases of the same question.
"""

import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.view import TaskView

from ..parts.policy.dense import require_room
from ..parts.policy.weights import is_one_hot


class Tabular:
    """A logit for each pair. The Fisher matrix has a block per state, which gives closed forms."""

    work = 0.0  # multiplications of dense algebra so far; the oracle and the preconditioners add theirs

    def __init__(self, states: int, actions: int) -> None:
        self.shape, self.size = (states, actions), states * actions

    def logits(self, theta: Floats) -> Floats:
        return theta.reshape(self.shape)

    def score_sum(self, pi: Floats, weights: Floats) -> Floats:
        """sum weights(s, a) psi(s, a)"""
        return (weights - pi * weights.sum(axis=-1, keepdims=True)).reshape(*weights.shape[:-2], self.size)

    def moment(self, pi: Floats, weights: Floats) -> Floats:
        """sum weights(s, a) psi psi^T, as the blocks on its diagonal."""
        require_room(self.size * self.shape[1])
        self.work += self.size * self.shape[1] ** 2
        psi = np.eye(self.shape[1]) - pi[:, None, :]
        return psi.transpose(0, 2, 1) * weights[:, None, :] @ psi

    def solve_fisher(self, pi: Floats, by_state: Floats, ridge: float, vectors: Floats) -> Floats:
        """(sum by_state(s) F_s + ridge I)^-1 vectors, for sums of scores, by Sherman and Morrison's formula."""
        self.work += 3 * vectors.size
        diagonal = by_state[:, None] * pi + ridge
        scaled, shares = vectors.reshape(*vectors.shape[:-1], *self.shape) / diagonal, pi / diagonal
        shares /= shares.sum(axis=1, keepdims=True)
        return (scaled - shares * scaled.sum(axis=-1, keepdims=True)).reshape(vectors.shape)

    def fit(self, pi: Floats, d: Floats, advantage: Floats) -> Floats:
        """The shortest u that minimises E[(u . psi - advantage)^2]. No cutoff drops a rarely visited state."""
        met = (pi > 0) & (d > 0)[:, None]
        mean = (advantage * met).sum(axis=1) / np.maximum(met.sum(axis=1), 1)
        return ((advantage - mean[:, None]) * met).ravel()


class Linear:
    """Any features x, given as [states, actions, size]."""

    work = 0.0

    def __init__(self, x: Floats) -> None:
        self.x, self.size = x, x.shape[2]

    def logits(self, theta: Floats) -> Floats:
        return self.x @ theta

    def score_sum(self, pi: Floats, weights: Floats) -> Floats:
        self.work += weights.size * self.size
        return np.tensordot(weights - pi * weights.sum(axis=-1, keepdims=True), self.x, 2)

    def moment(self, pi: Floats, weights: Floats) -> Floats:
        require_room(self.size**2)
        self.work += self.x.size * self.size
        psi = (self.x - pi[:, None, :] @ self.x).reshape(-1, self.size)
        return (psi.T * weights.ravel() @ psi)[None]

    def solve_fisher(self, pi: Floats, by_state: Floats, ridge: float, vectors: Floats) -> Floats:
        self.work += self.size**3 / 3 + vectors.size * self.size
        return np.linalg.solve(self.moment(pi, by_state[:, None] * pi)[0] + ridge * np.eye(self.size), vectors.T).T

    def fit(self, pi: Floats, d: Floats, advantage: Floats) -> Floats:
        self.work += 5 * self.size**3
        mu = d[:, None] * pi
        return np.linalg.pinv(self.moment(pi, mu)[0], rtol=1e-12, hermitian=True) @ self.score_sum(pi, mu * advantage)


def policies_for(task: TaskView) -> Tabular | Linear:
    """x(s, a) places the state's features in the column of a, in a table [features, actions] that theta flattens."""
    features = task.features
    if is_one_hot(features):
        return Tabular(task.states, task.actions)
    require_room(task.states * features.size * task.actions**2)
    phi = np.zeros((task.states, features.size))
    np.add.at(phi, (np.arange(task.states)[:, None], features.index), features.value)
    return Linear(np.einsum("sf,ab->safb", phi, np.eye(task.actions)).reshape(task.states, task.actions, -1))
