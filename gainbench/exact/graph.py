"""Which states can reach each other, using only the pairs that a mask allows."""

import numpy as np

from gainbench.arrays import Bools, Ints
from gainbench.exact.rows import Rows, moves_of
from gainbench.jit import compiled


def every_pair(rows: Rows) -> Bools:
    return np.ones(len(rows.reward), bool)


def strong_components(rows: Rows, allowed: Bools) -> Ints:
    """A number for each state. No move leads to a higher number."""
    n = len(rows.first_pair) - 1
    first, target = np.zeros(n + 1, np.uint32), np.empty(len(rows.successor), np.uint32)
    _edges(rows, allowed, first, target)
    component = np.full(n, -1, np.int32)
    _tarjan(first, target, component, np.zeros(n, np.uint32), np.empty((4, n), np.uint32))
    return component


@compiled
def _edges(rows: Rows, allowed: Bools, first: Ints, target: Ints) -> None:
    """A compact copy, since a search spends most of its time waiting for memory."""
    used = 0
    for s in range(len(first) - 1):
        for k in range(rows.first_pair[s], rows.first_pair[s + 1]):
            if allowed[k]:
                for t in moves_of(rows, k):
                    target[used] = rows.successor[t]
                    used += 1
        first[s + 1] = used


@compiled
def _tarjan(first: Ints, target: Ints, component: Ints, number: Ints, stacks: Ints) -> None:
    unassigned, path, lowest, at = stacks[0], stacks[1], stacks[2], stacks[3]
    visited = found = waiting = 0
    for start in range(len(component)):
        depth, new = -1, start if number[start] == 0 else -1
        while new >= 0 or depth >= 0:
            if new >= 0:
                depth, visited, waiting = depth + 1, visited + 1, waiting + 1
                path[depth], unassigned[waiting - 1], number[new] = new, new, visited
                lowest[depth], at[depth] = visited, first[new]
            s, low, new = path[depth], lowest[depth], -1
            for t in range(at[depth], first[s + 1]):
                if number[target[t]] == 0:
                    new, at[depth], lowest[depth] = target[t], t + 1, low
                    break
                low = min(low, number[target[t]])
            if new >= 0:
                continue
            depth -= 1
            if low < number[s]:
                lowest[depth] = min(lowest[depth], low)
                continue
            while component[s] < 0:
                waiting -= 1
                component[unassigned[waiting]], number[unassigned[waiting]] = found, len(component) + 1
            found += 1
