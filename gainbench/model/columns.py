"""Columns of labels and numbers that know where each row came from."""

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import chain, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gainbench.arrays import Floats
from gainbench.errors import InputError
from gainbench.model.numerals import decimal_marks, standard

LABELS = ("state", "action", "next_state")  # These columns hold text, and all others numbers.


@dataclass
class Table:
    """Labels are stripped, and never empty. A number is text as written, or a float if its source had one.

    A column is a list, or an array if every number of the table is already a finite float.
    """

    columns: dict[str, Any]
    origin: str  # the header's place
    place: Callable[[int], str]  # a row's place, as "queue.csv, line 7"
    ignored: list[str]  # the names of the other columns
    separator: str | None = None

    def __post_init__(self) -> None:
        if len(self) == 0:
            raise InputError(f"{self.origin}: there are no rows under the header.")
        for name in filter(self.columns.__contains__, LABELS):
            labels = self.columns[name]
            if "" in labels:
                raise InputError(f"{self.place(labels.index(''))}: {name} is empty.")
            if not all(map(str.isascii, labels)):
                # Spellings that no reader could tell apart are one label.
                self.columns[name] = [unicodedata.normalize("NFC", text).replace("\xa0", " ") for text in labels]

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def numbers(self, name: str, blank: float | None = None) -> Floats:
        """A column as finite floats. An empty cell is refused, unless `blank` stands for it."""
        if isinstance(cells := self.columns[name], np.ndarray):
            return cells
        values = self._simple_numbers(cells)
        return np.array(self._parse(name, blank, _double), dtype=float) if values is None else values

    def _simple_numbers(self, cells: list[Any]) -> Floats | None:
        """The quick way, for bare decimals in a file that uses one mark throughout."""
        if len(self._marks) != 1 or self._punctuation - self._marks:
            return None
        try:
            decimals = cells if "." in self._marks else (str(cell).replace(",", ".") for cell in cells)
            values = np.fromiter(map(float, decimals), dtype=float, count=len(cells))
        except ValueError:
            return None
        # The slow way names what is not finite, and tells 0 from a number too small for a double.
        zeros = {str(cells[i]) for i in np.flatnonzero(values == 0).tolist()}
        return values if np.isfinite(values).all() and "e-" not in "".join(zeros).lower() else None

    def fractions(self, name: str, blank: float | None = None) -> NDArray[np.object_]:
        """As `numbers`, but what was written as text is exact."""
        self.numbers(name, blank)
        return np.array(self._parse(name, blank, Fraction), dtype=object)

    def _parse[T](self, name: str, blank: float | None, convert: Callable[[str], T]) -> list[T | float]:
        @cache
        def parse(cell: str | float) -> T | float:
            if cell == "" and blank is not None:
                return blank
            if isinstance(cell, float) and np.isfinite(cell):
                return cell
            try:
                return convert(standard(str(cell), self._marks))
            except ValueError as error:
                cause = "is empty" if cell == "" else f"{str(cell)[:40]!r} {error}"
                raise InputError(f"{self._blame(self.columns[name].index(cell))}: {name} {cause}.") from None

        return list(map(parse, self.columns[name]))

    def _blame(self, row: int) -> str:
        labels = [f"{name} {self.columns[name][row]!r}" for name in LABELS[:2] if name in self.columns]
        return f"{self.place(row)}: {', '.join(labels)}"

    def _texts(self) -> Iterator[list[str]]:
        for name, cells in self.columns.items():
            if name not in LABELS:
                yield cells if self.separator else [cell for cell in cells if isinstance(cell, str)]

    @cached_property
    def _punctuation(self) -> set[str]:
        return {mark for text in map("".join, self._texts()) for mark in ".," if mark in text}

    @cached_property
    def _marks(self) -> set[str]:
        """The file's decimal marks. Unless it is a point, the numbers must show it."""
        if "," not in self._punctuation and not (self.separator == ";" and self._punctuation):
            return {"."}
        seen = decimal_marks(chain.from_iterable(self._texts()))
        return set(islice(seen, 1) if len(self._punctuation) == 1 else seen)


def _double(text: str) -> float:
    try:
        value = float(Fraction(text) if "/" in text else text)
    except OverflowError:
        value = np.inf
    if np.isinf(value) or (value == 0 and Fraction(text) != 0):
        raise ValueError("is outside the range of double precision")
    return value
