"""Maximal end components: the largest sets of states in which a policy can stay, and visit all, for ever."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gainbench.arrays import Bools, Ints
from gainbench.exact.backward import drop_dead_ends, predecessors
from gainbench.exact.graph import every_pair, strong_components
from gainbench.exact.regrouping import order_by, regroup
from gainbench.exact.rows import Rows, moves_of
from gainbench.jit import compiled

BATCH = 150_000  # transitions


class Components(NamedTuple):
    number: int
    label: Ints  # by state, from 0; -1 for a state that is transient under every policy
    inside: Bools  # by pair: whether it stays in its state's component


def end_components(rows: Rows, allowed: Bools | None = None, strong: Ints | None = None) -> Components:
    """With one allowed pair in each state, these are that policy's recurrent classes.

    A caller that has the strong components can pass them.
    """
    inside = every_pair(rows) if allowed is None else allowed.copy()
    strong = strong_components(rows, inside) if strong is None else strong
    if not strong.any():
        return Components(1, np.zeros(len(strong), np.int64), inside)
    n, unsure = len(strong), inside.copy()
    head = np.arange(n)  # one state stands for each component
    while _drop_exits(rows, strong, inside, unsure, head, np.zeros(n, np.int32)):
        sure, ways = inside & ~unsure, np.add.reduceat(unsure, rows.first_pair[:-1], dtype=np.int64)
        drop_dead_ends(predecessors(rows, unsure), unsure, ways, np.empty_like(ways))
        inside = sure | unsure
        strong = strong_components(rows, unsure)
    member = np.logical_or.reduceat(inside, rows.first_pair[:-1])
    count = (member & (head == np.arange(n))).cumsum()
    return Components(int(count[-1]), np.where(member, count[head] - 1, -1), inside)


class Batch(NamedTuple):
    """Some components as a model of their own, in which the c-th is the states `blocks[c]:blocks[c + 1]`."""

    rows: Rows
    blocks: Ints
    states: Ints  # where each of its states came from
    pairs: Ints


def batches(rows: Rows, parts: Components) -> Iterator[Batch]:
    """All components, in order. Small ones come together, as many as stay in the processor's cache."""
    members = np.flatnonzero(parts.label >= 0)
    members = members[order_by(parts.label[members])]
    blocks = np.append(0, np.bincount(parts.label[members]).cumsum())
    size = max(BATCH * len(parts.label) // (len(rows.successor) + len(parts.label)), 1)
    cuts = np.append(np.unique(blocks[:-1] // size, return_index=True)[1], parts.number)
    node = np.empty(len(parts.label), np.int32)
    for begin, end in pairwise(cuts):
        states = members[blocks[begin] : blocks[end]]
        node[states] = np.arange(len(states))
        inner, pairs = regroup(rows, parts.inside, node, states)
        yield Batch(inner, blocks[begin : end + 1] - blocks[begin], states, pairs)


@compiled
def _drop_exits(rows: Rows, strong: Ints, inside: Bools, unsure: Bools, head: Ints, last: Ints) -> bool:
    """Drops the pairs that can leave their strong component. One that loses none is final.

    Returns whether any pair is still unsure.
    """
    for s in range(len(strong)):
        broken = last[strong[s]] < 0
        for k in range(np.uint64(rows.first_pair[s]), np.uint64(rows.first_pair[s + 1])):
            if unsure[k]:
                moves = leaves = False
                for t in moves_of(rows, k):
                    j = np.uint32(rows.successor[t])
                    moves, leaves = moves | (j != s), leaves | (strong[j] != strong[s])
                inside[k], unsure[k], broken = not leaves, moves and not leaves, broken | leaves
        last[strong[s]] = -1 if broken else s
    more = False
    for s in range(len(strong)):
        for k in range(np.uint64(rows.first_pair[s]), np.uint64(rows.first_pair[s + 1])):
            if unsure[k] and last[strong[s]] >= 0:
                unsure[k], head[s] = False, last[strong[s]]
            more |= unsure[k]
    return more
