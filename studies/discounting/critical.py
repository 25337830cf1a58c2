"""How high the discount factor must be on standard tasks."""

import pandas as pd

import gainbench as gb
from gainbench.discounting.analysis import HORIZON, LOSS
from gainbench.findings import Figure, Findings, Table
from gainbench.model import Model, Outcome, build_model

TASKS = ("two-loop", "printer-mail", "access-control", "riverswim-6", "riverswim-25", "taxicab")


def two_paths() -> Model:
    """One choice, between the rewards 3, 0, 8 and 0, 10, 0. Then it is offered again."""
    rewards = {"x": (3, 0, 8), "y": (0, 10, 0)}

    def outcomes(state: tuple[str, int], path: str) -> list[Outcome]:
        step = state[1]
        return [Outcome((path, step + 1) if step < 2 else ("xy", 0), 1, rewards[path][step])]

    states = [("xy", 0), *((path, step) for path in rewards for step in (1, 2))]
    return build_model(states, lambda state: state[0], outcomes, {states[0]: 1})


def critical_discounts() -> Findings:
    found = {task: gb.discount(task, (0.9, 0.99)) for task in TASKS}
    rows = [
        (task, a.optimal_gain, a.gain_optimal_discount, a.blackwell_discount, *a.loss["loss"])
        for task, a in found.items()
    ]
    columns = ["Task", "Optimal gain", "Gain-optimal above", "Blackwell above", "Lost at 0.9", "Lost at 0.99"]
    curves = pd.concat(a.curve().assign(Task=task) for task, a in found.items())
    queue, paths = found["access-control"], gb.discount(two_paths()).intervals
    assert paths is not None
    lossy = paths[paths["loss"] > 0].iloc[0]
    return Findings(
        [
            "On a finite model a fixed γ is enough, if it is high enough. Above one threshold every "
            "discount-optimal policy earns the optimal gain. Above another, which is no lower, each is "
            "Blackwell-optimal: it stays optimal all the way to γ = 1. We find both by following the optimal "
            "policy down from γ = 1 in exact arithmetic. For a model of your own, run gainbench discount on "
            "its file.",
            Table(
                "Critical discount factors",
                "Thresholds hold from every state. The gain lost is from the task's start distribution.",
                pd.DataFrame(rows, columns=columns),
                digits=7,
            ),
            Figure(
                "Gain lost by the discounted optimum",
                "Exact at every γ. A horizon of 10 is γ = 0.9, and one of 100 is γ = 0.99.",
                curves.rename(columns={"horizon": HORIZON, "loss": LOSS})[["Task", HORIZON, LOSS]],
                x=HORIZON,
                y=LOSS,
                panel="Task",
                kind="step",
                log_x=True,
            ),
            f"Read the loss as well as the threshold. Access-Control needs γ > {queue.gain_optimal_discount:.5f} "
            f"to be exactly optimal, yet at 0.99 it loses only {queue.loss['loss'].iloc[1]:.1e} a step.",
            "Nor need the loss fall as γ rises. Offer a repeated choice between the rewards 3, 0, 8 and "
            f"0, 10, 0. The discounted optimum loses {lossy['loss']:.3f} a step for γ between {lossy['low']} and "
            f"{lossy['high']}, and nothing on either side. A bisection on γ can miss such an interval.",
        ],
    )
