"""gainbench discount"""

from pathlib import Path
from typing import Annotated, Literal

import typer

from gainbench.cli.common import AsJson, Env, Workspace, print_json
lazy from gainbench.discounting import DiscountAnalysis
lazy from gainbench.discounting.analysis import show_discount
lazy from gainbench.discounting.critical import GRID, discount
lazy from gainbench.reporting.figures import save_figure


def command(
    env: Env,
    gamma: Annotated[
        list[float] | None, typer.Option(help="Give the loss at this discount factor. May be repeated.")
    ] = None,
    method: Annotated[
        Literal["auto", "exact", "grid"], typer.Option(help="auto: the exact sweep on small models.")
    ] = "auto",
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Plot the gain lost, as .png, .svg or .pdf.")
    ] = None,
    as_json: AsJson = False,
    workspace: Workspace = None,
) -> None:
    """Find how high a discount factor must be, and the gain lost below that."""
    analysis = discount(env, gamma or GRID, method, workspace=workspace)
    if as_json:
        print_json(analysis.to_dict())
    else:
        _describe(analysis, listed=bool(gamma))
    if plot:
        save_figure(analysis.figure(), plot)


def _describe(analysis: DiscountAnalysis, listed: bool) -> None:
    print(f"{analysis.name}: optimal gain {analysis.optimal_gain:.10g}")
    thresholds = {"gain": analysis.gain_optimal_discount, "Blackwell": analysis.blackwell_discount}
    for name, gamma in thresholds.items():
        if gamma is not None:
            print(f"Every discount-optimal policy is {name}-optimal for gamma > {show_discount(gamma)}")
    for note in analysis.notes:
        print(note)
    if listed or analysis.intervals is None:
        table, labels = analysis.loss, [str(gamma) for gamma in analysis.loss["gamma"]]
    else:
        table = analysis.intervals
        labels = [f"{show_discount(row.low, 5)} to {show_discount(row.high, 5)}" for row in table.itertuples()]
    width = max(map(len, ["GAMMA", *labels]))
    print(f"\n{'GAMMA':{width}}  {'GAIN':>14}  {'GAIN LOST':>12}  {'WORST STATE':>12}")
    for label, row in zip(labels, table.itertuples(), strict=True):
        print(f"{label:{width}}  {row.gain:14.8g}  {row.loss:12.4g}  {row.worst_loss:12.4g}")
