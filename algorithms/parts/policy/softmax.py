"""The softmax policy that every actor shares, tabular or linear."""

import math

import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.choice import draw
from gainbench.engine.learner import Learner, Transition
from gainbench.engine.view import TaskView
from gainbench.jit.columns import across, columns, where
from gainbench.jit.state import Table

from ..trace.lazy import TracedWeights
from .exponential import exp_of_negative
from .weights import Weights


class SoftmaxPolicy(Learner):
    """pi(a | s) is proportional to exp(theta[:, a] . phi(s)), over the legal actions.

    The score psi = grad log pi(A | S) has phi(S) * (1[a = A] - pi(a | S)) in column a.
    """

    unrolled = True
    prefers_by_value = False

    actor: Weights  # theta
    pi: Table  # the probabilities that `choose` last worked out
    score: Table  # 1[a = A] - pi(a | S), once `find_score` has run
    acted: bool = False

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.actor = Weights(task.features, self.width)
        self.pi, self.score = np.zeros(self.width), np.zeros(self.width)

    @property
    def theta(self) -> Floats:
        """[features, width]. Plain Python."""
        return self.actor.values

    def logit(self, state: int, action: int) -> float:
        return self.actor.dot(state, action)

    def choose(self, state: int) -> None:
        """Set `pi` to pi(. | state). Subtracting the largest logit keeps every exponential finite."""
        best, total = -math.inf, 0.0
        for a in columns(self):
            self.pi[a] = where(a < self.legal[state], self.logit(state, a), -math.inf)
        for a in range(self.width):
            best = max(best, self.pi[a])
        for a in range(self.width):
            self.pi[a] = exp_of_negative(self.pi[a] - best)
            total += self.pi[a]
        share = 1.0 / total
        for a in columns(self):
            self.pi[a] *= share

    def act(self, state: int, bits: int) -> int:
        self.choose(state)
        self.acted = True
        return min(draw(self.pi, self.width, bits), self.legal[state] - 1)

    def find_score(self, step: Transition) -> None:
        """Set psi from the probabilities that drew the action, so before theta moves."""
        if not self.acted:  # The transition was given, not drawn.
            self.choose(step.state)
        self.acted = False
        for a in columns(self):
            self.score[a] = (a == step.action) - self.pi[a]

    def add_score(self, weights: Weights, state: int, amount: float) -> None:
        """weights += amount * psi"""
        for a in columns(self):
            weights.add(state, a, amount * self.score[a])

    def trace_score(self, weights: TracedWeights, state: int, decay: float, amount: float) -> None:
        """z = decay * z + amount * psi, for the trace of `weights`."""
        weights.decay(decay)
        for k in range(weights.active()):
            row, factor = weights.row(state, k), amount * weights.value(state, k)
            weights.enlist(row)
            for a in columns(self):
                weights.mark_entry(row, a, factor * self.score[a])

    def dot_score(self, weights: Weights, state: int) -> float:
        """weights . psi"""
        total = 0.0
        for a in columns(self):
            total += across(weights.dot(state, a) * self.score[a])
        return total

    def score_squared(self, state: int) -> float:
        """|psi|^2"""
        by_feature = by_action = 0.0
        for k in range(self.actor.active()):
            by_feature += self.actor.value(state, k) ** 2
        for a in columns(self):
            by_action += across(self.score[a] * self.score[a])
        return by_feature * by_action

    def preferences(self) -> Floats:
        return self.actor.features.apply(self.theta)

    def policy(self) -> Floats | None:
        logits = self.preferences() + self.table(0.0, illegal=-np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)
