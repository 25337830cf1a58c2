"""What a table's cell can hold, and how it reads. HTML, LaTeX and CSV all start from here."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from gainbench.findings import Estimate, Table

ABSENT = "–"


class Item(NamedTuple):
    """A cell with more than a value. Plain text, numbers and `Estimate`s can stand in a table as they are."""

    value: Any
    places: int | None = None  # decimal places, in place of the table's significant digits
    strong: bool = False
    marks: str = ""  # such as †, explained in the caption
    link: str = ""  # from the report's root, or http(s)
    tags: tuple[tuple[str, str], ...] = ()  # a word and its explanation, in HTML only
    note: str = ""  # a second line, in HTML only
    look: str = ""  # a CSS class
    parts: tuple[Item, ...] = ()  # shown in HTML in place of the value


def several(items: Iterable[Item], look: str = "") -> Item:
    """A list of links in one cell."""
    parts = tuple(items)
    return Item("; ".join(part.value for part in parts) or None, parts=parts, look=look)


class Shown(NamedTuple):
    text: str
    interval: str
    number: float | None
    item: Item


def table_of(title: str, caption: str, rows: Iterable[Mapping[str, Any]], digits: int = 4) -> Table:
    """A column in which nothing applies is left out."""
    rows = list(rows)
    columns = dict.fromkeys(name for row in rows for name in row)
    kept = [name for name in columns if not all(_is_absent(row.get(name)) for row in rows)]
    cells = np.empty((len(rows), len(kept)), dtype=object)
    for i, row in enumerate(rows):
        for j, name in enumerate(kept):
            cells[i, j] = row.get(name)
    return Table(title, caption, pd.DataFrame(cells, columns=kept, dtype=object), digits)


def shown_rows(table: Table) -> list[list[Shown]]:
    return [[show(value, table.digits) for value in row] for row in table.data.to_numpy(dtype=object)]


def numeric_columns(rows: list[list[Shown]]) -> list[bool]:
    return [any(cell.number is not None for cell in column) for column in zip(*rows, strict=True)]


def show(value: Any, digits: int = 4) -> Shown:
    item = value if isinstance(value, Item) else Item(value)
    value, interval = item.value, ""
    if isinstance(value, Estimate):
        if value.low < value.high:
            interval = f"[{number(value.low, digits, item.places)}, {number(value.high, digits, item.places)}]"
        value = value.value
    if _is_absent(value):
        return Shown(ABSENT, "", None, item)
    if isinstance(value, bool | np.bool_):
        return Shown("yes" if value else "no", "", None, item)
    if isinstance(value, int | float | np.number):
        return Shown(number(value, digits, item.places), interval, float(value), item)
    return Shown(str(value), "", None, item)


def number(value: Any, digits: int = 4, places: int | None = None) -> str:
    if isinstance(value, int | np.integer) and abs(int(value)) < 10**15:
        return (f"{value:,}" if abs(int(value)) >= 10_000 else str(value)).replace("-", "−")
    if math.isnan(value):
        return ABSENT
    if math.isinf(value):
        text = "∞" if value > 0 else "-∞"
    elif places is not None and abs(value) < 1e6:
        text = f"{value:z.{places}f}"
    elif 10**digits <= abs(value) + 0.5 < 1e9:
        text = f"{value:,.0f}"
    else:
        text = f"{value:z.{digits}g}".replace("e+0", "e").replace("e+", "e").replace("e-0", "e-")
    return text.replace("-", "−")


def _is_absent(value: Any) -> bool:
    while isinstance(value, Item | Estimate):
        value = value.value
    return value is None or value is pd.NA or (isinstance(value, float) and math.isnan(value))
