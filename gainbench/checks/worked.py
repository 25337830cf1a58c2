"""Holding a method against the step that its entry works by hand."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

import numpy as np

from gainbench.catalog import Catalog, MethodEntry
from gainbench.engine.group import Group
from gainbench.engine.iterative import Iterations
from gainbench.engine.learner import Learner, Transition
from gainbench.engine.task import Task
from gainbench.errors import InputError
from gainbench.jit import compiled
from gainbench.jit.packed import Packed
from gainbench.methods import Pairing, agent_class
from gainbench.model import Outcome, build_model
from gainbench.tasks import build_task

BUDGET = 1000


def two_states() -> Task:
    """Action a leads to state a. Only staying in state 1 pays, so the declared rewards are 0 to 1."""
    model = build_model([0, 1], lambda s: [0, 1], lambda s, a: [Outcome(a, 1, s * a)], {0: 1})
    return Task("two-states", model)


@compiled
def _update(learners: Sequence[Learner], step: Transition) -> None:
    learners[0].update(step)


def worked_step_problems(entry: MethodEntry, catalog: Catalog, plain: bool = False) -> list[str]:
    """Where the method's fields differ from the entry's `after`, to a relative 1e-6."""
    worked = entry.worked_step
    if worked is None:
        return [f"{entry.path}: worked_step: there is none. It is the method's test."]
    task = build_task(catalog.envs[worked.env]) if worked.env else two_states()
    pairing = Pairing(entry, task, BUDGET)
    runs = pairing.runs(pairing.settings(worked.params), [(0,)])
    kind = Group if entry.access == "trajectory" else Iterations
    agent = kind(agent_class(entry), task, runs, BUDGET, True).agents[0]
    for name, value in worked.before.items():
        owner, field = _find(entry, agent, name)
        if isinstance(table := getattr(owner, field), np.ndarray):
            _corner(table, value)[...] = value
        else:
            setattr(owner, field, value)
    with np.errstate(all="ignore"):
        for given in worked.steps:
            _learn(entry, agent, given, plain)
        for _ in range(worked.iterations):
            agent.iterate()

    problems = []
    for name, expected in worked.after.items():
        found = _corner(np.asarray(getattr(*_find(entry, agent, name))), expected)
        if found.shape != np.shape(expected) or not np.allclose(found, expected, rtol=1e-6, atol=1e-9):
            problems.append(f"{entry.path}: worked_step.after.{name}: expected {expected}, got {found.tolist()}.")
    return problems


def _learn(entry: MethodEntry, agent: Learner, given: dict[str, float], plain: bool) -> None:
    given = {"duration": 1.0} | given
    if set(given) != set(Transition._fields):
        raise InputError(f"{entry.path}: worked_step.steps: each needs {', '.join(Transition._fields)}.")
    step = Transition(*(kind(given[name]) for name, kind in Transition.__annotations__.items()))
    for state, action in ((step.state, step.action), (step.next_state, 0)):
        if not (0 <= state < len(agent.legal) and 0 <= action < agent.legal[state]):
            raise InputError(f"{entry.path}: worked_step.steps: the task has no state {state} with action {action}.")
    if plain:
        agent.update(step)
    else:
        packed: Any = Packed([agent])
        _update(packed, step)
        packed.read_back()
    agent.t += 1


def _find(entry: MethodEntry, agent: Any, name: str) -> tuple[Any, str]:
    """A field by its name, which may be dotted."""
    *owners, field = name.split(".")
    owner = reduce(lambda held, part: getattr(held, part, None), owners, agent)
    if not hasattr(owner, field):
        raise InputError(f"{entry.path}: worked_step: the method has no field {name}.")
    return owner, field


def _corner(table: Any, value: Any) -> Any:
    """The leading part of an array that has the shape of `value`, so that padding need not be written."""
    return table[(*(slice(length) for length in np.shape(value)[: table.ndim]), ...)]
