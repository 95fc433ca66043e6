"""What the rows of a table look like, and so which rows are something else."""

import re
from collections import Counter
from collections.abc import Collection

from .cells import ELLIPSES, is_missing, is_number, is_text
from .names import names_a_role
from .rows import Row, Rows

PROBED = 20
_SUMMARY = re.compile(r"(grand )?(totals?|sum(me)?|mean|average|gesamt):?", re.IGNORECASE)
_ROW_COUNT = re.compile(r"[\[(]\d+ rows.*[\])]")
_MISTYPED = re.compile(r"[-+]?\d*\.[\d.]*[^\W\d]?[\d.]*|[^\W\d][\d]*\.\d+")


class Shape:
    """The table's width and its numeric columns, judged from rows all over it."""

    def __init__(self, rows: Rows, known_names: Collection[str]) -> None:
        self.rows = rows
        self.known_names = {name.casefold() for name in known_names}
        spread = range(len(rows) - 1, -1, -max(1, len(rows) // 12))
        self.sampled = {at: rows[at] for at in sorted({*spread, *range(min(len(rows), 6))})}
        voters = [row for row in self.sampled.values() if any(map(is_number, row))]
        if len(voters) * 3 < len(self.sampled):
            voters = list(self.sampled.values())
        # On a tie, the width of the first row wins: the header's, if there is one.
        widths = Counter(map(len, voters))
        self.width = max(widths, key=lambda width: (widths[width], width == len(rows[0]), width))
        self.typical = [row for row in voters if len(row) == self.width]
        # In a wide table, the columns at its two ends say all that there is to say.
        self.probed = sorted({*range(self.width)[:PROBED], *range(self.width)[-PROBED:]})
        self.numeric = [
            at
            for at in self.probed
            if sum(1 if is_number(row[at]) else -is_text(row[at]) for row in self.typical[-7:]) > 0
        ]

    def _numeric_cells(self, row: Row) -> Row:
        return [row[at] for at in self.numeric if at < len(row)]

    def numbers_in(self, row: Row) -> int:
        return sum(map(is_number, self._numeric_cells(row)))

    def is_clean(self, at: int) -> bool:
        row = self.rows[at]
        return len(row) >= self.width and self.numbers_in(row) == len(self.numeric)

    def _recurs(self, at: int) -> bool:
        """Whether a text cell of this row turns up again in its column, as a label does."""
        later = [self.rows[other] for other in range(at + 1, min(at + 8, len(self.rows)))]
        later += [row for other, row in self.sampled.items() if other > at]
        row = self.rows[at]
        return any(
            row[place : place + 1] == other[place : place + 1]
            for place in self.probed
            if place not in self.numeric and any(row[place : place + 1])
            for other in later
        )

    def _is_name(self, cell: str) -> bool:
        return names_a_role(cell) or cell.casefold() in self.known_names

    def is_header(self, at: int) -> bool:
        row = self.rows.header_at(at, self.width)
        filled = sum(map(bool, row))
        if filled * 2 < self.width or filled == 1 < self.width - 1:
            return False
        if self._counts_columns(row):
            return True
        named = any(map(self._is_name, row))
        if len(row) != self.width:
            return named or not any(map(is_number, row))
        if self._recurs(at) and self.rows[at] not in self._repeats(at):
            return False
        cells = self._numeric_cells(row)
        names = [
            c for c in cells if is_text(c) and c.lower() != "noise" and not _MISTYPED.fullmatch(c)
        ]
        if not any(map(is_number, cells)):
            return bool(names) or (named and not cells)
        # Names may be numbers, such as years, if another cell shows that the row is a header.
        labelled = any(cell.lower() in ("cluster", "label", "class", "group", "id") for cell in row)
        return labelled or (bool(names) and (named or not row[0] or len(names) * 2 > len(cells)))

    def _repeats(self, at: int) -> list[Row]:
        """Later copies of a row of pure text, as in files joined end to end."""
        later = [row for other, row in self.sampled.items() if other > at]
        return later if self.numeric and not self.numbers_in(self.rows[at]) else []

    def _counts_columns(self, row: Row) -> bool:
        """pandas names the columns of a bare array 0, 1, 2 and so on."""
        if "0" not in row:
            return False
        numbers = [cell for cell in row if is_number(cell)]
        if len(numbers) < 2 - (row[0] == "") or numbers != [str(n) for n in range(len(numbers))]:
            return False
        if row[0] == "" or len(row) == self.width - 1:
            return True
        if len(row) != self.width or not all(names_a_role(cell) for cell in row if is_text(cell)):
            return False
        below = [other for other in self.typical if other != row]
        places = row.index("0"), row.index("1")
        return len(below) > 2 and not any(
            r[at].lstrip("-").isdigit() for r in below for at in places
        )

    def worth_as_header(self, row: Row) -> tuple[int, bool]:
        """Names outnumber a row of group titles or units, which repeat or leave gaps."""
        names = {cell for cell in row if not is_missing(cell) and cell[0] not in "[("}
        return len(names), any(map(self._is_name, row))

    def lacks_row_names(self, header: Row) -> bool:
        """R's write.table and a printed data frame leave the first column without a name."""
        if (
            self.rows.loose
            or len(header) != self.width - 1
            or not any(row[-1] for row in self.typical)
        ):
            return False
        names = [row[0] for row in self.typical]
        if len(set(names)) < len(names) or not all(
            name.isdigit() or is_text(name) for name in names
        ):
            return False
        counting = names[:3] in (["0", "1", "2"], ["1", "2", "3"]) and self.width > 3
        return counting or 0 not in self.numeric or self.rows.separator in (" ", "\t", None)

    def is_units(self, at: int) -> bool:
        row = self.rows[at]
        words = [cell for cell in self._numeric_cells(row) if is_text(cell)]
        is_data = (
            any(map(is_number, row)) or any(map(_MISTYPED.fullmatch, words)) or self._recurs(at)
        )
        return bool(words) and not is_data

    def is_flawed(self, at: int) -> bool:
        """Whether a row above the first clean one is data too, rather than a title."""
        row = self.rows[at]
        filled = sum(map(bool, row))
        if len(row) != self.width:
            return sum(map(is_number, row)) * 2 > filled
        if self.width == 1:
            return True  # A lone value is never dropped as a title.
        is_setting = is_text(row[0]) and filled == 2 < self.width  # Such as "Rows,10,".
        has_data = self.numbers_in(row) > 0 and not is_setting
        return (
            has_data
            or self._recurs(at)
            or all(_MISTYPED.fullmatch(c) for c in row[:1] if is_text(c))
        )

    def is_footer(self, at: int) -> bool:
        row = self.rows[at]
        filled = [cell for cell in row if cell]
        if not self.numeric or self.width == 1 or not filled or ELLIPSES.intersection(filled):
            return False
        if word := next(filter(_SUMMARY.fullmatch, filled), None):
            # "Average" may also be a label, but then other rows have it too.
            return not any(word in self.rows[other] for other in range(max(0, at - 2000), at))
        if _ROW_COUNT.fullmatch(" ".join(row)):
            return True
        is_prose = len(filled) == 1 or (len(row) != self.width and self.rows.separator == " ")
        wordy = is_text(filled[0]) and not _MISTYPED.fullmatch(filled[0]) and filled[0] == row[0]
        return is_prose and wordy and not self.numbers_in(row)
