"""Models on a box of integer points that behave alike everywhere but at its faces: queues and chains.

The rule is asked once for each kind of point, so a million states cost little more than their arrays.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from math import prod
from operator import mul

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.model import Model, check_size
from gainbench.model.draft import Draft, offsets
from gainbench.model.finish import finish

Point = tuple[int, ...]
# By legal action: the next points, each with a whole weight in proportion to its probability.
Moves = Mapping[str, Iterable[tuple[Point, int]]]
BLOCK = 100_000  # pairs expanded at a time, to keep the scratch arrays small


def lattice_model(
    tops: Sequence[int], moves: Callable[[Point], Moves], reward: Callable[[Ints, str], Floats | Ints]
) -> Model:
    """Coordinate i runs from 0 to tops[i] and changes by at most 1 a step. The start is the origin.

    `moves` may depend on a coordinate only through its being 0, its top, or between the two.
    `reward(x, action)` is given all points at once: x[i] holds their i-th coordinates.
    """
    sizes = [top + 1 for top in tops]
    strides = [prod(sizes[i + 1 :]) for i in range(len(sizes))]
    samples = [sorted({0, 1, top}) for top in tops]

    # A template is one action at one kind of point: its jumps in state number, and their probabilities.
    actions: dict[str, int] = {}
    legal, template_action, length, jump, chance = [], [], [], [], []
    transitions = 0
    for point in product(*samples):
        alike = prod(top - 1 if 0 < i < top else 1 for i, top in zip(point, tops, strict=True))
        legal.append(len(options := moves(point)))
        here = sum(map(mul, point, strides, strict=True))
        for action, outcomes in options.items():
            weights: Counter[int] = Counter()
            for to, weight in outcomes:
                weights[sum(map(mul, to, strides, strict=True)) - here] += weight
            total, jumps = weights.total(), sorted(+weights)
            template_action.append(actions.setdefault(action, len(actions)))
            length.append(len(jumps))
            transitions += alike * len(jumps)
            jump += jumps
            chance += [weights[step] / total for step in jumps]
    check_size(prod(sizes), transitions)

    x = np.indices(sizes, dtype=np.int32).reshape(len(sizes), -1)
    faces = [np.where(x[i] == top, len(samples[i]) - 1, x[i] > 0) for i, top in enumerate(tops)]
    kind = np.ravel_multi_index(faces, [len(sample) for sample in samples])
    template, pair_state = _expand(offsets(np.array(legal)), kind)
    first_transition = offsets(np.array(length)[template])
    successor, probability = np.empty(first_transition[-1], dtype=np.int32), np.empty(first_transition[-1])
    first_entry, jumps_of, chances_of = offsets(np.array(length)), np.array(jump), np.array(chance)
    for first in range(0, len(template), BLOCK):
        entry, pair = _expand(first_entry, template[first : first + BLOCK])
        span = slice(first_transition[first], first_transition[first] + len(entry))
        successor[span] = pair_state[first:][pair] + jumps_of[entry]
        probability[span] = chances_of[entry]

    pair_action = np.array(template_action, dtype=np.int32)[template]
    draft = Draft(
        states=tuple(map("_".join, product(*([str(i) for i in range(size)] for size in sizes)))),
        actions=tuple(actions),
        first_pair=offsets(np.array(legal)[kind]),
        pair_action=pair_action,
        first_transition=first_transition,
        successor=successor,
        probability=probability,
        reward=np.array([reward(x, action) for action in actions], dtype=float)[pair_action, pair_state],
        start=np.eye(1, len(kind))[0],
    )
    return finish(draft)


def _expand(first: Ints, chosen: Ints) -> tuple[Ints, Ints]:
    """The ranges first[c]:first[c + 1] of the chosen c end to end, and the position in `chosen` of each item."""
    counts = np.diff(first)[chosen]
    owner = np.repeat(np.arange(len(chosen)), counts)
    return np.arange(len(owner)) + (first[chosen] - offsets(counts)[:-1])[owner], owner
