"""Coordinates for the scatter plots."""

from typing import Any

import numpy as np

from ..analysis import Analysis
from ..arrays import Floats, Ints, centre_of, product
from ..phrases import percent
from ..preparation import select
from ..projection import principal_axes
from ..sampling import permutation
from ..scoring import Scored

THUMBNAIL_POINTS = 400
MOST_THUMBNAILS = 24


class _Plane:
    """Where points go on the page: two features, a strip for one, or principal components."""

    def __init__(
        self, points: Floats, origin: Floats, names: list[str], axes: list[int] | None
    ) -> None:
        self.origin = origin
        self.axes = axes or list(range(len(names)))[:2]
        self.titles = [names[axis] for axis in self.axes]
        self.components: Floats | None = None
        self.shown: str | None = None
        if len(names) > 2 and not axes:
            self.centre = centre_of(points)
            centred = points - self.centre
            self.components = principal_axes(centred)[:2]
            total = float(np.einsum("ij,ij->", centred, centred)) or 1.0
            shares = [min(float(row @ row) / total, 1.0) for row in self.place(points)]
            self.titles = [f"PC{at} ({percent(share)})" for at, share in enumerate(shares, 1)]
            self.shown = percent(min(sum(shares), 1.0))

    def place(self, points: Floats) -> Floats:
        """One row for each axis."""
        if self.components is None:
            placed: Floats = (points[:, self.axes] + self.origin[self.axes]).T
            return placed
        return product(self.components, (points - self.centre).T.copy())


def scatter(analysis: Analysis, scored: Scored | None, axes: list[int] | None) -> dict[str, Any]:
    """Without a partition, the bare points. Noise follows the scored points, with code -1."""
    dataset = analysis.dataset
    selection = scored.selection if scored else select(dataset, analysis.settings)
    if axes and max(axes) >= len(dataset.features):
        axes = None
    plane = _Plane(selection.points, selection.scaling.origin, dataset.features, axes)
    rows = np.concatenate((selection.rows, selection.noise))
    codes = np.full(len(rows), -1, np.intp)
    if scored:
        codes[: len(selection.rows)] = scored.partition.codes
    noise = selection.scaling.apply(dataset.points[selection.noise])
    names, sweep = dataset.row_names, analysis.sweep
    return {
        "titles": plane.titles,
        "shown": plane.shown,
        "axes": axes,
        "coordinates": list(np.hstack((plane.place(selection.points), plane.place(noise)))),
        "codes": codes,
        "lines": dataset.lines[rows],
        "names": [names.cells[row][:60] for row in rows.tolist()] if names else None,
        "labels": scored.partition.names if scored else [],
        "centroids": list(plane.place(scored.partition.centroids)) if scored else [],
        "tree": sweep.tree if sweep and scored and not scored.labeling else None,
    }


def thumbnails(analysis: Analysis) -> dict[str, Any]:
    """Every partition on the same axes and the same sample of rows."""
    dataset = analysis.dataset
    selection = select(dataset, analysis.settings)
    plane = _Plane(selection.points, selection.scaling.origin, dataset.features, None)
    drawn = np.sort(permutation(len(selection.rows), 0)[:THUMBNAIL_POINTS])

    def codes_of(scored: Scored) -> Ints:
        codes = np.full(len(dataset.lines), -1, np.intp)
        codes[scored.selection.rows] = scored.partition.codes
        return codes[selection.rows[drawn]]

    return {
        "coordinates": list(plane.place(selection.points[drawn])),
        "of": len(selection.rows),
        "partitions": [
            {"name": scored.name, "codes": codes_of(scored)}
            for scored in analysis.everything[:MOST_THUMBNAILS]
        ],
    }
