"""Models from tables with a row per transition, in discrete time or by rates."""

from collections import defaultdict
from collections.abc import Callable
from itertools import compress, count
from typing import Any

import numpy as np
lazy import pandas as pd

from gainbench.arrays import Ints
from gainbench.errors import InputError, suggestion
from gainbench.model.columns import LABELS, Table
from gainbench.model.core import Model
from gainbench.model.draft import Draft, Numbers, offsets
from gainbench.model.finish import finish, keeps_fractions
from gainbench.model.rates import embed
from gainbench.model.start import Start, start_distribution
from gainbench.model.table import frame_table

OPTIONAL = ("probability", "rate", "reward", "reward_rate", "duration", "start_probability")


def model_of(table: Table, start: Start = None, name: str = "model") -> Model:
    """States, and each state's actions, are in the order in which the table first lists them."""
    by_rates = _uses_rates(table)
    states, state = _number(table.columns["state"])
    actions, action = _number(table.columns["action"])
    successor = _successors(table, states)
    _refuse_mistyped(table, list(states), successor)
    _, first_row, pair = np.unique(state * len(actions) + action, return_index=True, return_inverse=True)
    order = np.lexsort((first_row[pair], state))
    first_transition = np.flatnonzero(np.diff(pair[order], prepend=-1, append=-1))
    leading = order[first_transition[:-1]]

    read = table.fractions if keeps_fractions(len(states), len(table)) else table.numbers

    def column(name: str) -> Numbers:
        return read(name)[order] if name in table.columns else np.zeros(len(order), dtype=int)

    if start is None and "start_probability" in table.columns:
        start = _start(table, states, state)
    draft = Draft(
        states=tuple(states),
        actions=tuple(actions),
        first_pair=offsets(np.bincount(state[leading])),
        pair_action=action[leading],
        first_transition=first_transition,
        successor=successor[order],
        probability=column("rate" if by_rates else "probability"),
        reward=column("reward"),
        duration=column("duration") if "duration" in table.columns else None,
        start=start,
        name=name,
        notes=(f"{table.origin}: ignored columns: {', '.join(table.ignored)}.",) if table.ignored else (),
        place=lambda transition: table.place(int(order[transition])),
    )
    if by_rates:
        reward_rate = _one_per_group(table, read, "reward_rate", pair, "state and action")[pair[leading]]
        draft = embed(draft, reward_rate)
    return finish(draft)


def _uses_rates(table: Table) -> bool:
    has = table.columns.keys()
    if not has & {"probability", "rate"}:
        raise InputError(f"{table.origin}: there is no column probability (or rate, in continuous time).")
    if has & {"rate", "reward_rate"} and has & {"probability", "duration"}:
        raise InputError(
            f"{table.origin}: the columns {min(has & {'rate', 'reward_rate'})} and "
            f"{max(has & {'probability', 'duration'})} do not go together. Give probability, reward and "
            "perhaps duration; or, in continuous time, rate with reward or reward_rate."
        )
    if not has & {"reward", "reward_rate"}:
        costs = any("cost" in name.lower() for name in table.ignored)
        hint = " Name the costs reward, and negate them or ask the solver to minimise." if costs else ""
        raise InputError(f"{table.origin}: there is no column reward.{hint}")
    return "rate" in has


def _number(labels: list[str]) -> tuple[dict[str, int], Ints]:
    index: dict[str, int] = defaultdict(count().__next__)
    codes = np.fromiter(map(index.__getitem__, labels), dtype=np.int64, count=len(labels))
    return dict(index), codes


def _successors(table: Table, states: dict[str, int]) -> Ints:
    labels = table.columns["next_state"]
    try:
        return np.fromiter(map(states.__getitem__, labels), dtype=np.int32, count=len(labels))
    except KeyError as error:
        label = error.args[0]
        raise InputError(
            f"{table.place(labels.index(label))}: next_state {label!r} has no action, as no row starts from it. "
            f"An absorbing state needs a row to itself.{suggestion(label, list(states)[:1000])}"
        ) from None


def _refuse_mistyped(table: Table, states: list[str], successor: Ints) -> None:
    """A state that is never entered, and is another but for letter case, has taken rows from that other."""
    entered = np.bincount(successor, minlength=len(states)) > 0
    strays = {label.casefold(): label for label in compress(states, ~entered)}
    for label in compress(states, entered) if strays else ():
        if stray := strays.get(label.casefold()):
            raise InputError(
                f"{table.place(table.columns['state'].index(stray))}: no row leads to state {stray!r}. "
                f"If it is {label!r}, spell it so; if not, give it a name that differs in more than case."
            )


def _one_per_group(table: Table, read: Callable[..., Numbers], name: str, group: Ints, noun: str) -> Numbers:
    """A column that belongs to a group of rows: any of them may give it, and those that do must agree."""
    if name not in table.columns:
        return np.zeros(group.max() + 1, dtype=int)
    values, cells = read(name, blank=0), table.columns[name]
    given = np.flatnonzero([cell != "" for cell in cells])
    result = np.zeros(group.max() + 1, dtype=values.dtype)
    groups, first = np.unique(group[given], return_index=True)
    result[groups] = values[given[first]]
    if (differs := result[group[given]].astype(float) != values[given].astype(float)).any():
        row = given[differs.argmax()]
        raise InputError(
            f"{table.place(row)}: {name} is {cells[row]}, but an earlier row of this {noun} gives "
            f"{float(result[group[row]]):.12g}. Repeat that value, or leave the cell empty."
        )
    return result


def _start(table: Table, states: dict[str, int], state: Ints) -> Numbers:
    weights = _one_per_group(table, table.numbers, "start_probability", state, "state").astype(float)
    try:
        return start_distribution(tuple(states), weights)
    except InputError as error:
        raise InputError(f"{table.origin}: {error}") from None


def from_frame(frame: Any, weight: str, start: Start) -> Model:
    """`weight` is the column that the caller promised: probability or rate."""
    return model_of(frame_table(frame, (*LABELS, weight), OPTIONAL), start)


def frame_of(model: Model) -> Any:
    states, counts = np.array(model.states, dtype=object), np.diff(model.first_transition)
    labels = (
        states[np.repeat(model.pair_state, counts)],
        np.array(model.actions, dtype=object)[np.repeat(model.pair_action, counts)],
        states[model.successor],
    )
    columns: dict[str, Any] = dict(zip(LABELS, labels, strict=True))
    columns |= {"probability": model.probability, "reward": model.by_transition(model.reward)}
    if model.duration is not None:
        columns["duration"] = model.by_transition(model.duration)
    return pd.DataFrame(columns)
