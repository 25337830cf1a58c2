from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView

from ..parts.trace.lazy import TracedWeights
from .td import TemporalDifference


class AverageCostTd(TemporalDifference):
    """Average-cost TD(lambda) (Tsitsiklis and Van Roy 1999). On-policy only.

    z  = lambda * z + phi(S)
    w += alpha * delta * z
    g += eta * alpha * (R - g)
    """

    eta: float
    trace_decay: float
    critic: TracedWeights

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.critic = TracedWeights(task.features, 1)

    def learn(self, step: Transition, delta: float, alpha: float) -> None:
        self.critic.mark(step.state, self.trace_decay, 1.0)
        self.critic.follow(alpha * delta)
        self.gain += self.eta * alpha * (step.reward - self.gain)
