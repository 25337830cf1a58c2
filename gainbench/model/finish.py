"""From a draft to a model: the one path that every constructor takes."""

from dataclasses import replace

import numpy as np

from gainbench.arrays import Bools, Floats, Ints
from gainbench.limits import MAX_EXACT_TRANSITIONS, MAX_RATIONAL_STATES
from gainbench.model.checks import check
from gainbench.model.core import ExactNumbers, Model
from gainbench.model.draft import Draft, Numbers, offsets
from gainbench.model.rational import as_fractions
from gainbench.model.start import start_distribution


def finish(draft: Draft, exact_up_to: int = MAX_EXACT_TRANSITIONS) -> Model:
    """Check, drop impossible outcomes, merge identical ones, sort by successor and rescale.

    A small model goes through this in fractions, which it keeps.
    """
    notes = check(draft)
    if not (possible := draft.probability.astype(bool)).all():
        draft = _select(draft, np.flatnonzero(possible), draft.pair_sums(possible))
    del possible
    exact = keeps_fractions(len(draft.states), len(draft.successor), exact_up_to)
    if exact:
        draft = replace(draft, probability=as_fractions(draft.probability))
    else:
        draft = replace(draft, probability=_floats(draft.probability))
    draft = _rescale(_merge(draft), tolerance=0 if exact else 2e-15)

    timed = draft.duration is not None and (draft.duration != 1).any()
    random = draft.duration_shape is not None and np.isfinite(_floats(draft.duration_shape)).any()
    duration = draft.duration if timed or random else None
    return Model(
        states=draft.states,
        actions=draft.actions,
        first_pair=np.asarray(draft.first_pair, dtype=np.int64),
        pair_action=np.asarray(draft.pair_action, dtype=np.int32),
        first_transition=np.asarray(draft.first_transition, dtype=np.int64),
        successor=np.ascontiguousarray(draft.successor, dtype=np.int32),
        probability=_floats(draft.probability),
        reward=_compact(draft, draft.reward),
        start=start_distribution(draft.states, draft.start),
        duration=None if duration is None else _compact(draft, duration),
        reward_noise=float(draft.reward_noise),
        duration_shape=_floats(draft.duration_shape) if random else None,
        exact=_exact_numbers(draft, duration) if exact else None,
        name=draft.name,
        notes=draft.notes + notes,
    )


def keeps_fractions(states: int, transitions: int, exact_up_to: int = MAX_EXACT_TRANSITIONS) -> bool:
    """Fractions are slow to make, and nothing would use those of a model with more states."""
    return transitions <= exact_up_to and states <= MAX_RATIONAL_STATES


def _floats(values: Numbers | None) -> Floats:
    return np.ascontiguousarray(values, dtype=np.float64)


def _select(draft: Draft, chosen: Ints, counts: Ints) -> Draft:
    """The draft with these transitions, of which each pair has its count."""

    def pick(values: Numbers) -> Numbers:
        return draft.by_transition(values)[chosen]

    return replace(
        draft,
        first_transition=offsets(counts),
        successor=draft.successor[chosen],
        probability=draft.probability[chosen],
        reward=pick(draft.reward),
        duration=None if draft.duration is None else pick(draft.duration),
        duration_shape=None if draft.duration_shape is None else pick(draft.duration_shape),
    )


def _within_pairs(draft: Draft, between_neighbours: Bools) -> bool:
    """Whether this holds of some two neighbouring transitions of one pair."""
    between_neighbours[draft.first_transition[1:-1] - 1] = False
    return bool(between_neighbours.any())


def _merge(draft: Draft) -> Draft:
    if not _within_pairs(draft, draft.successor[1:] <= draft.successor[:-1]):
        return draft
    counts = np.diff(draft.first_transition)
    target = np.repeat(np.arange(len(counts)) * len(draft.states), counts) + draft.successor
    order = np.argsort(target, kind="stable")
    keys: list[Numbers] = [target]
    if not np.diff(target[order]).all():
        columns = (draft.reward, draft.duration, draft.duration_shape)
        keys += [draft.by_transition(_floats(column)) for column in columns if column is not None]
        order = np.lexsort(keys[::-1])
    new = np.concatenate(([True], np.any([key[order[1:]] != key[order[:-1]] for key in keys], axis=0)))
    probability = np.add.reduceat(draft.probability[order], np.flatnonzero(new))
    return replace(_select(draft, order[new], draft.pair_sums(new)), probability=probability)


def _rescale(draft: Draft, tolerance: float) -> Draft:
    sums = draft.pair_sums(draft.probability)
    wrong = np.abs(sums - 1) > tolerance if tolerance else sums != 1
    if not wrong.any():
        return draft
    probability, chosen = draft.probability.copy(), draft.by_transition(wrong)
    probability[chosen] /= draft.by_transition(sums)[chosen]
    return replace(draft, probability=probability)


def _compact(draft: Draft, numbers: Numbers) -> Floats:
    """One entry per pair, unless the outcome matters in some pair."""
    values = _floats(numbers)
    if len(values) != len(draft.successor) or _within_pairs(draft, values[1:] != values[:-1]):
        return values
    return values[draft.first_transition[:-1]]


def _exact_numbers(draft: Draft, duration: Numbers | None) -> ExactNumbers:
    return ExactNumbers(
        tuple(draft.probability),
        tuple(draft.by_transition(as_fractions(draft.reward))),
        None if duration is None else tuple(draft.by_transition(as_fractions(duration))),
    )
