"""The interaction loop that every trajectory method shares."""

from collections.abc import Sequence

import numpy as np

from gainbench.arrays import Ints
from gainbench.engine.learner import Learner, Transition
from gainbench.engine.random import fill
from gainbench.engine.world import World
from gainbench.jit import compiled
from gainbench.jit.memory import prefetch
from gainbench.jit.stack import CAPACITY, from_stack, to_stack

LANES = CAPACITY
BLOCK = 72  # Steps per batch of random words. Not a power of two: the rows would share cache sets.
CACHED_STATES = 2000  # Past this, the tables of LANES runs outgrow the nearer caches.


@compiled
def interact(
    all_learners: Sequence[Learner], all_worlds: Sequence[World], runs: int, first: int, last: int, words: Ints
) -> None:
    """Take steps `first` to `last - 1` of each run. `words` is scratch, 2 * LANES * BLOCK long.

    One run is a chain of dependent loads. Stepping up to LANES by phase lets the processor overlap them.
    """
    parts = -(-runs // LANES)
    for part in range(parts):
        run = part * runs // parts
        lanes = (part + 1) * runs // parts - run
        learners, worlds = to_stack(all_learners, run, lanes), to_stack(all_worlds, run, lanes)
        states = len(learners[0].legal)
        for start in range(first, last, BLOCK):
            count = min(BLOCK, last - start)
            for k in range(lanes):
                fill(words, k * BLOCK, ~learners[k].key, start, count)
                fill(words, (LANES + k) * BLOCK, worlds[k].key, start, count)
            for i in range(count):
                for k in range(lanes):
                    learners[k].t = start + i
                    worlds[k].action = learners[k].act(worlds[k].state, words[np.uint64(k * BLOCK + i)])
                for k in range(lanes):
                    worlds[k].move(worlds[k].state, worlds[k].action, words[np.uint64((LANES + k) * BLOCK + i)])
                if states > CACHED_STATES:
                    for k in range(lanes):
                        prefetch(learners[k], worlds[k].next_state, states)
                        prefetch(worlds[k], worlds[k].next_state, states)
                for k in range(lanes):
                    world = worlds[k]
                    duration = world.duration if world.timed else 1.0
                    step = Transition(world.state, world.action, world.reward, duration, world.next_state)
                    learners[k].before_update(step)
                    learners[k].update(step)
                    world.state = world.next_state
                    world.earned += world.reward
                    if world.timed:
                        world.elapsed += duration
        from_stack(learners, all_learners, run, lanes)
        from_stack(worlds, all_worlds, run, lanes)
