from gainbench.arrays import Floats
from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView

from ...actor_critic.actor_critic import ActorCritic
from ..trace.lazy import TracedWeights
from .inverse_fisher import InverseFisher


class FisherAverage(InverseFisher, ActorCritic):
    """The actor follows a running mean of delta K psi (Bhatnagar et al. 2009, algorithm 4).

        u      = (1 - alpha) * u + alpha * delta * K psi
        theta += actor_step * u

    u decays as a whole, so it is kept as the actor's trace.
    """

    actor: TracedWeights

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.actor = TracedWeights(task.features, self.width)

    @property
    def advantage(self) -> Floats:
        """u. Plain Python."""
        return self.actor.trace

    def update_actor(self, step: Transition, delta: float) -> None:
        self.update_inverse(step.state)
        self.actor.decay(1.0 - self.alpha)
        first = self.block_start(step.state)
        for i in range(self.span()):
            self.actor.enlist(first + i)
            for a in range(self.width):
                self.actor.mark_entry(first + i, a, self.alpha * delta * self.natural_score(i, a))
        self.actor.follow(self.actor_step)
