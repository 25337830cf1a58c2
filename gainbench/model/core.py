"""A finite MDP or semi-Markov model as sparse rows, one per legal state-action pair."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.model.start import Start, start_distribution
lazy from gainbench.model.episodic import from_gymnasium
lazy from gainbench.model.matrices import from_arrays
lazy from gainbench.model.transitions import frame_of, from_frame


class ExactNumbers(NamedTuple):
    """A small model's numbers as fractions, one per transition."""

    probability: tuple[Fraction, ...]
    reward: tuple[Fraction, ...]
    duration: tuple[Fraction, ...] | None


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    """An immutable finite model. Make one with `load_model`, a `from_*` method or `build_model`.

    State s has the pairs `first_pair[s]:first_pair[s + 1]`; its action a is the pair `first_pair[s] + a`.
    Pair k has the transitions `first_transition[k]:first_transition[k + 1]`, each of positive probability.
    A successor may repeat within a pair when reward or duration differ.
    """

    states: tuple[str, ...]
    actions: tuple[str, ...]  # every action label that occurs
    first_pair: Ints  # int64 [states + 1]
    pair_action: Ints  # int32 [pairs], into `actions`
    first_transition: Ints  # int64 [pairs + 1]
    successor: Ints  # int32 [transitions]
    probability: Floats  # [transitions]
    reward: Floats  # [transitions], or [pairs] where no pair's reward depends on the outcome
    start: Floats  # [states]
    duration: Floats | None = None  # mean sojourn times, stored like `reward`; None in an MDP
    reward_noise: float = 0.0  # standard deviation of the Gaussian noise on observed rewards
    duration_shape: Floats | None = None  # [transitions], of gamma-distributed sojourns; inf for a fixed one
    exact: ExactNumbers | None = None
    name: str = "model"
    notes: tuple[str, ...] = ()  # what the user should be told, such as rows that were rescaled

    def __post_init__(self) -> None:
        for field in fields(self):
            if isinstance(value := getattr(self, field.name), np.ndarray):
                value.flags.writeable = False

    def __repr__(self) -> str:
        sizes = f"{self.n_states:,} states, {self.n_pairs:,} pairs, {len(self.successor):,} transitions"
        return f"<{'MDP' if self.duration is None else 'SMDP'} {self.name}: {sizes}>"

    @staticmethod
    def from_transitions(frame: Any, *, start: Start = None) -> Model:
        """From a DataFrame with the columns state, action, next_state, probability, reward and perhaps duration."""
        return from_frame(frame, "probability", start)

    @staticmethod
    def from_rates(frame: Any, *, start: Start = None) -> Model:
        """A continuous-time model, from a DataFrame with the columns state, action, next_state and rate.

        It pays `reward` on each event and `reward_rate` per unit time; either column may be absent.
        """
        return from_frame(frame, "rate", start)

    @staticmethod
    def from_arrays(
        P: Any,
        R: Any,
        *,
        axes: str = "state-action",
        legal: Any = None,
        duration: Any = None,
        states: Sequence[Any] | None = None,
        actions: Sequence[Any] | None = None,
        start: Start = None,
    ) -> Model:
        """From P[s, a, s'], or with axes="action-state" from P[a, s, s']. Axes are never guessed.

        P is dense or sparse: a 3-D array, a list of matrices, or one matrix with the first two axes stacked.
        R and `duration` are indexed [s, a] whatever `axes` says, or [s], or like P. `legal[s, a]` masks actions.
        `states` and `actions` are labels.
        """
        return from_arrays(P, R, axes, legal, duration, states, actions, start)

    @staticmethod
    def from_gymnasium(env: Any, *, terminal_reward: float | None = None) -> Model:
        """From a toy-text environment's table. A step that ends an episode restarts it in that same step.

        That step keeps its reward, unless `terminal_reward` replaces it.
        """
        return from_gymnasium(env, terminal_reward)

    def to_frame(self) -> Any:
        """A DataFrame with a row per transition, as `from_transitions` takes it."""
        return frame_of(self)

    def with_start(self, start: Start) -> Model:
        """The same model, started in one state (a label) or at random (probabilities by label)."""
        return replace(self, start=start_distribution(self.states, start))

    @property
    def n_states(self) -> int:
        return len(self.first_pair) - 1

    @property
    def n_pairs(self) -> int:
        return len(self.first_transition) - 1

    @cached_property
    def n_legal(self) -> Ints:
        """The number of legal actions of each state."""
        return np.diff(self.first_pair)

    @cached_property
    def pair_state(self) -> Ints:
        return np.repeat(np.arange(self.n_states, dtype=np.int32), self.n_legal)

    @cached_property
    def mean_reward(self) -> Floats:
        """r(s, a), by pair."""
        return self._by_pair(self.reward)

    @cached_property
    def mean_duration(self) -> Floats:
        """The mean sojourn time, by pair."""
        return np.ones(self.n_pairs) if self.duration is None else self._by_pair(self.duration)

    @cached_property
    def uniform_policy(self) -> Floats:
        """Policies are probabilities by pair."""
        return 1.0 / self.n_legal[self.pair_state]

    def action_labels(self, state: int) -> list[str]:
        return [self.actions[a] for a in self.pair_action[self.first_pair[state] : self.first_pair[state + 1]]]

    def by_transition(self, values: Floats) -> Floats:
        """`reward` or `duration` with one entry per transition, however it is stored."""
        if len(values) == len(self.successor):
            return values
        return np.repeat(values, np.diff(self.first_transition))

    def _by_pair(self, values: Floats) -> Floats:
        if len(values) == self.n_pairs:
            return values
        return np.add.reduceat(self.probability * values, self.first_transition[:-1])
