import numpy as np
from scipy.sparse import csr_array, eye_array, kron

from gainbench.arrays import Floats, Ints
from gainbench.engine.iterative import Planner
from gainbench.engine.view import TaskView
from gainbench.errors import InputError
from gainbench.exact.optimum import optimal
from gainbench.limits import MAX_COMPARED_MOVES
from gainbench.model import Model


class Aggregation(Planner):
    """Solves a known model in which close states are merged (Ortner 2007), and lifts the policy.

        d(s, t) = max_a max(|r(s, a) - r(t, a)| / reward range, |p(. | s, a) - p(. | t, a)|_1 / 2)

    This is the least pseudometric that bounds the differences in reward and in the chance of any set of states.
    Each state joins the first block that it keeps within `diameter`. A block averages its members' rows.
    """

    compile_iterate = False
    prefers_by_value = False

    diameter: float
    block: Ints  # by state
    chosen: Floats  # 1 for the lifted action
    gain: float = 0.0

    def start(self, task: TaskView) -> None:
        super().start(task)
        if (moves := task.states**2 * task.actions) > MAX_COMPARED_MOVES:
            raise InputError(
                f"States squared times actions is {moves:,}; aggregation takes up to {MAX_COMPARED_MOVES:,}."
            )
        self.chosen, self.reward_range = self.table(), task.bounds.reward_range

    def read(self, model: Model) -> None:
        cell = np.flatnonzero(self.table(1.0))  # each pair's place in a table
        self.rewards, self.start_chances = self.table(), model.start
        self.rewards.flat[cell] = model.mean_reward
        moves = cell.repeat(np.diff(model.first_transition)), model.successor
        self.chances = csr_array((model.probability, moves), (self.rewards.size, model.n_states))
        self.by_successor = self.chances.tocsc()

    def distances(self, state: int) -> Floats:
        """From a state to each earlier one. States with different numbers of actions are never close."""
        rewards = np.abs(self.rewards[:state] - self.rewards[state]) / self.reward_range
        first, last = self.chances.indptr[[state * self.width, (state + 1) * self.width]]
        reached = np.unique(self.chances.indices[first:last])
        # [successor, state, action]. Half the L1 distance is the sum of this state's excesses, all within `reached`.
        chances = self.by_successor[:, reached].toarray().T.reshape(len(reached), -1, self.width)
        variation = (chances[:, [state]] - chances[:, :state]).clip(0.0).sum(axis=0)
        return np.where(self.legal[:state] == self.legal[state], np.maximum(rewards, variation).max(axis=1), np.inf)

    def partition(self) -> Ints:
        block = np.zeros(len(self.legal), np.int64)
        for state in range(1, len(block)):
            farthest = np.zeros(block.max() + 2)  # The last block is a new one.
            np.maximum.at(farthest, block[:state], self.distances(state))
            block[state] = np.argmax(farthest <= self.diameter + 1e-12)
        return block

    def merged(self) -> Model:
        states = len(self.block)
        member = csr_array((np.ones(states), (np.arange(states), self.block)))
        average = (member / member.sum(axis=0)).T
        legal = np.arange(self.width) < self.legal[np.unique(self.block, return_index=True)[1], None]
        chances = kron(average, eye_array(self.width), "csr") @ self.chances @ member
        return Model.from_arrays(chances, average @ self.rewards, legal=legal)

    def iterate(self) -> None:
        self.block = self.partition()
        optimum = optimal(model := self.merged())
        self.chosen[np.arange(len(self.block)), optimum.policy[self.block]] = 1.0
        self.gain = float(self.start_chances @ optimum.gain[self.block])
        self.backups, self.converged = optimum.iterations * model.n_pairs, optimum.converged

    def preferences(self) -> Floats:
        return self.chosen

    def gain_estimate(self) -> float:
        return self.gain
