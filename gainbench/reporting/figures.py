"""One figure as a file, drawn as the report draws it."""

from collections.abc import Mapping
from pathlib import Path

from gainbench.errors import InputError
from gainbench.files import atomic
from gainbench.findings import Figure
from gainbench.reporting.drawing.chart import chart
from gainbench.reporting.drawing.palette import Palette
from gainbench.reporting.drawing.scene import Label, Scene, text_width
from gainbench.reporting.drawing.svg import svg_file
lazy from gainbench.reporting.drawing.printed import print_drawing


def save_figure(figure: Figure, path: Path, methods: Mapping[str, str] | None = None) -> None:
    """The suffix chooses SVG, PDF or PNG. `methods` maps the ids in the data to the names to show."""
    if (kind := path.suffix.lower().removeprefix(".")) not in ("svg", "pdf", "png"):
        raise InputError(f"{path}: a figure's name must end in .svg, .pdf or .png.")
    drawing = chart(figure, Palette(methods))
    if figure.band:  # The file travels without its caption.
        drawing.keys.append(Scene(text_width(figure.band) + 4, 20, [Label(2, 13, figure.band)]))
    with atomic(path) as scratch:
        if kind == "svg":
            scratch.write_text(svg_file(drawing), encoding="utf-8")
        else:
            print_drawing(drawing, scratch, kind)
