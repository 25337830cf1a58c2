from gainbench.engine.learner import Transition
from gainbench.jit.state import Index
from gainbench.structured.options import STOPPED

from ..parts.durations import MeanDurations
from .execution import OptionValues


class InterOption(MeanDurations, OptionValues):
    """Inter-option Differential Q-learning (Wan, Naik and Sutton 2021). When option O stops in S':

        delta    = R - g * L(S, O) + max_o Q(S', o) - Q(S, O)
        Q(S, O) += alpha * delta / L(S, O)
        g       += eta * alpha * delta / L(S, O)

    S is where it started, and R and tau are its total reward and duration. L learns from tau last.
    """

    origin: Index = 0
    chosen: Index = 0
    collected: float = 0.0
    elapsed: float = 0.0
    underway: bool = False

    def learn(self, whole: Transition) -> None:
        length = self.length[whole.state, whole.action]
        delta = (
            whole.reward - self.gain * length + self.best_value(whole.next_state) - self.q[whole.state, whole.action]
        )
        alpha, per_time = self.step_size(whole), 1.0 / length  # This division need not wait for delta.
        self.q[whole.state, whole.action] += alpha * per_time * delta
        self.update_gain(whole, per_time * delta, alpha)
        self.update_length(whole)

    def update(self, step: Transition) -> None:
        if not self.underway:
            self.origin, self.chosen, self.collected, self.elapsed = step.state, self.running, 0.0, 0.0
        self.collected += step.reward
        self.elapsed += step.duration
        self.follow(step)
        self.underway = self.running != STOPPED
        if not self.underway:
            self.learn(Transition(self.origin, self.chosen, self.collected, self.elapsed, step.next_state))
