"""Policies by label: from a mapping or a file, and to a CSV file."""

import csv
import os
from collections.abc import Container, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from gainbench.arrays import Floats
from gainbench.errors import InputError, suggestion
from gainbench.files import atomic
from gainbench.model import Model
from gainbench.spreadsheets import inert
lazy from gainbench.model.table import read_table

type PolicyLike = str | os.PathLike[str] | Mapping[Any, Any]
type Choice = tuple[str, str, str, float]  # place, state, action, probability


def write_policy(path: Path, rows: Iterable[tuple[str, str, float, float]]) -> None:
    with atomic(path) as scratch, scratch.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(["state", "action", "gain", "bias"])
        writer.writerows([inert(state), inert(action), *values] for state, action, *values in rows)


def read_policy(model: Model, policy: PolicyLike) -> Floats:
    """Probabilities by pair. A state with a single action may be left out."""
    is_file = isinstance(policy, str | os.PathLike)
    source, index = str(policy) if is_file else "policy", {label: s for s, label in enumerate(model.states)}
    result, listed = np.zeros(model.n_pairs), np.zeros(model.n_pairs, bool)
    for place, state, action, probability in _from_file(source) if is_file else _from_mapping(policy):
        if (s := index.get(_known(state, index))) is None:
            raise InputError(f"{place}: {model.name} has no state {state!r}.{suggestion(state, model.states[:1000])}")
        legal = model.action_labels(s)
        if (action := _known(action, legal)) not in legal:
            raise InputError(f"{place}: state {state!r} has no action {action!r}.{suggestion(action, legal)}")
        pair = model.first_pair[s] + legal.index(action)
        if listed[pair]:
            raise InputError(f"{place}: state {state!r}, action {action!r} is listed twice.")
        if not probability >= 0:
            raise InputError(f"{place}: state {state!r}, action {action!r} has the probability {probability}.")
        result[pair], listed[pair] = probability, True
    result[~listed & (model.n_legal == 1)[model.pair_state]] = 1
    total = np.add.reduceat(result, model.first_pair[:-1])
    if (wrong := np.abs(total - 1) > 1e-5).any():
        s = int(wrong.argmax())
        cause = f"its actions' probabilities sum to {total[s]:g}, not 1" if total[s] else "no action is given"
        raise InputError(f"{source}: state {model.states[s]!r}: {cause}.")
    return result / total[model.pair_state]


def _known(label: str, labels: Container[str]) -> str:
    """Undoes `inert`."""
    return label[1:] if label == inert(label[1:]) and label[1:] in labels else label


def _from_file(path: str) -> Iterator[Choice]:
    table = read_table(path, ("state", "action"), ("probability",))
    weights = table.numbers("probability", 1.0) if "probability" in table.columns else np.ones(len(table))
    for row, choice in enumerate(zip(table.columns["state"], table.columns["action"], weights, strict=True)):
        yield table.place(row), *choice


def _from_mapping(policy: Any) -> Iterator[Choice]:
    if not hasattr(policy, "items"):
        raise InputError(f"A policy is a file or a mapping from state to action; got {type(policy).__name__}.")
    for state, choice in policy.items():
        for action, probability in choice.items() if hasattr(choice, "items") else [(choice, 1)]:
            try:
                weight = float(probability)
            except TypeError, ValueError:
                raise InputError(f"policy: state {state!r}: {probability!r} is not a probability.") from None
            yield "policy", str(state), str(action), weight
