"""Searches against the direction of the moves, using only the pairs that a mask allows."""

from typing import NamedTuple

import numpy as np

from gainbench.arrays import Bools, Ints
from gainbench.exact.graph import every_pair
from gainbench.exact.rows import Rows, moves_of, owners
from gainbench.jit import compiled


class Predecessors(NamedTuple):
    """The pairs `pair[first[s]:first[s + 1]]` can lead to state s."""

    first: Ints
    pair: Ints
    owner: Ints  # the state of each pair


def predecessors(rows: Rows, allowed: Bools | None = None) -> Predecessors:
    first = np.zeros(len(rows.first_pair) + 1, np.int64)
    pair = np.empty(len(rows.successor), np.int32)
    _transpose(rows, every_pair(rows) if allowed is None else allowed, first, pair)
    return Predecessors(first[:-1], pair, owners(rows))


@compiled
def _transpose(rows: Rows, allowed: Bools, first: Ints, pair: Ints) -> None:
    for k in range(len(allowed)):
        if allowed[k]:
            for t in moves_of(rows, k):
                first[rows.successor[t] + 2] += 1
    for s in range(1, len(first)):
        first[s] += first[s - 1]
    for k in range(len(allowed)):
        if allowed[k]:
            for t in moves_of(rows, k):
                pair[first[rows.successor[t] + 1]] = k
                first[rows.successor[t] + 1] += 1


def distances(before: Predecessors, allowed: Bools, targets: Ints) -> tuple[Ints, Ints]:
    """The fewest moves from each state to a target (-1: no way), and the states that have one, nearest first."""
    n = len(before.first) - 1
    distance, queue = np.full(n, -1, np.int32), np.empty(n, np.int32)
    distance[targets], queue[: len(targets)] = 0, targets
    return distance, queue[: _search(before, allowed, distance, queue, len(targets))]


@compiled
def _search(before: Predecessors, allowed: Bools, distance: Ints, queue: Ints, size: int) -> int:
    done = 0
    while done < size:
        j = queue[done]
        for t in range(before.first[j], before.first[j + 1]):
            s = before.owner[before.pair[t]]
            if distance[s] < 0 and allowed[before.pair[t]]:
                distance[s], queue[size] = distance[j] + 1, s
                size += 1
        done += 1
    return size


@compiled
def head_for(rows: Rows, allowed: Bools, distance: Ints, chosen: Ints) -> None:
    """Where the distance is positive, chooses the pair that nears a target fastest among those that can."""
    for s in range(len(chosen)):
        best = np.inf
        for k in range(rows.first_pair[s], rows.first_pair[s + 1]):
            if distance[s] > 0 and allowed[k]:
                drift, nears = 0.0, False
                for t in range(rows.first_transition[k], rows.first_transition[k + 1]):
                    drift += rows.probability[t] * (distance[rows.successor[t]] - distance[s])
                    nears |= distance[rows.successor[t]] < distance[s]
                if nears and drift < best:
                    best, chosen[s] = drift, k


@compiled
def drop_dead_ends(before: Predecessors, allowed: Bools, ways: Ints, stuck: Ints) -> None:
    """Disallows the pairs into states with no way on, counting down their owners' `ways`. `stuck` is scratch."""
    waiting = 0
    for s in range(len(ways)):
        if ways[s] == 0:
            stuck[waiting] = s
            waiting += 1
    while waiting:
        waiting -= 1
        j = stuck[waiting]
        for t in range(before.first[j], before.first[j + 1]):
            if allowed[before.pair[t]]:
                allowed[before.pair[t]], s = False, before.owner[before.pair[t]]
                ways[s] -= 1
                if ways[s] == 0:
                    stuck[waiting] = s
                    waiting += 1
