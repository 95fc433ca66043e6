"""Text with a row on each line: CSV and its relatives, Markdown tables and ARFF."""

import csv
import re
from collections.abc import Sequence
from itertools import filterfalse, islice

import numpy as np

from ..errors import InputError
from .cells import is_missing, is_number, tidy
from .rows import BulkColumns, Comment, Row, Rows
from .separators import MIXED, NAMES, SPACES, guess_separator, split

COMMENT_MARKS = ("#", "%", "//")
_BLANK = ' \t,;|"\xa0'
_RULE = re.compile(r"```.*|~~~.*|[\s|+:]*[-=]{3}[-=\s|+:]*|\|[\s|:]*-[-\s|:]*")
_ARFF_NAME = re.compile(r"""@attribute\s+("[^"]*"|'[^']*'|[^\s{]+)""", re.IGNORECASE)
_R_POSITION = re.compile(r"^\s*\[\d+,?\]|\[,\d+\]|^Levels:.*")


class DelimitedRows(Rows):
    """Lines are split only when asked for: most are read in bulk, by NumPy."""

    def __init__(
        self, records: list[str], lines: list[int], separator: str, quote: str = '"'
    ) -> None:
        self.records = records
        self.lines = lines
        self.separator: str = separator
        self.quote = quote
        self.form = NAMES.get(separator, f"“{separator}”")

    def __getitem__(self, index: int) -> Row:
        return split(self.records[index], self.separator, self.quote)

    def header_at(self, index: int, width: int) -> Row:
        row = self[index]
        if self.separator == SPACES and len(row) > width:
            # Aligned names may hold single spaces themselves.
            return re.split(r"\s{2,}|\t", self.records[index].strip())
        return row

    def header_in_comment(self, text: str) -> Row:
        bare = text.lstrip("#%/ ")
        return split(text if bare.startswith("of ") else bare, self.separator)

    def bulk(self, body: range, decimals: Sequence[bool]) -> BulkColumns | None:
        if self.separator in (MIXED, "\n"):
            return None
        kinds = np.dtype(
            [(f"c{at}", float if kind else object) for at, kind in enumerate(decimals)]
        )
        try:
            table = np.loadtxt(
                self.records[body.start : body.stop],
                kinds,
                comments=None,
                delimiter=None if self.separator == SPACES else self.separator,
                quotechar=self.quote,
                ndmin=1,
            )
        except ValueError:
            return None  # Read row by row instead, which names the line at fault.
        if len(table) != len(body):
            return None
        return [
            table[f"c{at}"] if kind else _tidied(table[f"c{at}"].tolist())
            for at, kind in enumerate(decimals)
        ]


def _tidied(cells: list[str]) -> list[str]:
    together = "".join(cells)
    return [*map(tidy if "'" in together or '"' in together else str.strip, cells)]


def read_delimited(lines: list[str], separator: str | None, *, for_labels: bool) -> Rows:
    wrapped = next(filter(None, lines), "").lstrip().startswith("[1] ")
    top = [line.strip() for line in islice(filter(str.strip, lines), 300)]
    if any(line[:10].lower() == "@attribute" for line in top):
        return _read_arff(lines)
    if any(map(_R_POSITION.match, top[:2])):
        separator, lines = separator or SPACES, [_R_POSITION.sub("", line) for line in lines]

    # Nearly every line starts like a number or a word, and needs no closer look.
    starts = [line[:2] for line in lines]
    odd = {start for start in set(starts) if not start.removeprefix("-")[:1].isalnum()}
    unusual = {at: lines[at].strip() for at, start in enumerate(starts) if start in odd}
    marked = {at for at, text in unusual.items() if text.startswith(COMMENT_MARKS)}
    dropped = {
        at for at, text in unusual.items() if not text.strip(_BLANK) or _RULE.fullmatch(text)
    }
    if top and (declared := re.fullmatch(r'"?sep=([^"\w])?"?[,;\s]*', top[0], re.IGNORECASE)):
        separator = separator or declared[1] or "\t"
        dropped.add(next(at for at, line in enumerate(lines) if line.strip()))

    plain = _without(range(len(lines)), marked | dropped)
    sample = [lines[at] for at in _spread(plain if len(plain) > 1 else sorted([*plain, *marked]))]
    if not sample:
        return Rows([], [], "text")
    separator = separator or guess_separator(
        [_without_remark(line, SPACES) for line in sample], for_labels=for_labels
    )
    if reinstated := _marked_data(lines, marked, sample[-1], separator):
        plain = sorted([*plain, *reinstated])
    records, numbers = [lines[at] for at in plain], [at + 1 for at in plain]

    together = "\n".join(records)
    if "#" in together and together.count(" #") * 2 <= len(records):
        records = [_without_remark(record, separator) for record in records]
    if separator == "|" and all(record.lstrip().startswith("|") for record in records[-2:]):
        records = [record.strip().removeprefix("|").removesuffix("|") for record in records]
    if '"' in together and separator not in (SPACES, MIXED, "\n"):
        records, numbers = _join_quoted(records, numbers, separator)
    rows = DelimitedRows(records, numbers, separator)
    rows.comments = [Comment(at + 1, unusual[at]) for at in sorted(marked - reinstated)]
    rows.wrapped = wrapped
    return rows


def _without(places: range, gone: set[int]) -> list[int]:
    return list(filterfalse(gone.__contains__, places))


def _spread(places: list[int]) -> list[int]:
    """A few from the top, where a header is, and the rest from all over."""
    return places[:6] + places[6 :: max(1, len(places) // 14)]


def _marked_data(records: list[str], marked: set[int], model: str, separator: str) -> set[int]:
    """Rows that only look like comments: they start with #N/A, or with a name such as #7."""
    cells = split(model, separator)
    found = set()
    for at in marked:
        row = split(records[at], separator)
        named = len(row[0]) > 1 and not row[0][1].isspace() and not is_number(cells[0])
        spreadsheet_error = re.fullmatch(r"#[A-Z/0]+[!?]", row[0])
        if len(row) == len(cells) and (named or is_missing(row[0]) or spreadsheet_error):
            found.add(at)
    return found


def _without_remark(record: str, separator: str) -> str:
    """Cut ' # a remark' from the end of a line."""
    kept, mark, remark = record.partition(" # ")
    is_remark = mark and '"' not in record and (separator == SPACES or separator not in remark)
    return kept if is_remark else record


def _join_quoted(
    records: list[str], numbers: list[int], separator: str
) -> tuple[list[str], list[int]]:
    """Put a row whose quoted cell holds a line break back together."""
    joined, starts, at = [], [], 0
    while at < len(records):
        taken = 1
        if records[at].count('"') % 2:
            following = records[at : at + 200]
            reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
            try:
                next(reader)
            except csv.Error as error:
                raise InputError(
                    f"A quote on line {numbers[at]} is never closed. Add or remove a quote there.",
                    line=numbers[at],
                ) from error
            taken = reader.line_num
        joined.append(" ".join(records[at : at + taken]))
        starts.append(numbers[at])
        at += taken
    return joined, starts


def _read_arff(lines: list[str]) -> Rows:
    stripped = [line.strip() for line in lines]
    start = next((at for at, text in enumerate(stripped) if text.lower() == "@data"), len(lines))
    body = [at for at in range(start + 1, len(lines)) if stripped[at][:1] not in ("", "%")]
    data = [stripped[at] for at in body]
    if sparse := [at for at in body if stripped[at].startswith("{")]:
        line = sparse[0] + 1
        raise InputError(f"Line {line} is sparse ARFF. Save the data as dense ARFF.", line=line)
    separator = "," if not data or "," in data[0] else SPACES
    quote = '"' if any('"' in record for record in data) else "'"
    rows = DelimitedRows(data, [at + 1 for at in body], separator, quote)
    rows.form = "ARFF"
    rows.names = [tidy(match[1]) for text in stripped[:start] if (match := _ARFF_NAME.match(text))]
    return rows
