"""A model's chain class.

A trap is a set of states in which some policy can stay. A model is ergodic if its only trap is the whole,
and unichain if no two traps are disjoint. Deciding the latter is NP-hard (Tsitsiklis 2007), so the search
for two such traps has a budget.
"""

from collections.abc import Iterator

import numpy as np

from gainbench.arrays import Bools
from gainbench.exact.backward import drop_dead_ends, predecessors
from gainbench.exact.components import end_components
from gainbench.exact.graph import every_pair
from gainbench.exact.rows import Rows, rows_of
from gainbench.model import Model

BUDGET = 1e8  # transitions visited


class _Spent(Exception):
    """The budget has run out."""


class _Traps:
    def __init__(self, rows: Rows) -> None:
        self.rows, self.before = rows, predecessors(rows)
        self.everything = np.ones(len(rows.first_pair) - 1, bool)
        self.calls = max(BUDGET // (len(rows.successor) + 3000), 4)

    def within(self, states: Bools, without: int | None = None) -> Bools:
        """The largest trap among these states, perhaps empty."""
        self.calls -= 1
        if self.calls < 0:
            raise _Spent
        ways = np.diff(self.rows.first_pair) * states
        if without is not None:
            ways[without] = 0
        drop_dead_ends(self.before, every_pair(self.rows), ways, np.empty_like(ways))
        return ways > 0


def chain_class(model: Model) -> str:
    """The first that holds of ergodic, unichain, communicating, weakly communicating and multichain.

    A narrower class that would be too costly to settle follows, as in "communicating (unichain undecided)".
    """
    rows = rows_of(model)
    parts = end_components(rows)
    if parts.number > 1:
        return "multichain"
    whole = bool((parts.label == 0).all())
    if model.n_pairs == model.n_states:
        return "ergodic" if whole else "unichain"
    name, narrower = "communicating" if whole else "weakly communicating", "unichain"
    traps = _Traps(rows)
    try:
        if _disjoint_traps(traps, parts.label == 0):
            return name
        name, narrower = "unichain", "ergodic"
        ends = sorted(range(model.n_states), key=lambda s: min(s, model.n_states - 1 - s))
        return name if not whole or any(traps.within(traps.everything, s).any() for s in ends) else "ergodic"
    except _Spent:
        return f"{name} ({narrower} undecided)"


def _disjoint_traps(traps: _Traps, core: Bools) -> bool:
    """Tries some policies' recurrent classes, then branches: a shared state leaves one trap or the other."""
    shared = core.copy()
    for allowed in _some_policies(traps.rows):
        classes = end_components(traps.rows, allowed)
        if classes.number > 1 or traps.within(classes.label < 0).any():
            return True
        shared &= classes.label == 0
        if shared.any() and not traps.within(core, int(shared.argmax())).any():
            return False  # Every trap holds that state.
    # Some one of two disjoint traps lacks any given state, so the first branch needs no twin.
    open_cases = [(traps.within(core, int(core.argmax())), core)]
    while open_cases:
        one, other = open_cases.pop()
        if not (one.any() and other.any()):
            continue
        if not (both := one & other).any():
            return True
        s = int((both & shared if (both & shared).any() else both).argmax())
        open_cases += [(one, traps.within(other, s)), (traps.within(one, s), other)]
    return False


def _some_policies(rows: Rows) -> Iterator[Bools]:
    legal, random = np.diff(rows.first_pair), np.random.default_rng(0)
    for action in 0, legal - 1, random.integers(legal):
        allowed = np.zeros(len(rows.reward), bool)
        allowed[rows.first_pair[:-1] + action] = True
        yield allowed
