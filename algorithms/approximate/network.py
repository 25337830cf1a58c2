"""A network with one hidden layer, from a state's features to the values of its actions."""

from copy import copy
from typing import Any

import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.features import Features, UnrolledFeatures
from gainbench.engine.random import fill, uniform
from gainbench.jit import kernel
from gainbench.jit.columns import columns
from gainbench.jit.memory import aligned
from gainbench.jit.state import State, Table, Width


@kernel
def softsign(z: float) -> float:
    """A sigmoid that needs no exponential. Its derivative is (1 - |softsign(z)|)^2."""
    return z / (1.0 + abs(z))


class Network(State):
    """f(s, a) = sum_j V[j, a] h_j, where h_j = softsign(sum_i U[i, j] phi_i(s)).

    U starts at 0, so an untrained network has no preference. V starts random, with columns about `scale` long,
    so that at first a step moves f about as far as it would move a linear function.
    """

    unrolled = True

    width: Width  # the number of hidden units
    inner: Table  # U
    outer: Table  # V
    inputs: Features
    hidden: Features  # h, by state
    outgoing: Table  # V[:, action], before it moves

    def __init__(self, inputs: Features, units: int, actions: int, scale: float, key: int) -> None:
        words = np.empty(units * actions, np.int64)
        fill(words, 0, key, 0, len(words))
        self.width = units
        self.inner = aligned(np.zeros((inputs.size, units)))
        signed = 2.0 * uniform(words.reshape(units, actions)) - 1.0  # type: ignore[arg-type]
        self.outer = aligned(signed * scale * np.sqrt(3.0 / units))
        self._attach(inputs)

    def _attach(self, inputs: Features) -> None:
        rows, size = len(inputs.index), self.width
        self.inputs, self.outgoing = inputs, np.zeros(self.width)
        self.hidden = UnrolledFeatures(np.tile(np.arange(size), (rows, 1)), np.zeros((rows, size)), size)

    def reading(self, inputs: Features) -> Network:
        """The same weights on another table of features. Plain Python."""
        twin = copy(self)
        twin._attach(inputs)
        return twin

    def forward(self, state: int) -> None:
        """Work out the state's h."""
        for j in columns(self):
            self.hidden.value[state, j] = softsign(self.inputs.dot_action(self.inner, state, j))

    def output(self, state: int, action: int) -> float:
        """f(state, action), as of the state's last `forward`."""
        return self.hidden.dot_action(self.outer, state, action)

    def backward(self, state: int, action: int, inner_step: float, outer_step: float) -> None:
        """Add each step times the gradient of f(state, action) in its layer, as of the state's last `forward`.

        df / dV[j, action] = h_j
        df / dU[i, j]      = V[j, action] * (1 - |h_j|)^2 * phi_i(state)
        """
        for j in range(self.width):
            self.outgoing[j] = self.outer[j, action]
        self.hidden.add_action(self.outer, state, action, outer_step)
        for j in columns(self):
            slope = 1.0 - abs(self.hidden.value[state, j])
            self.inputs.add_action(self.inner, state, j, inner_step * self.outgoing[j] * slope * slope)

    def outputs(self) -> Floats:
        """f for all states at once. Plain Python."""
        hidden: Any = softsign(self.inputs.apply(self.inner))  # type: ignore[arg-type]
        return hidden @ self.outer
