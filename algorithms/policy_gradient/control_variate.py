from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView
from gainbench.jit.columns import columns

from ..parts.policy.weights import Weights
from ..parts.trace.lazy import TracedWeights
from .phases import Phases


class ValueControlVariate(Phases):
    """A value function stands in for the sampled return (Greensmith et al. 2004, algorithm 3).

    With b = trace_decay and k = variance_weight, the sample is U psi, where U = R + b V(S'). V is not fitted to
    the return. It descends k * variance + |bias|^2 of the estimate:

        estimate += U * psi
        pull     += k * U * psi + b * (U - V(S)) * z              the second term has the mean -bias
        z         = b * z + psi
        w        += alpha * b * (m . psi - k * |psi|^2 * U) * phi(S')

    m is the mean of `pull` over the phase before, so that it is nearly independent of this psi.
    """

    alpha: float
    trace_decay: float
    variance_weight: float
    critic: Weights
    pull: TracedWeights
    mean_pull: Weights  # m

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.critic = Weights(task.features, 1)
        self.pull = TracedWeights(task.features, self.width)
        self.mean_pull = Weights(task.features, self.width)

    def gather(self, step: Transition) -> None:
        b, k = self.trace_decay, self.variance_weight
        value = step.reward + b * self.critic.dot(step.next_state, 0)
        self.add_score(self.estimate, step.state, value)
        self.add_score(self.pull, step.state, k * value)
        self.pull.follow(b * (value - self.critic.dot(step.state, 0)))
        self.trace_score(self.pull, step.state, b, 1.0)
        slope = self.dot_score(self.mean_pull, step.state) - k * self.score_squared(step.state) * value
        self.critic.add(step.next_state, 0, self.alpha * b * slope)

    def end_phase(self) -> None:
        for row in range(self.actor.features.size):
            for a in columns(self):
                self.mean_pull.table[row, a] = 0.0
            self.pull.pour(row, self.mean_pull, 1.0 / self.taken)
