"""Spreadsheets: read as people save them, and written so that no cell is a formula."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...errors import SkulptorError, printable
from .limits import TABLE_BYTES
from .nodes import Node

_SEPARATORS = ",;\t|"
_NUMBER = re.compile(r"'?\+?((?:\d{1,9}(?:\.\d*|,(?!\d{3}\Z)\d+)?|[.,]\d+)(?:[eE][+-]?0?\d)?)")
_FORMULA = re.compile(r"\s*[=+@-](?![\d.,]*\Z)")
# A spreadsheet set to split on semicolons or tabs would start a new cell there.
_FORMULA_INSIDE = re.compile(r'(?<=[;\t\n])(?=[ "]*[=+@-](?![\s\d]))')


class Line(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column].strip() if column is not None and column < len(self.cells) else ""

    @property
    def headings(self) -> list[str]:
        """The cells in lower case, with single spaces between their words."""
        return [" ".join(re.findall(r"[^\W_]+", cell.casefold())) for cell in self.cells]

    def column(self, pattern: str) -> int | None:
        found = (n for n, heading in enumerate(self.headings) if re.fullmatch(pattern, heading))
        return next(found, None)


def read_table(file: Node, fit: Callable[[list[Line]], float]) -> list[Line]:
    """The lines that are not blank, split at the separator that `fit` rates highest."""
    try:
        text = file.read(TABLE_BYTES).decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise SkulptorError(f'{file.where} is not UTF-8 text: save it as "CSV UTF-8".')
    csv.field_size_limit(TABLE_BYTES)
    readings = (_split(text, each) for each in _SEPARATORS if each == "," or each in text)
    lines, is_whole = max(readings, key=lambda reading: fit(reading[0]))
    if not is_whole:
        raise SkulptorError(f"{file.where}, line {lines[-1].number}: a quote is never closed.")
    return lines


def _split(text: str, separator: str) -> tuple[list[Line], bool]:
    """Also whether every quote was closed: an open one would swallow the lines after it."""
    source = io.StringIO(text + "\n\0", newline="")
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    lines, number = [], 1
    for cells in reader:
        if any(map(str.strip, cells)):
            lines.append(Line(number, cells))
        number = reader.line_num + 1
    return (lines[:-1], True) if lines[-1].cells == ["\0"] else (lines, False)


def as_text(cell: str) -> str:
    """What a spreadsheet shows as it is, and never works out."""
    cell = _FORMULA_INSIDE.sub("'", printable(cell))
    return "'" + cell if _FORMULA.match(cell) else cell


def csv_line(cells: Iterable[str]) -> str:
    """The cells just as they are. Students' text goes through `safe_line`."""
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()


def safe_line(cells: Sequence[str | float]) -> str:
    return csv_line(as_text(cell) if isinstance(cell, str) else figure(cell) for cell in cells)


def figure(points: float) -> str:
    return f"{points:.2f}".rstrip("0").rstrip(".")


def number_in(cell: str) -> float | None:
    """With either decimal mark. 1,000 could be one or a thousand, so it is no number."""
    match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", cell).strip())
    return float(match[1].replace(",", ".")) if match else None
