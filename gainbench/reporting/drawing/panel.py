"""One pair of axes, and the marks on it."""

import textwrap

import numpy as np

from gainbench.arrays import Floats
from gainbench.reporting.drawing.axes import Axis
from gainbench.reporting.drawing.palette import Style
from gainbench.reporting.drawing.scene import FAINT, GREY, INK, Area, Dots, Label, Line, Scene, shortened, text_width


class Panel:
    def __init__(self, size: tuple[int, int], x: Axis, y: Axis, x_title: str, y_title: str, title: str) -> None:
        width, height = size
        self.x, self.y, self.scene = x, y, Scene(width, height)
        side = textwrap.wrap(y_title, int((height - 20) / 5.6), max_lines=3, placeholder="…")
        heading = textwrap.wrap(title, int((width - 50) / 5.9), max_lines=2, placeholder="…")
        self.names = {value: shortened(text, max(0.5 * width, width - 180)) for value, text in y.ticks.items()}
        self.left = 13 * len(side) + 10 + max([20, *map(text_width, self.names.values())])
        self.right, self.top, self.bottom = width - 14, 10 + 13 * len(heading), height - 40
        self._grid()
        shapes, middle = self.scene.shapes, (self.left + self.right) / 2
        below = textwrap.wrap(x_title, int((self.right - self.left + 24) / 5.5), max_lines=2, placeholder="…")
        for k, line in enumerate(below):
            shapes.append(Label(middle, self.bottom + 31 - 4 * (len(below) - 1) + 11 * k, line, "middle"))
        for k, line in enumerate(side):
            shapes.append(Label(11 + 13 * k, (self.top + self.bottom) / 2, line, "middle", upright=True))
        for k, line in enumerate(heading):
            shapes.append(Label(min(self.left, 50), 15 + 13 * k, line, colour=INK, size=11.5))

    def at(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        return self.left + self.x(x) * (self.right - self.left), self.bottom + self.y(y) * (self.top - self.bottom)

    def guide(self, value: float, dash: tuple[float, ...], upright: bool) -> None:
        x, y = self.at(np.full(2, value), np.full(2, value))
        line = Line(x, [self.top, self.bottom]) if upright else Line([self.left, self.right], y)
        self.scene.shapes.append(line._replace(colour=GREY, dash=dash))

    def curve(self, x: Floats, y: Floats, low: Floats, high: Floats, style: Style) -> None:
        across, upper = self.at(x, high)
        known = ~np.isnan(across + upper + low)
        if known.any():
            lower = np.nan_to_num(self.at(x, low)[1], nan=self.bottom)  # A logarithmic axis has no zero.
            outline = [np.concatenate([a[known], b[known][::-1]]) for a, b in ((across, across), (lower, upper))]
            self.scene.shapes.append(Area(outline[0], outline[1], style.colour, 0.16))
        self.scene.shapes.append(Line(*self.at(x, y), style.colour, 1.7, style.dash))

    def points(self, x: Floats, y: Floats, style: Style, *ends: tuple[Floats, Floats]) -> None:
        """`ends` are the two ends of each point's interval."""
        (x0, y0), (x1, y1) = (self.at(*end) for end in ends)
        if (known := ~np.isnan(x0 + y0 + x1 + y1)).any():
            self.scene.shapes.append(segments(x0[known], y0[known], x1[known], y1[known], style.colour, 1.5))
        x, y = self.at(x, y)
        known = ~np.isnan(x + y)
        fill = "#fff" if style.dash else style.colour
        self.scene.shapes.append(Dots(x[known], y[known], fill, 2.4 if len(x) < 30 else 1.7, style.colour))

    def _grid(self) -> None:
        x, y = self.at(np.array([*self.x.ticks]), np.array([*self.y.ticks]))
        self.scene.shapes += [
            segments(self.left, y, self.right, y, FAINT, 0.7),
            segments(x, self.bottom, x, self.bottom + 4, GREY, 0.7),
            Line([self.left, self.right], [self.bottom, self.bottom], GREY, 0.7),
            *(Label(at, self.bottom + 15, text, "middle") for at, text in zip(x, self.x.ticks.values(), strict=True)),
            *(Label(self.left - 5, at + 4, text, "end") for at, text in zip(y, self.names.values(), strict=True)),
        ]


def segments(
    x0: Floats | float, y0: Floats | float, x1: Floats | float, y1: Floats | float, colour: str, width: float
) -> Line:
    """Many separate straight lines as one shape."""
    ends = np.full((2, np.broadcast(x0, y0, x1, y1).size, 3), np.nan)
    ends[0, :, 0], ends[0, :, 1], ends[1, :, 0], ends[1, :, 1] = x0, x1, y0, y1
    return Line(ends[0].ravel(), ends[1].ravel(), colour, width)
