"""The working of the Calinski–Harabasz index with the user's numbers, a window at a time."""

import math
from typing import Any

import numpy as np

from .arrays import Floats, squared_norms
from .indices.dispersion import Sums
from .report import sums_report
from .scoring import Scored

CHECK_TOLERANCE = 1e-9


def steps(scored: Scored, clusters: slice, features: slice) -> dict[str, Any]:
    """`rest` is what the features outside the window add to a squared distance."""
    partition, origin = scored.partition, scored.selection.scaling.origin
    centroids, shifts = partition.centroids[clusters] + origin, partition.shifts[clusters]
    total = partition.bgss + partition.wgss
    return {
        "features": scored.dataset.features[features],
        "d": partition.d,
        "digits": digits_needed(scored),
        "sum": (_shown_centre(scored)[features] * partition.n).tolist(),
        "centre": _shown_centre(scored)[features].tolist(),
        "clusters": [
            {
                "index": index,
                "label": partition.names[index],
                "size": int(partition.sizes[index]),
                "sum": (centroid[features] * partition.sizes[index]).tolist(),
                "centroid": centroid[features].tolist(),
                "rest": _rest(shift, features),
                "square": float(shift @ shift),
                "bgss": float(partition.between[index]),
                "wgss": float(partition.within[index]),
            }
            for index, centroid, shift in zip(
                range(partition.k)[clusters], centroids, shifts, strict=True
            )
        ],
        "index": sums_report(Sums(partition.n, partition.k, partition.bgss, partition.wgss)),
        "check": {
            "sum": total,
            "tss": partition.tss,
            "holds": math.isclose(total, partition.tss, rel_tol=CHECK_TOLERANCE),
        },
    }


def cluster_points(
    scored: Scored, cluster: int, points: slice, features: slice
) -> list[dict[str, Any]]:
    partition = scored.partition
    members = partition.members(cluster)[points]
    residuals = partition.points[members] - partition.anchors[cluster] - partition.offsets[cluster]
    return [
        {
            **row_of(scored, member),
            "point": (partition.points[member] + scored.selection.scaling.origin)[
                features
            ].tolist(),
            "rest": _rest(residual, features),
            "square": float(partition.squares[member]),
        }
        for member, residual in zip(members.tolist(), residuals, strict=True)
    ]


def row_of(scored: Scored, point: int) -> dict[str, Any]:
    """A point as the user knows it: its line, and its name if the table names its rows."""
    names = scored.dataset.row_names
    name = names.cells[scored.selection.rows[point]] if names else None
    return {"line": int(scored.lines[point]), "name": name}


def _rest(differences: Floats, features: slice) -> float | None:
    start, stop, _ = features.indices(len(differences))
    outside = np.concatenate((differences[:start], differences[stop:]))
    return float(squared_norms(outside)) if len(outside) else None


def _shown_centre(scored: Scored) -> Floats:
    """The overall centroid, with 0 where it is only rounding, as it is after z-scoring."""
    partition = scored.partition
    centre = partition.centre + scored.selection.scaling.origin
    spread = np.sqrt(partition.feature_totals / partition.n)
    return np.where(np.abs(centre) < 1e-13 * spread, 0.0, centre)


def digits_needed(scored: Scored) -> int:
    """Enough significant digits for coordinates that their differences can be checked by hand."""
    partition = scored.partition
    spread = math.sqrt((partition.wgss or partition.tss) / partition.n)
    largest = float(np.abs(partition.centroids + scored.selection.scaling.origin).max())
    if not spread or largest <= spread:
        return 6
    return min(16, max(6, 4 + math.ceil(math.log10(largest) - math.log10(spread))))
