import math

from gainbench.engine.features import Features
from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView
from gainbench.jit.columns import columns
from gainbench.jit.running import largest
from gainbench.jit.state import Index, Table

from ..parts.gain.reference import Reference
from .linear import Linear


class LinearWithReference(Linear):
    """Linear values with a reference state s0, which is known by its features alone.

    They are copied on the first step. On a continuous task, s0 is therefore one of that step's two states.
    """

    reference_state: Index
    reference: Features  # one row, like the table below
    reference_offset: Table
    copied: bool = False

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.reference = task.features.blank(1)
        self.reference_offset = self.offset[:1].copy()

    def keep_reference(self) -> None:
        if not self.copied:
            self.copied = True
            self.reference.copy_row(0, self.features, self.reference_state)
            for a in range(self.width):
                self.reference_offset[0, a] = self.offset[self.reference_state, a]

    def is_reference(self, state: int) -> bool:
        self.keep_reference()
        for k in range(self.features.active):
            if self.features.index[state, k] != self.reference.index[0, k]:
                return False
            if self.features.value[state, k] != self.reference.value[0, k]:
                return False
        return True

    def reference_value(self) -> float:
        """max_a q(s0, a; w)"""
        self.keep_reference()
        best = -math.inf
        for a in columns(self):
            best = largest(best, self.reference_offset[0, a] + self.reference.dot_action(self.weights, 0, a))
        return best


class LinearRvi(LinearWithReference, Reference):
    """g = max_a q(s0, a; w)."""

    def read_gain(self, step: Transition) -> None:
        self.gain = self.reference_value()
