"""Whether a comma or a point is the decimal mark, column by column."""

from collections.abc import Sequence

from .cells import to_number
from .column import Column


def settle_decimals(columns: Sequence[Column], separator: str | None, chosen: str | None) -> None:
    """Each column's own cells decide. Where both marks fit, as in 1,234, the other columns do."""
    evidence = {column: chosen or _evidence(column) for column in columns}
    seen = set(evidence.values()) - {None}
    for column, mark in evidence.items():
        if mark is None and len(seen) == 1:
            (mark,) = seen
        column.decimal = mark or _convention(column, separator)


def _evidence(column: Column) -> str | None:
    if not isinstance(column.content, list):
        return "."
    together = "".join(column.content)
    if "," not in together and "." not in together:
        return None
    marked = [cell for cell in column.content if "," in cell or "." in cell]
    lead = 0
    for cell in marked[:: len(marked) // 50 + 1] + marked[:2000]:
        lead += (to_number(cell, ".") is not None) - (to_number(cell, ",") is not None)
        if abs(lead) > 8:
            break
    return None if lead == 0 else "." if lead > 0 else ","


def _convention(column: Column, separator: str | None) -> str | None:
    commas = [cell for cell in column.cells if "," in cell]
    if not commas or to_number(commas[0], ".") in (None, to_number(commas[0], ",")):
        return "."
    if separator == ";":
        return ","
    # Beside 950, 1,500 is a thousand and a half: a decimal comma would leave other lengths too.
    if separator == "," or any(len(cell) == 3 and cell.isdigit() for cell in column.cells):
        return "."
    return None
