"""The one place where runs are measured. A method never scores itself."""

import hashlib
import math
from functools import cached_property

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.engine.learner import Agent
from gainbench.engine.view import Bounds
from gainbench.errors import InputError
from gainbench.exact.evaluation import over_start, start_gain
from gainbench.exact.optimum import optimal
from gainbench.jit import brief
from gainbench.model import Model

type Measures = dict[str, Floats]  # name -> [runs, checkpoints]

# A value this many times the largest reward is reached only by growth without bound.
DIVERGENCE = 1e9
_MAX_REMEMBERED = 100_000


class Scorer:
    """Subclasses give the two anchors, and `assess`."""

    optimum_known = True  # If not, `best` is a stated baseline and must not be called optimal.

    def __init__(self, bounds: Bounds) -> None:
        self.limit = DIVERGENCE * (max(map(abs, (*bounds.reward, *bounds.rate))) or 1.0)

    @property
    def uniform(self) -> float:
        """The gain that scores 0."""
        raise NotImplementedError

    @property
    def best(self) -> float:
        """The gain that scores 1."""
        raise NotImplementedError

    def assess(self, agent: Agent, final: bool) -> dict[str, float]:
        """What an agent that has not diverged has learned: `greedy_gain`, and any other measure."""
        raise NotImplementedError

    def measure(self, agent: Agent, assess: bool, final: bool) -> dict[str, float]:
        """One agent at one checkpoint. Without `assess`, only what tuning may look at."""
        estimate, limit = agent.gain_estimate(), self.limit if agent.prefers_by_value else math.inf
        diverged = not (abs(estimate or 0.0) < self.limit and _within(_table(agent.preferences()), agent.legal, limit))
        measures = {"diverged": float(diverged), "gain_estimate": math.nan if estimate is None else estimate}
        return measures | (self.assess(agent, final) if assess and not diverged else {})

    def derive(self, measures: Measures) -> Measures:
        """Add the normalised scores, and `objective`, which tuning maximises."""
        diverged = measures["diverged"] > 0
        greedy = measures.get("greedy_gain", np.full(diverged.shape, np.nan))
        if "earned" in measures:
            earned, elapsed = measures["earned"], measures["elapsed"]
            rate = earned / elapsed
            floor = np.minimum(self.uniform, rate)
            greedy, objective = np.where(diverged, floor, greedy), np.where(diverged, floor, rate)
            measures = measures | {
                "reward_rate": rate,
                "recent_reward_rate": np.diff(earned, prepend=0.0) / np.diff(elapsed, prepend=0.0),
                "regret": elapsed * (self.best if self.optimum_known else np.nan) - earned,
            }
        else:  # With no trajectory nothing is earned, so the policies along the way stand in.
            greedy = np.where(diverged, self.uniform, greedy)
            objective = greedy.cumsum(axis=1) / np.arange(1, greedy.shape[1] + 1)
        return measures | {
            "greedy_gain": greedy,
            "gain_error": np.abs(measures["gain_estimate"] - (self.best if self.optimum_known else np.nan)),
            "objective": objective,
            "score": self.normalise(objective),
            "greedy_score": self.normalise(greedy),
        }

    def normalise(self, gain: Floats) -> Floats:
        """0 at the uniform gain and 1 at the best; NaN on a task where the two are the same."""
        gap = self.best - self.uniform
        return (gain - self.uniform) / (gap if gap > 1e-9 * max(abs(self.best), abs(self.uniform)) else np.nan)


class GainScorer(Scorer):
    """Scores by exact gains over the start distribution of a finite model."""

    def __init__(self, model: Model, bounds: Bounds) -> None:
        super().__init__(bounds)
        self.model = model
        self._known: dict[bytes, float] = {}

    @cached_property
    def uniform(self) -> float:
        return self.gain(self.model.uniform_policy)

    @cached_property
    def best(self) -> float:
        optimum = optimal(self.model)
        if not optimum.converged:
            raise InputError(f"{self.model.name}: the solver did not converge on this model, so runs cannot be scored.")
        return over_start(self.model, optimum.gain)

    def assess(self, agent: Agent, final: bool) -> dict[str, float]:
        measures = {"greedy_gain": self.gain(greedy_policy(self.model, agent.preferences()))}
        if (policy := agent.policy()) is not None:
            measures["policy_gain"] = self.gain(policy[np.arange(policy.shape[1]) < agent.legal[:, None]])
        return measures

    def gain(self, policy: Floats) -> float:
        """Runs revisit the same few greedy policies, and evaluating one can cost more than learning it."""
        key = hashlib.sha256(policy.data).digest()
        if (gain := self._known.get(key)) is None:
            gain = start_gain(self.model, policy)
            if len(self._known) < _MAX_REMEMBERED:
                self._known[key] = gain
        return gain


def greedy_policy(model: Model, preferences: Floats) -> Floats:
    """By pair: uniform over each state's legal maximisers."""
    policy = np.empty(model.n_pairs)
    _share_among_maximisers(_table(preferences), model.first_pair, policy)
    return policy


def _table(values: Floats) -> Floats:
    return np.ascontiguousarray(values, dtype=np.float64)


@brief
def _share_among_maximisers(table: Floats, first_pair: Ints, policy: Floats) -> None:
    for state in range(len(table)):
        first, legal = first_pair[state], first_pair[state + 1] - first_pair[state]
        best, ties = -np.inf, 0
        for a in range(legal):
            if table[state, a] > best:
                best, ties = table[state, a], 0
            ties += table[state, a] == best
        for a in range(legal):
            policy[first + a] = (table[state, a] == best) / ties


@brief
def _within(table: Floats, legal: Ints, limit: float) -> bool:
    inside = True
    for state in range(len(table)):
        for a in range(legal[state]):
            inside &= abs(table[state, a]) < limit
    return inside
