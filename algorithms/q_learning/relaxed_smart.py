from gainbench.engine.learner import Transition
from gainbench.engine.view import TaskView

from ..parts.action_values import ActionValues


class RelaxedSmart(ActionValues):
    """Relaxed-SMART in the form of Gosavi's book (2015).

        if A is greedy:  g += beta_m * (total reward / total time - g)       over the m greedy steps
        Q(S, A) += alpha * (R - g * tau + gamma * max_a Q(S', a) - Q(S, A))  with the new g

    gamma, just below 1, keeps Q bounded. beta_m = beta / (1 + m / gain_steps) stands in for the book's
    1 / ((1 + m) ln(1 + m)), so that the schedule can be tuned to a task's budget.
    """

    beta: float
    gamma: float
    gain_steps: float
    gain_decay: float  # 1 / gain_steps
    greedy_steps: float = 0.0
    total_reward: float = 0.0
    total_time: float = 0.0

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.gain_decay = 1.0 / self.gain_steps

    def update(self, step: Transition) -> None:
        greedy = self.was_greedy(step)
        self.greedy_steps += greedy
        self.total_reward += greedy * step.reward
        self.total_time += greedy * step.duration
        if self.total_time > 0.0:  # The first transitions may have taken no time.
            # beta_m * (total reward / total time - g) over a common denominator, to spare two divisions
            divisor = (1.0 + self.greedy_steps * self.gain_decay) * self.total_time
            self.gain += greedy * self.beta * (self.total_reward - self.gain * self.total_time) / divisor
        target = step.reward - self.gain * step.duration + self.gamma * self.best_value(step.next_state)
        self.q[step.state, step.action] += self.step_size(step) * (target - self.q[step.state, step.action])
