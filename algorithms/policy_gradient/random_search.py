from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView
from gainbench.jit.columns import columns

from ..parts.normals import Normals
from ..parts.policy.softmax import SoftmaxPolicy
from ..parts.policy.weights import Weights


class RandomSearch(SoftmaxPolicy, Normals):
    """Two-point random search in parameter space (after Vemula, Sun and Bagnell 2019). It uses no scores.

    Draw a standard normal u. J+ and J- are the mean rewards of two windows of `phase_steps` steps in a row,
    under theta + radius * u and theta - radius * u. Then

        theta += actor_step * (J+ - J-) / (2 * radius) * u
    """

    in_blocks = False  # Padding would be perturbed too.

    actor_step: float
    radius: float
    phase_steps: int
    direction: Weights  # u
    taken: int = 0
    difference: float = 0.0  # phase_steps * (J+ - J-)

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.direction = Weights(task.features, self.width)
        self.draw_normals(self.direction.table)

    def side(self) -> float:
        return 1.0 if self.taken < self.phase_steps else -1.0

    def logit(self, state: int, action: int) -> float:
        return self.actor.dot(state, action) + self.side() * self.radius * self.direction.dot(state, action)

    def update(self, step: Transition) -> None:
        self.difference += self.side() * step.reward
        self.taken += 1
        if self.taken == 2 * self.phase_steps:
            self.move(self.actor_step * self.difference / self.phase_steps / (2.0 * self.radius))
            self.taken, self.difference = 0, 0.0

    def move(self, distance: float) -> None:
        """Step along u, and draw the next."""
        for row in range(self.actor.features.size):
            for a in columns(self):
                self.actor.shift(row, a, distance * self.direction.table[row, a])
        self.draw_normals(self.direction.table)
