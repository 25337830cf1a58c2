"""Differential Q-learning through `gb.run`, beside scalar C, a plain Numba loop and JAX on the CPU.

python benchmarks/learners.py        needs a C compiler, and `pip install ".[benchmarks]"` for JAX
"""

import ctypes
import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numba
import numpy as np
from measuring import in_turns, learning_models, slope, table
lazy import jax
lazy import jax.numpy as jnp

import gainbench as gb
from gainbench.engine.alias import alias_tables

ALPHA, ETA, EPSILON = 0.025, 0.125, 0.1
RUNS = 8


def zero_table(model):
    return np.where(np.arange(model.n_legal.max()) < model.n_legal[:, None], 0.0, -np.inf)


def with_gainbench(model):
    task, params = gb.load_task(model), {"alpha": ALPHA, "eta": ETA, "epsilon": EPSILON}

    def learn(steps):
        result = gb.run(
            "differential-q-learning", task, steps=steps, runs=RUNS, params=params, threads=1, checkpoints=1
        )
        return result.runs["reward_rate"].mean()

    return learn


def with_c(model):
    source, legal, tables = (
        Path(__file__).with_name("differential_q.c"),
        model.n_legal.astype(np.uint32),
        alias_tables(model),
    )
    with TemporaryDirectory() as folder:
        flags = ["-O3", "-march=native", "-shared", "-fPIC", f"-DACTIONS={legal.max()}"]
        subprocess.run([os.environ.get("CC", "cc"), *flags, source, "-o", f"{folder}/loop.so"], check=True)
        run = ctypes.CDLL(f"{folder}/loop.so").run
    run.restype = ctypes.c_double
    run.argtypes = [*[ctypes.c_void_p] * 5, ctypes.c_uint32, ctypes.c_int64, *[ctypes.c_double] * 3]

    def once(k, steps):
        arrays = (
            tables.rows,
            tables.columns,
            legal,
            zero_table(model),
            np.random.SeedSequence(k).generate_state(4, np.uint64),
        )
        return run(*(array.ctypes.data for array in arrays), model.start.argmax(), steps, ALPHA, ETA, EPSILON)

    return lambda steps: np.mean([once(k, steps) for k in range(RUNS)])


@numba.njit
def plain_loop(first_pair, first_transition, successor, probability, reward, q, state, steps, rng):
    gain = earned = 0.0
    for _ in range(steps):
        legal = first_pair[state + 1] - first_pair[state]
        if rng.random() < EPSILON:
            action = int(rng.random() * legal)
        else:
            action, ties = 0, 1
            for a in range(1, legal):
                if q[state, a] > q[state, action]:
                    action, ties = a, 1
                elif q[state, a] == q[state, action]:
                    ties += 1
                    if rng.random() * ties < 1:
                        action = a
        pair = first_pair[state] + action
        k, left = first_transition[pair], rng.random()
        while k < first_transition[pair + 1] - 1 and left >= probability[k]:
            left -= probability[k]
            k += 1
        best = q[successor[k], 0]
        for a in range(1, q.shape[1]):
            best = max(best, q[successor[k], a])
        delta = reward[k] - gain + best - q[state, action]
        q[state, action] += ALPHA * delta
        gain += ETA * ALPHA * delta
        earned += reward[k]
        state = successor[k]
    return earned / steps


def with_plain_numba(model):
    rows = (
        model.first_pair,
        model.first_transition,
        model.successor,
        model.probability,
        model.by_transition(model.reward),
    )
    return lambda steps: np.mean(
        [
            plain_loop(*rows, zero_table(model), model.start.argmax(), steps, np.random.default_rng(k))
            for k in range(RUNS)
        ]
    )


def with_jax(model):
    jax.config.update("jax_enable_x64", True)
    counts = np.diff(model.first_transition)
    index = model.first_transition[:-1, None] + np.minimum(np.arange(counts.max()), counts[:, None] - 1)
    cumulative = jnp.array(np.where(np.arange(counts.max()) < counts[:, None], model.probability[index], 1).cumsum(1))
    successor, reward = jnp.array(model.successor[index], int), jnp.array(model.by_transition(model.reward)[index])
    first_pair = jnp.array(model.first_pair)

    def step(carry, u):
        q, gain, earned, state = carry
        allowed = jnp.where(u[0] < EPSILON, q[state] > -jnp.inf, q[state] == q[state].max())
        action = jnp.argmax(allowed.cumsum() > u[1] * allowed.sum())
        pair = first_pair[state] + action
        k = jnp.argmax(cumulative[pair] > u[2])
        delta = reward[pair, k] - gain + q[successor[pair, k]].max() - q[state, action]
        q = q.at[state, action].add(ALPHA * delta)
        return (q, gain + ETA * ALPHA * delta, earned + reward[pair, k], successor[pair, k]), None

    def once(key, steps):
        start = jnp.array(zero_table(model)), 0.0, 0.0, int(model.start.argmax())
        return jax.lax.scan(step, start, jax.random.uniform(key, (steps, 3)))[0][2] / steps

    batch = jax.jit(jax.vmap(once, (0, None)), static_argnums=1)
    return lambda steps: float(batch(jax.random.split(jax.random.key(0), RUNS), steps).mean())


def main():
    models = learning_models()
    peers = {  # name -> (its loop, the longer of the two step counts)
        "gainbench": (with_gainbench, 4_000_000),
        "scalar C": (with_c, 1_000_000),
        "plain Numba": (with_plain_numba, 500_000),
        "JAX on CPU": (with_jax, 10_000),
    }
    rows = {name: [name] for name in (*peers, "C over gainbench")}
    for model in models.values():
        loops = {name: (make(model), steps) for name, (make, steps) in peers.items()}
        rates = [loop(10_000) for loop, _ in loops.values()]
        assert np.ptp(rates) < 0.05 * np.mean(rates), f"the loops do not learn alike: {rates}"
        costs = np.median(in_turns(lambda peer: slope(*peer) / RUNS * 1e9, loops.values(), rounds=5), axis=1)
        for row, cell in zip(
            rows.values(), [*(f"{cost:.1f}" for cost in costs), f"{costs[1] / costs[0]:.1f}×"], strict=True
        ):
            row.append(cell)
    table(["CPU ns per step", *models], rows.values())


if __name__ == "__main__":
    main()
