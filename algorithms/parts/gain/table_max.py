import math

from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView

from .reference import Reference


class TableMax(Reference):
    """f(Q) = the largest entry of Q, exactly.

    `rival` bounds every state but the leader from above, so the table is searched only when the leader
    falls below it.
    """

    leader: int = 0
    rival: float

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.rival = self.initial_value

    def read_gain(self, step: Transition) -> None:
        if step.state != self.leader:
            self.challenge(step.state, self.q[step.state, step.action])  # The rest of its row is bounded already.
            return
        self.gain = self.best_value(step.state)
        if self.gain < self.rival:
            self.gain = self.rival = -math.inf
            for state in range(len(self.q)):
                self.challenge(state, self.best_value(state))

    def challenge(self, state: int, value: float) -> None:
        self.rival = max(self.rival, min(value, self.gain))
        if value > self.gain:
            self.leader, self.gain = state, value
