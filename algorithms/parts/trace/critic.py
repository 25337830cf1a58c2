from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView

from ...actor_critic.actor_critic import ActorCritic
from .lazy import TracedWeights


class CriticTrace(ActorCritic):
    """The critic is TD(lambda). Its decay is `trace_decay`, unless the entry has a `critic_trace_decay`.

    z_w = lambda * z_w + phi(S)
    w  += alpha * delta * z_w
    """

    trace_decay: float
    critic_trace_decay: float
    critic: TracedWeights

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.critic = TracedWeights(task.features, 1)
        self.critic_trace_decay = getattr(self, "critic_trace_decay", self.trace_decay)

    def update_critic(self, step: Transition, delta: float) -> None:
        self.critic.mark(step.state, self.critic_trace_decay, 1.0)
        self.critic.follow(self.alpha * delta)
