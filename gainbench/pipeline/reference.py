"""results/reference/: a summary of the standard preset, and the comparison of a fresh run with it."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from gainbench.bundled import ROOT
from gainbench.errors import InputError
from gainbench.files import atomic
from gainbench.pipeline.layout import Layout
from gainbench.pipeline.results import KEYS, Results, read_results
from gainbench.verdicts import verdict

FOLDER = Path("results", "reference")
_SCORES = ("score", "greedy_score")
_DIGITS = "%.12g"


def summarise(results: Results) -> pd.DataFrame:
    """A row per cell. Twelve digits tell identical runs from merely similar ones."""
    moments = {f"{name}{end}": (name, how) for name in _SCORES for end, how in (("", "mean"), ("_sd", "std"))}
    scores = results.runs.groupby(KEYS).agg(**moments, diverged=("diverged", "sum"))
    scores = scores.apply(lambda column: np.char.mod("%.3g" if "_sd" in column.name else _DIGITS, column).astype(float))
    return results.cells.set_index(KEYS)[["steps", "runs", "chosen"]].join(scores).sort_index()


def _verdicts(layout: Layout, results: Results) -> pd.DataFrame:
    rows = [
        (claim.id, judged.outcome, criterion.measure, *estimate)
        for claim in layout.catalog.claims.values()
        if claim.study in results.findings
        for judged in [verdict(claim, results.findings[claim.study], layout.catalog)]
        for criterion, estimate, _ in judged.evidence
    ]
    return pd.DataFrame(rows, columns=["claim", "verdict", "measure", "value", "low", "high"])


def record(layout: Layout) -> None:
    results = read_results(layout.folder)
    with atomic(FOLDER / "summary.csv") as scratch:
        summarise(results).to_csv(scratch, float_format=_DIGITS)
    with atomic(FOLDER / "claims.csv") as scratch:
        _verdicts(layout, results).to_csv(scratch, index=False, float_format="%.6g")
    with atomic(FOLDER / "provenance.json") as scratch:
        kept = {name: value for name, value in results.provenance.items() if name != "studies"}
        scratch.write_text(json.dumps(kept, indent=2) + "\n")


def verify(layout: Layout) -> None:
    """Print how the fresh results compare, and raise if they disagree."""
    folder = FOLDER if FOLDER.is_dir() else ROOT / FOLDER
    recorded, results = json.loads((folder / "provenance.json").read_text()), read_results(layout.folder)
    if recorded["protocol"] != results.provenance["protocol"]:
        raise InputError(f"{folder} holds the {recorded['preset']} preset, whose protocol differs from this run's.")
    stored = pd.read_csv(
        folder / "summary.csv", index_col=KEYS, dtype=dict.fromkeys(KEYS, str), float_precision="round_trip"
    )
    lines, agree = compare(stored, summarise(results))
    then, now = (
        frame.groupby("claim")["verdict"].first()
        for frame in (pd.read_csv(folder / "claims.csv"), _verdicts(layout, results))
    )
    both = then.index.intersection(now.index)
    changed = [claim for claim in both if then[claim] != now[claim]]
    lines.append(f"{len(both) - len(changed)} of {len(both)} claims have the recorded verdict.")
    lines += [f"  {claim}: was {then[claim]}, is {now[claim]}" for claim in changed]
    print(f"Recorded on {recorded['machine']}; this run is on {results.provenance['machine']}.", *lines, sep="\n")
    if not agree or any("inconclusive" not in (then[claim], now[claim]) for claim in changed):
        raise InputError(f"the results do not agree with {folder}.")


def compare(stored: pd.DataFrame, fresh: pd.DataFrame) -> tuple[list[str], bool]:
    """Exact where the platform allows; otherwise within sampling error, at 1% over all cells together."""
    old, new = stored.align(fresh, join="inner", axis=0)
    exact = pd.Series(True, index=old.index)
    close = exact.copy()
    quantile = np.nan_to_num(stdtrit(old["runs"] - 1, 1 - 0.005 / (len(_SCORES) * max(len(old), 1))))
    for name in _SCORES:
        same = (old[name] == new[name]) | (old[name].isna() & new[name].isna())
        error = np.hypot(old[f"{name}_sd"], new[f"{name}_sd"]).fillna(0) / np.sqrt(old["runs"])
        exact &= same
        close &= same | ((old[name] - new[name]).abs() <= quantile * error + 1e-6)
    differing = old.index[~close]
    lines = [
        f"{len(old):,} of the {len(stored):,} recorded cells were compared.",
        f"{exact.sum():,} are exactly the same, to twelve digits.",
        f"{(close & ~exact).sum():,} more agree within sampling error.",
        f"{len(differing):,} differ.",
    ]
    for key in differing[:20]:
        retuned = " (tuning chose another setting)" * bool(old.at[key, "chosen"] != new.at[key, "chosen"])
        lines.append(f"  {', '.join(key)}: score {old.at[key, 'score']:.4f}, now {new.at[key, 'score']:.4f}{retuned}")
    return lines, len(old) > 0 and len(differing) == 0
