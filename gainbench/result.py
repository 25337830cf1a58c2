"""What `gb.run` returns. pandas and matplotlib load only when a table or a plot is asked for."""

from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import Any

import numpy as np
lazy import pandas as pd

from gainbench.engine.scoring import Measures
from gainbench.engine.task import Task
from gainbench.errors import InputError, suggestion
from gainbench.stats.intervals import mean_interval
from gainbench.tidy import INTERNAL, tidy
lazy from gainbench.plotting import plot_result


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    method: str
    task: Task
    settings: list[dict[str, Any]]  # every hyperparameter's value; one dict unless this is a sweep
    seed: int | None  # None for runs that were made outside gainbench
    checkpoints: list[int]
    measures: Measures  # name -> [settings * runs, checkpoints]
    agents: list[Any]  # empty unless `keep_agents` was set

    @property
    def params(self) -> dict[str, Any]:
        return self.settings[0]

    @property
    def steps(self) -> int:
        return self.checkpoints[-1]

    @property
    def runs_each(self) -> int:
        return len(self.measures["diverged"]) // len(self.settings)

    @property
    def optimal_gain(self) -> float | None:
        """None on a task whose optimum is not known."""
        return self.task.scorer.best if self.task.scorer.optimum_known else None

    @property
    def target_gain(self) -> float | None:
        """The exact gain of the policy that a prediction task evaluates; None on other tasks."""
        return self.task.scorer.best if "target-policy" in self.task.offers else None

    @property
    def uniform_gain(self) -> float:
        return self.task.scorer.uniform

    @property
    def notes(self) -> list[str]:
        """What was done to the model as it was read, such as rescaling a row."""
        return list(self.task.finite.notes) if self.task.finite else []

    @cached_property
    def runs(self) -> pd.DataFrame:
        """A row per run, at the end of its budget."""
        return self._frame(slice(-1, None)).drop(columns=["step", "recent_reward_rate"], errors="ignore")

    @cached_property
    def curves(self) -> pd.DataFrame:
        """A row per run and checkpoint."""
        return self._frame(slice(None))

    def _frame(self, points: slice) -> pd.DataFrame:
        measures = {name: values[:, points] for name, values in self.measures.items()}
        frame = pd.DataFrame(tidy(measures, self.checkpoints[points]))
        if len(self.settings) == 1:
            return frame
        setting, frame["run"] = np.divmod(frame["run"].to_numpy(), self.runs_each)
        settings = pd.DataFrame(self.settings).rename_axis("setting").iloc[setting].reset_index()
        return pd.concat([settings, frame], axis=1)

    def summary(self, setting: int = 0) -> dict[str, dict[str, float]]:
        """Each measure's final mean over the runs, with its 95% t interval."""
        rows = slice(setting * self.runs_each, (setting + 1) * self.runs_each)
        return {
            name: dict(zip(("mean", "low", "high"), map(float, mean_interval(values[rows, -1])), strict=True))
            for name, values in self.measures.items()
            if name not in (*INTERNAL, "diverged", "recent_reward_rate")
        }

    def plot(self, measure: str | None = None, ax: Any = None) -> Any:
        """Learning curves with 95% bands, against the exact gains. Returns the matplotlib axes."""
        if measure is not None and measure not in self.measures:
            raise InputError(f"There is no measure {measure!r}.{suggestion(measure, self.measures)}")
        return plot_result(self, measure, ax)

    def __repr__(self) -> str:
        heading, rows = self._heading(), self._rows()
        table = [f"{name:15}{value:>12}" + (interval and f"   95%: {interval}") for name, value, interval in rows]
        return "\n".join([*heading, *[""] * bool(rows), *table, *(f"Note: {note}" for note in self.notes)])

    def _repr_html_(self) -> str:
        title, *lines = map(escape, [*self._heading(), *(f"Note: {note}" for note in self.notes)])
        rows = "".join(f"<tr><th>{escape(name)}</th><td>{v}</td><td>{ends}</td></tr>" for name, v, ends in self._rows())
        head = "<thead><tr><th></th><th>value</th><th>95% interval of the mean</th></tr></thead>"
        table = f"<table>{head}<tbody>{rows}</tbody></table>" if rows else ""
        return f"<p>{'<br>'.join([f'<b>{title}</b>', *lines])}</p>{table}"

    def _heading(self) -> list[str]:
        runs = f"{self.runs_each:,} run{'s' * (self.runs_each > 1)} of {self.steps:,} step{'s' * (self.steps > 1)}"
        if len(self.settings) > 1:
            return [f"{self.method} on {self.task.name}: {len(self.settings):,} settings, each with {runs}"]
        values = ", ".join(
            f"{k}={v if isinstance(v, str) else format(v, 'g')}" for k, v in self.params.items() if v is not None
        )
        seed = "" if self.seed is None else f", seed {self.seed}"
        return [f"{self.method} on {self.task.name}: {runs}{seed}", *([values] if values else [])]

    def _rows(self) -> list[tuple[str, str, str]]:
        """Name, value and interval. A sweep has too many to show."""
        if len(self.settings) > 1:
            return []
        best = "optimal_gain" if self.task.scorer.optimum_known else "baseline_gain"
        anchors = {best: self.task.scorer.best, "uniform_gain": self.uniform_gain}
        if self.target_gain is not None:
            anchors = {"target_gain": self.target_gain}
        rows = [(name, f"{gain:.6g}", "") for name, gain in anchors.items()]
        for name, (mean, low, high) in ((name, ends.values()) for name, ends in self.summary().items()):
            if not np.isnan(mean):
                rows.append((name, f"{mean:.6g}", "" if np.isnan(low) else f"{low:.6g} to {high:.6g}"))
        return [*rows, ("diverged", str(int(self.measures["diverged"][:, -1].sum())), "")]
