"""From a method's entry to a class, and from a user's hyperparameters to that class's fields."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, cast

from gainbench.catalog import Hyperparameter, MethodEntry
from gainbench.catalog.code import resolve
from gainbench.catalog.fit import unmet_need
from gainbench.engine.group import Run
from gainbench.engine.iterative import Planner, Sampler
from gainbench.engine.learner import Agent, Learner
from gainbench.engine.task import Task
from gainbench.errors import InputError, suggestion
from gainbench.jit.state import declared

_BASES = {"trajectory": Learner, "generative": Sampler, "model": Planner}


@cache
def _compose(classes: tuple[type, ...]) -> type[Agent]:
    return type(classes[-1].__name__, classes, {})


def agent_class(entry: MethodEntry) -> type[Agent]:
    """The rule with its parts mixed in."""
    assert entry.implementation is not None
    classes = tuple(resolve(entry, field) for field in entry.pointers())
    try:
        method = _compose(classes)
    except TypeError as error:
        raise InputError(f"{entry.path}: implementation: the rule and parts do not combine: {error}") from None
    if not issubclass(method, base := _BASES[entry.access]):
        raise InputError(f"{entry.path}: access: a rule with {entry.access} access subclasses {base.__name__}.")
    fields = declared(cast(type, method))
    given: dict[str, Mapping[str, Any]] = {
        "hyperparameters": entry.hyperparameters,
        "implementation.options": entry.implementation.options,
    }
    for place, names in given.items():
        for name in names:
            if name not in fields:
                cause = f"neither the rule nor a part declares `{name}: float`.{suggestion(name, fields)}"
                raise InputError(f"{entry.path}: {place}.{name}: {cause}")
    return method


@dataclass(frozen=True)
class Pairing:
    """A method on a task, with a budget."""

    entry: MethodEntry
    task: Task
    steps: int

    def __post_init__(self) -> None:
        if reason := unmet_need(self.entry, self.task.offers):
            raise InputError(f"{self.entry.id} cannot run {self.task.name}: it {reason}.")

    def in_task_units(self, name: str, value: float) -> float:
        """An entry's default or search value as the number that the method uses."""
        spec, bounds = self.entry.hyperparameters[name], self.task.bounds
        low, high = bounds.rate
        origin, unit = {
            "reward": (0.0, bounds.reward_range),
            "per-reward": (0.0, 1.0 / bounds.reward_range),
            "gain": (low, high - low or bounds.reward_range),
            "budget": (0.0, self.steps),
        }.get(spec.units, (0.0, 1.0))
        return origin + unit * value

    def params(self, values: Mapping[str, float]) -> dict[str, Any]:
        """Values in the entry's units, as a user would give them for this task."""
        specs, params = self.entry.hyperparameters, {}
        for name, value in values.items():
            number = self.in_task_units(name, value)
            if specs[name].integer and math.isfinite(number):  # A length that is a share of the budget is never 0.
                number = max(round(number), 1 if value > 0 else round(number))
            params[name] = number
        return params

    def settings(self, params: Mapping[str, Any]) -> dict[str, Any]:
        """Every hyperparameter's value: the user's, checked, or else the default."""
        if not isinstance(params, Mapping):
            raise InputError(f"Hyperparameters must be a dict, as in {{'alpha': 0.1}}; got {type(params).__name__}.")
        specs = self.entry.hyperparameters
        for name in params:
            if name not in specs:
                raise InputError(f"{self.entry.id} has no hyperparameter {name!r}.{suggestion(name, specs)}")
        return {name: self._value(name, spec, params.get(name)) for name, spec in specs.items()}

    def _value(self, name: str, spec: Hyperparameter, given: Any) -> Any:
        if spec.default is None:
            return None if given is None else str(given)
        if given is None:
            return self.params({name: spec.default})[name]
        low, high = self.params({name: spec.valid[0]})[name], self.params({name: spec.valid[1]})[name]
        try:
            value = float(given)
        except TypeError, ValueError, OverflowError:
            value = math.nan
        whole = value.is_integer() and abs(value) < 2**62
        if not low <= value <= high or (spec.integer and not whole):
            kind = "a whole number" if spec.integer else "a number"
            raise InputError(f"{self.entry.id}: {name} must be {kind} from {low:g} to {high:g}; got {given!r}.")
        return int(value) if spec.integer else value

    def runs(self, settings: Mapping[str, Any], names: list[tuple[Any, ...]]) -> list[Run]:
        assert self.entry.implementation is not None
        labelled = {name: spec.units for name, spec in self.entry.hyperparameters.items() if spec.default is None}
        labels = {kind: settings[name] for name, kind in labelled.items()}
        indices = self._indices(labels.get("state"), labels.get("action"))
        fields = {**self.entry.implementation.options, **settings}
        fields |= {name: indices[kind] for name, kind in labelled.items()}
        return [Run(fields, name, labelled if labels.get("state") is None else {}) for name in names]

    def _indices(self, state: str | None, action: str | None) -> dict[str, int]:
        if state is None:
            if action is not None:
                raise InputError(f"{self.entry.id}: a reference action needs its state to be given too.")
            return {"state": 0, "action": 0}
        model = self.task.model
        if state not in model.states:
            raise InputError(f"{self.task.name} has no state {state!r}. Its first is {model.states[0]!r}.")
        actions = model.action_labels(index := model.states.index(state))
        if action is not None and action not in actions:
            raise InputError(f"{self.task.name}: state {state} has no action {action!r}.{suggestion(action, actions)}")
        return {"state": index, "action": 0 if action is None else actions.index(action)}
