"""A model as its source gives it, before any check. Every constructor fills one in and hands it to `finish`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gainbench.arrays import Ints
from gainbench.errors import InputError
from gainbench.limits import MAX_STATES, MAX_TRANSITIONS
from gainbench.model.start import Start

type Numbers = NDArray[Any]  # float64, or objects where the source has exact fractions


@dataclass
class Draft:
    """The layout is that of Model. The draft owns its arrays, which the finished model may share."""

    states: tuple[str, ...]
    actions: tuple[str, ...]
    first_pair: Ints
    pair_action: Ints
    first_transition: Ints
    successor: Ints
    probability: Numbers
    reward: Numbers
    start: Start = None
    duration: Numbers | None = None
    duration_shape: Numbers | None = None
    reward_noise: float = 0.0
    name: str = "model"
    notes: tuple[str, ...] = ()
    place: Callable[[int], str] | None = None  # where the source lists a transition, as "file, line 7"

    def blame(self, index: int, by_pair: bool = False) -> str:
        """The start of a message about a transition, or about a pair."""
        pair = index if by_pair else int(np.searchsorted(self.first_transition, index, side="right")) - 1
        state = int(np.searchsorted(self.first_pair, pair, side="right")) - 1
        text = f"state {self.states[state]!r}, action {self.actions[self.pair_action[pair]]!r}"
        if not by_pair:
            text += f", next state {self.states[self.successor[index]]!r}"
        if self.place is None:
            return text
        return f"{self.place(int(self.first_transition[pair]) if by_pair else index)}: {text}"

    def by_transition(self, values: Numbers) -> Numbers:
        if len(values) == len(self.successor):
            return values
        return np.repeat(values, np.diff(self.first_transition))

    def pair_sums(self, values: Numbers) -> Numbers:
        return np.add.reduceat(values, self.first_transition[:-1])


def check_size(states: int, transitions: int) -> None:
    """Refuse a model past the limits. Call it before allocating one."""
    for count, noun, limit in ((states, "states", MAX_STATES), (transitions, "transitions", MAX_TRANSITIONS)):
        if count > limit:
            raise InputError(f"The model would have {count:,} {noun}; the limit is {limit:,}.")


def offsets(counts: Ints) -> Ints:
    """Where each of some consecutive runs begins, and where the last one ends."""
    return np.concatenate(([0], np.cumsum(counts, dtype=np.int64)))
