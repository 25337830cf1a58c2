"""Large, regular CSV files, as programs write them, through Arrow: it makes no Python object for each cell."""

from pathlib import Path
from typing import Any

import numpy as np
lazy import pyarrow as pa
lazy from pyarrow import compute, csv

from gainbench.arrays import Floats
from gainbench.limits import MAX_EXACT_TRANSITIONS
from gainbench.model.columns import LABELS

WORTHWHILE_BYTES = 3 * 10**6  # A smaller file is read before Arrow has loaded.


def bulk_columns(
    path: Path, separator: str | None, header_line: int, width: int, positions: dict[str, int]
) -> dict[str, Any] | None:
    """The wanted columns, if each line under the header is a row of bare labels and plain decimals.

    Anything else gives None, and is left to the reader that takes a row at a time and can name a fault.
    """
    # Between semicolons, a point may mark thousands.
    if separator not in (",", "\t", "|") or path.stat().st_size < WORTHWHILE_BYTES:
        return None
    names = [str(position) for position in range(width)]
    kinds = {
        names[at]: pa.dictionary(pa.int32(), pa.string()) if name in LABELS else pa.string()
        for name, at in positions.items()
    }
    lines, quotes = _count(path)
    rows = lines - header_line
    if rows <= MAX_EXACT_TRANSITIONS:  # Fractions are read from the text.
        return None
    if quotes % 2:  # Arrow would close the quotation of a file that was cut short.
        return None
    try:
        table = csv.read_csv(
            path,
            csv.ReadOptions(skip_rows=header_line, column_names=names, use_threads=False),
            csv.ParseOptions(delimiter=separator, newlines_in_values=True),
            csv.ConvertOptions(column_types=kinds, include_columns=list(kinds)),
        )
        columns = {name: (_labels if name in LABELS else _numbers)(table[names[at]]) for name, at in positions.items()}
    except ValueError:
        return None
    regular = len(table) == rows
    del table
    pa.default_memory_pool().release_unused()
    return columns if regular else None


def _count(path: Path) -> tuple[int, int]:
    """The file's lines and quotation marks."""
    breaks, quotes, unfinished = 0, 0, False
    with path.open(encoding="utf-8") as file:
        while text := file.read(2**20):
            breaks, quotes, unfinished = breaks + text.count("\n"), quotes + text.count('"'), text[-1] != "\n"
    return breaks + unfinished, quotes


def _labels(column: Any) -> list[str]:
    column = column.combine_chunks()
    distinct = column.dictionary.to_pylist()
    if any(label != label.strip() for label in distinct):
        raise ValueError("The readers differ on a quotation mark after a space.")
    codes: Any = np.from_dlpack(column.indices)  # `to_numpy` would import pandas.
    return np.array(distinct, object)[codes].tolist()


def _numbers(column: Any) -> Floats:
    doubles = column.cast("float64")
    values = np.concatenate([np.from_dlpack(chunk) for chunk in doubles.chunks], dtype=np.float64)
    zeros = column.filter(compute.invert(doubles.cast("bool"))).unique().to_pylist()
    if not np.isfinite(values).all() or "e-" in "".join(zeros).lower():
        raise ValueError("A number may be out of range.")
    return values
