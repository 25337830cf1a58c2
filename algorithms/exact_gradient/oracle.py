"""The exact quantities of one softmax policy. Each is computed when first asked for."""

from functools import cached_property

import numpy as np

from gainbench.arrays import Bools, Floats, Ints
from gainbench.exact.evaluation import eliminated, evaluate, over_start
from gainbench.model import Model

from ..parts.policy.dense import require_room
from .policies import Linear, Tabular

LOWEST_LOGIT = -600.0  # below a state's largest. No probability underflows, so the recurrent classes never change.


class Oracle:
    """d is the stationary distribution, mu = d pi, v the bias and q its action values; `legal` masks the tables.

    A similar policy's `evaluation.order` usually saves one of two eliminations.
    """

    def __init__(
        self, model: Model, legal: Bools, policies: Tabular | Linear, theta: Floats, order: Ints | None = None
    ) -> None:
        self.model, self.legal, self.policies, self.theta = model, legal, policies, theta
        self.logits = np.where(legal, policies.logits(theta), -np.inf)
        odds = legal * np.exp(np.maximum(self.logits - self.logits.max(axis=1, keepdims=True), LOWEST_LOGIT))
        self.pi = odds / odds.sum(axis=1, keepdims=True)
        self.evaluation = evaluate(model, self.pi[legal]) if order is None else eliminated(model, self.pi[legal], order)
        self.gain = over_start(model, self.evaluation.gain)
        self.d, self.v = self.evaluation.stationary, self.evaluation.bias
        self.mu = self.d[:, None] * self.pi

    def expected(self, by_state: Floats) -> Floats:
        """sum_j p(j | s, a) by_state(j), as a table."""
        model, table = self.model, np.zeros(self.legal.shape)
        table[self.legal] = np.add.reduceat(model.probability * by_state[model.successor], model.first_transition[:-1])
        return table

    @cached_property
    def q(self) -> Floats:
        q = self.expected(self.v)
        q[self.legal] += self.model.mean_reward - self.evaluation.gain[self.model.pair_state]
        return q

    @cached_property
    def advantage(self) -> Floats:
        return (self.q - self.v[:, None]) * self.legal

    @cached_property
    def gradient(self) -> Floats:
        """grad g = E[psi Adv]"""
        return self.policies.score_sum(self.pi, self.mu * self.advantage)

    def solve_fisher(self, by_state: Floats, ridge: float, vectors: Floats) -> Floats:
        """(sum_s by_state(s) F_s + ridge I)^-1 vectors, where F_s = sum_a pi psi psi^T"""
        return self.policies.solve_fisher(self.pi, by_state, ridge, vectors)

    @cached_property
    def arrivals(self) -> Floats:
        """[j, s, a]: pi(a | s) p(j | s, a), dense."""
        model, (states, actions) = self.model, self.legal.shape
        require_room(states * max(states * actions, self.policies.size))
        pair = np.repeat(np.flatnonzero(self.legal), np.diff(model.first_transition))
        cells = np.bincount(model.successor * np.int64(self.pi.size) + pair, model.probability, states * self.pi.size)
        return cells.reshape(states, states, actions) * self.pi

    @cached_property
    def state_scores(self) -> Floats:
        """l(j) = grad log d(j), a row per state, and 0 where d is 0.

        l(j) = E[psi(S, A) + l(S) | S' = j] with E[l] = 0 (Morimura et al. 2010). Nothing is divided by a tiny d.
        """
        flow = self.arrivals * self.d[:, None]
        inflow = flow.sum(axis=(1, 2))
        backward = flow / np.where(inflow > 0, inflow, 1.0)[:, None, None]
        label = self.evaluation.recurrent_class
        same_class = (label[:, None] == label) * (inflow > 0)[:, None] * self.d
        limit = same_class / np.maximum(same_class.sum(axis=1, keepdims=True), 1e-300)
        self.policies.work += len(label) ** 3 / 3 + len(label) ** 2 * self.policies.size
        matrix = np.eye(len(label)) - backward.sum(axis=2) + limit
        return np.linalg.solve(matrix, self.policies.score_sum(self.pi, backward))

    @cached_property
    def own_curvature(self) -> Floats:
        """A = E[Adv psi psi^T], as diagonal blocks. Its partner E[Adv grad^2 log pi] is 0 for a softmax."""
        return self.policies.moment(self.pi, self.mu * self.advantage)

    @cached_property
    def hessian(self) -> Floats:
        """grad^2 g = A + M + M^T, where M = E[Adv l psi^T]"""
        states, size, blocks = len(self.d), self.policies.size, self.own_curvature
        by_state = self.policies.score_sum(self.pi, np.eye(states)[:, :, None] * self.mu * self.advantage)
        cross = self.state_scores.T @ by_state
        self.policies.work += states * size**2
        return np.einsum("bc,bij->bicj", np.eye(len(blocks)), blocks).reshape(size, size) + cross + cross.T

    @cached_property
    def bias_gradient(self) -> Floats:
        """Of the bias over the start distribution, for one recurrent class. H is the deviation matrix.

        grad v(s0) = sum_s H(s0, s) sum_a pi psi q - E[psi P H v]
        """
        chain, states = self.arrivals.sum(axis=2).T, len(self.d)
        deviation = np.linalg.inv(np.eye(states) - chain + self.d) - self.d
        self.policies.work += states**3
        early = (self.model.start @ deviation)[:, None] * self.pi * self.advantage
        return self.policies.score_sum(self.pi, early - self.mu * self.expected(deviation @ self.v))
