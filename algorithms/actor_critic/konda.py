import math

from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView
from gainbench.jit.columns import columns
from gainbench.jit.running import across

from ..parts.policy.softmax import SoftmaxPolicy
from ..parts.trace.lazy import TracedWeights


class KondaActorCritic(SoftmaxPolicy):
    """Konda and Tsitsiklis (2003). The critic is Q(s, a) = w . x, where x stacks psi(s, a) on phi(s).

        delta  = R - g + Q(S', A') - Q(S, A)
        theta += actor_step * Gamma * Q(S', A') * psi(S', A')         Gamma = min(1, critic_bound / |w|)
        g     += alpha * (R - g)
        w     += alpha * delta * z
        z      = trace_decay * z + x(S', A')

    The update needs A', so it is made one transition late: `step` holds S' and A'. |w| takes a pass over all
    weights, so Gamma is renewed once in as many steps as there are features.
    """

    alpha: float
    actor_step: float
    trace_decay: float
    critic_bound: float
    gain: float = 0.0
    advantage: TracedWeights  # the part of w that multiplies psi
    critic: TracedWeights  # the part that multiplies phi
    brake: float = 1.0  # Gamma
    brake_due: int = 0
    last_reward: float = 0.0
    last_value: float = 0.0

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.advantage = TracedWeights(task.features, self.width)
        self.critic = TracedWeights(task.features, 1)

    def action_value(self, state: int) -> float:
        return self.dot_score(self.advantage, state) + self.critic.dot(state, 0)

    def update(self, step: Transition) -> None:
        self.find_score(step)
        if self.t >= self.brake_due:
            self.renew_brake()
        if self.critic.count > 0:  # The first transition has none before it.
            value = self.action_value(step.state)
            delta = self.last_reward - self.gain + value - self.last_value
            self.add_score(self.actor, step.state, self.actor_step * self.brake * value)
            self.gain += self.alpha * (self.last_reward - self.gain)
            self.advantage.follow(self.alpha * delta)
            self.critic.follow(self.alpha * delta)
        self.trace_score(self.advantage, step.state, self.trace_decay, 1.0)
        self.critic.mark(step.state, self.trace_decay, 1.0)
        self.last_reward, self.last_value = step.reward, self.action_value(step.state)

    def renew_brake(self) -> None:
        squared = 0.0
        for row in range(self.critic.features.size):
            squared += self.critic.entry(row, 0) ** 2
            for a in columns(self):
                squared += across(self.advantage.entry(row, a) * self.advantage.entry(row, a))
        norm = math.sqrt(squared)
        self.brake = self.critic_bound / norm if norm > self.critic_bound else 1.0
        self.brake_due = self.t + self.critic.features.size

    def gain_estimate(self) -> float | None:
        return self.gain
