"""The shapes that figures are made of. Lengths are in CSS pixels, and y points down."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from numpy.typing import ArrayLike

INK, GREY, FAINT = "#1f2328", "#656d76", "#e4e6e9"
TEXT = 11.0


class Line(NamedTuple):
    """A NaN lifts the pen."""

    x: ArrayLike
    y: ArrayLike
    colour: str = INK
    width: float = 1.0
    dash: tuple[float, ...] = ()


class Area(NamedTuple):
    x: ArrayLike
    y: ArrayLike
    colour: str
    opacity: float = 1.0


class Dots(NamedTuple):
    x: ArrayLike
    y: ArrayLike
    colour: str
    radius: float = 2.5
    outline: str = "none"


class Label(NamedTuple):
    """`y` is the baseline."""

    x: float
    y: float
    text: str
    anchor: Literal["start", "middle", "end"] = "start"
    colour: str = GREY
    size: float = TEXT
    upright: bool = False  # reads from bottom to top
    link: str = ""  # a page, from the report's root


Shape = Line | Area | Dots | Label


@dataclass
class Scene:
    width: float
    height: float
    shapes: list[Shape] = field(default_factory=list)


@dataclass
class Drawing:
    """A page lets the keys and panels flow to its own width. A file has them at `width`."""

    title: str
    panels: list[Scene]
    keys: list[Scene] = field(default_factory=list)
    width: float = 720

    def placed(self) -> Iterator[tuple[float, float, Scene]]:
        top = 0.0
        for scenes in (self.keys, self.panels):
            left = tallest = 0.0
            for scene in scenes:
                if left and left + scene.width > self.width:
                    top, left, tallest = top + tallest, 0.0, 0.0
                yield left, top, scene
                left, tallest = left + scene.width, max(tallest, scene.height)
            top += tallest

    @property
    def size(self) -> tuple[float, float]:
        corners = [(left + scene.width, top + scene.height) for left, top, scene in self.placed()]
        return max(x for x, _ in corners), max(y for _, y in corners)


def text_width(text: str, size: float = TEXT) -> float:
    """Wide enough for DejaVu Sans, the broad font that a Linux without Helvetica or Arial falls back on."""
    return size * sum(0.35 if c in " .,:;'()fijlrtI-" else 0.8 if c.isupper() or c in "mw" else 0.63 for c in text)


def shortened(text: str, width: float, size: float = TEXT) -> str:
    full = text_width(text, size)
    return text if full <= width else text[: max(1, int(len(text) * width / full) - 1)].rstrip() + "…"


def key(text: str, *sample: Shape) -> Scene:
    """An entry of a legend. The sample lies within 24 by 18 pixels."""
    return Scene(text_width(text) + 42, 20, [*sample, Label(28, 13, text, colour=INK)])
