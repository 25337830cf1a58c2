from gainbench.engine.learner import Transition
from gainbench.jit.columns import columns
from gainbench.jit.running import across

from .advantage_weights import AdvantageWeights


class ImplicitAdvantage(AdvantageWeights):
    """The new u stands on both sides of its update, which damps large steps (Iwaki and Asada 2019).

        z  = trace_decay * z + psi
        u += advantage_step * (delta - u . psi) * z / (1 + kappa * |z|^2)

    kappa is damping * advantage_step: one that did not shrink with the step would move the fixed point.
    A damping of 0 gives the explicit rule.
    """

    trace_decay: float
    advantage_step: float
    damping: float
    trace_squared: float = 0.0  # |z|^2

    def update_advantage(self, step: Transition, delta: float, fitted: float) -> None:
        self.measure_trace(step.state)
        self.trace_score(self.advantage, step.state, self.trace_decay, 1.0)
        kappa = self.damping * self.advantage_step
        self.advantage.follow(self.advantage_step * (delta - fitted) / (1.0 + kappa * self.trace_squared))

    def measure_trace(self, state: int) -> None:
        """|decay * z + psi|^2 = decay^2 |z|^2 + 2 decay z . psi + |psi|^2, which needs no pass over z."""
        decay, overlap = self.trace_decay, 0.0
        for a in columns(self):
            overlap += across(self.advantage.trace_dot(state, a) * self.score[a])
        self.trace_squared = decay * (decay * self.trace_squared + 2.0 * overlap) + self.score_squared(state)
