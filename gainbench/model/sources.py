"""The rows of a CSV file or a workbook, from its header on."""

import csv
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

lazy from python_calamine import CalamineError, CalamineWorkbook

from gainbench.errors import InputError, suggestion
from gainbench.limits import MAX_MODEL_FILE_BYTES
from gainbench.model.header import Header

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
SEPARATORS = ",;\t| "
HEADER_WITHIN = 100  # rows from the top


class Source(NamedTuple):
    name: str  # to be followed by a row's number, as in "queue.csv, line"
    rows: Iterator[tuple[int, Sequence[Any]]]  # numbered as the user's editor numbers them; the header first
    separator: str | None  # None in a workbook, whose cells are not all text


@contextmanager
def open_source(path: Path, header: Header, sheet: str | None) -> Iterator[Source]:
    try:
        _check_bytes(path, path.stat().st_size)
        if path.suffix.lower() in WORKBOOKS:
            yield _sheet(path, header, sheet)
        elif sheet is not None:
            raise InputError(f"{path}: only a workbook has sheets.")
        else:
            with path.open(encoding="utf-8-sig", newline="") as lines:
                yield _text(path, lines, header)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror or error}.") from error
    except UnicodeDecodeError as error:
        raise InputError(f'{path}: this is not UTF-8 text. Save it as "CSV UTF-8" or as .xlsx.') from error


def _check_bytes(path: Path, size: int) -> None:
    if size > MAX_MODEL_FILE_BYTES:
        raise InputError(
            f"{path}: it holds {size / 1e6:,.0f} MB, and the limit is {MAX_MODEL_FILE_BYTES / 1e6:,.0f} MB. "
            "Give a model this large to Model.from_arrays as sparse matrices."
        )


def _no_header(path: Path, header: Header) -> InputError:
    return InputError(
        f"{path}: none of the first {HEADER_WITHIN} rows is a header. "
        f"It must name the columns, among them {', '.join(header.required)}."
    )


def _text(path: Path, lines: Iterator[str], header: Header) -> Source:
    """The header is the first line that names the most columns, and the separator is the one it uses."""
    top = list(islice(lines, HEADER_WITHIN))
    if any("\0" in line for line in top):
        raise InputError(f'{path}: this is not UTF-8 text. Save it as "CSV UTF-8" or as .xlsx.')
    best, first, separator = 0, 0, ","
    # Spaces come last, because a title may well mention every column.
    for candidates in (SEPARATORS[:-1], SEPARATORS[-1]):
        for number, line in enumerate(top):
            for candidate in candidates if best < len(header.required) else "":
                cells = next(csv.reader([line[:100_000]], delimiter=candidate, skipinitialspace=True), [])
                if (score := header.score(cells)) > best:
                    best, first, separator = score, number, candidate
    if best == 0:
        raise _no_header(path, header)

    def rows() -> Iterator[tuple[int, list[str]]]:
        reader = csv.reader(chain(top[first:], lines, ["\n"]), delimiter=separator, skipinitialspace=True)
        begins = next_begins = first + 1
        try:
            for cells in reader:
                begins, next_begins = next_begins, first + reader.line_num + 1
                yield begins, cells
        except csv.Error as error:
            raise InputError(f"{path}, line {next_begins}: {error}. Is a quotation mark left open?") from error
        if cells:  # The empty line added above was swallowed.
            raise InputError(f"{path}, line {begins}: a quotation mark is never closed.")

    return Source(f"{path}, line", rows(), separator)


def _sheet(path: Path, header: Header, sheet: str | None) -> Source:
    """The one sheet that has the header."""
    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                _check_bytes(path, sum(member.file_size for member in archive.infolist()))
        with CalamineWorkbook.from_path(path) as book:
            if sheet is not None and sheet not in book.sheet_names:
                raise InputError(f"{path}: there is no sheet {sheet!r}.{suggestion(sheet, book.sheet_names)}")
            names = book.sheet_names if sheet is None else [sheet]
            sheets = {name: _cells(book, name, merges=path.suffix.lower() != ".ods") for name in names}
    except (CalamineError, zipfile.BadZipFile) as error:
        raise InputError(f"{path}: this is not a readable workbook ({error}).") from error
    scores = {name: [header.score(row) for row in rows[:HEADER_WITHIN]] for name, rows in sheets.items()}
    if (best := max(chain.from_iterable(scores.values()), default=0)) == 0:
        raise _no_header(path, header)
    name, *others = [name for name in sheets if best in scores[name]]
    if others and best == len(header.required):
        raise InputError(
            f"{path}: the sheets {name!r} and {others[0]!r} both hold such a table. "
            "Keep one, or name it with load_model(path, sheet=...)."
        )
    rows = islice(enumerate(sheets[name], start=1), scores[name].index(best), None)
    return Source(f"{path}, sheet {name!r}, row", rows, None)


def _cells(book: Any, name: str, merges: bool) -> list[list[Any]]:
    """A sheet from cell A1. A cell merged downwards, such as a state beside its rows, counts in each row."""
    sheet = book.get_sheet_by_name(name, load_merged_cells=merges)
    rows = sheet.to_python(skip_empty_area=False)
    for (top, column), (bottom, _) in sheet.merged_cell_ranges if merges else ():
        for row in rows[top + 1 : bottom + 1]:
            row[column : column + 1] = rows[top][column : column + 1]
    return rows
