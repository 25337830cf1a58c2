"""Feature maps against their definitions."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gainbench.continuous.bases import FourierBasis, RadialBasis
from gainbench.continuous.coding import Axis
from gainbench.continuous.tiles import TileCoding
from gainbench.engine.features import aggregated, random_binary
from gainbench.errors import InputError

AXES = (Axis(-2.0, 2.0), Axis(0.0, 10.0))
POINTS = np.random.RandomState(0).uniform([-2, 0], [2, 10], (200, 2))


def dense(features):
    return features.apply(np.eye(features.size))


def plainly(coding, points):
    features = coding.blank(len(points))
    for row in range(len(points)):
        coding.encode(np.array(points, dtype=float), row, features)
    return features


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.integers(1, 9), st.lists(st.tuples(st.integers(1, 5), st.integers(1, 5)), min_size=1, max_size=2))
def test_two_points_share_a_tile_exactly_when_no_shifted_edge_parts_them(tilings, grids):
    index = plainly(TileCoding(AXES, grids, tilings), POINTS[:40]).index
    unit = (POINTS[:40] - [-2, 0]) / [4, 10]
    for column, (which, copy) in enumerate(np.ndindex(len(grids), tilings)):
        used = np.array(grids[which]) > 1
        shift = copy * np.array([1, 3])[: used.sum()] / tilings
        tile = np.floor((unit * grids[which])[:, used] + shift)
        assert np.array_equal(index[:, None, column] == index[:, column], (tile[:, None] == tile).all(axis=2))
    assert all(len(set(row)) == len(row) for row in index.tolist())


@pytest.mark.parametrize("tilings", [4, 11])
def test_compiled_tiles_equal_plain_ones_and_stay_in_bounds(tilings):
    coding = TileCoding(AXES, [(5, 3)], tilings)
    points = np.vstack([POINTS, [[2, 10], [9, 99], [-2, 0], [-np.inf, np.nan]]])
    index = coding.table(points).index
    assert np.array_equal(index, plainly(coding, points).index)
    assert index.max() < coding.size
    assert np.array_equal(index[-4], index[-3]) and np.array_equal(index[-2], index[-1])


def test_tiles_wrap_around_a_periodic_axis():
    matrix = dense(plainly(TileCoding([Axis(0, 8, periodic=True)], [(4,)], 4), [[0.1], [7.9], [4.1], [3.9], [8]]))
    assert matrix[0] @ matrix[1] == matrix[2] @ matrix[3] == 0.75
    assert np.array_equal(matrix[0], matrix[4])


def test_bases_follow_their_formulas():
    fourier = np.cos(math.pi * np.array([0, 0.5, 0.25, 0.75]))  # at (0.25, 0.5) of the unit square
    radial = np.exp(-np.array([0.3125, 0.3125, 0.8125, 0.8125]) / (2 * 0.5**2))
    for kind, values in ((FourierBasis, fourier), (RadialBasis, radial)):
        np.testing.assert_allclose(dense(kind(AXES, 1).table([[-1, 5]]))[0], values / math.hypot(*values), atol=1e-15)


def test_every_map_gives_unit_vectors():
    maps = TileCoding(AXES, [(4, 4), (2, 1)], 3), FourierBasis(AXES, 3), RadialBasis(AXES, 3)
    for features in (*(plainly(one, POINTS[:9]) for one in maps), random_binary(30, 8, 3, 0), aggregated([5, 1, 5])):
        np.testing.assert_allclose(np.linalg.norm(dense(features), axis=1), 1.0)


def test_aggregation_and_random_features():
    assert dense(aggregated([(1, 7), (0, 7), (1, 7)])).tolist() == [[0, 1], [1, 0], [0, 1]]
    used = dense(random_binary(4000, 8, 3, 0)) > 0
    assert (used.sum(axis=1) == 3).all()
    np.testing.assert_allclose(used.mean(axis=0), 3 / 8, atol=0.03)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: TileCoding(AXES, [(4,)], 2), "grids of 2"),
        (lambda: TileCoding(AXES, [(10**4, 10**4)], 2), "the limit is"),
        (lambda: TileCoding(AXES, [(997, 1), (991, 1), (983, 1)], 2), "look-ups"),
        (lambda: FourierBasis([Axis(1, 1)], 2), "low < high"),
        (lambda: RadialBasis(AXES * 10, 9), "the limit is"),
        (lambda: RadialBasis(AXES, 2).table(np.zeros((4, 3))), "Expected 2 coordinates"),
    ],
)
def test_bad_maps_are_refused(make, cause):
    with pytest.raises(InputError, match=cause):
        make()
