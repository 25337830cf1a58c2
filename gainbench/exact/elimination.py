"""Sparse state elimination without subtraction (Grassmann, Taksar and Heyman 1985).

States are eliminated in a given order. A state left with nowhere to go is the last of a recurrent class:
it is kept, as that class's root. No probability is lost to rounding or underflow, so this is exact.
"""

from typing import NamedTuple

import numpy as np

from gainbench.arrays import Ints
from gainbench.errors import InputError
from gainbench.exact.rows import Chain
from gainbench.exact.wide import HIGH, Wides, add, divide, multiply, widen
from gainbench.jit import compiled, kernel

LONGEST_ELIMINATION = 3e9  # multiplications
WORK_PER_CALL = 10**8  # Python sees Ctrl-C between calls.


class Factors(NamedTuple):
    """For the i-th state of `order`, entries `cut[2i]:cut[2i + 1]` are its moves into earlier states, and
    entries `cut[2i + 1]:cut[2i + 2]` say where it goes next among later states and roots."""

    order: Ints
    cut: Ints
    column: Ints
    value: Wides
    outflow: Wides  # by state: the chance of reaching a later state or a root before returning; 0 at a root


def linear_work(chain: Chain) -> int:
    """A budget that suffices for a long, thin chain; 0 if a sample shows that states are not near their targets."""
    n = len(chain.reward)
    if chain.first[-1] <= n:  # about one move from each state, which causes no fill
        return 20 * n
    sample = range(0, n, n // 16 + 1)
    gaps = [min(np.abs(chain.target[chain.first[s] : chain.first[s + 1]] - s), default=0) for s in sample]
    return 3 * (chain.first[-1] + n) if np.median(gaps) <= 4 else 0


def factorise(chain: Chain, order: Ints, budget: float = np.inf) -> Factors | None:
    """None if it takes more than `budget` multiplications."""
    if budget == 0:
        return None
    n = len(order)
    rank = np.empty(n, np.int64)
    rank[order] = np.arange(n)
    room = int(chain.first[-1]) + 2 * n + min(n * n, 8192)
    cut = np.zeros(2 * n + 1, np.int64)
    factors = Factors(order, cut, np.empty(room, np.int32), np.empty(room, complex), np.empty(n, complex))
    row, lists, done = np.zeros(n, complex), np.empty((2, n + 1), np.int64), 0
    while budget > 0:
        done, work = eliminate(chain, factors, rank, row, lists, done, int(min(budget, WORK_PER_CALL)))
        if done == n:
            return factors
        budget -= work
        if cut[2 * done] + n > room:
            room *= 2
            column, value, used = np.empty(room, np.int32), np.empty(room, complex), cut[2 * done]
            column[:used], value[:used] = factors.column[:used], factors.value[:used]
            factors = factors._replace(column=column, value=value)
    return None


def insist(chain: Chain, order: Ints, budget: float = LONGEST_ELIMINATION) -> Factors:
    if factors := factorise(chain, order, budget):
        return factors
    raise InputError(f"Eliminating these {len(order):,} states takes over {budget:,.0f} multiplications, the limit.")


@compiled
def eliminate(
    chain: Chain, factors: Factors, rank: Ints, row: Wides, lists: Ints, i: int, budget: int
) -> tuple[int, int]:
    """Continues from the i-th state until work or room runs out. Returns the next i and the work done."""
    order, cut, column, value, outflow = factors
    earlier, kept = lists[0], lists[1]
    work = 0
    while i < len(order) and work < budget and cut[2 * i] + len(order) <= len(column):
        s, used = order[i], cut[2 * i]
        waiting = n_kept = 0
        own, flow = True, 0j
        begin, end = chain.first[s], chain.first[s + 1]
        while True:  # Add the state's own moves, then replace each move to an earlier state by its exits.
            for t in range(np.uint64(begin), np.uint64(end)):
                j = np.uint32(chain.target[t] if own else column[t])
                # Most terms add to an entry of like size, and need no rescaling.
                if not own and row[j].imag == flow.imag + value[t].imag and row[j].real != 0:
                    total = complex(row[j].real + flow.real * value[t].real, row[j].imag)
                    if total.real < HIGH:
                        row[j] = total
                        continue
                if j == s:
                    continue
                term = widen(chain.weight[t], 0.0) if own else multiply(flow, value[t])
                if row[j].real != 0:
                    term = add(row[j], term)
                elif rank[j] < i and outflow[j].real != 0:
                    waiting = _push(earlier, waiting, rank[j])
                else:
                    kept[n_kept] = j
                    n_kept += 1
                row[j] = term
            work += end - begin
            if waiting == 0:
                break
            k = earlier[0]
            waiting = _pop(earlier, waiting)
            own, flow, begin, end = False, row[order[k]], cut[2 * k + 1], cut[2 * k + 2]
            column[used], value[used], row[order[k]] = order[k], flow, 0j
            used += 1
        total = 0j
        for t in range(n_kept):
            total = add(total, row[kept[t]])
        for t in range(n_kept):
            column[used + t], value[used + t], row[kept[t]] = kept[t], divide(row[kept[t]], total), 0j
        outflow[s], cut[2 * i + 1], cut[2 * i + 2] = total, used, used + n_kept
        i += 1
    return i, work


@kernel
def _push(heap: Ints, size: int, item: int) -> int:
    at = size
    while at > 0 and heap[(at - 1) >> 1] > item:
        heap[at] = heap[(at - 1) >> 1]
        at = (at - 1) >> 1
    heap[at] = item
    return size + 1


@kernel
def _pop(heap: Ints, size: int) -> int:
    size -= 1
    at, child = 0, 1
    while child < size:
        child += heap[child + 1] < heap[child]
        if heap[size] <= heap[child]:
            break
        heap[at] = heap[child]
        at, child = child, 2 * child + 1
    heap[at] = heap[size]
    return size
