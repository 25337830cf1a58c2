"""Maxima and random choices over one row of a table, without branches that the processor would mispredict.

A table holds -inf for an illegal action. Even in a row of NaN the action chosen is legal.
"""

import math
from typing import Any

import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.random import WORDS, below, uniform
from gainbench.jit import kernel
from gainbench.jit.bits import by_coin, lowest_bit
from gainbench.jit.columns import columns
from gainbench.jit.rows import MAX_MASKED, maximisers, row_max
from gainbench.jit.running import across, running, tally
from gainbench.jit.state import MAX_UNROLLED

# A set of actions is a bit mask. Its members, in order, then its size in the last column.
_MEMBERS = np.zeros((1 << MAX_UNROLLED, 2 * MAX_UNROLLED), np.uint8)
for _mask, _row in enumerate(_MEMBERS):
    _row[: _mask.bit_count()] = [a for a in range(MAX_UNROLLED) if _mask >> a & 1]
    _row[-1] = _mask.bit_count()
# Up to four members divide 12 evenly, so one look-up by a draw of 0 .. 11 picks among them.
_BY_TWELFTH = np.take_along_axis(_MEMBERS[:16], np.arange(16) * _MEMBERS[:16, -1:] // 12, axis=1)


@kernel
def epsilon_greedy(table: Floats, state: int, legal: int, epsilon: float, bits: int) -> int:
    """With probability epsilon any legal action, else a maximiser; uniformly in both cases."""
    explore = bits < epsilon * WORDS
    if table.shape[1] > MAX_UNROLLED:
        return below(bits, legal) if explore else some_maximiser(table, state, legal, bits)
    mask = by_coin(explore, 255, maximisers(table, state)) & ((1 << (int(legal) & 15)) - 1) & 255
    if table.shape[1] <= 4:
        return int(_BY_TWELFTH[mask & 15, below(bits, 12)])
    return int(_MEMBERS[mask, below(bits, _MEMBERS[mask, -1]) & 7]) & 7


@kernel
def some_maximiser(table: Floats, state: int, legal: int, bits: int) -> int:
    """A maximiser, uniformly."""
    if table.shape[1] <= MAX_MASKED:
        mask = maximisers(table, state)
        if mask != 0 and mask & (mask - 1) == 0:  # No tie, as is usual once learning is under way.
            return min(lowest_bit(mask), legal - 1)
    best, ties = row_max(table, state), 0
    for a in range(legal):
        ties += table[state, a] == best
    skip = below(bits, ties)
    for a in range(legal):
        skip -= table[state, a] == best
        if skip < 0:
            return a
    return 0


@kernel
def softmax(table: Floats, state: int, legal: int, scale: float, out: Floats) -> None:
    """out[a] proportional to exp(scale * table[state, a]) for the legal actions."""
    best, total = row_max(table, state), 0.0
    for a in range(legal):
        out[a] = math.exp(scale * (table[state, a] - best))
        total += out[a]
    for a in range(legal):
        out[a] /= total


@kernel
def draw(probabilities: Floats, legal: int, bits: int) -> int:
    """An action with the given probabilities."""
    left, action = uniform(bits), 0
    for a in range(legal - 1):
        left -= probabilities[a]
        action += left >= 0.0
    return action


@kernel
def draw_by_odds(agent: Any, odds: Floats, state: int, bits: int) -> int:
    """An action with probability proportional to `odds`, a row of the agent's width that is 0 for illegal ones."""
    total = -0.0  # Unlike +0.0, this is compiled away.
    for a in columns(agent):
        total += across(odds[a])
    share, before, action = uniform(bits) * total, -0.0, 0
    for a in columns(agent):
        action += tally(before + running(odds[a]) <= share)
        before += across(odds[a])
    return min(action, agent.legal[state] - 1)
