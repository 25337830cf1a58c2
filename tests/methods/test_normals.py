"""Normals in bulk against the same ones drawn singly."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gainbench.bundled.algorithms.parts.normals import Normals, logarithm
from gainbench.engine.random import normal


@given(st.floats(1e-300, 1))
@settings(derandomize=True, max_examples=300)
def test_the_logarithm_is_right_to_rounding(x):
    assert logarithm(x) == pytest.approx(math.log(x), rel=1e-15, abs=0)


def test_a_table_of_normals_continues_the_agents_stream():
    bulk, single, table = Normals(), Normals(), np.empty((1001, 3))
    assert bulk.random_word() == single.random_word()
    bulk.draw_normals(table)
    np.testing.assert_allclose(table.ravel(), [normal(single.random_word()) for _ in range(table.size)], rtol=1e-14)
    assert bulk.random_word() == single.random_word()
