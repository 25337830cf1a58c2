"""Policy iteration (Howard 1960). Evaluation is the library's compiled elimination."""

import numpy as np

from gainbench.arrays import Floats
from gainbench.exact.evaluation import Evaluation, evaluate

from .charges import evaluation_work, in_backups
from .deterministic import Deterministic

# A difference under this share of the terms that it came from is a tie. Switching on rounding error can cycle.
TIE = 1e-13


class UnichainHoward(Deterministic):
    """Solve  h + g * tau = r + P h  for the policy; then in each state take the action that maximises

        r(s, a) - g * tau(s, a) + sum_j p(j | s, a) h(j) - h(s),

    keeping the current one in a tie. A policy with several recurrent classes makes the system singular.
    """

    def iterate(self) -> None:
        evaluation = self.evaluate()
        if evaluation.recurrent_class.max() > 0:
            self.halted = True
        else:
            self.converged = not self.switch(self.bias_advantage(evaluation))

    def evaluate(self) -> Evaluation:
        evaluation = evaluate(self.model, self.action)
        self.gain = evaluation.gain
        self.backups += in_backups(self.model, evaluation_work(evaluation))
        return evaluation

    def bias_advantage(self, evaluation: Evaluation) -> Floats:
        model = self.model
        return self.advantage(evaluation.bias, model.mean_reward, self.gain[model.pair_state] * model.mean_duration)

    def advantage(self, x: Floats, reward: Floats | float = 0.0, cost: Floats | float = 0.0) -> Floats:
        """By pair: reward - cost + sum_j p(j | s, a) (x(j) - x(s)), less the same for the current action."""
        model = self.model
        there, here = x[model.successor], model.by_transition(x[model.pair_state])
        moves = model.probability * [there - here, (there != here) * (abs(there) + abs(here))]
        drift, size = np.add.reduceat(moves, model.first_transition[:-1], axis=1)
        value, size = reward - cost + drift, np.abs(reward) + np.abs(cost) + size
        current = (model.first_pair[:-1] + self.action)[model.pair_state]
        self.backups += model.n_pairs
        self.halted |= not np.isfinite(value).all()  # A bias can overflow on a chain that hardly mixes.
        return np.where(abs(value - value[current]) > TIE * (size + size[current]), value - value[current], 0.0)

    def switch(self, advantage: Floats) -> bool:
        """Take each state's best action if it beats the current one. False only if the policy passed the test."""
        best = self.best_actions(advantage)
        better = advantage[self.model.first_pair[:-1] + best] > 0
        self.action = np.where(better, best, self.action)
        return bool(better.any()) or self.halted


class MultichainHoward(UnichainHoward):
    """Solve for the policy's gain g(s) and bias h(s). Then

    (a) take the actions that maximise sum_j p(j | s, a) g(j);
    (b) only if that changes nothing, improve on h as in the unichain form, among the maximisers of (a).
    """

    def iterate(self) -> None:
        evaluation = self.evaluate()
        towards_gain = self.advantage(self.gain)
        if not self.switch(towards_gain):
            self.converged = not self.switch(np.where(towards_gain == 0, self.bias_advantage(evaluation), -np.inf))
