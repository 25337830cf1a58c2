from gainbench.arrays import Floats
from gainbench.continuous.frozen import Greedy
from gainbench.engine.view import TaskView
from gainbench.jit.columns import columns

from .network import Network
from .semi_gradient import SemiGradient


class Neural(SemiGradient):
    """q(s, a; w) = initial_value + a network's output.

    The hidden weights are pure numbers, so their step is divided by the square of the reward range. That is
    plain back-propagation on rewards scaled to a range of 1.
    """

    hidden_units: int
    network: Network
    inner_scale: float

    def start(self, task: TaskView) -> None:
        super().start(task)
        unit = task.bounds.reward_range
        self.network = Network(task.features, self.hidden_units, self.width, unit, self.random_word())
        self.inner_scale = unit**-2

    def evaluate(self, state: int) -> None:
        self.network.forward(state)
        for a in columns(self):
            self.q[state, a] = self.offset[state, a] + self.network.output(state, a)

    def ascend(self, state: int, action: int, amount: float) -> None:
        self.network.backward(state, action, amount * self.inner_scale, amount)

    def preferences(self) -> Floats:
        return self.offset + self.network.outputs()

    def frozen(self) -> Greedy:
        return NeuralGreedy(self.network)


class NeuralGreedy(Greedy):
    network: Network

    def __init__(self, network: Network) -> None:
        self.network = network

    def start(self, task: TaskView) -> None:
        super().start(task)
        self.network = self.network.reading(task.features)

    def score(self, state: int) -> None:
        self.network.forward(state)
        for a in columns(self):
            self.scores[state, a] = self.offset[state, a] + self.network.output(state, a)
