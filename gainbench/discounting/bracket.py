"""A value known to lie between two bounds."""

from dataclasses import dataclass

from gainbench.arrays import Floats


@dataclass(frozen=True)
class Bracket[Value: (float, Floats)]:
    """The bounds hold up to floating-point rounding."""

    low: Value
    high: Value

    @property
    def value(self) -> Value:
        """The midpoint."""
        return self.low / 2 + self.high / 2

    @property
    def width(self) -> Value:
        return self.high - self.low
