"""A task without a finite model. Policies are scored by running them afresh."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gainbench.continuous.coding import FeatureMap
from gainbench.continuous.frozen import Controller, Greedy, greedy_of
from gainbench.continuous.world import ContinuousWorld
from gainbench.engine.learner import Agent, Learner
from gainbench.engine.loop import BLOCK, LANES, interact
from gainbench.engine.random import stream_key, word
from gainbench.engine.scoring import Scorer
from gainbench.engine.task import Task
from gainbench.engine.view import Bounds, TaskView
from gainbench.engine.world import World
from gainbench.jit.packed import Packed
from gainbench.model import Model

FRESH_RUNS = 4
GREEDY_STEPS = 5000  # in each fresh run of a learner's greedy policy
ANCHOR_STEPS = 250_000  # in each fresh run of the uniform policy or a controller

# The gain that scores 0 or 1: a controller, which is run to find it, or a function that derives it.
Anchor = Controller | Callable[[], float]


@dataclass(frozen=True, eq=False, kw_only=True)
class ContinuousTask(Task):
    name: str = "continuous"
    finite: Model | None = None
    dynamics: type[ContinuousWorld]
    coding: FeatureMap
    baseline: Anchor
    uniform: Anchor = Greedy()  # noqa: RUF009

    @property
    def offers(self) -> set[str]:
        return {"unit-time", "features", "observations"}

    @cached_property
    def bounds(self) -> Bounds:
        return Bounds(self.dynamics.rewards)

    @cached_property
    def scorer(self) -> Scorer:
        return FreshRunScorer(self)

    def world(self) -> ContinuousWorld:
        return self.dynamics(self.coding)

    def view(self, world: World, steps: int) -> TaskView:
        assert isinstance(world, ContinuousWorld)
        legal = np.full(2, world.actions, np.int32)
        return TaskView(legal, world.actions, self.bounds, steps, world.features, world.observations)

    def reward_rate(self, policy: Learner, steps: int, name: object = "anchor") -> float:
        """The mean over FRESH_RUNS runs from the start. `name` picks their random streams, which no learner has."""
        worlds, actors = [self.world() for _ in range(FRESH_RUNS)], [copy(policy) for _ in range(FRESH_RUNS)]
        for run, (world, actor) in enumerate(zip(worlds, actors, strict=True)):
            world.key, actor.key = (stream_key(self.stream, "fresh", name, run, side) for side in ("world", "agent"))
            world.begin(word(world.key, -2))
            actor.start(self.view(world, steps))
        packed = Packed(worlds)
        interact(Packed(actors), packed, FRESH_RUNS, 0, steps, np.empty(2 * LANES * BLOCK, np.int64))  # type: ignore[arg-type]
        packed.read_back()
        return sum(world.earned for world in worlds) / (FRESH_RUNS * steps)


class FreshRunScorer(Scorer):
    """`greedy_gain` is an estimate, and costs steps, so it is taken only at a tenth of the budget and at its end."""

    optimum_known = False

    def __init__(self, task: ContinuousTask) -> None:
        super().__init__(task.bounds)
        self.task = task

    @cached_property
    def uniform(self) -> float:
        return self._gain(self.task.uniform)

    @cached_property
    def best(self) -> float:
        return self._gain(self.task.baseline)

    def _gain(self, anchor: Anchor) -> float:
        return self.task.reward_rate(anchor, ANCHOR_STEPS) if isinstance(anchor, Controller) else anchor()

    def assess(self, agent: Agent, final: bool) -> dict[str, float]:
        assert isinstance(agent, Learner)
        if not (final or agent.t + 1 == agent.view.steps // 10):
            return {}
        return {"greedy_gain": self.task.reward_rate(greedy_of(agent), GREEDY_STEPS, (agent.key, agent.t))}
