"""Policies that do not learn: a task's controllers, and the greedy policy that a learner has reached."""

from copy import copy
from typing import Any

import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.choice import epsilon_greedy
from gainbench.engine.features import Features, one_hot
from gainbench.engine.learner import Agent, Learner, Transition
from gainbench.engine.view import TaskView
from gainbench.errors import InputError
from gainbench.jit.columns import columns
from gainbench.jit.state import Table


class Controller(Learner):
    """A fixed rule on the observations. A subclass gives `act`."""

    observations: Floats

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.observations = task.structure

    def update(self, step: Transition) -> None:
        pass


class Greedy(Controller):
    """Takes the actions with the highest score, uniformly. Left alone, it is the uniform policy."""

    unrolled = True

    features: Features
    offset: Table  # 0, or -inf in the padding
    scores: Table

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.features = task.features
        self.offset, self.scores = self.table(illegal=-np.inf), self.table(illegal=-np.inf)

    def score(self, state: int) -> None:
        """Fill the legal entries of a row of `scores`."""

    def act(self, state: int, bits: int) -> int:
        self.score(state)
        return epsilon_greedy(self.scores, state, self.legal[state], 0.0, bits)


class LinearGreedy(Greedy):
    in_blocks = True

    weights: Table

    def __init__(self, weights: Floats) -> None:
        self.weights = weights

    def start(self, task: TaskView) -> None:
        super().start(task)
        if padding := self.width - self.weights.shape[1]:
            self.weights = np.hstack([self.weights, np.zeros((len(self.weights), padding))])

    def score(self, state: int) -> None:
        for a in columns(self):
            self.scores[state, a] = self.features.dot_action(self.weights, state, a) + self.offset[state, a]


def greedy_of(agent: Any) -> Controller:
    """What the learner's own `frozen()` returns or, without one, the policy of its linear `preferences()`."""
    return agent.frozen() if hasattr(agent, "frozen") else LinearGreedy(_weights_of(agent))


def _weights_of(agent: Agent) -> Floats:
    """If preferences are linear, those of the k-th unit vector are the k-th row of weights."""
    features, actions = agent.view.features, agent.view.actions
    rows, asked = vars(features).copy(), copy(agent)
    asked.legal = np.full(features.size, actions)
    try:
        vars(features).update(vars(one_hot(features.size)))
        weights = np.array(asked.preferences()[:, :actions], order="C")
    except ValueError, IndexError:  # It has tables with a row per state.
        weights = np.empty((0, actions))
    finally:
        vars(features).update(rows)
    if len(weights) == features.size:
        rounding = 1e-9 * np.abs(weights[np.isfinite(weights)]).max(initial=0.0)
        if np.allclose(features.apply(weights), agent.preferences()[:, :actions], 0, rounding, equal_nan=True):
            return weights
    raise InputError(
        f"{type(agent).__name__}.preferences() is not linear in the features, so to be scored on a continuous task "
        "the method must define frozen(). See docs/approximation.md."
    )
