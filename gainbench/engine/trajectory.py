"""Runs that follow one trajectory each. Their budget counts transitions."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from gainbench.engine.group import Group, Run
from gainbench.engine.learner import Agent
from gainbench.engine.loop import BLOCK, LANES, interact
from gainbench.engine.scout import Scout, scouting_steps
from gainbench.engine.task import Task
from gainbench.jit.packed import Packed


class Trajectories(Group):
    earns = True

    def __init__(self, method: type[Agent], task: Task, runs: Sequence[Run], budget: int, plain: bool) -> None:
        super().__init__(method, task, runs, budget, plain)
        self._words = np.empty(2 * LANES * BLOCK, np.int64)
        self._worlds = self._pack(self.worlds)
        self._scouting = scouting_steps(budget) if runs[0].scouted else 0
        if self._scouting:
            pairs = zip(runs, self.worlds, strict=True)
            self._scouts = [self.make(Scout, Run({}, run.name), world) for run, world in pairs]
        self._acting = self._pack(self._scouts if self._scouting else self.agents)

    def advance(self, until: int) -> None:
        if self.spent < self._scouting:
            self._interact(min(until, self._scouting))
            if self.spent == self._scouting:
                self._hand_over()
        self._interact(until)

    def totals(self) -> list[dict[str, float]]:
        if not self.plain:
            self._acting.read_back()
            self._worlds.read_back()
        return [{"earned": w.earned, "elapsed": w.elapsed if w.timed else self.spent} for w in self.worlds]

    def _interact(self, until: int) -> None:
        loop = interact.py_func if self.plain else interact  # type: ignore[attr-defined]
        loop(self._acting, self._worlds, len(self.runs), self.spent, until, self._words)
        self.spent = until

    def _hand_over(self) -> None:
        for agent, scout, run in zip(self.agents, self._scouts, self.runs, strict=True):
            vars(agent).update({field: scout.choice()[kind] for field, kind in run.scouted.items()})
        self._acting = self._pack(self.agents)

    def _pack(self, states: Sequence[Any]) -> Any:
        return states if self.plain else Packed(states)
