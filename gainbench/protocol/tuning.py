"""Tuning on one set of seeds, and evaluating the winner on another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gainbench.catalog import MethodEntry
from gainbench.checkpoints import schedule
from gainbench.engine.batch import Batch
from gainbench.engine.scoring import Measures
from gainbench.engine.task import Task
from gainbench.methods import Pairing, agent_class
from gainbench.protocol.cell import Cell
from gainbench.protocol.search import candidates
from gainbench.protocol.settings import Protocol

CHECKPOINTS = 20  # A multiple of ten, so that one falls at a tenth of the budget.


@dataclass
class Trial:
    """The protocol for one method on one task."""

    entry: MethodEntry
    task: Task
    protocol: Protocol
    threads: int = 1
    progress: Callable[[int], None] = lambda spent: None

    def __post_init__(self) -> None:
        self.planner = self.entry.access == "model"  # Planners are deterministic, so one run says it all.
        steps = self.protocol.scaled(self.entry.budget(self.task))
        self.pairing = Pairing(self.entry, self.task, steps)
        self.method = agent_class(self.entry)
        self.checkpoints = schedule(steps, CHECKPOINTS, geometric=self.planner)
        self.candidates = candidates(self.entry.hyperparameters, self.protocol.settings)

    def tuned(self) -> Cell:
        """Try every candidate, then run the best on fresh seeds."""
        if len(self.candidates) == 1:
            return self.evaluate(0)
        # A learner is tuned on what it earns, which needs no look on the way. Others are tuned on their curve.
        earns = self.entry.access == "trajectory" and "target-policy" not in self.task.offers
        points = self.checkpoints[-1:] if earns else self.checkpoints
        measures = self._simulate(self.candidates, "tune", self.protocol.tuning_runs, points, assess=not earns)
        final = {name: values[:, -1].reshape(len(self.candidates), -1) for name, values in measures.items()}
        cell = self.evaluate(int(np.nan_to_num(final["objective"].mean(axis=1), nan=-np.inf).argmax()))
        return replace(cell, tuning={name: final[name] for name in ("score", "diverged")})

    def evaluate(self, chosen: int) -> Cell:
        """Run one candidate on the seeds that `gb.run` uses."""
        candidate, scorer = self.candidates[chosen], self.task.scorer
        return Cell(
            method=self.entry.id,
            env=self.task.name,
            checkpoints=self.checkpoints,
            candidates=self.candidates,
            chosen=chosen,
            params=self.pairing.params(candidate),
            uniform_gain=scorer.uniform,
            best_gain=scorer.best,
            optimum_known=scorer.optimum_known,
            tuning={},
            measures=self._simulate([candidate], "evaluate", self.protocol.runs, self.checkpoints, assess=True),
        )

    def _simulate(
        self, settings: Sequence[dict[str, float]], stage: str, count: int, points: list[int], assess: bool
    ) -> Measures:
        pairing = self.pairing
        names = [(self.protocol.seed, stage, k) for k in range(1 if self.planner else count)]
        runs = [run for one in settings for run in pairing.runs(pairing.settings(pairing.params(one)), names)]
        batch = Batch(self.method, self.task, runs, points, assess, progress=self.progress)
        return batch.simulate(self.threads)


def best_for_all(cells: Sequence[Cell]) -> int:
    """The one candidate with the highest mean tuning score over several tasks."""
    scores = np.array([cell.tuning["score"].mean(axis=1) for cell in cells])
    return int(np.nan_to_num(scores).mean(axis=0).argmax())  # A task on which all policies tie has no say.
