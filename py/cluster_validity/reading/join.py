"""Matching labels that are kept apart to their points."""

from typing import NamedTuple

import numpy as np

from ..arrays import Ints
from ..errors import Choice, InputError
from ..phrases import counted, listed, quoted
from .column import Column
from .names import hint_of, names_an_axis
from .table import Table


class Key(NamedTuple):
    of_points: Column
    of_labels: Column

    @property
    def is_measurement(self) -> bool:
        """A feature that both files repeat can match their rows, and stays a feature."""
        column = self.of_points
        return not column.is_discrete or (column.is_numeric and names_an_axis(column.title))


def find_key(points: Table, labels: Table) -> Key | None:
    """Two columns that name the same rows: alike in name, or first in their tables."""
    if len(labels.columns) < 2:
        return None
    by_name = {column.title.casefold(): column for column in points.columns if column.title}
    pairs = [
        Key(by_name[column.title.casefold()], column)
        for column in labels.columns
        if column.title and column.title.casefold() in by_name
    ]
    named = [key for key in pairs if hint_of(key.of_points.name) in ("identifier", "record")]
    unnamed = [
        Key(one, other)
        for one in points.columns
        if one is points.columns[0] or hint_of(one.name) == "identifier" or not one.is_numeric
        for other in labels.columns[:1]
        + [c for c in labels.columns if hint_of(c.name) == "identifier"]
    ]
    candidates = [key for key in (*named, *pairs, *unnamed) if _overlap(key)]
    # Row numbers that pandas or R added to both files match even when the rows do not.
    candidates.sort(key=lambda key: _is_added_index(key.of_points))
    certain = [key for key in named if _mostly_distinct(key.of_points)]
    certain = [key for key in certain if not _is_added_index(key.of_points)]
    return next(iter([key for key in candidates if key in certain] or certain or candidates), None)


def _is_added_index(column: Column) -> bool:
    return column.is_whole and (not column.title or column.title.startswith("Unnamed"))


def _mostly_distinct(column: Column) -> bool:
    return column.distinct * 5 > len(column.content) * 4


def _overlap(key: Key) -> bool:
    if not all(map(_mostly_distinct, key)):
        return False
    ours, theirs = (set(column.labels.names) for column in key)
    if key.is_measurement:
        return ours == theirs and key.of_points.is_unique
    return len(ours & theirs) * 2 > min(len(ours), len(theirs))


def label_rows(points: Table, labels: Table, key: Key | None) -> Ints:
    """For each point, its row among the labels."""
    if key is None:
        if points.height != labels.height:
            raise InputError(
                f"There are {counted(points.height, 'point')} but "
                f"{counted(labels.height, 'label')}. "
                "Give one label for each point, in the same order, or put an ID column in both.",
                field="labels",
            )
        return np.arange(points.height)
    by_row = [Choice("Match by row order", {"join_by_row": True})] * (
        points.height == labels.height
    )
    ours, theirs = (
        _rows_by_key(key.of_points, "points", by_row),
        _rows_by_key(key.of_labels, "labels", by_row),
    )
    faults = [
        f"{len(stray):,} of {counted(len(one), noun)} {'has' if len(stray) == 1 else 'have'} "
        f"no {lacks} "
        f"({listed(map(quoted, stray), 4)})"
        for one, other, noun, lacks in (
            (ours, theirs, "point", "label"),
            (theirs, ours, "label", "point"),
        )
        if (stray := [name for name in one if name not in other])
    ]
    if faults:
        raise InputError(
            f"Matched by {quoted(key.of_points.name)}, {' and '.join(faults)}. "
            "Both must list the same rows.",
            field="labels",
            choices=by_row,
        )
    return np.array([theirs[name] for name in ours], np.intp)


def _rows_by_key(column: Column, field: str, choices: list[Choice]) -> dict[str, int]:
    codes, names = column.labels
    if len(names) < len(codes):
        # Codes follow first appearance, so the first that is out of step is the fault.
        row = int(np.flatnonzero(codes != np.arange(len(codes)))[0])
        line = int(column.lines[row])
        fault = "is missing"
        if codes[row] >= 0:
            fault = f"{quoted(names[codes[row]])} is already on line {column.lines[codes[row]]}"
        raise InputError(
            f"On line {line} of the {field}, the key {fault}. To match labels to points, each row "
            f"needs its own value in {quoted(column.name)}.",
            field=field,
            line=line,
            choices=choices,
        )
    return {name: row for row, name in enumerate(names)}
