"""One column of a table, seen as text, as numbers or as labels."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..errors import Choice, InputError
from ..phrases import quoted
from .cells import is_missing, is_number, label_of, to_number


class Labels(NamedTuple):
    """A code for each row, -1 where the label is missing, and the name of each code."""

    codes: Ints
    names: list[str]


class Numbers(NamedTuple):
    """NaN where a cell is missing or unreadable, and the rows of the unreadable ones."""

    values: Floats
    unreadable: list[int]


class Column:
    def __init__(
        self,
        title: str | None,
        position: int,
        content: Floats | list[str],
        lines: Ints,
        cell_at: Callable[[int], str],
    ) -> None:
        self.title = title  # As written; None in a table without a header.
        self.name = title or f"Column {position}"
        self.position = position
        self.content = content
        self.lines = lines
        self.cell_at = cell_at
        self.decimal: str | None = "."  # None where either mark would do and they disagree.

    @cached_property
    def cells(self) -> list[str]:
        if isinstance(self.content, list):
            return self.content
        return [self.cell_at(row) for row in range(len(self.content))]

    @cached_property
    def _plain(self) -> Floats | None:
        """The values, if Python's own float reads every cell as a person would."""
        if not isinstance(self.content, list):
            return self.content
        together = "\n".join(self.content)
        if "_" in together:
            return None
        if self.decimal == ",":
            if "." in together:
                return None
            return _floats(together.replace(",", ".").split("\n"), len(self.content))
        return _floats(self.content, len(self.content))

    @property
    def is_plain(self) -> bool:
        return self.decimal == "." and self._plain is not None

    @cached_property
    def numbers(self) -> Numbers:
        if self._plain is not None:
            return Numbers(self._plain, [])
        meaning = {
            cell: np.nan if is_missing(cell) else to_number(cell, self.decimal or ".")
            for cell in set(self.cells)
        }
        values = [meaning[cell] for cell in self.cells]
        unreadable = [row for row, value in enumerate(values) if value is None]
        return Numbers(np.array(values, np.float64), unreadable)

    @cached_property
    def present(self) -> Floats:
        values = self.numbers.values
        return values[~np.isnan(values)]

    @cached_property
    def is_empty(self) -> bool:
        if isinstance(self.content, list):
            return all(label_of(cell) is None for cell in self.content)
        return not len(self.present)

    @cached_property
    def is_numeric(self) -> bool:
        """Half the cells, or half of the different ones, are numbers: the rest are typos."""
        if self._plain is not None:
            return True
        sample = [
            cell for cell in self.cells[:: len(self.cells) // 200 + 1] if not is_missing(cell)
        ]
        sample = sample or [cell for cell in self.cells if not is_missing(cell)]
        return bool(sample) and any(
            sum(map(is_number, cells)) * 2 >= len(cells) for cells in (sample, set(sample))
        )

    @cached_property
    def is_whole(self) -> bool:
        return self.is_numeric and bool((self.present == np.floor(self.present)).all())

    @property
    def is_discrete(self) -> bool:
        return self.is_whole or not self.is_numeric

    @cached_property
    def labels(self) -> Labels:
        spelling = {cell: label_of(cell, self.decimal or ".") for cell in dict.fromkeys(self.cells)}
        names = [name for name in dict.fromkeys(spelling.values()) if name is not None]
        if "None" in names and all(is_number(name) for name in names if name != "None"):
            names.remove("None")  # Among numbers, Python's word for a missing value.
        code_of: dict[str | None, int] = {name: code for code, name in enumerate(names)}
        codes = {cell: code_of.get(name, -1) for cell, name in spelling.items()}
        return Labels(np.fromiter(map(codes.__getitem__, self.cells), np.intp), names)

    @cached_property
    def distinct(self) -> int:
        if self.is_numeric and not self.numbers.unreadable:
            return len(set(self.present.tolist()))
        return len({cell for cell in set(self.cells) if not is_missing(cell)})

    @property
    def is_unique(self) -> bool:
        return self.distinct == len(self.content)

    def checked_numbers(self) -> Floats:
        """The values, with NaN for the missing. Any other cell that is no number is an error."""
        if self.decimal is None:
            cell = next(cell for cell in self.cells if "," in cell)
            raise InputError(
                f"Column {quoted(self.name)} holds numbers such as {quoted(cell)}. Is the comma "
                "a decimal mark or a thousands separator? Both fit every cell.",
                choices=[
                    Choice("A decimal mark", {"decimal": ","}),
                    Choice("A thousands separator", {"decimal": "."}),
                ],
            )
        values, unreadable = self.numbers
        faults = unreadable[:1] + np.flatnonzero(np.isinf(values))[:1].tolist()
        if not faults:
            return values
        row = min(faults)
        cell, line = self.cell_at(row), int(self.lines[row])
        if np.isinf(values[row]):
            fault = "is not a finite number"
        elif is_number(cell):
            fault = f"does not use the decimal mark of the other numbers, “{self.decimal}”"
        else:
            fault = "is not a number"
        more = f" {len(unreadable) - 1:,} more in this column." if len(unreadable) > 1 else ""
        raise InputError(
            f"On line {line}, column {quoted(self.name)}: {quoted(cell)} {fault}. "
            f"Correct it, or empty the cell to leave the row out.{more}",
            line=line,
            cell=cell,
            choices=[Choice("Set the column aside", {"roles": {self.name: "ignored"}})],
        )


def _floats(cells: list[str], count: int) -> Floats | None:
    try:
        return np.array(cells, np.float64) if len(cells) == count else None
    except ValueError:
        return None
