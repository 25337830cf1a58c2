"""The arrays that compiled solvers work on: a model's rows, and the chain that a policy induces."""

from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.errors import InputError
from gainbench.jit import compiled, kernel
from gainbench.model import Model


class Rows(NamedTuple):
    """As in `Model`, with mean reward and duration by pair. All arrays are read-only."""

    first_pair: Ints
    first_transition: Ints
    successor: Ints
    probability: Floats
    reward: Floats
    duration: Floats


class Chain(NamedTuple):
    """State s moves to `target[first[s]:first[s + 1]]`, and otherwise stays. A target may repeat.

    Leaving out the chance of staying means that 1 - p is never formed.
    """

    first: Ints
    target: Ints
    weight: Floats
    reward: Floats
    duration: Floats


_ROWS: WeakKeyDictionary[Model, Rows] = WeakKeyDictionary()


@kernel
def moves_of(rows: Rows, pair: Any) -> range:
    """The pair's transitions. Unsigned indices spare Numba its test for negative ones."""
    return range(np.uint64(rows.first_transition[pair]), np.uint64(rows.first_transition[np.int64(pair) + 1]))


def frozen(array: Any, dtype: type) -> Any:
    """A read-only view, so that each compiled function sees one type."""
    view: Any = np.ascontiguousarray(array, dtype).view()
    view.flags.writeable = False
    return view


def make_rows(*arrays: Any) -> Rows:
    return Rows(*map(frozen, arrays, (np.int64, np.int64, np.int32, float, float, float), strict=True))


def rows_of(model: Model) -> Rows:
    if (rows := _ROWS.get(model)) is None:
        moves = model.first_pair, model.first_transition, model.successor, model.probability
        rows = _ROWS[model] = make_rows(*moves, model.mean_reward, model.mean_duration)
    return rows


def by_pair(rows: Rows, policy: Any) -> Floats:
    """Probabilities by pair, from the same or from an integer action index per state."""
    policy = np.asarray(policy)
    states, pairs = len(rows.first_pair) - 1, len(rows.reward)
    if policy.dtype.kind in "iu" and policy.shape == (states,):
        chosen = rows.first_pair[:-1] + policy.astype(np.int64)
        if ((chosen < rows.first_pair[:-1]) | (chosen >= rows.first_pair[1:])).any():
            raise InputError("The policy takes an action that its state does not have.")
        policy = np.zeros(pairs)
        policy[chosen] = 1
    if policy.shape != (pairs,):
        raise InputError(f"A policy is {pairs} probabilities or {states} action indices; got {policy.shape}.")
    return frozen(policy, float)


def empty_chain(rows: Rows) -> Chain:
    states, room = len(rows.first_pair) - 1, len(rows.successor)
    moves = np.empty(states + 1, np.int64), np.empty(room, np.int32), np.empty(room)
    return Chain(*moves, np.empty(states), np.empty(states))


def induced(rows: Rows, policy: Any) -> Chain:
    chain = empty_chain(rows)
    if (state := _induce(rows, by_pair(rows, policy), chain)) >= 0:
        raise InputError(f"The policy's probabilities in state number {state} do not sum to 1.")
    return chain


@compiled
def _induce(rows: Rows, policy: Floats, chain: Chain) -> int:
    """Fills the chain. Returns -1, or a state whose probabilities are not a distribution."""
    used = chain.first[0] = 0
    for s in range(len(chain.reward)):
        total = reward = duration = 0.0
        for k in range(rows.first_pair[s], rows.first_pair[s + 1]):
            total += abs(policy[k])
            if policy[k] > 0:
                reward += policy[k] * rows.reward[k]
                duration += policy[k] * rows.duration[k]
                used = _add_moves(rows, s, k, policy[k], chain, used)
            elif policy[k] < 0:
                return s
        if not abs(total - 1) < 1e-5:
            return s
        chain.first[s + 1], chain.reward[s], chain.duration[s] = used, reward, duration
    return -1


@compiled
def follow(rows: Rows, actions: Ints, chain: Chain) -> None:
    """As `induced`, but in place and unchecked, for a solver's own action indices."""
    used = chain.first[0] = 0
    for s in range(len(actions)):
        k = rows.first_pair[s] + actions[s]
        used = _add_moves(rows, s, k, 1.0, chain, used)
        chain.first[s + 1], chain.reward[s], chain.duration[s] = used, rows.reward[k], rows.duration[k]


@kernel
def _add_moves(rows: Rows, s: int, pair: int, share: float, chain: Chain, used: int) -> int:
    for t in moves_of(rows, pair):
        # A possible move stays possible, though the product may underflow.
        chain.target[used], chain.weight[used] = rows.successor[t], max(share * rows.probability[t], 5e-324)
        used += rows.successor[t] != s
    return used


def owners(rows: Rows) -> Ints:
    """The state of each pair."""
    return np.repeat(np.arange(len(rows.first_pair) - 1, dtype=np.int32), np.diff(rows.first_pair))


def as_rows(chain: Chain) -> Rows:
    """The chain as a model with one action in each state."""
    used = chain.first[-1]
    moves = chain.first, chain.target[:used], chain.weight[:used]
    return make_rows(np.arange(len(chain.first)), *moves, chain.reward, chain.duration)
