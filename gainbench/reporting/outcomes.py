"""The result tables as arrays, by method and task."""

import json
from collections import defaultdict
from functools import cached_property
from typing import Any

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.catalog import Catalog, EnvEntry, MethodEntry
from gainbench.findings import Estimate
from gainbench.pipeline.layout import TUNED
from gainbench.pipeline.results import KEYS, Results


class Outcome:
    """The runs of one method on one task with one setting."""

    def __init__(self, method: MethodEntry, env: EnvEntry, cell: Any, columns: dict[str, Any], rows: Ints) -> None:
        """`cell` is its row of the table of cells, and `rows` are its rows in the `columns` of the curves."""
        self.method, self.env, self.cell, self._columns = method, env, cell, columns
        self._rows = rows[np.lexsort((columns["step"][rows], columns["run"][rows]))].reshape(cell.runs, -1)
        self.predicts = "target-policy" in env.offers
        self.steps: Floats = self.measure("step")[0]

    @property
    def params(self) -> dict[str, Any]:
        return json.loads(self.cell.params)

    def measure(self, name: str) -> Floats:
        """[runs, checkpoints]; NaN where the measure does not apply."""
        if name not in self._columns:
            return np.full(self._rows.shape, np.nan)
        values = self._columns[name][self._rows].astype(float)
        if self.predicts and name.endswith("_error"):  # A diverged run must not pass for unmeasured.
            values[np.isnan(values) & self._columns["diverged"][self._rows]] = np.inf
        return values

    def has(self, name: str) -> bool:
        return not np.isnan(self.measure(name)).all()

    def at(self, name: str, early: bool = False) -> Floats:
        """By run: at the end of the budget, or at a tenth of it."""
        return self.measure(name)[:, int(np.abs(self.steps - self.cell.steps // 10).argmin()) if early else -1]

    def mean(self, name: str) -> float:
        with np.errstate(all="ignore"):  # A diverged run may hold infinities.
            return float(self.at(name).mean())

    def estimate(self, name: str) -> Estimate:
        return Estimate.of_runs(self.at(name))

    @cached_property
    def score(self) -> float:
        """For sorting: a missing score comes last."""
        return float(np.nan_to_num(self.mean("score"), nan=-np.inf))


class Outcomes:
    def __init__(self, catalog: Catalog, results: Results) -> None:
        curves = results.curves
        columns = {name: curves[name].to_numpy() for name in curves.columns if name not in KEYS}
        rows = curves.groupby(KEYS, sort=False, observed=True).indices if len(curves) else {}
        self._all: dict[tuple[str, str, str], Outcome] = {}
        self.of_method: dict[str, list[Outcome]] = defaultdict(list)  # tuned for each task, like the next
        self.on_task: dict[str, list[Outcome]] = defaultdict(list)
        for cell in results.cells.itertuples():
            key = cell.method, cell.env, cell.setting
            if key in rows and cell.method in catalog.methods and cell.env in catalog.envs:
                outcome = Outcome(catalog.methods[cell.method], catalog.envs[cell.env], cell, columns, rows[key])
                self._all[key] = outcome
                if cell.setting == TUNED:
                    self.of_method[cell.method].append(outcome)
                    self.on_task[cell.env].append(outcome)
        for outcomes in self.on_task.values():
            outcomes.sort(key=lambda outcome: -outcome.score)

    def get(self, method: str, env: str, setting: str = TUNED) -> Outcome | None:
        """A method with nothing to tune has the same setting everywhere."""
        tuned = self._all.get((method, env, TUNED))
        return tuned if tuned and tuned.cell.candidates == 1 else self._all.get((method, env, setting))
