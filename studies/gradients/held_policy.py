"""Running a method's own update while its policy stays put, and the exact quantities to hold the result against."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

import numpy as np

from gainbench.arrays import Floats
from gainbench.catalog import Catalog
from gainbench.engine.loop import LANES
from gainbench.engine.task import Task
from gainbench.engine.trajectory import Trajectories
from gainbench.exact.evaluation import evaluate
from gainbench.exact.rows import rows_of
from gainbench.methods import Pairing, agent_class

# Too small to change the policy over a run, yet far above the rounding of its weights.
CREEP = 2.0**-34


def held_agents(method: str, task: Task, fields: Mapping[str, Any], steps: int, runs: int) -> list[Any]:
    """The agents after a run. `fields` sets hyperparameters, other numbers and, by dotted name, arrays."""
    entry = Catalog().methods[method]
    pairing = Pairing(entry, task, steps)
    arrays = {name: value for name, value in fields.items() if isinstance(value, np.ndarray)}
    numbers = {name: value for name, value in fields.items() if name not in arrays}
    settings = pairing.settings({"actor_step": CREEP}) | numbers
    agents = []
    for first in range(0, runs, LANES):
        names = [(0, "held", k) for k in range(first, min(runs, first + LANES))]
        group = Trajectories(agent_class(entry), task, pairing.runs(settings, names), steps, False)
        for agent in group.agents:
            for name, value in arrays.items():
                attrgetter(name)(agent)[..., : value.shape[-1]] = value  # The agent's rows may be padded.
        group.advance(steps)
        group.totals()
        agents += group.agents
    return agents


def mean_steps(method: str, task: Task, theta: Floats, fields: Mapping[str, Any], steps: int, runs: int) -> Floats:
    """[run, feature, action]: each run's estimate of the gradient, read from how far its weights crept."""
    agents = held_agents(method, task, {"actor.table": theta, **fields}, steps, runs)
    return np.array([(agent.theta[:, : theta.shape[1]] - theta) / (CREEP * steps) for agent in agents])


class ExactPolicy:
    """A linear softmax policy on a small model with the same actions in every state."""

    def __init__(self, task: Task, theta: Floats) -> None:
        rows, (size, actions) = rows_of(task.model), theta.shape
        states = task.model.n_states
        phi = task.features.apply(np.eye(size)) if task.features else np.eye(states)
        moves = np.zeros((states * actions, states))
        pairs = np.repeat(np.arange(len(moves)), np.diff(rows.first_transition))
        np.add.at(moves, (pairs, rows.successor), rows.probability)
        self.moves, self.rewards = moves.reshape(states, actions, states), rows.reward.reshape(states, actions)
        odds = np.exp(phi @ theta)
        self.pi = odds / odds.sum(axis=1, keepdims=True)
        values = evaluate(task.model, self.pi.ravel())
        self.gain, self.bias, self.stationary = float(values.gain[0]), values.bias, values.stationary
        self.mu = self.stationary[:, None] * self.pi
        self.psi = np.einsum("sf,sab->safb", phi, np.eye(actions) - self.pi[:, None, :])
        self.score_squared = (self.psi**2).sum(axis=(2, 3))
        self.gradient = self.mean_score(self.rewards + self.moves @ self.bias)

    def mean_score(self, by_pair: Floats) -> Floats:
        """E[psi * by_pair(S, A)]"""
        return np.einsum("sa,safb->fb", self.mu * by_pair, self.psi)

    def discounted_value(self, discount: float) -> Floats:
        chain = np.einsum("sa,sat->st", self.pi, self.moves)
        return np.linalg.solve(np.eye(len(chain)) - discount * chain, (self.pi * self.rewards).sum(axis=1))

    def discounted_q(self, discount: float) -> Floats:
        return self.rewards + discount * self.moves @ self.discounted_value(discount)

    def optimal_baseline(self, discount: float) -> Floats:
        return np.average(self.discounted_q(discount), axis=1, weights=self.pi * self.score_squared)

    def relative_error(self, estimate: Floats) -> float:
        return float(np.linalg.norm(estimate - self.gradient) / np.linalg.norm(self.gradient))

    def along_gradient(self, estimates: Floats) -> Floats:
        """Each estimate's component along the gradient, in units of the gradient. Unbiased ones have the mean 1."""
        return (estimates * self.gradient).sum(axis=(1, 2)) / (self.gradient**2).sum()

    def spreads(self, estimates: Floats, steps: int) -> Floats:
        """By run. Their mean is the number of steps after which the noise is as long as the gradient."""
        squared = ((estimates - estimates.mean(axis=0)) ** 2).sum(axis=(1, 2)) * len(estimates) / (len(estimates) - 1)
        return steps * squared / (self.gradient**2).sum()
