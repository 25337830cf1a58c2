"""What a method is: a class with a few small functions. docs/writing-methods.md is the guide."""

from typing import ClassVar, NamedTuple

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.engine.random import word
from gainbench.engine.view import TaskView
from gainbench.jit.columns import BLOCK
from gainbench.jit.memory import aligned
from gainbench.jit.state import MAX_UNROLLED, State, Switch, Width


class Transition(NamedTuple):
    state: int
    action: int
    reward: float
    duration: float  # 1 in an MDP
    next_state: int


class Agent(State):
    """What all methods share. Hyperparameters are annotated fields, and are set before `start`."""

    # Whether `preferences` are in units of reward, and so count as diverged once they dwarf every reward.
    prefers_by_value: ClassVar[bool] = True

    width: Width  # the length of a table's rows; state s has the actions 0 .. legal[s] - 1
    in_blocks: Switch = False  # whether a long row is padded, so that `columns` can take it in blocks
    legal: Ints
    view: TaskView  # for plain-Python functions
    key: int = 0
    draws: int = 0

    def start(self, task: TaskView) -> None:
        """Make the tables. Plain Python; an override calls `super().start(task)` first."""
        self.view, self.legal = task, task.legal
        self.width = task.actions
        if self.unrolled and task.actions <= MAX_UNROLLED:  # Padding lets tasks share compiled code.
            self.width = max(2, 1 << (task.actions - 1).bit_length())
        elif self.in_blocks:
            self.width += -task.actions % BLOCK

    def table(self, value: float = 0.0, illegal: float = 0.0) -> Floats:
        """A new array [states, width]. Plain Python."""
        return aligned(np.where(np.arange(self.width) < self.legal[:, None], float(value), float(illegal)))

    def random_word(self) -> int:
        """The next word of the method's own stream; `gainbench.engine.random` turns words into numbers."""
        self.draws += 1
        return word(self.key, self.draws)

    def preferences(self) -> Floats:
        """[states, width]: the greedy policy is uniform over the legal maximisers. Plain Python."""
        raise NotImplementedError

    def policy(self) -> Floats | None:
        """[states, width]: the probabilities of a method that learns a stochastic policy. Plain Python."""
        return None

    def gain_estimate(self) -> float | None:
        """The method's own estimate of the gain, if it has one. Plain Python."""
        return None


class Learner(Agent):
    """A method that follows one trajectory. `act` and `update`, and all they call, are compiled."""

    t: int = 0  # the number of transitions before this one; the engine keeps it

    def act(self, state: int, bits: int) -> int:
        """A legal action, from one random word."""
        raise NotImplementedError

    def before_update(self, step: Transition) -> None:
        """For a part that keeps its own tally of the steps, whatever the rule."""

    def update(self, step: Transition) -> None:
        raise NotImplementedError
