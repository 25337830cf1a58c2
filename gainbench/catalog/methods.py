"""The entry of a method."""

import math
from typing import Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from gainbench.catalog.entry import ChainClass, Entry, Id, Offer, Pointer, Strict, Track


class Hyperparameter(Strict):
    """`default` and `search` are in `units`. A value that the user sets is in the task's own units."""

    default: float | None = Field(description="null: a state or action that a short uniform run picks.")
    valid: tuple[float, float] = Field(default=(-math.inf, math.inf), description="Inclusive.")
    search: tuple[float, float] | None = Field(default=None, description="Absent if it is not tuned.")
    scale: Literal["log", "linear", "horizon"] = Field(
        default="log", description="horizon: 1 - value is searched on a log scale."
    )
    units: Literal["none", "reward", "per-reward", "gain", "budget", "state", "action"] = Field(
        default="none",
        description="reward: times the task's reward range. per-reward: divided by it. "
        "gain: 0 is the lowest reward rate that the bounds allow and 1 the highest. budget: times the steps. "
        "state, action: the user gives a label.",
    )
    integer: bool = False
    symbol: str = Field(default="", description="The paper's symbol, in LaTeX.")
    meaning: str = ""

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        low, high = self.valid
        if (self.default is None) != (self.units in ("state", "action")):
            raise ValueError("the default is null exactly when the units are state or action")
        if self.default is not None and not low <= self.default <= high:
            raise ValueError(f"the default {self.default} is outside the valid range [{low}, {high}]")
        if self.search is not None:
            first, last = self.search
            if not (low <= first < last <= high and math.isfinite(last - first)):
                raise ValueError(f"search must be a finite, rising range within [{low}, {high}]")
            if self.scale == "log" and first <= 0:
                raise ValueError("a log search range must be positive; set `scale: linear`")
            if self.scale == "horizon" and last >= 1:
                raise ValueError("a horizon search range must stay below 1")
        return self


class Taxonomy(Strict):
    """The method's place in the survey. The free-text fields are the axes of the design matrices."""

    scheme: Literal["value-iteration", "policy-iteration", "linear-programming", "none"]
    representation: Literal["tabular", "linear", "neural", "non-parametric"] = "tabular"
    gain_estimate: str = "none"
    policy: Literal["on-policy", "off-policy", "none"] = "none"
    time_scales: int = Field(default=1, ge=0, le=4)
    pinning: str = "none"
    critic: str | None = None
    trace: str | None = None
    preconditioner: str | None = None


class Implementation(Strict):
    rule: Pointer = Field(description="The class with the update rule.")
    parts: list[Pointer] = Field(default=[], description="Classes mixed in; earlier ones take precedence.")
    options: dict[str, bool | int | float] = Field(default={}, description="Fixed values of fields.")


class WorkedStep(Strict):
    """An update worked by hand. Fields are the method's own; absent ones keep their starting values."""

    env: Id | None = Field(default=None, description="Absent: two states with two actions each.")
    params: dict[str, float | str] = {}
    before: dict[str, Any] = {}
    steps: list[dict[str, float]] = Field(
        default=[], description="Transitions: state, action, reward, next_state, and duration if not 1."
    )
    iterations: int = Field(default=0, ge=0, le=1000, description="For a planner, in place of `steps`.")
    after: dict[str, Any] = Field(min_length=1)
    working: str = Field(default="", description="The arithmetic.")


class MethodEntry(Entry):
    folder: ClassVar[str] = "methods"
    noun: ClassVar[str] = "method"

    status: Literal["implemented", "cited"] = "implemented"
    reason: str = Field(default="", description="Why a cited method is not implemented.")
    role: Literal["contender", "baseline", "negative-example"] = "contender"
    fidelity: Literal["checked", "reconstructed", "adapted"] = "reconstructed"
    fidelity_note: str = Field(default="", description="Checked against what, or changed how.")
    access: Literal["trajectory", "generative", "model"] = "trajectory"
    tracks: list[Track] = ["control"]
    taxonomy: Taxonomy = Field(default_factory=lambda: Taxonomy(scheme="none"))
    builds_on: list[Id] = []
    equivalent_to: dict[Id, str] = Field(default={}, description="Method id -> under what condition.")
    assumes: ChainClass | None = Field(default=None, description="The widest class that its theory covers.")
    assumptions: str = ""
    guarantee: str = ""
    update: list[str] = Field(default=[], description="The update rule in LaTeX, a line each.")
    notes: str = Field(default="", description="Known behaviour, such as the cause of a poor result.")

    needs: list[Offer] = ["finite", "unit-time"]
    cost: Literal["light", "medium", "heavy"] = Field(
        default="light", description="Per step: about the number of actions, of pairs, or more."
    )
    max_states: int | None = Field(default=None, ge=1, description="Larger tasks are left out.")
    implementation: Implementation | None = None
    hyperparameters: dict[str, Hyperparameter] = {}
    worked_step: WorkedStep | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.status == "cited" and not self.reason:
            raise ValueError("a cited method needs a `reason`")
        if self.status == "implemented" and self.implementation is None:
            raise ValueError("an implemented method needs an `implementation`; or set `status: cited`")
        if self.fidelity != "reconstructed" and not self.fidelity_note:
            raise ValueError(f"`fidelity: {self.fidelity}` needs a `fidelity_note` that says how")
        return self

    def budget(self, task: Any) -> int:
        """Of a task or its entry: iterations for a planner, and steps or samples for the others."""
        return task.sweeps if self.access == "model" else task.steps

    def pointers(self) -> dict[str, str]:
        if self.implementation is None:
            return {}
        parts = {f"implementation.parts.{i}": part for i, part in enumerate(self.implementation.parts)}
        return parts | {"implementation.rule": self.implementation.rule}

    def links(self) -> dict[str, tuple[str, list[str]]]:
        return {"builds_on": ("methods", self.builds_on), "equivalent_to": ("methods", [*self.equivalent_to])}
