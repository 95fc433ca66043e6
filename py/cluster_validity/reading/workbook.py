"""xlsx, xls and ods workbooks."""

import io
import zipfile
from collections.abc import Sequence
from typing import NamedTuple

import python_calamine

from ..errors import InputError
from ..phrases import listed, quoted
from ..settings import Limits
from .cells import is_number
from .rows import Rows
from .source import ZIP, check_shape, check_size

# Room for titles and empty rows, so that the exact limit is applied to the table itself.
SPARE_ROWS = 1000


class Workbook(NamedTuple):
    rows: Rows
    sheet: str
    sheets: list[str]


def read_workbook(data: bytes, sheet: str | None, limits: Limits) -> Workbook:
    """The chosen sheet, or else the first visible one that holds rows of numbers."""
    try:
        if data.startswith(ZIP):
            members = zipfile.ZipFile(io.BytesIO(data)).infolist()
            check_size(
                sum(item.file_size for item in members), limits, "Unpacked, this workbook is"
            )
        book = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = book.sheet_names
        if sheet is not None and sheet not in sheets:
            raise InputError(
                f"There is no sheet {quoted(sheet)}, only {listed(map(quoted, sheets))}."
            )
        shown = python_calamine.SheetVisibleEnum.Visible
        visible = [item.name for item in book.sheets_metadata if item.visible == shown]
        tried = []
        for name in [sheet] if sheet is not None else visible:
            rows = _read_sheet(book.get_sheet_by_name(name, load_merged_cells=False), limits)
            tried.append(Workbook(rows, name, sheets))
            if _numeric_rows(rows) > 2:
                return tried[-1]
        if not tried:
            raise InputError("There are no points: this workbook has no visible sheet.")
        return max(tried, key=lambda found: len(found.rows))
    except (
        python_calamine.CalamineError,
        zipfile.BadZipFile,
        NotImplementedError,
        OSError,
    ) as error:
        raise InputError(
            f"This file cannot be read as a workbook ({error}). If it is a zip archive, unpack "
            "it; if it has a password, save a copy without."
        ) from error


def _read_sheet(sheet: python_calamine.CalamineSheet, limits: Limits) -> Rows:
    if sheet.height > limits.rows + SPARE_ROWS or sheet.height * sheet.width > 2 * limits.values:
        check_shape(sheet.height, sheet.width, limits)
    rows, lines = [], []
    first = (sheet.start or (0, 0))[0] + 1
    cells: Sequence[Sequence[object]] = sheet.to_python(preserve_errors=True)
    for line, values in enumerate(cells, first):
        row = [_text(value) for value in values]
        if any(row) and not row[0].startswith("# "):
            rows.append(row)
            lines.append(line)
    return Rows(rows, lines, "workbook")


def _text(value: object) -> str:
    if isinstance(value, float):
        text = repr(value).removesuffix(".0")
        # A fourth decimal keeps 1.234 from being taken for a thousand and more.
        return text + "0" if text[-4:-3] == "." and "e" not in text else text
    return value.value if isinstance(value, python_calamine.CellError) else str(value).strip()


def _numeric_rows(rows: Rows) -> int:
    sample = range(0, len(rows), max(1, len(rows) // 50))
    numeric = sum(any(map(is_number, rows[at])) for at in sample)
    return numeric if numeric * 2 > len(sample) else 0
