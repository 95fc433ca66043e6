"""The table as it was read, a window at a time, with each column's role."""

from typing import Any

from ..reading.dataset import Side

ROWS = 3
COLUMNS = 16
LONGEST_CELL = 40


def preview(side: Side, line: int | None = None, page: int = 0) -> dict[str, Any] | None:
    """The first rows, or those around `line`. Before there are columns, only the raw rows."""
    if not side.opened:
        return None
    rows, table = side.opened.rows, side.table
    lines = table.lines.tolist() if table else rows.lines
    at = next((at for at, number in enumerate(lines) if number >= (line or 0)), 0)
    shown = range(len(lines))[max(0, at - ROWS // 2) :][:ROWS]
    columns = table.columns[page * COLUMNS :][:COLUMNS] if table else []
    cells = [[c.cell_at(row) for c in columns] if table else rows[row][:COLUMNS] for row in shown]
    return {
        "separator": rows.separator,
        "header": table.has_header if table else None,
        "sheet": side.opened.sheet,
        "sheets": side.opened.sheets,
        "is_text": side.opened.text is not None,
        "page": page,
        "page_size": COLUMNS,
        "width": len(table.columns) if table else 0,
        "columns": [
            {"name": column.name, "role": side.roles[column].role if side.roles else None}
            for column in columns
        ],
        "rows": [
            {"line": lines[row], "cells": [cell[:LONGEST_CELL] for cell in texts]}
            for row, texts in zip(shown, cells, strict=True)
        ],
    }
