"""What the benchmarks share."""

import subprocess
import sys
import time

import numpy as np

import gainbench as gb
from gainbench.model import Model


def cpu_seconds(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def slope(learn, steps):
    """CPU seconds per step, from the difference between `steps` and a quarter of it: fixed costs cancel."""
    short = steps // 4
    if getattr(learn, "warm", None) != steps:  # Compile first, for both lengths.
        learn(short), learn(steps)
        learn.warm = steps
    return (cpu_seconds(lambda: learn(steps)) - cpu_seconds(lambda: learn(short))) / (steps - short)


def in_turns(measure, peers, rounds):
    """Each peer's figures by round. The peers take turns, so that a slow moment of the machine hits them all."""
    return np.transpose([[measure(peer) for peer in peers] for _ in range(rounds)])


# A child inherits its parent's peak memory, so a small process stands in between.
_WATCHER = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def process(command, **options):
    """Wall seconds of a command, and the peak memory in MB of its largest process."""
    return tuple(map(float, subprocess.check_output([sys.executable, "-c", _WATCHER, *command], **options).split()))


def cells(seconds, megabytes):
    return [f"{seconds:.2f}", f"{megabytes:,.0f}"]


def random_model(states, actions, ragged=False, branching=5):
    """A Garnet with Dirichlet(1) probabilities and uniform rewards; if ragged, with 1 to `actions` per state."""
    rng = np.random.default_rng(0)
    legal = rng.integers(1, actions + 1, states) if ragged else np.full(states, actions)
    first_pair, pairs = np.r_[0, legal.cumsum()], legal.sum()
    strides = rng.integers(1, states // branching + 1, (pairs, branching)).cumsum(axis=1)  # distinct successors
    return Model(
        states=tuple(map(str, range(states))),
        actions=tuple(map(str, range(actions))),
        first_pair=first_pair,
        pair_action=(np.arange(pairs) - first_pair[:-1].repeat(legal)).astype(np.int32),
        first_transition=np.arange(pairs + 1) * branching,
        successor=((rng.integers(states, size=(pairs, 1)) + strides) % states).ravel().astype(np.int32),
        probability=rng.dirichlet(np.ones(branching), pairs).ravel(),
        reward=rng.random(pairs * branching),
        start=np.eye(1, states)[0],
    )


def learning_models():
    return {
        "Access-Control": gb.load_task("access-control").model,
        "Garnet 100×4": random_model(100, 4),
        "Garnet 5000×8": random_model(5000, 8),
    }


def table(header, rows):
    print("| " + " | ".join(header) + " |\n|" + "---|" * len(header))
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()
