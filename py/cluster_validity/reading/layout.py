"""Where the table is among the rows: titles above it, its header, its body, notes below it."""

from collections.abc import Collection
from typing import NamedTuple

from ..errors import Choice, InputError
from ..phrases import counted
from .cells import is_number
from .rows import Row, Rows, filled_width
from .shape import Shape

TOP_ROWS = 60


class Layout(NamedTuple):
    header: Row | None
    body: range
    width: int
    sample: list[Row]
    skipped: list[int]


def find_layout(rows: Rows, header: bool | None, known_names: Collection[str] = ()) -> Layout:
    """`known_names` are the columns of the points, when these rows are their labels."""
    shape = Shape(rows, known_names)
    start = 0 if rows.names else _body_start(shape, header)
    stop = len(rows)
    while stop > start + 1 and shape.is_footer(stop - 1):
        stop -= 1
    names, header_at = rows.names, None
    if names is None and header is not False:
        names, header_at = _header(shape, start, forced=bool(header))
    body = range(start, stop)
    sample = [row for at, row in shape.sampled.items() if at in body and len(row) == shape.width]
    skipped = [rows.lines[at] for at in (*range(start), *range(stop, len(rows))) if at != header_at]
    return Layout(names, body, len(rows.names or ()) or shape.width, sample, skipped)


def _body_start(shape: Shape, header: bool | None) -> int:
    """The first clean row, or above it any that are data with gaps or typos."""
    top = range(min(len(shape.rows), TOP_ROWS))

    first = next(filter(shape.is_clean, top), None)
    if first is None:
        first = next((at for at in top if shape.numbers_in(shape.rows[at])), 0)
    if header is not False and shape.is_header(first):
        return first + 1
    headers = [at for at in range(first) if shape.is_header(at)]
    if headers and header is not False:
        # Below a header, only a row of units is not data.
        units = [at for at in range(headers[-1] + 1, first)[:1] if shape.is_units(at)]
        return max(headers + units) + 1
    while first and (
        len(shape.rows[first - 1]) == shape.width
        if first - 1 in headers
        else shape.is_flawed(first - 1)
    ):
        first -= 1
    return first + bool(header)


def _header(shape: Shape, start: int, *, forced: bool) -> tuple[Row | None, int | None]:
    """The row above the body with the most names, or else a comment that names the columns."""
    rows, width = shape.rows, shape.width
    found = {
        at: rows.header_at(at, width)
        for at in range(start)
        if shape.is_header(at) or (forced and at == start - 1)
    }
    needed = max(map(filled_width, shape.typical))
    padded = {at: [""] * shape.lacks_row_names(row) + row for at, row in found.items()}
    fitting = {
        at: row for at, row in padded.items() if filled_width(row) <= width and len(row) >= needed
    }
    if fitting:
        at = max(fitting, key=lambda at: (shape.worth_as_header(fitting[at]), at))
        return (fitting[at] + [""] * width)[:width], at
    # Words between spaces may as well be a title; names between commas are meant as a header.
    if len(found.get(start - 1, ())) > 1 and rows.separator not in (" ", ", ") and not rows.loose:
        raise _mismatch(shape, found[start - 1], rows.lines[start - 1])
    above = [c for c in rows.comments if start < len(rows) and c.line < rows.lines[start]]
    row = rows.header_in_comment(above[-1].text) if above else []
    if filled_width(row) <= width <= len(row) and not any(map(is_number, row)):
        return row[:width], None
    return None, None


def _mismatch(shape: Shape, header: Row, line: int) -> InputError:
    remedy = "Name every column."
    if shape.rows.separator == "," and len(header) < shape.width:
        remedy += " If the numbers have decimal commas, separate the columns with semicolons."
    return InputError(
        f"The header on line {line} has {counted(filled_width(header), 'name')}, but the rows "
        f"below it have {counted(shape.width, 'cell')}. {remedy}",
        line=line,
        choices=[Choice(f"Skip line {line}", {"header": False})],
    )
