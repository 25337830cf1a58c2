"""Shapes as PDF or PNG, through Matplotlib."""

from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from gainbench.reporting.drawing.scene import Area, Dots, Drawing, Label, Line, Shape

_ALIGN = {"start": "left", "middle": "center", "end": "right"}
_NARROWER = 0.9  # Matplotlib's font is broad. At this size it looks like the pages' Helvetica.


def print_drawing(drawing: Drawing, path: Path, kind: str) -> None:
    """One pixel becomes one point."""
    width, height = drawing.size
    with matplotlib.rc_context({"pdf.fonttype": 42, "lines.scale_dashes": False}):  # Publishers refuse Type 3 fonts.
        figure = Figure(figsize=(width / 72, height / 72))
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
        axes.set_axis_off()
        for left, top, scene in drawing.placed():
            for order, shape in enumerate(scene.shapes):
                _draw(axes, shape, np.add(shape.x, left), np.add(shape.y, top), order)
        figure.savefig(path, format=kind, dpi=180)


def _draw(axes: Axes, shape: Shape, x: np.ndarray, y: np.ndarray, order: int) -> None:
    match shape:
        case Line(_, _, colour, width, dash):
            style = (0, dash) if dash else "-"
            axes.plot(x, y, color=colour, linewidth=width, linestyle=style, solid_capstyle="butt", zorder=order)
        case Area(_, _, colour, opacity):
            axes.fill(x, y, color=colour, alpha=opacity, linewidth=0, zorder=order)
        case Dots(_, _, colour, radius, outline):
            axes.scatter(x, y, s=4 * radius**2, color=colour, edgecolors=outline, linewidths=1, zorder=order)
        case Label(_, _, text, anchor, colour, size, upright):
            label = axes.text(float(x), float(y), text, color=colour, size=_NARROWER * size, parse_math=False)
            label.set(ha=_ALIGN[anchor], rotation=90 * upright, rotation_mode="anchor", zorder=order)
