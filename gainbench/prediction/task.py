"""A prediction task: a model, a target policy, a behaviour policy and features."""

from copy import copy
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from gainbench.arrays import Floats
from gainbench.engine.alias import alias_tables
from gainbench.engine.features import from_matrix
from gainbench.engine.random import uniform, word
from gainbench.engine.task import Task
from gainbench.engine.world import Simulator, World
from gainbench.errors import InputError
from gainbench.model import Model
from gainbench.prediction.predictor import Policies
from gainbench.prediction.scoring import PredictionScorer


class IndependentSamples(Simulator):
    """Each transition leaves a fresh draw from the start distribution. Every state has one action."""

    cumulative: Floats
    follow = Simulator.move

    def __init__(self, model: Model) -> None:
        super().__init__(model, alias_tables(model))
        self.cumulative = np.cumsum(model.start)

    def move(self, state: int, action: int, bits: int) -> None:
        chance, self.state, candidates = uniform(word(bits, -3)), 0, len(self.cumulative)
        while candidates > 1:  # Bisection, without a branch to mispredict.
            half = candidates >> 1
            self.state += half * int(self.cumulative[self.state + half - 1] <= chance)
            candidates -= half
        self.follow(self.state, action, bits)


@dataclass(frozen=True, eq=False)
class PredictionTask(Task):
    """Make one with `prediction_task`. Its `structure` is the two `Policies`."""

    independent: bool = False

    @property
    def offers(self) -> set[str]:
        return super().offers | {"target-policy"}

    @cached_property
    def scorer(self) -> PredictionScorer:
        return PredictionScorer(self.model, self.structure.target[_legal(self.model)], self.bounds)

    def world(self) -> World:
        return copy(self._samples) if self.independent else super().world()

    @cached_property
    def _samples(self) -> IndependentSamples:
        return IndependentSamples(self.model)


def prediction_task(
    model: Model,
    target: ArrayLike,
    behaviour: ArrayLike | None = None,
    features: ArrayLike | None = None,
    independent: bool = False,
) -> PredictionTask:
    """The task of estimating the gain and bias of `target` from the transitions of `behaviour`.

    A policy is a table of probabilities [states, actions], or one row for all states; `behaviour` defaults to the
    target. `features` is a matrix [states, size], by default one-hot. With `independent` there is no trajectory:
    every transition leaves a state drawn from the model's start distribution.
    """
    if model.duration is not None:
        raise InputError(f"{model.name}: prediction needs steps of equal duration, and this model is semi-Markov.")
    if independent and model.n_pairs > model.n_states:
        raise InputError(f"{model.name}: independent samples need one action a state; make each pair a state.")
    pi = _policy(model, "target", target)
    b = pi if behaviour is None else _policy(model, "behaviour", behaviour)
    if len(missed := np.argwhere((pi > 0) & (b == 0))):
        state, action = missed[0]
        raise InputError(
            f"{model.name}: in state {model.states[state]} the behaviour policy never takes "
            f"{model.action_labels(state)[action]}, which the target policy does."
        )
    phi = None if features is None else _numbers(model, "the features", features)
    if phi is not None and (phi.ndim != 2 or len(phi) != model.n_states or not phi.size):
        raise InputError(f"{model.name}: the features need {model.n_states:,} rows; got the shape {phi.shape}.")
    rows = None if phi is None else from_matrix(phi)
    return PredictionTask(model.name, model, rows, Policies(pi, b), independent=independent)


def _legal(model: Model) -> np.ndarray:
    return np.arange(model.n_legal.max()) < model.n_legal[:, None]


def _numbers(model: Model, name: str, given: ArrayLike) -> Floats:
    try:
        return np.asarray_chkfinite(given, dtype=float)
    except TypeError, ValueError:
        raise InputError(f"{model.name}: {name} must be a table of finite numbers.") from None


def _policy(model: Model, name: str, given: ArrayLike) -> Floats:
    legal, table = _legal(model), _numbers(model, f"the {name} policy", given)
    if table.shape not in (legal.shape, legal.shape[1:]):
        shapes = f"{legal.shape} or {legal.shape[1:]}; got {table.shape}"
        raise InputError(f"{model.name}: the {name} policy must have the shape {shapes}.")
    table = np.broadcast_to(table, legal.shape)
    wrong = (np.where(legal, table < 0, table != 0)).any(axis=1) | (np.abs(table.sum(axis=1) - 1) > 1e-6)
    if wrong.any():
        state = int(wrong.argmax())
        raise InputError(
            f"{model.name}: in state {model.states[state]} the {name} policy is {table[state].tolist()}, "
            f"which is not a distribution over its {model.n_legal[state]} legal action(s)."
        )
    return np.ascontiguousarray(table / table.sum(axis=1, keepdims=True))
