"""From stored cells to the tidy tables of docs/results.md."""

import json
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from gainbench.pipeline.results import KEYS
from gainbench.protocol.cell import Cell
from gainbench.tidy import MEASURES, tidy

_CELL = ["steps", "runs", "candidates", "chosen", "params", "uniform_gain", "best_gain", "optimum_known", "digest"]
_TUNING = ["method", "env", "candidate", "hyperparameter", "value", "score", "diverged", "chosen"]


def tabulate(stored: Iterable[tuple[Cell, str, str]]) -> dict[str, pd.DataFrame]:
    """The four tables, from (cell, setting, digest)."""
    rows, curves, tuning = [], [], []
    for cell, setting, digest in stored:
        budget, runs = cell.checkpoints[-1], len(cell.measures["diverged"])
        facts = (budget, runs, len(cell.candidates), cell.chosen, json.dumps(cell.params))
        rows.append(
            (cell.method, cell.env, setting, *facts, cell.uniform_gain, cell.best_gain, cell.optimum_known, digest)
        )
        curves.append(tidy(cell.measures, cell.checkpoints))
        tuning += _tuning_rows(cell)
    cells = pd.DataFrame(rows, columns=[*KEYS, *_CELL])
    owner = np.repeat(np.arange(len(cells)), [len(curve["run"]) for curve in curves])
    every = pd.concat([cells[KEYS].iloc[owner].reset_index(drop=True), _stack(curves)], axis=1)
    final = every[every["step"].to_numpy() == cells["steps"].to_numpy()[owner]].reset_index(drop=True)
    return {
        "cells": cells,
        "runs": final.drop(columns=["step", "recent_reward_rate"]),
        "curves": every,
        "tuning": pd.DataFrame(tuning, columns=_TUNING),
    }


def _tuning_rows(cell: Cell) -> list[tuple[Any, ...]]:
    if not cell.tuning:
        return []
    score, diverged = (cell.tuning[name].mean(axis=1) for name in ("score", "diverged"))
    return [
        (cell.method, cell.env, k, name, value, score[k], diverged[k], k == cell.chosen)
        for k, candidate in enumerate(cell.candidates)
        for name, value in candidate.items()
    ]


def _stack(parts: list[dict[str, Any]]) -> pd.DataFrame:
    """One table from many, with NaN where a part lacks a measure. The parts are emptied, to spare a copy."""
    names = dict.fromkeys(["run", "step", *MEASURES, *(name for part in parts for name in part)])
    if not parts:
        return pd.DataFrame({name: np.empty(0, bool if name == "diverged" else float) for name in names})
    missing = [np.broadcast_to(np.nan, len(part["run"])) for part in parts]
    columns = {
        name: np.concatenate([part.pop(name, blank) for part, blank in zip(parts, missing, strict=True)])
        for name in names
    }
    return pd.DataFrame(columns, copy=False)
