"""Work that is not a Bellman backup, priced in backups. docs/planners.md gives the tariff."""

import math

import numpy as np

from gainbench.exact.evaluation import Evaluation
from gainbench.model import Model

ITERATED_EVALUATION = 1e8  # multiplications; where the library iterates, counting would cost more than solving


def in_backups(model: Model, multiplications: float) -> int:
    """A backup takes one multiplication for each successor of its pair."""
    return math.ceil(multiplications * model.n_pairs / len(model.successor))


def evaluation_work(evaluation: Evaluation) -> float:
    """The multiplications that form a policy's chain, eliminate its states in order, and solve for gain and bias."""
    chain, factors = evaluation.chain, evaluation.factors
    if factors is None:
        return ITERATED_EVALUATION
    lengths = np.diff(factors.cut)  # for each state, its moves to earlier states and then its exits
    to_earlier = factors.column[: factors.cut[-1]][np.repeat(np.arange(len(lengths)) % 2 == 0, lengths)]
    return float(chain.first[-1] + lengths[1::2][to_earlier].sum() + 2 * (factors.cut[-1] + len(chain.reward)))
