"""CSV of the scores, and of the user's rows with what was found about each."""

import csv
import io
import math
import re
from collections.abc import Iterable, Sequence

import numpy as np

from ..analysis import Analysis
from ..arrays import Floats
from ..reading.column import Column
from ..report import all_partitions, build_report
from ..scoring import Scored

ROWS_FILE = "scored-rows.csv"
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)


def inert(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula. Numbers need none."""
    risky = text.lstrip()[:1] in tuple("=+-@＝＋－＠") and not _NUMBER.fullmatch(text)
    return "'" + text if risky else text


def _csv(rows: Iterable[Sequence[object]]) -> str:
    # The byte-order mark makes Excel read UTF-8. Quoting all text keeps a cell whole where
    # the list separator is a semicolon.
    output = io.StringIO()
    csv.writer(output, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return "\ufeff" + output.getvalue()


def scores_csv(analysis: Analysis) -> str:
    partitions = all_partitions(build_report(analysis))
    ids = [index.id for index in analysis.everything[0].wanted]
    sums = ["n", "k", "bgss", "wgss", "tss"]
    rows = [
        [
            inert(partition["name"]),
            *(partition[key] for key in sums),
            *(partition["scores"].get(id) for id in ids),
            " ".join(notice["code"] for notice in partition["notices"]),
        ]
        for partition in partitions
    ]
    return _csv([["partition", *sums, *ids, "notices"], *rows])


def user_columns(analysis: Analysis) -> list[tuple[Column, list[int]]]:
    """Every column of the points and the labels, with its row for each point."""
    key = analysis.reading.key
    return [
        (column, np.arange(len(column.content))[side.rows].tolist())
        for side in analysis.reading.sides
        for column in side.roles
        if not key or column is not key.of_labels
    ]


def rows_csv(analysis: Analysis, scored: Scored) -> str:
    """The user's columns come first, in their order, with numbers in plain form."""
    numeric = {
        c
        for side in analysis.reading.sides
        for c in side.having("feature") + side.having("membership")
    }
    columns: list[tuple[str, Sequence[object]]] = []
    for column, rows in user_columns(analysis):
        if column in numeric:
            columns.append((column.name, _numbers(column.numbers.values[rows])))
        else:
            cells = [inert(cell) for cell in column.cells]
            columns.append((column.name, [cells[row] for row in rows]))

    def by_row(source: Scored, values: Sequence[object]) -> list[object]:
        spread: list[object] = [None] * len(analysis.dataset.lines)
        for row, value in zip(source.selection.rows.tolist(), values, strict=True):
            spread[row] = value
        return spread

    def clusters(source: Scored) -> list[object]:
        names = [inert(name) for name in source.partition.names]
        return by_row(source, [names[code] for code in source.partition.codes.tolist()])

    added = [
        ("scored_cluster", clusters(scored)),
        ("line", analysis.dataset.lines.tolist()),
        ("distance_to_centroid", by_row(scored, np.sqrt(scored.partition.squares).tolist())),
    ]
    if scored.has_pairs:
        added.append(("silhouette", by_row(scored, scored.widths.tolist())))
    added += [(made.name, clusters(made)) for made in analysis.everything if not made.labeling]
    taken = {name for name, _ in columns}
    columns += [(name + "_new" * (name in taken), values) for name, values in added]
    header = [inert(name) for name, _ in columns]
    return _csv([header, *zip(*(values for _, values in columns), strict=True)])


def _numbers(values: Floats) -> list[float | None]:
    return [None if math.isnan(value) else value for value in values.tolist()]
