"""From per-run numbers to what a study reports."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from gainbench.arrays import Floats
from gainbench.catalog import Catalog
from gainbench.findings import Estimate
from gainbench.protocol.cell import Cell
from gainbench.protocol.settings import Protocol
from gainbench.protocol.tuning import Trial
from gainbench.running import sweep
from gainbench.stats.intervals import mean_interval
from gainbench.tasks import TaskLike, load_task

RUNS = 30


def band(count: int = RUNS, unit: str = "runs") -> str:
    """What a figure says of the band that `interval` or `lines` gave it."""
    return f"pointwise 95% t interval over {count} {unit}"


estimate = Estimate.of_runs


def exact(value: float) -> Estimate:
    return Estimate(float(value), float(value), float(value))


def interval(name: str, by_run: Floats) -> dict[str, Any]:
    """The columns `name`, `low` and `high` of a figure's data."""
    return dict(zip((name, "low", "high"), mean_interval(by_run), strict=True))


def lines(x: str, points: Sequence[float] | Floats, y: str, by: str, series: Mapping[Any, Floats]) -> pd.DataFrame:
    """A figure's data, with `low` and `high`, from an array [run, point] for each series."""
    frames = (pd.DataFrame({by: name, x: points} | interval(y, values)) for name, values in series.items())
    return pd.concat(frames, ignore_index=True)


def reward_rates(
    method: str, env: TaskLike, settings: Sequence[Mapping[str, Any]], runs: int = RUNS, **options: Any
) -> Floats:
    """[run, setting]. Run k meets the same random numbers everywhere, so differences are paired."""
    result = sweep(method, env, settings, runs=runs, threads=1, checkpoints=1, assess=False, **options)
    return result.measures["reward_rate"].reshape(len(settings), runs).T


def best_setting(
    method: str, env: TaskLike, settings: Sequence[dict[str, Any]], runs: int, **options: Any
) -> dict[str, Any]:
    """The one with the best reward rate, on other seeds than those reported."""
    return settings[int(reward_rates(method, env, settings, runs, seed=1, **options).mean(axis=0).argmax())]


def tuned(method: str, env: TaskLike, steps: int | None = None, tuning_runs: int = 5) -> Cell:
    """The standard protocol for one method on one task."""
    task = load_task(env)
    protocol = Protocol(tuning_runs=tuning_runs, runs=RUNS)
    return Trial(Catalog().methods[method], replace(task, steps=steps or task.steps), protocol).tuned()
