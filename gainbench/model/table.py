"""Reading a Table from a CSV file, a workbook or a DataFrame."""

import os
from array import array
from collections.abc import Sequence
from pathlib import Path
from typing import Any

lazy import pandas as pd

from gainbench.errors import InputError
from gainbench.model.bulk import bulk_columns
from gainbench.model.columns import LABELS, Table
from gainbench.model.header import Header
from gainbench.model.sources import Source, open_source


def read_table(
    path: str | os.PathLike[str], required: Sequence[str], optional: Sequence[str] = (), sheet: str | None = None
) -> Table:
    """The wanted columns of a CSV file or workbook, as people save them (see docs/model-files.md)."""
    header = Header(required, optional)
    with open_source(Path(path), header, sheet) as source:
        number, names = next(source.rows)
        origin = f"{source.name} {number}"
        positions, ignored = header.bind(names, origin)
        if whole := bulk_columns(Path(path), source.separator, number, len(names), positions):
            return Table(whole, origin, lambda row: f"{source.name} {number + 1 + row}", ignored, source.separator)
        cells, numbers = _body(source, names, list(positions.values()))
    columns = {}
    for name, position in positions.items():
        column = cells[position :: len(names)]
        columns[name] = list(map(str.strip, column)) if source.separator else _from_cells(name, column)
    return Table(columns, origin, lambda row: f"{source.name} {numbers[row]}", ignored, source.separator)


def _body(source: Source, names: Sequence[Any], wanted: list[int]) -> tuple[list[Any], Sequence[int]]:
    """The cells, row after row, and each row's number. Empty rows, comments and repeated headers are skipped."""
    cells: list[Any] = []
    numbers, width, key = array("q"), len(names), min(wanted)
    for number, row in source.rows:
        if len(row) != width or row[key] == names[key] or str(row[key]).lstrip()[:1] in ("", "#"):
            texts = [str(cell).strip() for cell in row] + [""] * (width - len(row))
            filled = sum(texts[position] != "" for position in wanted)
            if filled == 0 or list(row) == list(names) or (texts[0].startswith("#") and filled < len(wanted) - 1):
                continue
            if any(texts[width:]):
                raise InputError(
                    f"{source.name} {number}: there are {len(row)} cells under a header of {width}. "
                    f"A label or number that contains {source.separator!r} needs quotation marks."
                )
            row = [*row, *[""] * width][:width]
        cells += row
        numbers.append(number)
    return cells, numbers


def frame_table(frame: Any, required: Sequence[str], optional: Sequence[str] = ()) -> Table:
    """The wanted columns of a DataFrame, or of anything that pandas makes one from."""
    try:
        frame = pd.DataFrame(frame)
    except (TypeError, ValueError) as error:
        raise InputError(f"Expected a DataFrame, got {type(frame).__name__}. load_model reads files.") from error
    if any(name in LABELS for name in frame.index.names if name not in frame.columns):
        frame = frame.reset_index()
    positions, ignored = Header(required, optional).bind(list(frame.columns), "DataFrame")
    columns = {}
    for name, position in positions.items():
        column = frame.iloc[:, position]
        if (missing := column.isna()).any() and name in LABELS:
            raise InputError(
                f"DataFrame, row {frame.index[missing.argmax()]}: {name} is missing. "
                "To keep labels such as NA, read the file with dtype=str and keep_default_na=False."
            )
        columns[name] = _from_cells(name, column.astype(object).mask(missing, "").tolist())
    return Table(columns, "DataFrame", lambda row: f"DataFrame, row {frame.index[row]}", ignored)


def _from_cells(name: str, cells: list[Any]) -> list[Any]:
    """Typed cells as a Table holds them. A spreadsheet stores the label 3 as 3.0."""
    if name not in LABELS:
        return [cell if isinstance(cell, float) else str(cell).strip() for cell in cells]
    return [str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip() for cell in cells]
