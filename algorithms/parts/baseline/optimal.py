from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView

from ...policy_gradient.gpomdp import Gpomdp
from ..trace.lazy import TracedWeights


class OptimalBaseline(Gpomdp):
    """Learns the baseline b(s) = omega . phi(s) of least variance (Greensmith et al. 2004, algorithm 2).

        estimate -= b(S) * psi
        y         = trace_decay * y + |psi|^2 * phi(S)
        omega    += alpha * (R + trace_decay * b(S') - b(S)) * y

    A table rests at the mean of the discounted return weighted by |psi|^2, which is not the state's value.
    """

    alpha: float
    baseline: TracedWeights

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.baseline = TracedWeights(task.features, 1)

    def subtract_baseline(self, step: Transition) -> None:
        here, there = self.baseline.dot(step.state, 0), self.baseline.dot(step.next_state, 0)
        self.add_score(self.estimate, step.state, -here)
        self.baseline.mark(step.state, self.trace_decay, self.score_squared(step.state))
        self.baseline.follow(self.alpha * (step.reward + self.trace_decay * there - here))
