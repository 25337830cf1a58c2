import math

from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView

from ..parts.trace.lazy import TracedWeights
from .actor_critic import ActorCritic


class MultilevelActorCritic(ActorCritic):
    """Multi-level Monte Carlo actor-critic (Suttle et al. 2023).

    Draw J with Pr(J = j) = 2^-j, and take 2^J steps with all weights frozen. For each of R - g, delta phi(S)
    and delta psi, let X_j be the mean of the first 2^j samples. Then

        X      = X_0 + 2^J (X_J - X_{J-1})          or X_0, after one step, if J > levels
        g     += eta * alpha * X_gain
        w     += alpha * X_critic
        theta += actor_step * X_actor / sqrt(initial_norm^2 + sum of |X_actor|^2 so far)

    So a sample weighs -1 in the first half of the rollout and 1 in the second, and the very first has 1 more, for
    X_0. The critic's and the actor's weighted sums are gathered in their traces.
    """

    levels: int
    initial_norm: float
    actor: TracedWeights
    critic: TracedWeights
    length: int = 0  # of this rollout; 0 before it is drawn
    taken: int = 0
    gain_sum: float = 0.0
    squares: float = 0.0

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.actor = TracedWeights(task.features, self.width)
        self.critic = TracedWeights(task.features, 1)

    def update(self, step: Transition) -> None:
        if self.length == 0:
            self.length = self.draw_length(self.random_word())
        self.find_score(step)
        delta = self.td_error(step)
        weight = (self.taken == 0) + (0.0 if self.length == 1 else 1.0 if 2 * self.taken >= self.length else -1.0)
        self.gain_sum += weight * (step.reward - self.gain)
        self.critic.mark(step.state, 1.0, weight * delta)
        self.trace_score(self.actor, step.state, 1.0, weight * delta)
        self.taken += 1
        if self.taken == self.length:
            self.end_rollout()

    def draw_length(self, bits: int) -> int:
        """J is the place of the word's lowest 1, so 2^J is twice that bit."""
        half = bits & -bits
        return 2 * half if 0 < half < 1 << self.levels else 1

    def end_rollout(self) -> None:
        self.gain += self.eta * self.alpha * self.gain_sum
        self.critic.follow(self.alpha)
        self.squares += self.actor.trace_squared()
        norm = math.sqrt(self.initial_norm * self.initial_norm + self.squares)
        if norm > 0.0:
            self.actor.follow(self.actor_step / norm)
        self.critic.decay(0.0)
        self.actor.decay(0.0)
        self.length, self.taken, self.gain_sum = 0, 0, 0.0
