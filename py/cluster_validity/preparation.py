"""From the user's rows to the points that are scored: missing values, noise and scaling."""

import re
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints, Mask
from .errors import Choice, InputError
from .memberships import check_fuzzifier, check_memberships
from .partition import Partition, check_magnitudes
from .phrases import counted, listed, quoted
from .reading.cells import label_of, to_number
from .reading.column import Labels
from .reading.dataset import Dataset, Labeling
from .settings import Settings


def constant_features(points: Floats) -> Mask:
    """Columns that vary by no more than the rounding of their own values."""
    columns = points.T.copy()
    low, high = columns.min(axis=1) / 2, columns.max(axis=1) / 2
    constant: Mask = high - low <= 2 * np.spacing(np.maximum(-low, high))
    return constant


class Scaling:
    """Fitted to the rows that are scored.

    Scaled points are measured from each column's median, which keeps their digits beside a
    wild value. No index sees that shift; `origin` undoes it for coordinates that are shown.
    """

    def __init__(self, points: Floats, method: str) -> None:
        self.method = method
        self.origin: Floats = np.zeros(points.shape[1])
        if method == "none":
            return
        self._exponents = -np.frexp(np.abs(points).max(axis=0))[1]
        safe = np.ldexp(points, self._exponents)
        self._median = np.partition(safe, len(safe) // 2, axis=0)[len(safe) // 2]
        safe -= self._median
        zero, unit = (
            (safe.mean(axis=0), safe.std(axis=0))
            if method == "zscore"
            else (safe.min(axis=0), np.ptp(safe, axis=0))
        )
        self._unit = np.where(constant_features(points), np.inf, unit)
        self.origin = -zero / self._unit

    def apply(self, points: Floats) -> Floats:
        if self.method == "none":
            return points
        scaled: Floats = (np.ldexp(points, self._exponents) - self._median) / self._unit
        return scaled


class Selection(NamedTuple):
    """Which of the user's rows are scored, as what points, and which were left out."""

    rows: Ints
    points: Floats
    scaling: Scaling
    incomplete: Ints
    excluded: Ints
    noise: Ints


def select(
    dataset: Dataset, settings: Settings, missing: Mask | None = None, noise: Mask | None = None
) -> Selection:
    nothing = np.zeros(len(dataset.lines), np.bool_)
    gaps = np.isnan(dataset.points)
    incomplete = (gaps.any(axis=1) if gaps.any() else nothing) | (
        nothing if missing is None else missing
    )
    if dataset.truth:
        incomplete |= dataset.truth.labels.codes < 0
    excluded = nothing.copy()
    for line in settings.exclude_lines:
        excluded |= (dataset.lines == line) & ~incomplete
    noise = nothing if noise is None else noise & ~incomplete & ~excluded
    rows = np.flatnonzero(~(incomplete | excluded | noise))
    if not len(rows) and noise.any():
        raise InputError(
            f"All {counted(int(noise.sum()), 'point')} are labelled as noise, so there are no "
            "clusters to score. Cluster again with looser settings."
        )
    if not len(rows):
        raise InputError(
            "There are no points left: every row has an empty or missing-value cell in a column "
            "that is used. Set the column with the gaps aside."
        )
    points = dataset.points if len(rows) == len(nothing) else dataset.points[rows]
    scaling = Scaling(points, settings.scale)
    points = scaling.apply(points)
    check_magnitudes(points)
    left_out = (np.flatnonzero(mask) for mask in (incomplete, excluded, noise))
    return Selection(rows, points, scaling, *left_out)


def noise_codes(labels: Labels, settings: Settings) -> list[int]:
    if settings.noise_label is not None:
        named = (label_of(settings.noise_label.strip()) or "").casefold()
        return [code for code, name in enumerate(labels.names) if name.casefold() == named]
    if set(labels.names) == {"-1", "1"}:
        return []
    return [code for code, name in enumerate(labels.names) if name.lower() in ("-1", "noise")]


def prepare(
    dataset: Dataset, labeling: Labeling, settings: Settings
) -> tuple[Selection, Partition]:
    codes, names = labeling.labels
    marks = noise_codes(labeling.labels, settings)
    is_mark = np.zeros(len(names) + 1, np.bool_)
    is_mark[marks] = True
    noise = is_mark[codes]
    selection = select(dataset, settings, codes < 0, noise if settings.noise == "drop" else None)
    codes, noise = codes[selection.rows], noise[selection.rows]
    if settings.noise == "cluster" and marks:
        codes[noise] = marks[0]
    elif settings.noise == "singletons":
        codes[noise] = len(names) + np.arange(noise.sum())
        lines = dataset.lines[selection.rows[noise]].tolist()
        names = [*names, *(f"noise (line {line})" for line in lines)]
    try:
        return selection, Partition(selection.points, *in_natural_order(Labels(codes, names)))
    except InputError as error:
        raise _with_left_out(error, selection, labeling) from None


def _with_left_out(error: InputError, selection: Selection, labeling: Labeling) -> InputError:
    gone = [
        f"{counted(len(rows), 'row')} {why}"
        for rows, why in (
            (selection.noise, "of noise"),
            (selection.incomplete, "with a missing value"),
        )
        if len(rows)
    ]
    after = f", after leaving out {listed(gone)}" if gone else ""
    return InputError(
        f"{error} The labels come from {quoted(labeling.name)}{after}.",
        choices=[Choice("Count noise as a cluster", {"noise": "cluster"})]
        * bool(len(selection.noise)),
    )


def in_natural_order(labels: Labels) -> Labels:
    """Only the labels in use, sorted as people sort them: cluster 2 before cluster 10."""

    def key(code: int) -> tuple[float, list[str | int], str]:
        name = labels.names[code]
        pieces = re.split(r"([0-9]{1,18})", name.casefold())
        value = to_number(name, ".")
        return (
            np.inf if value is None else value,
            [int(p) if at % 2 else p for at, p in enumerate(pieces)],
            name,
        )

    used = sorted(np.flatnonzero(np.bincount(labels.codes)).tolist(), key=key)
    renumbered = np.zeros(len(labels.names), np.intp)
    renumbered[used] = np.arange(len(used))
    return Labels(renumbered[labels.codes], [labels.names[code] for code in used])


def labelings_of(dataset: Dataset, settings: Settings) -> list[Labeling]:
    """The user's labelings. Memberships go with the first, or make one by their largest value."""
    if not dataset.memberships:
        return dataset.labelings
    names, values, lines = dataset.memberships
    if len(names) < 2:
        raise InputError(
            f"Memberships need a column for each cluster, not {quoted(names[0])} alone."
        )
    complete = ~np.isnan(values).any(axis=1)
    check_fuzzifier(settings.fuzzifier)
    check_memberships(values[complete], lines[complete])
    largest = Labeling("memberships", Labels(values.argmax(axis=1), names))
    first, *others = dataset.labelings or [largest]
    codes = np.where(complete, first.labels.codes, -1)
    return [Labeling(first.name, Labels(codes, first.labels.names)), *others]
