"""Points in clusters, with the centroids and sums of squares that every index starts from."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from . import arrays
from .arrays import Floats, Ints, blocks, count_distinct, grouped_order, squared_norms
from .distances import Targets
from .errors import Choice, InputError

LARGEST = 1e140
SMALLEST = 1e-130


def check_cluster_count(n: int, k: int) -> None:
    if 1 < k < n:
        return
    if k <= 1:
        remedy = "There is no second cluster to compare with. Use at least two different labels."
    elif k == n:
        remedy = "Every point is a cluster of its own. Give at least two points the same label."
    else:
        remedy = "There cannot be more clusters than points. Check both numbers."
    raise InputError(f"The index needs 1 < k < N, but k = {k} and N = {n}. {remedy}")


def check_magnitudes(points: Floats) -> None:
    """Refuse values whose squared differences would leave the range of a float."""
    sizes = np.abs(points)
    rescale = [Choice("Z-score the features", {"scale": "zscore"})]
    if (largest := sizes.max()) > LARGEST:
        raise InputError(
            f"Values reach {largest:.3g}, too large to square (the limit is {LARGEST:g}). "
            "Use a larger unit, or scale the features.",
            choices=rescale,
        )
    tiny = sizes < SMALLEST
    if (
        tiny.any()
        and points[tiny].any()
        and count_distinct(np.where(tiny, 0.0, points)) < count_distinct(points)
    ):
        raise InputError(
            f"Some points differ by less than {SMALLEST:g}, too little to square. "
            "Use a smaller unit, or scale the features.",
            choices=rescale,
        )


class Centroids(NamedTuple):
    anchors: Floats
    offsets: Floats

    def squares_to(self, points: Floats) -> Iterator[tuple[slice, Floats]]:
        """Squared distances from every centroid (down) to the points (across), in blocks."""
        for block in blocks(len(points), min(sum(self.anchors.shape), 2048)):
            targets = Targets(points[block], centre=points[block.start])
            yield block, targets.squared_from(self.anchors, self.offsets)


class Partition:
    """N points in k clusters. `codes` numbers the clusters from 0 and leaves none empty.

    A centroid is one of its cluster's own points (`anchors`) plus a mean offset from it, so a
    large shared offset costs no digits and identical points have no scatter at all.
    """

    def __init__(self, points: Floats, codes: Ints, names: Sequence[object] | None = None) -> None:
        self.points = points
        self.codes = codes
        self.sizes: Ints = np.bincount(codes)
        self.n: int = len(points)
        self.d: int = points.shape[1]
        self.k = len(self.sizes)
        check_cluster_count(self.n, self.k)
        self.names = [str(name) for name in (range(1, self.k + 1) if names is None else names)]
        self.order = grouped_order(codes, self.k)
        self.starts: Ints = self.sizes.cumsum() - self.sizes
        self.anchors: Floats = points.take(self.order[self.starts], axis=0)
        self.offsets: Floats = np.zeros_like(self.anchors)
        grouped = points.take(self.order, axis=0)
        pieces = list(self._pieces(grouped))
        for rows, clusters, counts in pieces:
            rows -= self.anchors[clusters].repeat(counts, axis=0)
            self.offsets[clusters] += np.add.reduceat(rows, counts.cumsum() - counts)
        self.offsets /= self.sizes[:, None]
        for rows, clusters, counts in pieces:
            rows -= self.offsets[clusters].repeat(counts, axis=0)
        self._sorted_squares = squared_norms(grouped)
        self.within: Floats = np.add.reduceat(self._sorted_squares, self.starts)
        self.wgss = float(self.within.sum())

        relative = self.anchors - self.anchors[0] + self.offsets
        self._mean_offset: Floats = self.sizes @ relative / self.n
        self.shifts: Floats = relative - self._mean_offset
        self.between: Floats = self.sizes * squared_norms(self.shifts)
        self.bgss = float(self.between.sum())

    def _pieces(self, grouped: Floats) -> Iterator[tuple[Floats, slice, Ints]]:
        """Runs of the grouped points that fit in cache, each with its clusters and their counts."""
        if grouped.size <= arrays.BLOCK_VALUES:
            yield grouped, slice(None), self.sizes
            return
        ends = self.starts + self.sizes
        for block in blocks(self.n, self.d):
            clusters = slice(
                ends.searchsorted(block.start, "right"), self.starts.searchsorted(block.stop)
            )
            counts = np.minimum(ends[clusters], block.stop) - np.maximum(
                self.starts[clusters], block.start
            )
            yield grouped[block], clusters, counts

    def members(self, cluster: int) -> Ints:
        return self.order[self.starts[cluster] : self.starts[cluster] + self.sizes[cluster]]

    @property
    def centroids(self) -> Floats:
        return self.anchors + self.offsets

    @property
    def centre(self) -> Floats:
        centre: Floats = self.anchors[0] + self._mean_offset
        return centre

    @cached_property
    def squares(self) -> Floats:
        """Each point's squared distance to its own centroid, in the order of the points."""
        squares = np.empty(self.n)
        squares[self.order] = self._sorted_squares
        return squares

    @cached_property
    def scatter(self) -> Floats:
        """Each cluster's mean distance to its centroid."""
        means: Floats = np.add.reduceat(np.sqrt(self._sorted_squares), self.starts) / self.sizes
        return means

    @cached_property
    def feature_totals(self) -> Floats:
        """TSS by feature. It never looks at the clusters, so BGSS + WGSS = TSS is a real check."""
        deviations = self.points - self.points[0]
        deviations -= np.einsum("ij->j", deviations) / self.n
        totals: Floats = np.einsum("ij,ij->j", deviations, deviations)
        return totals

    @property
    def tss(self) -> float:
        return math.fsum(self.feature_totals.tolist())

    @property
    def feature_between(self) -> Floats:
        shares: Floats = self.sizes @ self.shifts**2
        return shares

    @property
    def feature_within(self) -> Floats:
        residuals = self.points - self.anchors[self.codes] - self.offsets[self.codes]
        shares: Floats = np.einsum("ij,ij->j", residuals, residuals)
        return shares

    @property
    def exact_centroids(self) -> Centroids:
        return Centroids(self.anchors, self.offsets)
