"""Models from code: from a rule that lists each action's outcomes, or from regular arrays."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from itertools import islice
from math import inf
from typing import Any, NamedTuple

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.errors import InputError
from gainbench.limits import MAX_STATES
from gainbench.model.core import Model
from gainbench.model.draft import Draft, Numbers, check_size
from gainbench.model.finish import finish

Number = int | float | Fraction


class Outcome(NamedTuple):
    next_state: Any
    probability: Number = 1
    reward: Number = 0
    duration: Number = 1  # the mean, given this outcome
    duration_shape: Number = inf  # of a gamma distribution: 1 is exponential, inf is not random


def build_model[State: Hashable, Action: Hashable](
    states: Iterable[State],
    actions: Callable[[State], Iterable[Action]],
    outcomes: Callable[[State, Action], Iterable[Outcome]],
    start: Mapping[State, Number] | None = None,
    reward_noise: float = 0.0,
    label: Callable[[State], str] = str,
) -> Model:
    """States and actions are any hashable values, and keep their order. Without `start`, it is uniform.

    An outcome of probability 0 is left out, and need not lead to a state.
    """
    listed = list(islice(states, MAX_STATES + 1))
    check_size(len(listed), 0)
    index = {state: i for i, state in enumerate(listed)}
    labels: dict[str, int] = {}
    first_pair, pair_action, first_transition = [0], [], [0]
    rows: list[Outcome] = []
    for state in listed:
        for action in actions(state):
            pair_action.append(labels.setdefault(str(action), len(labels)))
            for outcome in outcomes(state, action):
                if fault := _fault(outcome, index):
                    raise InputError(f"state {label(state)!r}, action {str(action)!r}: {fault}.")
                if outcome.probability:
                    rows.append(outcome)
            first_transition.append(len(rows))
        if len(set(own := pair_action[first_pair[-1] :])) < len(own):
            raise InputError(f"state {label(state)!r} lists an action twice.")
        first_pair.append(len(pair_action))
    if unknown := [state for state in start or () if state not in index]:
        raise InputError(f"start: {unknown[0]!r} is not among the states.")

    def column(field: int) -> Numbers:
        return np.fromiter((row[field] for row in rows), dtype=object, count=len(rows))

    draft = Draft(
        states=tuple(map(label, listed)),
        actions=tuple(labels),
        first_pair=np.array(first_pair),
        pair_action=np.array(pair_action),
        first_transition=np.array(first_transition),
        successor=np.array([index[row.next_state] for row in rows]),
        probability=column(1),
        reward=column(2),
        duration=column(3),
        duration_shape=column(4).astype(float),
        start=None if start is None else [float(start.get(state, 0)) for state in listed],
        reward_noise=reward_noise,
    )
    return finish(draft)


def _fault(outcome: Any, states: Mapping[Any, int]) -> str:
    if not isinstance(outcome, Outcome):
        return f"expected an Outcome, got {outcome!r}"
    for value in outcome[1:]:
        if not isinstance(value, (int, float, Fraction, np.integer, np.floating, np.bool_)):
            return f"{value!r} is not a number, in {outcome}"
    if outcome.next_state not in states and outcome.probability:
        return f"the next state {outcome.next_state!r} is not among the states"
    return ""


def build_regular(successor: Ints, probability: Floats, reward: Floats, reward_noise: float = 0.0) -> Model:
    """From arrays [state, action, outcome], the way to make large random models. It starts in state 0.

    `reward` may be [state, action] instead. States and actions are labelled by their numbers.
    """
    if successor.ndim != 3 or probability.shape != successor.shape:
        raise InputError("successor and probability must have one shape, [state, action, outcome].")
    if reward.shape not in (successor.shape, successor.shape[:2]):
        raise InputError(f"reward has shape {reward.shape}, not {successor.shape} or {successor.shape[:2]}.")
    states, actions, branching = successor.shape
    draft = Draft(
        states=tuple(map(str, range(states))),
        actions=tuple(map(str, range(actions))),
        first_pair=np.arange(states + 1) * actions,
        pair_action=np.tile(np.arange(actions), states),
        first_transition=np.arange(states * actions + 1) * branching,
        successor=successor.flatten(),
        probability=probability.astype(float).ravel(),
        reward=reward.astype(float).ravel(),
        start=np.eye(1, states)[0],
        reward_noise=reward_noise,
    )
    # Random doubles make long fractions, which cost more than the rest of the build.
    return finish(draft, exact_up_to=1000)
