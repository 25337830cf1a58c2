"""A model's rows with its states renumbered, joined or left out."""

import numpy as np

from gainbench.arrays import Bools, Floats, Ints
from gainbench.exact.rows import Rows, make_rows
from gainbench.jit import compiled


def order_by(label: Ints) -> Ints:
    """A stable argsort. NumPy sorts plain integers several times faster."""
    return np.sort(label.astype(np.int64) << 32 | np.arange(len(label))) & 0xFFFFFFFF


def inverse(order: Ints) -> Ints:
    rank = np.empty(len(order), np.int32)
    rank[order] = np.arange(len(order))
    return rank


def regroup(rows: Rows, allowed: Bools, node: Ints, states: Ints | None = None) -> tuple[Rows, Ints]:
    """A model of the allowed pairs, in which state s is `node[s]`; and where each of its pairs came from.

    `states`, in the order of their nodes, limits it to a part that these pairs do not leave.
    """
    states = order_by(node) if states is None else states
    # Each pass follows one pointer, so that the processor can wait for many scattered reads at once.
    origin, first_pair = np.empty(len(allowed), np.int64), np.zeros(node[states[-1]] + 2, np.int64)
    _list_pairs(rows, allowed, states, np.asarray(node[states], np.int32), origin, first_pair)
    origin = origin[: first_pair[-1]]
    begin, first_transition = rows.first_transition[origin], np.zeros(len(origin) + 1, np.int64)
    np.cumsum(rows.first_transition[1:][origin] - begin, out=first_transition[1:])
    successor, probability = np.empty(first_transition[-1], np.int32), np.empty(first_transition[-1])
    _copy_moves(rows, begin, first_transition, np.asarray(node, np.int32), successor, probability)
    new = first_pair, first_transition, successor, probability, rows.reward[origin], rows.duration[origin]
    return make_rows(*new), origin


@compiled
def _list_pairs(rows: Rows, allowed: Bools, states: Ints, nodes: Ints, origin: Ints, first_pair: Ints) -> None:
    pairs = 0
    for i in range(len(states)):
        for k in range(rows.first_pair[states[i]], rows.first_pair[states[i] + 1]):
            origin[pairs] = k
            pairs += allowed[k]
        first_pair[nodes[i] + 1] = pairs


@compiled
def _copy_moves(rows: Rows, begin: Ints, first: Ints, node: Ints, successor: Ints, probability: Floats) -> None:
    for k in range(len(begin)):
        for t in range(np.uint64(first[k]), np.uint64(first[k + 1])):
            old = np.uint64(begin[k]) + (t - np.uint64(first[k]))
            successor[t], probability[t] = rows.successor[old], rows.probability[old]
    for t in range(len(successor)):
        successor[t] = node[np.uint32(successor[t])]
