"""Which pairs of points cannot change a silhouette or Dunn's index, and so need no measuring.

A point's mean distance to a cluster is at least its distance to the centroid, and at most
sqrt(that squared + the cluster's variance), both by Jensen's inequality. A cluster whose lower
bound is above another's upper bound is not the point's nearest.
"""

import numpy as np

from .arrays import Floats, Ints, Mask, squared_norms
from .partition import Partition

SLACK = 1 + 1e-6  # Far above the rounding in the bounds.


class Pruning:
    """Rows and columns here count through the points in `order`, which groups the clusters."""

    def __init__(self, partition: Partition, for_all_rows: bool) -> None:
        self.partition = partition
        self.order = partition.order
        self.table: Mask | None = None
        self.closest_bound = np.inf
        if for_all_rows:
            table, nearest = self._bound(np.arange(partition.n))
            # Points with the same nearest cluster want the same columns, so they share bands.
            self.order = np.lexsort((nearest, partition.codes))
            self.table = table[:, self.order]
        self.codes: Ints = partition.codes[self.order]
        self.points: Floats = partition.points.take(self.order, axis=0)

    def _bound(self, points: Ints) -> tuple[Mask, Ints]:
        partition = self.partition
        variances = (partition.within / partition.sizes)[:, None]
        wanted = np.empty((partition.k, len(points)), np.bool_)
        nearest = np.empty(len(points), np.intp)
        for block, lower in partition.centroid_squares(points):
            own = partition.codes[points[block]], np.arange(lower.shape[1])
            upper = lower + variances
            upper[own] = np.inf
            nearest[block] = upper.argmin(axis=0)
            ceiling = upper[nearest[block], own[1]] * SLACK
            lower[own] = 0
            wanted[:, block] = lower <= ceiling
            self.closest_bound = min(self.closest_bound, float(np.sqrt(ceiling.min())))
        return wanted, nearest

    def wanted(self, rows: Ints) -> Mask:
        """For each cluster (down) and row (across): is it the row's own, or maybe its nearest?"""
        if self.table is None:
            return self._bound(self.order[rows])[0]
        return self.table[:, rows[0] : rows[-1] + 1]

    def columns(
        self,
        band: Ints,
        wanted: Mask,
        first: int,
        centre: Floats,
        radius: float,
        reach: float | None,
    ) -> Ints:
        """The points from `first` on that a band of rows, within `radius` of `centre`, needs.

        With a `reach`, that includes every point that may be so close to one of the rows.
        """
        needed = wanted.any(axis=1)[self.codes[first:]]
        if self.table is not None:
            needed |= self.table[self.codes[band[0]] : self.codes[band[-1]] + 1, first:].any(axis=0)
        if reach is not None and not needed.all():
            limit = (radius + min(reach, self.closest_bound)) * SLACK
            needed |= squared_norms(self.points[first:] - centre) <= limit * limit
        return np.flatnonzero(needed) + first
