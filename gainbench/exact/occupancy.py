"""Where a large chain that mixes fast spends its time, by following a distribution forwards."""

import numpy as np
lazy from scipy.sparse import csr_array

from gainbench.arrays import Floats
from gainbench.exact.gain import by_sweeps
from gainbench.exact.rows import Chain

MOST_SWEEPS = 1000  # `by_sweeps` succeeds within 360


def time_shares(chain: Chain) -> Floats | None:
    """To about 1e-12 in all; None unless the chain has one recurrent class and mixes fast."""
    n, used = len(chain.reward), chain.first[-1]
    # Mass that leaks slowly would look settled. Random reward rates are averaged out only if none does.
    probe = chain._replace(reward=np.random.default_rng(0).random(n) * chain.duration)
    if not by_sweeps(probe, 0.0, 1e-13, np.empty(n)):
        return None
    moves = csr_array((chain.weight[:used], chain.target[:used], chain.first), shape=(n, n))
    outflow, shares = moves.sum(axis=1), np.full(n, 1 / n)
    step = 0.9 / (outflow / chain.duration).max()
    for _ in range(MOST_SWEEPS):
        visits = shares / chain.duration
        change = step * (visits @ moves - visits * outflow)
        shares += change
        if np.abs(change).sum() < 1e-14:
            return shares
    return None
