"""Large models for the solver benchmark, built as arrays: successors and probabilities by [state, action]."""

from collections.abc import Callable
from dataclasses import replace
from math import comb

import numpy as np

import gainbench as gb
from gainbench.arrays import Floats, Ints
from gainbench.model import Model


def tabulate(successor: Ints, probability: Floats, reward: Floats) -> Model:
    """Arrays of shape [states, actions, outcomes], and rewards by [state, action]."""
    successor, probability = np.broadcast_arrays(successor, probability)
    states, actions, _ = successor.shape
    possible = probability > 0
    return Model(
        states=tuple(map(str, range(states))),
        actions=tuple(map(str, range(actions))),
        first_pair=np.arange(states + 1) * actions,
        pair_action=np.tile(np.arange(actions, dtype=np.int32), states),
        first_transition=np.append(0, possible.sum(axis=2).cumsum()),
        successor=successor[possible].astype(np.int32),
        probability=probability[possible],
        reward=np.broadcast_to(reward, (states, actions)).astype(float).ravel(),
        start=np.eye(1, states)[0],
    )


def garnet(states: int, actions: int = 4, successors: int = 5) -> Model:
    random = np.random.default_rng(0)
    probability = random.dirichlet(np.ones(successors), (states, actions))
    return tabulate(random.integers(states, size=probability.shape), probability, random.random((states, actions)))


def tandem(side: int, arrival: float = 0.2, first: float = 0.45, second: float = 0.35) -> Model:
    """One server shared by two queues in series, with holding costs 1 and 2. The load is about 1."""
    x, y = np.divmod(np.arange(side**2), side)
    here = x * side + y
    arrived = np.where(x < side - 1, here + side, here)
    passed = np.where((x > 0) & (y < side - 1), here - side + 1, here)
    left = np.where(y > 0, here - 1, here)
    successor = np.array([[arrived, passed, here], [arrived, left, here]]).transpose(2, 0, 1)
    probability = np.array([[arrival, rate, 1 - arrival - rate] for rate in (first, second)])
    return tabulate(successor, probability, -(x + 2.0 * y)[:, None])


def river(states: int, up: float = 0.35, down: float = 0.05) -> Model:
    """RiverSwim: drift left for a small reward, or swim right for a large one."""
    successor = (np.arange(states)[:, None, None] + np.array([-1, 0, 1])).clip(0, states - 1)
    reward = np.zeros((states, 2))
    reward[0, 0], reward[-1, 1] = 0.005, 1
    return tabulate(successor, np.array([[1, 0, 0], [down, 1 - up - down, up]]), reward)


def _moves(side: int, slip: float) -> tuple[Ints, Floats]:
    x, y = np.divmod(np.arange(side**2)[:, None, None], side)
    x, y = x + np.array([1, 0, -1, 0]), y + np.array([0, 1, 0, -1])
    successor = (x.clip(0, side - 1) * side + y.clip(0, side - 1)).repeat(4, axis=1)
    return successor, np.where(np.eye(4), 1 - slip, slip / 3)


def grid(side: int, slip: float = 0.2) -> Model:
    """A slippery grid. The far corner pays 1 and leads back to the first."""
    successor, probability = _moves(side, slip)
    successor[-1] = 0
    return tabulate(successor, probability, np.eye(1, side**2, side**2 - 1).T)


def rough_grid(side: int, slip: float = 0.2) -> Model:
    """A slippery grid with random rewards, so with many places that are nearly the best to stay at."""
    return tabulate(*_moves(side, slip), np.random.default_rng(0).random((side**2, 1)))


def trap_grid(side: int, slip: float = 0.2, seed: int = 0) -> Model:
    """Multichain: one cell in a hundred of a slippery grid is a trap, with its own reward for ever."""
    random = np.random.default_rng(seed)
    successor, probability = _moves(side, slip)
    traps = np.flatnonzero(random.random(side**2) < 0.01)
    successor[traps] = traps[:, None, None]
    return tabulate(successor, probability, random.random((side**2, 1)))


def islands(states: int, count: int = 20) -> Model:
    """Multichain: half the states form closed random models, and the other half drain into them."""
    model = garnet(states)
    source = np.repeat(np.arange(states), len(model.successor) // states)
    size, half = states // (2 * count), states // 2
    closed = source // size * size + model.successor % size
    drains = np.random.default_rng(1).random(len(source)) < 0.1
    draining = np.where(drains, model.successor, half + model.successor % half)
    reward = model.reward * (1 + model.pair_state // size % count / count)
    return replace(model, successor=np.where(source < half, closed, draining).astype(np.int32), reward=reward)


def acyclic(states: int) -> Model:
    """Multichain: every move goes down, until one of 500 absorbing states."""
    random, here = np.random.default_rng(0), np.arange(states)[:, None, None]
    successor = np.minimum(here + random.integers(1, 2000, (states, 3, 3)), states - 1)
    successor[-500:] = here[-500:]
    return tabulate(states - 1 - successor[::-1], random.dirichlet(np.ones(3), (states, 3)), random.random((states, 3)))


def blocks(states: int, size: int = 1000) -> Model:
    """Multichain: closed random models of `size` states each, and a tenth of the states that choose among them."""
    random, here = np.random.default_rng(0), np.arange(states)[:, None, None]
    anywhere = random.integers(states, size=(states, 3, 3))
    successor = np.where(here < 0.9 * states, here // size * size + anywhere % size, anywhere)
    return tabulate(successor, random.dirichlet(np.ones(3), (states, 3)), random.random((states, 3)))


def cycles(states: int) -> Model:
    """Multichain: transient cycles of up to five states, from which moves fall towards 2,000 absorbing states."""
    random, here = np.random.default_rng(0), np.arange(states)[:, None, None]
    successor = (here * random.random((states, 2, 3))).astype(int)
    successor[:, :, :1] = here // 5 * 5 + random.integers(5, size=(states, 2, 1))
    successor[:2000] = here[:2000]
    return tabulate(successor, random.dirichlet(np.ones(3), (states, 2)), random.random((states, 2)))


def leaky(states: int) -> Model:
    """Multichain: one random transient component, from which each pair may fall into 2,000 absorbing states."""
    random, here = np.random.default_rng(0), np.arange(states)[:, None, None]
    successor = random.integers(states, size=(states, 2, 4))
    successor[:, :, 0] %= 2000
    successor[:2000] = here[:2000]
    return tabulate(successor, random.dirichlet(np.ones(4), (states, 2)), random.random((states, 2)))


def stopping(states: int) -> Model:
    """Multichain: each state may be kept for ever, or left for a lower one."""
    random, here = np.random.default_rng(0), np.arange(states)[:, None, None]
    successor = (here - random.integers(1, 300, (states, 2, 3))).clip(0)
    successor[:, :1] = here
    return tabulate(successor, random.dirichlet(np.ones(3), (states, 2)), random.random((states, 2)))


def stages(states: int, size: int = 40) -> Model:
    """Multichain: small end components, each with doors that may lead down to earlier ones."""
    random, base = np.random.default_rng(0), np.arange(states) // size * size
    successor = base[:, None, None] + random.integers(size, size=(states, 2, 4))
    door = (random.random(states) < 0.2) & (base >= 50 * size)
    successor[door, 1, 0] = base[door] - random.integers(1, 50 * size, door.sum())
    return tabulate(successor, random.dirichlet(np.ones(4), (states, 2)), random.random((states, 2)))


def periodic(states: int, period: int) -> Model:
    """Random, but every move leads to the next of `period` layers."""
    model, size = garnet(states), states // period
    layer = model.pair_state.repeat(5) // size
    return replace(model, successor=((layer + 1) % period * size + model.successor % size).astype(np.int32))


def ragged(states: int, most: int) -> Model:
    """Random, with from one to `most` actions in a state."""
    legal = np.random.default_rng(1).integers(1, most + 1, states)
    model, pairs = garnet(states, most), legal.sum()
    return replace(
        model,
        first_pair=np.append(0, legal.cumsum()),
        pair_action=np.nonzero(np.arange(most) < legal[:, None])[1].astype(np.int32),
        first_transition=model.first_transition[: pairs + 1],
        successor=model.successor[: 5 * pairs],
        probability=model.probability[: 5 * pairs],
        reward=model.reward[:pairs],
    )


def inventory(capacity: int, orders: int = 50, demands: int = 30) -> Model:
    """Order up to 49 units a day at a fixed charge, and meet a binomial demand. Holding and lost sales cost."""
    stock, order, demand = np.ogrid[:capacity, :orders, :demands]
    held = np.minimum(stock + order, capacity - 1) - demand
    probability = np.array([comb(demands - 1, d) for d in range(demands)]) / 2 ** (demands - 1)
    cost = 30 * (order > 0) + order + 0.1 * held.clip(0) - 8 * held.clip(max=0)
    return tabulate(held.clip(0), probability, -cost @ probability)


def shuffled(model: Model) -> Model:
    """The same model with its states in random order. Every pair must have as many outcomes."""
    order = np.random.default_rng(0).permutation(model.n_states)
    shape = model.n_states, len(model.actions), -1
    successor = np.argsort(order)[model.successor].reshape(shape)[order]
    return tabulate(successor, model.probability.reshape(shape)[order], model.reward.reshape(shape[:2])[order])


def four_queues() -> Model:
    return gb.load_task("four-queues-144", buffers=(38, 25, 25, 38)).model


CASES: dict[str, Callable[[], Model]] = {
    "random-10k": lambda: garnet(10**4),
    "random-100k": lambda: garnet(10**5),
    "random-1m": lambda: garnet(10**6),
    "random-thin-100k": lambda: garnet(10**5, 2, 2),
    "random-deterministic-100k": lambda: garnet(10**5, 4, 1),
    "random-50-actions-20k": lambda: garnet(2 * 10**4, 50),
    "random-dense-2k": lambda: garnet(2000, 5, 500),
    "random-ragged-50k": lambda: ragged(5 * 10**4, 20),
    "random-period-2-100k": lambda: periodic(10**5, 2),
    "random-period-20-100k": lambda: periodic(10**5, 20),
    "inventory-2k": lambda: inventory(2000),
    "tandem-10k": lambda: tandem(100),
    "tandem-90k": lambda: tandem(300),
    "tandem-light-90k": lambda: tandem(300, arrival=0.15),
    "tandem-shuffled-40k": lambda: shuffled(tandem(200)),
    "chain-10k": lambda: river(10**4),
    "chain-1m": lambda: river(10**6),
    "chain-no-drift-10k": lambda: river(10**4, 0.3, 0.3),
    "grid-10k": lambda: grid(100),
    "grid-90k": lambda: grid(300),
    "grid-rough-10k": lambda: rough_grid(100),
    "multichain-traps-10k": lambda: trap_grid(100),
    "multichain-traps-40k": lambda: trap_grid(200),
    "multichain-islands-100k": lambda: islands(10**5),
    "multichain-acyclic-300k": lambda: acyclic(3 * 10**5),
    "multichain-blocks-300k": lambda: blocks(3 * 10**5),
    "multichain-tiny-blocks-200k": lambda: blocks(2 * 10**5, 4),
    "multichain-leaky-200k": lambda: leaky(2 * 10**5),
    "multichain-stopping-200k": lambda: stopping(2 * 10**5),
    "multichain-cycles-500k": lambda: shuffled(cycles(5 * 10**5)),
    "multichain-stages-120k": lambda: stages(12 * 10**4),
    "four-queues-1m": four_queues,
}
