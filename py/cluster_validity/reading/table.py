"""From a source in any form to a table of named columns."""

import re
from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ..arrays import Ints
from ..errors import InputError
from ..phrases import counted
from ..settings import Limits
from .cells import ELLIPSES, is_number, is_text
from .column import Column
from .decimals import settle_decimals
from .delimited import read_delimited
from .layout import Layout, find_layout
from .rows import BulkColumns, Row, Rows, filled_width
from .source import Source, check_shape, check_size, decode, is_workbook, split_lines, unpack
from .vectors import spread_vectors

# Not 1.000, which is whole, nor 1.234, which may be a thousand and more.
_POINT_FRACTION = re.compile(r"(?![-+]?[1-9]\d{0,2}\.\d{3}$)[-+]?\d*\.\d*[1-9]\d*([eE][-+]?\d+)?")


class Dialect(NamedTuple):
    """The user's say in how a source is read."""

    separator: str | None = None
    decimal: str | None = None
    header: bool | None = None
    sheet: str | None = None


class Opened(NamedTuple):
    """A source's rows, and its text or its sheets."""

    rows: Rows
    text: str | None = None
    sheet: str | None = None
    sheets: Sequence[str] = ()


class Table(NamedTuple):
    columns: list[Column]
    lines: Ints
    has_header: bool
    skipped: list[int]
    rows: Rows

    @property
    def height(self) -> int:
        return len(self.lines)


def open_source(source: Source, dialect: Dialect, limits: Limits, *, for_labels: bool) -> Opened:
    check_size(len(source.data), limits)
    text = source.data
    if isinstance(text, bytes):
        data = unpack(text, limits)
        if is_workbook(data):
            from .workbook import read_workbook

            rows, sheet, sheets = read_workbook(data, dialect.sheet, limits)
            return Opened(rows, None, sheet, sheets)
        text = decode(data)
    # Far past a limit, counting is enough; near it, only the table itself is counted.
    if (count := text.count("\n") or text.count("\r")) > 4 * limits.rows + 5000:
        check_shape(count, 1, limits)
    lines = split_lines(text)
    if dialect.separator is None and any(bracket in text[:5000] for bracket in "([{（"):
        from .brackets import is_bracketed, read_bracketed  # Its patterns are slow to compile.

        if is_bracketed(lines):
            _check_bracketed_size(text, limits)
            return Opened(read_bracketed(lines), text)
    if len(text) > limits.values:
        _check_line_length(lines, limits)
    return Opened(read_delimited(lines, dialect.separator, for_labels=for_labels), text)


def _check_bracketed_size(text: str, limits: Limits) -> None:
    if (count := text.count("[")) > 2 * limits.rows + 10:
        check_shape(count - 1, 1, limits)
    _check_line_length([text], limits)


def _check_line_length(lines: list[str], limits: Limits) -> None:
    longest = max(lines, key=len)
    if (count := max(map(longest.count, ",;\t|"))) > limits.values:
        check_shape(1, count + 1, limits)


def read_table(
    rows: Rows,
    dialect: Dialect,
    limits: Limits,
    points: "Table | None" = None,
    *,
    vector: bool = False,
) -> Table:
    """`points` is given when these rows are its labels. With `vector`, one line is a column."""
    if vector:
        rows = _as_column(rows)
    what = "points" if points is None else "labels"
    if not len(rows):
        raise InputError(f"There are no {what} here: every line is empty or a comment.")
    if len(rows) > limits.rows + 200:
        check_shape(len(rows) - (not any(map(is_number, rows[0]))), 1, limits)
    if len(rows) * (width := len(rows[len(rows) // 2])) > 2 * limits.values:
        check_shape(len(rows), width, limits)
    rows = spread_vectors(rows, limits)
    known: Collection[str] = [c.title for c in points.columns if c.title] if points else ()
    layout = find_layout(rows, dialect.header, known)
    if points and dialect.header is None and _has_unnoticed_header(rows, layout, points.height):
        layout = find_layout(rows, True)
    if not layout.body:
        raise InputError(f"There are no {what} here, only a header.")
    check_shape(len(layout.body), layout.width, limits)

    lines = np.array(rows.lines[layout.body.start : layout.body.stop], np.intp)
    contents = rows.bulk(layout.body, _decimal_columns(layout, dialect))
    contents = contents or _row_by_row(rows, layout)
    _check_complete(contents, lines)
    columns = []
    for at, content in enumerate(contents):
        cell_at = (
            content.__getitem__ if isinstance(content, list) else partial(_cell, rows, layout, at)
        )
        title = " ".join(layout.header[at].split()) if layout.header else None
        columns.append(Column(title, at + 1, content, lines, cell_at))
    columns = [column for column in columns if column.title or not column.is_empty]
    if not columns:
        raise InputError(f"There are no {what} here: every cell is empty or a missing value.")
    _name_apart(columns)
    settle_decimals(columns, rows.separator, dialect.decimal)
    return Table(columns, lines, layout.header is not None, layout.skipped, rows)


def _cell(rows: Rows, layout: Layout, column: int, row: int) -> str:
    return rows[layout.body[row]][column]


def _as_column(rows: Rows) -> Rows:
    """Values typed along one line, or wrapped over a few as R prints them."""
    if len(rows) != 1 and not rows.wrapped:
        return rows
    cells = [(cell, rows.lines[at]) for at in range(len(rows)) for cell in rows[at] if cell]
    return Rows([[cell] for cell, _ in cells], [line for _, line in cells], rows.form)


def _has_unnoticed_header(rows: Rows, layout: Layout, points: int) -> bool:
    """Among text labels a header looks like any other, but it is one too many and never recurs."""
    if layout.header or len(layout.body) != points + 1:
        return False
    first = rows[layout.body.start]
    rest = [rows[at] for at in layout.body[1:]]
    alike = any(
        len(row[-1]) == len(first[-1]) and row[-1][:-1] == first[-1][:-1] for row in rest if row
    )
    recurs = any(row[-1:] == first[-1:] for row in rest)
    return (
        all(map(is_text, first[-1:]))
        and first[-1].lower() != "noise"
        and not recurs
        and (first[-1] in ("x", "y") or not alike)
    )


def _decimal_columns(layout: Layout, dialect: Dialect) -> list[bool]:
    """Columns that clearly hold fractions with a decimal point, and whose text is not needed."""
    if dialect.decimal == "," or not layout.sample or len(layout.sample[0]) != layout.width:
        return [False] * layout.width
    return [
        any(map(_POINT_FRACTION.fullmatch, column)) for column in zip(*layout.sample, strict=True)
    ]


def _row_by_row(rows: Rows, layout: Layout) -> BulkColumns:
    body = [rows[at] for at in layout.body]
    needed = max(map(filled_width, [*layout.sample, layout.header or []]))
    for at, row in enumerate(body):
        if len(row) != layout.width:
            body[at] = _fitted(row, layout.width, needed, rows, rows.lines[layout.body[at]])
    return [list(column) for column in zip(*body, strict=True)]


def _fitted(row: Row, width: int, needed: int, rows: Rows, line: int) -> Row:
    if ELLIPSES.intersection(row):
        _refuse_abbreviated(line)
    filled = [cell for cell in row if cell]
    if rows.separator == "\t" and len(row) > width == len(filled):
        return filled  # Extra tabs, typed to line the columns up.
    if filled_width(row) <= width and len(row) >= (needed or width):
        return (row + [""] * width)[:width]
    cause = "a cell is missing, or a separator"
    if len(row) > width:
        cause = "a decimal comma, or a separator inside a label, splits a cell in two"
    raise InputError(
        f"On line {line} there {'is' if len(row) == 1 else 'are'} {counted(len(row), 'cell')}, "
        f"where the other rows have {width}. Perhaps {cause}.",
        line=line,
    )


def _check_complete(contents: BulkColumns, lines: Ints) -> None:
    """A printout marks what it leaves out with a whole row or a whole column of dots."""
    texts = [content for content in contents if isinstance(content, list)]
    if any(ELLIPSES.issuperset(content) for content in texts):
        _refuse_abbreviated(int(lines[0]))
    if len(texts) == len(contents) and not ELLIPSES.isdisjoint(texts[-1]):
        for row, line in enumerate(lines.tolist()):
            if all(content[row] in ELLIPSES for content in texts):
                _refuse_abbreviated(line)


def _refuse_abbreviated(line: int) -> None:
    raise InputError(
        f"On line {line}, “...” stands for values that were not printed. Save them all, with "
        "numpy.savetxt or to_csv, or print array.tolist().",
        line=line,
        cell="...",
    )


def _name_apart(columns: list[Column]) -> None:
    taken: set[str] = set()
    for column in columns:
        while column.name in taken:
            column.name += f" ({column.position})"
        taken.add(column.name)
