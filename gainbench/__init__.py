"""The benchmark and literature map of average-reward reinforcement learning."""

# Lazy, so that the CLI and the Snakefile start without Numba or pandas.
lazy import gainbench.discounting as discounting
lazy from gainbench.comparing.compare import compare
lazy from gainbench.comparing.outside import score
lazy from gainbench.discounting import discount
lazy from gainbench.errors import InputError
lazy from gainbench.model import Model
lazy from gainbench.model.files import load_model
lazy from gainbench.running import run, sweep
lazy from gainbench.solving import solve
lazy from gainbench.tasks import load_task

__all__ = [
    "InputError", "Model", "compare", "discount", "discounting", "load_model", "load_task", "run", "score", "solve",
    "sweep",
]  # fmt: skip
