from gainbench.engine.learner import Learner, Transition
from gainbench.engine.view import TaskView


class UnitRewards(Learner):
    """For theory that wants rewards in [0, 1]: the task's declared bounds are mapped to 0 and 1.

    The bounds are on mean rewards, so noise may fall outside. It is not clipped, which would move the means.
    """

    prefers_by_value = False

    lowest_reward: float
    reward_range: float
    per_range: float  # A product is cheaper than a quotient.

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.lowest_reward, self.reward_range = task.bounds.reward[0], task.bounds.reward_range
        self.per_range = 1.0 / self.reward_range

    def unit_reward(self, step: Transition) -> float:
        return (step.reward - self.lowest_reward) * self.per_range
