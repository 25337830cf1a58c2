"""Many runs: split into groups, spread over threads, and measured at checkpoints."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import groupby
from threading import Event
from time import perf_counter
from typing import Any

import numpy as np

from gainbench.catalog.blame import blaming
from gainbench.engine.group import Group, Run
from gainbench.engine.guard import guarded, require_legal
from gainbench.engine.iterative import Iterations
from gainbench.engine.learner import Agent, Learner
from gainbench.engine.loop import LANES
from gainbench.engine.scoring import Measures
from gainbench.engine.task import Task
from gainbench.engine.trajectory import Trajectories
from gainbench.jit.state import array_bytes

# Compiled code ignores Ctrl-C, so it is called in slices that grow until one takes this many seconds.
_SLICE_SECONDS = 0.05
_SMALL_RUN_BYTES = 100_000


@dataclass
class Batch:
    method: type[Agent]
    task: Task
    runs: Sequence[Run]
    checkpoints: Sequence[int]  # rising; the last is the budget
    assess: bool = True  # False leaves out the exact gains, which tuning must not see
    plain: bool = False  # run the method as plain Python, for a debugger
    probe: Callable[[Any], Mapping[str, float]] | None = None  # further measures of an agent
    progress: Callable[[int], None] = lambda spent: None
    agents: dict[int, Agent] | None = None  # if given, receives each run's agent
    _measures: Measures = field(default_factory=dict)
    _first_slice: int = 64
    _stop: Event = field(default_factory=Event)

    def simulate(self, threads: int = 1) -> Measures:
        with blaming(self.method):
            return self._simulate(threads)

    def _simulate(self, threads: int) -> Measures:
        scorer = self.task.scorer
        groups = list(self._groups(threads))
        if threads == 1 or len(groups) == 1:
            for group in groups:
                self._follow(group)
        else:
            self.task.world()  # Build the shared tables once, not once in every thread.
            with ThreadPoolExecutor(threads) as pool:
                try:
                    list(pool.map(self._follow, groups))
                finally:
                    self._stop.set()
        with np.errstate(all="ignore"):
            return scorer.derive(dict(sorted(self._measures.items())))

    def _groups(self, threads: int) -> Iterator[range]:
        """Groups of even size, in a number that the threads divide. Scouting runs stay among themselves."""
        first, most = 0, self._group_size(threads)
        for _, alike in groupby(self.runs, lambda run: bool(run.scouted)):
            size = len(list(alike))
            count = min(size, -(-size // (most * threads)) * threads)
            for k in range(count):
                yield range(first + k * size // count, first + (k + 1) * size // count)
            first += size

    @np.errstate(all="ignore")
    def _group_size(self, threads: int) -> int:
        """Larger groups hand the GIL over less often, but a group's runs are all in memory at once."""
        if len(self.runs) <= LANES * threads or not issubclass(self.method, Learner):
            return LANES
        (agent,) = Group(self.method, self.task, self.runs[:1], self.checkpoints[-1], self.plain).agents
        return 4 * LANES if array_bytes(agent) < _SMALL_RUN_BYTES else LANES

    def _follow(self, rows: range) -> None:
        kind = Trajectories if issubclass(self.method, Learner) else Iterations
        method = guarded(self.method, always=self.plain)
        with np.errstate(all="ignore"):  # A diverged run overflows, and is measured as diverged.
            group = kind(method, self.task, self.runs[rows.start : rows.stop], self.checkpoints[-1], self.plain)
            length = self._first_slice if group.earns else 1
            for column, checkpoint in enumerate(self.checkpoints):
                while group.spent < checkpoint:
                    if self._stop.is_set():
                        return
                    started, wanted = perf_counter(), min(length, checkpoint - group.spent)
                    group.advance(group.spent + wanted)
                    self.progress(wanted * len(rows))
                    seconds = perf_counter() - started
                    if wanted == length and seconds < _SLICE_SECONDS:
                        length *= 8 if seconds < _SLICE_SECONDS / 8 else 2
                    elif seconds > 8 * _SLICE_SECONDS:
                        length = max(1, wanted // 2)
                self._record(rows, column, list(self._measure(group, checkpoint == self.checkpoints[-1])))
        if group.earns:  # Each call hands over the GIL, so the next group need not start as timidly.
            self._first_slice = min(length, 2**14)
        if self.agents is not None:
            self.agents.update(zip(rows, group.agents, strict=True))

    def _measure(self, group: Group, final: bool) -> Iterator[dict[str, float]]:
        for agent, totals in zip(group.agents, group.totals(), strict=True):
            require_legal(agent, self.method, self.task.name)
            measures = self.task.scorer.measure(agent, self.assess or not group.earns, final)
            yield {**(self.probe(agent) if self.probe else {}), **totals, **measures}

    def _record(self, rows: range, column: int, taken: list[dict[str, float]]) -> None:
        for name in set().union(*taken):
            if name not in self._measures:  # `setdefault` is atomic between threads.
                self._measures.setdefault(name, np.full((len(self.runs), len(self.checkpoints)), np.nan))
            self._measures[name][rows.start : rows.stop, column] = [one.get(name, np.nan) for one in taken]
