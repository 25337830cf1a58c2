"""Real roots of integer polynomials, compared exactly."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from flint import fmpq, fmpq_poly, fmpz_poly

_COARSE = 2**12  # search windows end on multiples of its inverse, which keeps coefficients short


@dataclass
class Root:
    """The only root of an irreducible polynomial in [low, high]. A rational one has low == high."""

    polynomial: fmpz_poly
    low: fmpq
    high: fmpq

    @classmethod
    def rational(cls, value: fmpq) -> Root:
        return cls(fmpz_poly([-value.p, value.q]), value, value)

    def halve(self) -> None:
        middle = (self.low + self.high) / 2
        if (self.polynomial(middle) > 0) == (self.polynomial(self.low) > 0):
            self.low = middle
        else:
            self.high = middle

    def narrow(self, width: fmpq) -> None:
        while self.high - self.low > width:
            self.halve()

    def is_root_of(self, polynomial: fmpz_poly) -> bool:
        return bool(polynomial.gcd(self.polynomial).degree() > 0)

    def __lt__(self, other: Root) -> bool:
        """Leaves the intervals of unequal roots disjoint."""
        if self.polynomial == other.polynomial:
            low, high = max(self.low, other.low), min(self.high, other.high)
            if low <= high and self.polynomial(low) * self.polynomial(high) <= 0:
                return False
        while self.low <= other.high and other.low <= self.high:
            max(self, other, key=lambda root: root.high - root.low).halve()
        return bool(self.high < other.low)

    def rounded(self, origin: int = 0) -> float:
        """The float nearest to its distance from `origin`."""
        mine = replace(self)  # long endpoints would slow down later comparisons
        while float(mine.low - origin) != float(mine.high - origin):
            mine.halve()
        return abs(float(mine.low - origin))


def last_root(polynomials: Iterable[fmpz_poly], limit: Root) -> Root:
    """The largest root of any of them in (0, limit), or else 0. Its interval ends below that of `limit`."""
    best = Root.rational(fmpq(0))
    ceiling = fmpq((limit.high * _COARSE).ceil(), _COARSE)
    for polynomial in polynomials:
        floor = fmpq(max((best.low * _COARSE).ceil() - 1, 0), _COARSE)
        if not _sign_changes(polynomial, floor, ceiling):
            continue
        for factor, _ in polynomial.factor()[1]:
            for root in _isolate(factor, floor, ceiling):
                if root < limit and best < root:
                    root.narrow(fmpq(1, _COARSE))
                    best = root
    if not best < limit:
        raise ValueError("The limit must be positive.")
    return best


def _isolate(irreducible: fmpz_poly, low: fmpq, high: fmpq) -> Iterator[Root]:
    """The roots in (low, high), the largest first."""
    if irreducible.degree() == 1:
        if low < (value := fmpq(-irreducible[0], irreducible[1])) < high:
            yield Root.rational(value)
        return
    pending = [(low, high)]
    while pending:
        low, high = pending.pop()
        changes = _sign_changes(irreducible, low, high)
        if changes == 1:
            yield Root(irreducible, low, high)
        elif changes:
            pending += [(low, (low + high) / 2), ((low + high) / 2, high)]


def _sign_changes(polynomial: fmpz_poly, low: fmpq, high: fmpq) -> int:
    """Descartes' bound on the number of roots in (low, high). It is exact when it is 0 or 1."""
    on_unit = fmpq_poly(polynomial)(fmpq_poly([low, high - low])).numer()
    on_positive = fmpz_poly(on_unit.coeffs()[::-1])(fmpz_poly([1, 1]))
    return sum(a != b for a, b in pairwise(c > 0 for c in on_positive.coeffs() if c))
