"""The environment's side of a run."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gainbench.arrays import Floats
from gainbench.engine.alias import AliasTables
from gainbench.engine.random import gamma, normal, uniform, word
from gainbench.jit.state import Index, State, Switch
from gainbench.model import Model


class World(State):
    """One run's environment. A subclass gives `begin` and `move`; the engine keeps the other fields."""

    state: Index = 0
    action: Index = 0
    next_state: Index = 0
    reward: float = 0.0
    duration: float = 1.0
    timed: Switch = False  # whether durations differ from 1
    earned: float = 0.0
    elapsed: float = 0.0
    key: int = 0

    def begin(self, bits: int) -> None:
        """Set `state` from a random word. Plain Python."""
        raise NotImplementedError

    def move(self, state: int, action: int, bits: int) -> None:
        """Set `next_state`, `reward` and, if `timed`, `duration` from a random word. Compiled."""
        raise NotImplementedError


class Simulator(World):
    """Samples a finite model. All runs share its tables."""

    rows: NDArray[Any]
    columns: NDArray[Any]
    durations: Floats  # [transitions, 2], like the two below only in a semi-Markov model
    shapes: Floats
    noise: float
    noisy: Switch

    def __init__(self, model: Model, tables: AliasTables) -> None:
        self.rows, self.columns = tables.rows, tables.columns
        self.noise, self.noisy = model.reward_noise, model.reward_noise > 0.0
        self.timed = model.duration is not None
        self.durations = self.shapes = np.empty((0, 2))
        if model.duration is not None:
            self.durations = model.by_transition(model.duration)[tables.transitions]
            self.shapes = np.full(self.durations.shape, np.inf)
            if model.duration_shape is not None:
                self.shapes = model.duration_shape[tables.transitions]
        self._start = np.cumsum(model.start)

    def begin(self, bits: int) -> None:
        self.state = int(self._start.searchsorted(uniform(bits) * self._start[-1]))

    def move(self, state: int, action: int, bits: int) -> None:
        row = self.rows[state, action]
        index = int(row["first"]) + ((((bits >> 31) & 0xFFFFFFFF) * int(row["count"]) >> 32) & 0xFFFFFFFF)
        column = self.columns[index]
        side = int(bits >= column["threshold"])
        self.next_state = int(column["successor"][side])
        self.reward = column["reward"][side]
        if self.noisy:
            self.reward += self.noise * normal(bits)
        if self.timed:
            self.duration = self.durations[index, side]
            shape = self.shapes[index, side]
            if shape < np.inf:
                self.duration *= gamma(word(bits, -1), shape) / shape
