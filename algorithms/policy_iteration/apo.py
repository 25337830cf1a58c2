from gainbench.arrays import Floats
from gainbench.engine.view import TaskView
from gainbench.jit.columns import columns, where
from gainbench.jit.running import across

from .boltzmann import SoftmaxPhases


class Apo(SoftmaxPhases):
    """Average policy optimisation (Ma et al. 2021), for a table.

        g     += beta * (mean reward - g);    b += beta * (mean of V - b)         the first phase takes the means
        theta += actor_step * sum of rho_t * A_t * psi_t, `epochs` times          rho = new / old

    A sample is left out of the sum while A_t > 0 and rho > 1 + clip, or A_t < 0 and rho < 1 - clip.
    The targets of V are lowered by value_constraint * b, which pulls the mean of V to 0.
    """

    actor_step: float
    beta: float
    clip: float
    epochs: int
    value_constraint: float
    level: float = 0.0  # b
    gains: Floats  # by pair: the sum of the positive A_t

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.gains = self.table()

    def end_phase(self) -> None:
        self.evaluate()
        self.level += self.averaging_step() * (self.mean_value() - self.level)
        self.improve()
        self.fit()

    def averaging_step(self) -> float:
        return 1.0 if self.t < self.phase_steps else self.beta

    def update_gain(self, mean_reward: float) -> None:
        self.gain += self.averaging_step() * (mean_reward - self.gain)

    def value_shift(self) -> float:
        return self.value_constraint * self.level

    def record(self, state: int, action: int, advantage: float) -> None:
        self.tally.add(state, action, advantage)
        self.gains[state, action] += max(advantage, 0.0)

    def improve_state(self, state: int) -> None:
        for a in columns(self):
            self.pi[a] = self.probabilities[state, a]
        for _ in range(self.epochs):
            total = 0.0
            for a in columns(self):
                weight = self.clipped_weight(state, a)
                self.actor.add(state, a, self.actor_step * weight)
                total += across(weight)
            for a in columns(self):
                self.actor.add(state, a, -self.actor_step * total * self.pi[a])
            self.choose(state)
        for a in columns(self):
            self.probabilities[state, a], self.gains[state, a] = self.pi[a], 0.0

    def clipped_weight(self, state: int, action: int) -> float:
        """The sum of rho * A_t over the pair's samples that are not clipped."""
        rho = self.pi[action] / self.probabilities[state, action]
        gains = self.gains[state, action]
        losses = self.tally.sums[state, action] - gains
        weight = rho * (gains * (rho <= 1.0 + self.clip) + losses * (rho >= 1.0 - self.clip))
        return where(self.tally.counts[state, action] > 0.0, weight, 0.0)
