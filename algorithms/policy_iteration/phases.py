import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView
from gainbench.errors import InputError
from gainbench.jit.state import Index
from gainbench.limits import MAX_PHASE_STEPS

from ..parts.critic.tally import Tally
from ..parts.policy.table import TablePolicy


class Phases(TablePolicy):
    """Holds the policy for `phase_steps` transitions, records them, and calls `end_phase`. There is no reset."""

    prefers_by_value = False

    phase_steps: int
    position: Index = 0  # within the phase
    states: Ints  # one more than the phase has steps
    actions: Ints
    rewards: Floats
    tally: Tally

    def start(self, task: TaskView) -> None:
        super().start(task)
        if (length := min(self.phase_steps, task.steps)) > MAX_PHASE_STEPS:
            raise InputError(f"A phase would have {length:,} steps; the limit is {MAX_PHASE_STEPS:,}.")
        self.states, self.actions = np.zeros((2, length + 1), np.uint32)
        self.rewards = np.zeros(length)
        self.tally = Tally(task.states, self.width)

    def update(self, step: Transition) -> None:
        t = self.position
        self.states[t], self.actions[t], self.rewards[t] = step.state, step.action, step.reward
        self.position += 1
        if self.position == self.phase_steps:
            self.states[self.position] = step.next_state
            self.end_phase()
            self.tally.clear()
            self.position = 0

    def surplus(self, first: int, count: int, level: float) -> float:
        """The sum of R - level over `count` steps.

        A mean that is taken about one of the rewards is exact when they are all equal. A rule that ignores the
        size of its advantages would otherwise take the rounding error for evidence.
        """
        total = 0.0
        for t in range(first, first + count):
            total += self.rewards[t] - level
        return total

    def end_phase(self) -> None:
        raise NotImplementedError
