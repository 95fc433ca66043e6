"""Rows of cells, before anything is known about headers or columns."""

from collections.abc import Sequence
from typing import NamedTuple

from ..arrays import Floats

Row = list[str]
BulkColumns = Sequence[Floats | list[str]]


class Comment(NamedTuple):
    line: int
    text: str


class Rows:
    """The rows of a source that hold anything, each with its line number in that source."""

    form = "table"
    separator: str | None = None
    names: Row | None = None  # Set by forms that declare their columns.
    comments: Sequence[Comment] = ()
    loose = False  # Typed freely, so that a line of words above need not name every column.
    wrapped = False  # One vector, broken over several lines.

    def __init__(self, rows: list[Row], lines: list[int], form: str) -> None:
        self._rows = rows
        self.lines = lines
        self.form = form

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, index: int) -> Row:
        return self._rows[index]

    def header_at(self, index: int, width: int) -> Row:
        return self[index]

    def header_in_comment(self, text: str) -> Row:
        return []

    def bulk(self, body: range, decimals: Sequence[bool]) -> BulkColumns | None:
        """All columns in one go, as floats where `decimals` says so. None if that cannot be."""
        return None


def filled_width(row: Row) -> int:
    """The number of cells up to the last that holds anything."""
    width = len(row)
    while width and not row[width - 1]:
        width -= 1
    return width
