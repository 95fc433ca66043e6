"""Where the table is among the rows: titles above it, its header, its body, notes below it."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from ..errors import Choice, InputError
from ..phrases import counted
from .cells import ELLIPSES, is_missing, is_number, is_text, to_number
from .names import names_a_role
from .rows import Row, Rows, filled_width

TOP_ROWS = 60
_SUMMARY = re.compile(r"(grand )?(totals?|sum(me)?|mean|average|gesamt):?", re.IGNORECASE)


class Layout(NamedTuple):
    header: Row | None
    body: range
    width: int
    sample: list[Row]
    skipped: list[int]


def find_layout(rows: Rows, header: bool | None, known_names: Collection[str] = ()) -> Layout:
    """`known_names` are the columns of the points, when these rows are their labels."""
    shape = _Shape(rows, known_names)
    start = 0 if rows.names else shape.body_start(header)
    stop = len(rows)
    while stop > start + 1 and shape.is_footer(stop - 1):
        stop -= 1
    above = list(range(start))
    names = rows.names
    if names is None and header is not False:
        names, at = shape.header(start, forced=bool(header))
        above = [index for index in above if index != at]
    body = range(start, stop)
    sample = [row for at, row in shape.sampled.items() if at in body and len(row) == shape.width]
    skipped = [rows.lines[at] for at in (*above, *range(stop, len(rows)))]
    return Layout(names, body, len(rows.names or ()) or shape.width, sample, skipped)


class _Shape:
    """The width and the numeric columns of the table, judged from rows all over it."""

    def __init__(self, rows: Rows, known_names: Collection[str]) -> None:
        self.rows = rows
        self.known_names = {name.casefold() for name in known_names}
        spread = range(len(rows) - 1, -1, -max(1, len(rows) // 12))
        self.sampled = {at: rows[at] for at in sorted({*spread, *range(min(len(rows), 6))})}
        with_numbers = [row for row in self.sampled.values() if any(map(is_number, row))]
        voters = (
            with_numbers if len(with_numbers) * 3 >= len(self.sampled) else self.sampled.values()
        )
        # On a tie, the width of the first row wins: the header's, if there is one.
        widths = Counter(map(len, voters))
        top = len(rows[0])
        self.width = max(widths, key=lambda width: (widths[width], width == top, width))
        self.typical = [row for row in voters if len(row) == self.width]
        self.numeric = [
            at
            for at, column in enumerate(zip(*self.typical, strict=True))
            if sum(1 if is_number(cell) else -(not is_missing(cell)) for cell in column[-7:]) > 0
        ]

    def numbers_in(self, row: Row) -> int:
        return sum(is_number(row[at]) for at in self.numeric if at < len(row))

    def recurs(self, at: int) -> bool:
        """Whether a text cell of this row turns up again in its column, as a label does."""
        texts = {
            place: cell
            for place, cell in enumerate(self.rows[at][: self.width])
            if place not in self.numeric and cell and not names_a_role(cell)
        }
        near = range(at + 1, min(at + 8, len(self.rows)))
        others = [*(self.rows[i] for i in near), *(r for i, r in self.sampled.items() if i > at)]
        return any(
            row[place : place + 1] == [cell] for place, cell in texts.items() for row in others
        )

    def is_data(self, at: int) -> bool:
        row = self.rows[at]
        return len(row) >= self.width and self.numbers_in(row) == len(self.numeric)

    def is_header(self, at: int) -> bool:
        row = self.rows.header_at(at, self.width)
        if sum(map(bool, row)) * 2 < self.width or sum(map(bool, row)) == 1 < self.width - 1:
            return False
        named = any(names_a_role(cell) or cell.casefold() in self.known_names for cell in row)
        if len(row) != self.width:
            return not any(map(is_number, row)) or self._counts_columns(row) or named
        cells = [row[place] for place in self.numeric]
        texts = sum(is_text(cell) and cell.lower() != "noise" for cell in cells)
        if texts == 0:
            renamed = named and not any(map(is_number, cells)) and not cells
            return renamed or self._counts_columns(row) or (named and self._names_stand_out(at))
        if not any(map(is_number, cells)):
            return not self.recurs(at) and not (texts == 1 and _is_mistyped(cells))
        return (named or not row[0] or texts * 2 > len(cells)) and not self.recurs(at)

    def _names_stand_out(self, at: int) -> bool:
        """A header such as 2019,2020,cluster: its word heads a column that never repeats it."""
        row = self.rows[at]
        below = [other for index, other in self.sampled.items() if index > at]
        return at == 0 and any(
            names_a_role(cell)
            and cell.lower() in _BARE_NAMES
            and [cell] not in (r[p : p + 1] for r in below)
            for p, cell in enumerate(row)
        )

    def _counts_columns(self, row: Row) -> bool:
        """pandas names the columns of a bare array 0, 1, 2 and so on."""
        numbers = [cell for cell in row if is_number(cell)]
        if len(numbers) < 2 - (row[0] == "") or numbers != [str(n) for n in range(len(numbers))]:
            return False
        if row[0] == "" or len(row) == self.width - 1:
            return True
        if len(row) != self.width or any(is_text(cell) and not names_a_role(cell) for cell in row):
            return False
        below = [other for other in self.typical if other is not self.sampled[0]]
        first = row.index("0")
        return len(below) > 2 and not any(
            other[at].lstrip("-").isdigit() for other in below for at in (first, row.index("1"))
        )

    def body_start(self, header: bool | None) -> int:
        top = range(min(len(self.rows), TOP_ROWS))
        if not self.numeric:
            first = next((at for at in top if len(self.rows[at]) >= self.width), 0)
            return first + (self.is_header(first) if header is None else header)
        first = next((at for at in top if self.is_data(at)), None)
        if first is None:
            first = next((at for at in top if self.numbers_in(self.rows[at])), 0)
        if header is not False and first == 0 and (header or self.is_header(0)):
            return 1
        # Rows with gaps or typos just above the first clean one are data too.
        while first and self._is_flawed_data(first - 1, header):
            first -= 1
        return max(first, int(bool(header)))

    def _is_flawed_data(self, at: int, header: bool | None) -> bool:
        row = self.rows[at]
        if self.is_header(at):
            return header is False and len(row) == self.width
        if any(self.is_header(above) for above in range(at)) and not self._is_units(at):
            return True
        filled = sum(map(bool, row))
        if len(row) != self.width:
            return sum(map(is_number, row)) * 2 > filled
        if self.numbers_in(row) and not (is_text(row[0]) and filled == 2 < self.width):
            return True
        return self.recurs(at) or not any(map(is_text, row)) or _is_mistyped(row[:1])

    def _is_units(self, at: int) -> bool:
        row = self.rows[at]
        return any(is_text(row[p]) for p in self.numeric if p < len(row)) and not (
            any(map(is_number, row)) or self.recurs(at) or _is_mistyped(row)
        )

    def header(self, start: int, *, forced: bool) -> tuple[Row | None, int | None]:
        """The row above the body with the most names, or else a comment that names the columns."""
        found = {
            at: self.rows.header_at(at, self.width)
            for at in range(start)
            if self.is_header(at) or (forced and at == start - 1)
        }
        fitting = {at: row for at, row in found.items() if self._fits(row)}
        if fitting:
            at = max(fitting, key=lambda at: (_name_count(fitting[at]), at))
            row = fitting[at]
            return ([""] * self._lacks_row_names(row) + row + [""] * self.width)[: self.width], at
        if (
            start - 1 in found
            and self.rows.separator not in (" ", ", ")
            and len(found[start - 1]) > 1
        ):
            self._refuse_header(found[start - 1], start)
        line = self.rows.lines[start] if start < len(self.rows) else 0
        for comment in [comment for comment in self.rows.comments if comment.line < line][-1:]:
            row = self.rows.header_in_comment(comment.text)
            if filled_width(row) <= self.width <= len(row) and not any(map(is_number, row)):
                return row[: self.width], None
        return None, None

    def _fits(self, header: Row) -> bool:
        needed = max(map(filled_width, self.typical))
        return (
            filled_width(header) <= self.width
            and len(header) + self._lacks_row_names(header) >= needed
        )

    def _lacks_row_names(self, header: Row) -> bool:
        """R's write.table and a printed data frame leave the first column without a name."""
        if len(header) != self.width - 1 or not any(row[-1] for row in self.typical):
            return False
        names = [row[0] for row in self.typical]
        if len(set(names)) < len(names) or not all(
            name.isdigit() or is_text(name) for name in names
        ):
            return False
        counting = names[:3] in (["0", "1", "2"], ["1", "2", "3"]) and self.width > 3
        return counting or 0 not in self.numeric or self.rows.separator in (" ", "\t", None)

    def _refuse_header(self, header: Row, start: int) -> None:
        line = self.rows.lines[start - 1]
        cause = "Name every column."
        if self.rows.separator == "," and len(header) < self.width:
            cause += " If the numbers have decimal commas, separate the columns with semicolons."
        raise InputError(
            f"The header on line {line} has {counted(filled_width(header), 'name')}, but the rows "
            f"below it have {counted(self.width, 'cell')}. {cause}",
            line=line,
            choices=[Choice(f"Skip line {line}", {"header": False})],
        )

    def is_footer(self, at: int) -> bool:
        row = self.rows[at]
        filled = [cell for cell in row if cell]
        if not self.numeric or self.width == 1 or ELLIPSES.intersection(filled):
            return False
        if filled and _SUMMARY.fullmatch(filled[0]):
            return filled[0] not in self.rows[at - 1]
        if re.fullmatch(r"[\[(]\d+ rows.*[\])]", " ".join(row)):
            return True
        prose = len(filled) == 1 or (len(row) != self.width and self.rows.separator == " ")
        return (
            prose and is_text(filled[0]) and not _is_mistyped(row[:1]) and not self.numbers_in(row)
        )


_BARE_NAMES = frozenset(["cluster", "label", "labels", "class", "group", "id", "target", "species"])


def _name_count(row: Row) -> tuple[int, bool]:
    """Names outnumber a row of group titles or units, which repeat or leave gaps."""
    names = {cell for cell in row if cell and cell[0] not in "[(" and not is_missing(cell)}
    return len(names), any(map(names_a_role, row))


def _is_mistyped(cells: Row) -> bool:
    """Whether a cell is a number gone wrong, such as 1..5 or 2.5x, rather than a name."""
    return any(
        is_text(cell)
        and to_number(cell[:1], ".") is not None
        and sum(map(str.isalpha, cell)) < 2
        and "." in cell
        for cell in cells
    )
