"""Whether regret keeps growing at the same pace, with the settings of Wei et al.'s code."""

from typing import Any

import pandas as pd

import gainbench as gb
from gainbench.arrays import Floats
from gainbench.findings import Estimate, Figure, Findings

from ..summaries import RUNS, band, estimate, lines

STEPS, POINTS = 5_000_000, 20
OPTIMISTIC, BASELINE = "optimistic-q-learning", "rvi-q-learning-per-visit"
EPSILON = {"random-mdp": 0.05, "jump-riverswim": 0.03}


def regret_growth() -> Findings:
    frames, measures, sentences = [], {}, []
    for env, epsilon in EPSILON.items():
        settings: dict[str, dict[str, Any]] = {
            OPTIMISTIC: {"horizon": 100, "bonus": 1},
            # The authors' rewards are lower by 1, which is the same as a table that starts at 1.
            BASELINE: {"epsilon": epsilon, "reference_state": "0", "initial_value": 1},
        }
        regret = {}
        for method, params in settings.items():
            result = gb.run(
                method, env, params=params, steps=STEPS, runs=RUNS, checkpoints=POINTS, threads=1, assess=False
            )
            regret[method] = result.measures["regret"]
        frames.append(lines("Step", result.checkpoints, "Regret", "Method", regret).assign(Task=env))
        optimistic = measures[f"optimistic-{env}"] = _second_half_over_first(regret[OPTIMISTIC])
        baseline = measures[f"epsilon-greedy-{env}"] = _second_half_over_first(regret[BASELINE])
        sentences.append(
            f"On {env}, Optimistic Q-learning ends with a regret of {regret[OPTIMISTIC][:, -1].mean():,.0f}, and its "
            f"second half adds {optimistic.value:.2f} times as much as its first. For ε-greedy Q-learning the "
            f"figures are {regret[BASELINE][:, -1].mean():,.0f} and {baseline.value:.2f}."
        )
    caption = "H is 100 and the bonus 1. The baseline has steps 1/n, and ε = 0.05 on random-mdp and 0.03 on the river."
    return Findings(
        [
            "A constant ε loses a fixed amount per step for ever, so its regret is linear by construction. The "
            "question is whether optimism stops paying for exploration within a run of this length.",
            Figure("Regret", caption, pd.concat(frames), "Step", "Regret", "Method", "Task", band=band()),
            " ".join(sentences),
        ],
        measures,
    )


def _second_half_over_first(regret: Floats) -> Estimate:
    """A ratio of means, with its interval by the delta method: one run's regret can be near 0."""
    first = regret[:, POINTS // 2 - 1]
    second = regret[:, -1] - first
    ratio = second.mean() / first.mean()
    return estimate(ratio + (second - ratio * first) / first.mean())
