"""The environment's side of a run on a continuous task."""

from typing import ClassVar

import numpy as np

from gainbench.arrays import Floats
from gainbench.continuous.coding import Axis, FeatureMap
from gainbench.engine.features import Features, UnrolledFeatures
from gainbench.engine.world import World


class ContinuousWorld(World):
    """The observations and features have two rows, which hold the current and the next state by turns.

    A learner's `state` is the row, so a rule that reads states only through these tables needs no change.
    A subclass keeps its state in fields of its own, and gives `place`, `step` and `observe`.
    """

    actions: ClassVar[int]
    axes: ClassVar[tuple[Axis, ...]]  # the ranges of the observation
    rewards: ClassVar[tuple[float, float]]  # the least and the greatest

    coding: FeatureMap
    observations: Floats
    features: Features

    def __init__(self, coding: FeatureMap) -> None:
        self.coding = coding
        self.observations = np.zeros((2, len(self.axes)))
        blank = coding.blank(2)
        self.features = UnrolledFeatures(blank.index, blank.value, blank.size)

    def place(self, bits: int) -> None:
        """Set the first state from a random word."""
        raise NotImplementedError

    def step(self, action: int, bits: int) -> float:
        """Advance the state, and return the reward. Compiled."""
        raise NotImplementedError

    def observe(self, row: int) -> None:
        """Write the state into a row of `observations`. Compiled."""
        raise NotImplementedError

    def show(self, row: int) -> None:
        self.observe(row)
        self.coding.encode(self.observations, row, self.features)

    def begin(self, bits: int) -> None:
        self.place(bits)
        self.show(0)
        self.show(1)

    def move(self, state: int, action: int, bits: int) -> None:
        self.reward = self.step(action, bits)
        self.next_state = state ^ 1
        self.show(state ^ 1)
