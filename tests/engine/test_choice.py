"""The vector exponential and draws, against NumPy."""

import numpy as np
import pytest

from gainbench.engine.choice import draw, draw_by_odds, softmax
from gainbench.jit import compiled
from gainbench.jit.columns import columns
from gainbench.jit.exponential import exp2, rough_exp2
from gainbench.jit.packed import Packed
from gainbench.jit.running import largest
from gainbench.jit.state import State, Table, Width

WIDTHS = [2, 8, 11]  # The last is too wide for a vector.


class Rows(State):
    unrolled = True

    width: Width
    legal: np.ndarray
    x: Table
    exact: Table
    rough: Table

    def __init__(self, x):
        self.x, self.exact, self.rough, self.width = x, np.zeros_like(x), np.zeros_like(x), x.shape[1]
        self.legal = np.isfinite(x).sum(axis=1)


@compiled
def odds_and_draws(rows, words, drawn):
    for state in range(len(rows.x)):
        best = -np.inf
        for a in columns(rows):
            best = largest(best, rows.x[state, a])
        for a in columns(rows):
            rows.exact[state, a] = exp2(rows.x[state, a] - best)
            rows.rough[state, a] = rough_exp2(rows.x[state, a] - best)
        drawn[state] = draw_by_odds(rows, rows.exact[state], state, words[state])


def run(x, words):
    rows, drawn = Rows(x), np.zeros(len(x), np.int64)
    odds_and_draws(Packed([rows]), words, drawn)
    return rows, drawn


@pytest.mark.parametrize("width", WIDTHS)
def test_odds_and_draws_are_those_of_numpy(width):
    rng = np.random.default_rng(width)
    x = rng.random((20_000, width)) * rng.choice([1e-9, 1, 5, 1000], (20_000, 1))
    x[np.arange(width) > rng.integers(width, size=(len(x), 1))] = -np.inf
    words = rng.integers(2**63, size=len(x))
    rows, drawn = run(x, words)
    odds = np.exp2(x - x.max(axis=1, keepdims=True))
    np.testing.assert_allclose(rows.exact, odds, rtol=1e-15)
    np.testing.assert_allclose(rows.rough, odds, rtol=1e-10)
    assert (drawn == (odds.cumsum(axis=1) <= (words / 2**63 * odds.sum(axis=1))[:, None]).sum(axis=1)).all()


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("value", [np.nan, np.inf, 1e308, -1e308])
def test_a_draw_is_legal_whatever_the_row_holds(width, value):
    x = np.full((2, width), -np.inf)
    x[:, 0] = 0.0
    rows, drawn = Rows(x), np.ones(2, np.int64)
    x[:, 0] = value
    odds_and_draws(Packed([rows]), np.array([0, 2**63 - 1]), drawn)
    assert drawn.tolist() == [0, 0]


def test_softmax_and_draw_keep_to_the_legal_actions():
    out = np.zeros(2)
    softmax(np.array([[0.0, np.log(3) / 2, 0.0]]), 0, 2, 2.0, out)
    assert out == pytest.approx([0.25, 0.75])
    assert [draw(out, 2, int(share * 2**63)) for share in (0.24, 0.26, 0.99)] == [0, 1, 1]
