"""A small dense linear solve for compiled methods. LAPACK's takes seconds to compile and raises on NaN."""

from numpy import uint64

from gainbench.arrays import Floats
from gainbench.jit import compiled


@compiled
def solve(matrix: Floats, vector: Floats) -> None:
    """Overwrite `vector` with x, where matrix @ x = vector; `matrix` is destroyed.

    The system is the leading block of `vector`'s length. A singular one gives inf or NaN.
    """
    n, one = uint64(len(vector)), uint64(1)  # Unsigned indices spare each look-up the test for a negative one.
    for k in range(n):
        pivot, largest = k, 0.0
        for i in range(k, n):
            if abs(matrix[i, k]) > largest:
                pivot, largest = i, abs(matrix[i, k])
        if pivot != k:
            for j in range(k, n):
                matrix[k, j], matrix[pivot, j] = matrix[pivot, j], matrix[k, j]
            vector[k], vector[pivot] = vector[pivot], vector[k]
        for i in range(k + one, n):
            if matrix[i, k] != 0.0:
                factor = matrix[i, k] / matrix[k, k]
                for j in range(k + one, n):
                    matrix[i, j] -= factor * matrix[k, j]
                vector[i] -= factor * vector[k]
    for k in range(len(vector) - 1, -1, -1):
        left = vector[k]
        for j in range(uint64(k + 1), n):
            left -= matrix[k, j] * vector[j]
        vector[k] = left / matrix[k, k]
