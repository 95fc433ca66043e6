"""Which pairs of points cannot change a silhouette or Dunn's index, and so need no measuring.

A point's mean distance to a cluster is at least its distance to the centroid, and at most
sqrt(that squared + the cluster's variance), both by Jensen's inequality. A cluster whose lower
bound is above another's upper bound is not the point's nearest.
"""

import math

import numpy as np

from ..arrays import Floats, Ints, Mask, centre_of, squared_norms
from ..distances import Targets
from ..partition import Centroids, Partition

SLACK = 1 + 1e-6  # Far above the rounding in the bounds.


class Pruning:
    """Rows and columns count through the points in `order`, which groups the clusters."""

    def __init__(self, partition: Partition, for_all_rows: bool, for_dunn: bool) -> None:
        self._centroids: Centroids = partition.exact_centroids
        self._variances: Floats = (partition.within / partition.sizes)[:, None]
        self.order = partition.order
        self._table: Mask | None = None
        if for_all_rows:
            table, nearest = self._bound(partition.points, partition.codes)
            # Points that want the same clusters share bands. Squares tell most such sets apart.
            signature = np.einsum("q,qi->i", np.arange(1, partition.k + 1) ** 2, table)
            self.order = np.lexsort((signature, nearest, partition.codes))
            self._table = table[:, self.order]
        self.codes: Ints = partition.codes[self.order]
        self.points: Floats = partition.points.take(self.order, axis=0)
        self._targets = Targets(self.points) if for_dunn else None
        self.reach = self._close_pair(self._targets) * SLACK if self._targets else 0.0

    def _bound(self, points: Floats, codes: Ints) -> tuple[Mask, Ints]:
        wanted = np.empty((len(self._variances), len(points)), np.bool_)
        nearest = np.empty(len(points), np.intp)
        for block, lower in self._centroids.squares_to(points):
            across = np.arange(lower.shape[1])
            upper = lower + self._variances
            upper[codes[block], across] = np.inf
            nearest[block] = upper.argmin(axis=0)
            lower[codes[block], across] = 0
            wanted[:, block] = lower <= upper[nearest[block], across] * SLACK
        return wanted, nearest

    def _close_pair(self, targets: Targets) -> float:
        """A distance between two clusters that is near the least, by hopping to and fro."""
        rows = np.linspace(0, len(self.points) - 1, 6).astype(np.intp)
        for _ in range(3):
            squares = targets.squared_from(self.points[rows])
            squares[self.codes[rows, None] == self.codes] = np.inf
            rows = squares.argmin(axis=1)
        return math.sqrt(squares.min())

    def wanted(self, rows: Ints) -> Mask:
        """For each cluster (down) and row (across): is it the row's own, or maybe its nearest?"""
        if self._table is None:
            return self._bound(self.points[rows], self.codes[rows])[0]
        return self._table[:, rows[0] : rows[-1] + 1]

    def columns(self, band: Ints, wanted: Mask, first: int) -> Ints:
        """The points from `first` on that a band of rows needs, or that need it."""
        needed = np.take(wanted.any(axis=1), self.codes[first:])
        if needed.all():
            return np.arange(first, len(self.codes))
        if self._table is not None:
            needed |= self._table[self.codes[band[0]] : self.codes[band[-1]] + 1, first:].any(
                axis=0
            )
        if self._targets and not needed.all():
            # For Dunn, also any point that may be as close to a row as the pair in hand.
            rows = self.points[band]
            centre = centre_of(rows)
            limit = (math.sqrt(squared_norms(rows - centre).max()) + self.reach) * SLACK
            needed |= (
                self._targets.squared_from(centre[None], among=slice(first, None))[0] <= limit**2
            )
        return np.flatnonzero(needed) + first
