import math

import numpy as np

from gainbench.arrays import Floats
from gainbench.errors import InputError
from gainbench.jit import kernel
from gainbench.limits import MAX_DENSE_ENTRIES


def require_room(entries: int) -> None:
    """Refuse a matrix that is quadratic in the states or features, before it can fill the memory."""
    if entries > MAX_DENSE_ENTRIES:
        raise InputError(
            f"This method needs a dense matrix over the task's states or features, which would have {entries:,} "
            f"entries; the limit is {MAX_DENSE_ENTRIES:,}."
        )


def dense_zeros(*shape: int) -> Floats:
    require_room(math.prod(shape))
    return np.zeros(shape)


@kernel
def add_multiple(total: Floats, factor: float, vector: Floats) -> None:
    for i in range(len(total)):
        total[i] += factor * vector[i]
