"""The softmax policy that every actor shares, tabular or linear."""

import math

import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.choice import draw_by_odds
from gainbench.engine.learner import Learner, Transition
from gainbench.engine.view import TaskView
from gainbench.jit.columns import columns, where
from gainbench.jit.exponential import LOG2_E, exp2
from gainbench.jit.memory import aligned
from gainbench.jit.running import across, largest
from gainbench.jit.state import Table

from ..trace.lazy import TracedWeights
from .weights import Weights


class SoftmaxPolicy(Learner):
    """pi(a | s) is proportional to exp(theta[:, a] . phi(s)), over the legal actions.

    The score psi = grad log pi(A | S) has phi(S) * (1[a = A] - pi(a | S)) in column a.
    """

    unrolled = in_blocks = True
    prefers_by_value = False

    actor: Weights  # theta
    odds: Table  # proportional to pi, in the state that `weigh` last saw
    score: Table  # 1[a = A] - pi(a | S), once `find_score` has run
    acted: bool = False

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.actor = Weights(task.features, self.width)
        self.odds, self.score = aligned(np.zeros((2, self.width)))

    @property
    def theta(self) -> Floats:
        """[features, width]. Plain Python."""
        return self.actor.values

    def logit(self, state: int, action: int) -> float:
        return self.actor.dot(state, action)

    def weigh(self, state: int) -> None:
        """Set `odds`. Subtracting the largest logit keeps every exponential finite."""
        best = -math.inf
        for a in columns(self):
            logit = self.odds[a] = where(a < self.legal[state], self.logit(state, a), -math.inf)
            best = largest(best, logit)
        for a in columns(self):
            self.odds[a] = exp2(LOG2_E * (self.odds[a] - best))

    def total_odds(self) -> float:
        total = -0.0
        for a in columns(self):
            total += across(self.odds[a])
        return total

    def act(self, state: int, bits: int) -> int:
        self.weigh(state)
        self.acted = True
        return draw_by_odds(self, self.odds, state, bits)

    def find_score(self, step: Transition) -> None:
        """Set psi from the odds that drew the action, so before theta moves."""
        if not self.acted:  # The transition was given, not drawn.
            self.weigh(step.state)
        self.acted, total = False, self.total_odds()
        for a in columns(self):
            self.score[a] = where(a == step.action, 1.0, 0.0) - self.odds[a] / total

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
