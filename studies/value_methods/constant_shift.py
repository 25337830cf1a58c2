"""CSV-learning as a function of how far its constant lies from the true gain. This sweep uses the oracle."""

import numpy as np

from gainbench.findings import Figure, Findings
from gainbench.tasks import load_task

from ..summaries import band, lines, reward_rates

ERRORS = np.linspace(-0.5, 0.5, 21)
X = "constant minus optimal gain"


def around_the_gain() -> Findings:
    task = load_task("access-control")
    gain, shared = task.scorer.best, {"alpha": 0.025, "epsilon": 0.1}
    rates = reward_rates("csv-learning", task, [shared | {"shift": gain + error} for error in ERRORS])
    adaptive = reward_rates("differential-q-learning", task, [shared]).mean()
    means = rates.mean(axis=0)
    text = (
        "The constant is set from the exact optimal gain, "
        "which no learner knows. On Access-Control, with α = 0.025 and "
        f"ε = 0.1, the best constant is off by {abs(ERRORS[means.argmax()]):.2f} and earns {means.max():.3f}. "
        f"Differential Q-learning earns {adaptive:.3f}, "
        f"and {(means >= adaptive).sum()} of the {len(ERRORS)} constants earn at least that."
    )
    data = lines(X, ERRORS, "reward rate", "method", {"csv-learning": rates})
    levels = {"Differential Q-learning": float(adaptive)}
    figure = Figure(
        "The price of a wrong constant", "Over 80,000 steps.", data, X, "reward rate", band=band(), levels=levels
    )
    return Findings([text, figure])
