"""Measuring one band of rows against every column that it needs."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints, Mask, centre_of, grouped_order, product, run_starts
from ..distances import Targets
from ..jobs import Job, Progress
from ..partition import Partition
from .extremes import Extremes
from .pruning import Pruning

BAND_ROWS = 128
TILE_COLUMNS = 1024
# Visiting each pair once means holding every point's sum to every cluster. Past this many
# sums, each pair is visited from both ends and a band is finished at once.
HELD_SUMS = 3_000_000
HELD_SUMS_PER_POINT = 200


class Visit(NamedTuple):
    """Sums of distances from the band's rows to clusters, and from later points to its cells."""

    band: Ints
    to_clusters: Floats
    wanted: Mask | None
    later: Ints
    cell_heads: Ints
    to_cells: Floats
    extremes: Extremes


class Walk:
    """The points in the order of their cells. Rows and columns count through that order."""

    def __init__(
        self, partitions: Sequence[Partition], *, with_extremes: bool, rows: Ints | None = None
    ) -> None:
        first = partitions[0]
        self.n = n = first.n
        self.with_extremes = with_extremes
        self.sizes = [partition.sizes for partition in partitions]
        self.bases = np.cumsum([0, *(partition.k for partition in partitions)])
        held = int(self.bases[-1]) * n
        self.once = rows is None and held <= max(HELD_SUMS, HELD_SUMS_PER_POINT * n)

        # Several partitions together need nearly every pair, so only a lone one is pruned.
        self.pruning = Pruning(first, self.once, with_extremes) if len(partitions) == 1 else None
        codes = np.array([partition.codes for partition in partitions])
        self.order = self.pruning.order if self.pruning else np.lexsort(codes[::-1])
        self.points = self.pruning.points if self.pruning else first.points.take(self.order, 0)
        self.codes: Ints = codes[:, self.order]
        changes = (self.codes[:, 1:] != self.codes[:, :-1]).any(axis=0)
        self.cells: Ints = np.concatenate(([0], changes.cumsum()))
        visited = np.arange(n) if rows is None else np.sort(self.order.argsort()[rows])
        self.bands = list(self._bands(visited))
        self.record = Extremes(len(partitions))  # The best yet, to pass over what cannot win.
        if self.pruning:
            self.record.best[0] = self.pruning.reach**2 if with_extremes else -1

    def _bands(self, rows: Ints) -> Iterator[Ints]:
        """A large cell starts a band of its own; small cells share one."""
        edges = np.array([*run_starts(self.cells[rows]).tolist(), len(rows)])
        large = np.flatnonzero(edges[1:] - edges[:-1] >= BAND_ROWS // 2)
        cuts = sorted({0, len(rows), *edges[large].tolist(), *edges[large + 1].tolist()})
        for start, stop in pairwise(cuts):
            count = math.ceil((stop - start) / BAND_ROWS)
            ends = [start + (stop - start) * part // count for part in range(count + 1)]
            yield from (rows[top:bottom] for top, bottom in pairwise(ends))

    def visit(self, index: int) -> Job[Visit]:
        band = self.bands[index]
        rows = self.points.take(band, axis=0)
        first = int(band[0]) if self.once else 0
        wanted = self.pruning.wanted(band) if self.pruning else None
        if self.pruning and wanted is not None:
            columns = self.pruning.columns(band, wanted, first)
        else:
            columns = np.arange(first, self.n)
        whole = len(columns) == self.n - first
        points = self.points[first:] if whole else self.points.take(columns, axis=0)
        tiles = _Tiles(self, band, rows, columns, Targets(points, centre=centre_of(rows)))
        for left in range(0, len(columns), TILE_COLUMNS):
            tiles.measure(left, min(left + TILE_COLUMNS, len(columns)))
            if left % (8 * TILE_COLUMNS) == 0:
                yield Progress("", left / len(columns))

        found = Extremes(len(self.codes))
        if self.with_extremes:
            found.search(self.codes, band, tiles.heads, tiles.least, tiles.greatest, self.record)
            self.record.merge(found)
        # The band's pairs with itself were measured from both ends already.
        later = slice(len(band), None if self.once else 0)
        to_clusters = self._by_cluster(tiles.totals.T.copy(), tiles.heads)
        heads = band[tiles.band_cells[:-1]]
        return Visit(
            band, to_clusters, wanted, columns[later], heads, tiles.to_cells[:, later], found
        )

    def _by_cluster(self, totals: Floats, heads: Ints) -> Floats:
        """Add up sums to cells, whose first points are `heads`, into sums to clusters."""
        sums = np.zeros((self.bases[-1], totals.shape[1]))
        for codes, base, sizes in zip(self.codes, self.bases, self.sizes, strict=False):
            clusters = codes[heads]
            order = grouped_order(clusters, len(sizes))
            starts = run_starts(clusters[order])
            grouped = totals.take(order, axis=0)
            if len(starts) < len(order):
                grouped = np.add.reduceat(grouped, starts)
            sums[base + clusters[order[starts]]] = grouped
        return sums


class _Tiles:
    """For each row and each cell of the columns: the total, least and greatest distance."""

    def __init__(
        self, walk: Walk, band: Ints, rows: Floats, columns: Ints, targets: Targets
    ) -> None:
        self.rows, self.targets = rows, targets
        self.factors, self.floors = targets.factors(rows)
        self.starts = run_starts(walk.cells[columns])
        self.heads = columns[self.starts]
        self.selves = columns.searchsorted(band)
        self.band_cells = [*run_starts(walk.cells[band]).tolist(), len(band)]

        shape = len(band), len(self.starts)
        self.totals, self.least, self.greatest = (
            np.zeros(shape),
            np.full(shape, np.inf),
            np.zeros(shape),
        )
        self.to_cells = np.empty((len(self.band_cells) - 1, len(columns) if walk.once else 0))
        self.scratch = np.empty(len(band) * min(TILE_COLUMNS, len(columns)))
        # Only cells that share a cluster with a row can hold a widest pair.
        ours, theirs = walk.codes[:, band], walk.codes[:, self.heads]
        near = (theirs >= ours.min(axis=1)[:, None]) & (theirs <= ours.max(axis=1)[:, None])
        # And only those apart from a row can hold a closest pair, if they beat its record.
        apart = (theirs != ours[:, :1]) | (ours != ours[:, :1]).any(axis=1)[:, None]
        self.closest_bars = np.where(apart, walk.record.best[0][:, None], -1).max(axis=0)
        self.highest_floor = self.floors.max()
        self.shared = int(np.flatnonzero(near.any(axis=0))[-1]) + 1 if walk.with_extremes else 0

    def measure(self, left: int, right: int) -> None:
        tile = self.scratch[: len(self.rows) * (right - left)].reshape(len(self.rows), -1)
        product(self.factors, self.targets.terms[:, left:right], out=tile)
        first, stop = self.starts.searchsorted((left + 1, right)).tolist()
        cells = slice(first - 1, stop)
        cuts = np.maximum(self.starts[cells] - left, 0)

        own = np.arange(*self.selves.searchsorted((left, right)))
        diagonal = own, self.selves[own] - left
        tile[diagonal] = np.inf
        # As integers, floats sort alike and compare faster; a negative one is least either way.
        lowest = tile.flat[tile.view(np.int64).argmin()]
        if lowest < self.highest_floor:
            self.targets.mend(tile, self.floors, self.rows, first=left)
            lowest = 0
        if lowest <= self.closest_bars[cells].max():
            lows = self.least[:, cells]
            np.minimum(lows, np.minimum.reduceat(tile, cuts, axis=1), out=lows)
        tile[diagonal] = 0
        if (count := min(stop, self.shared) - cells.start) > 0:
            highs = self.greatest[:, cells.start :][:, :count]
            part = tile[:, : cuts[count]] if count < len(cuts) else tile
            np.maximum(highs, np.maximum.reduceat(part, cuts[:count], axis=1), out=highs)

        np.sqrt(tile, out=tile)
        self.totals[:, cells] += _segment_sums(tile, cuts)
        if self.to_cells.size:
            for cell, (top, bottom) in enumerate(pairwise(self.band_cells)):
                np.einsum("ij->j", tile[top:bottom], out=self.to_cells[cell, left:right])


def _segment_sums(tile: Floats, cuts: Ints) -> Floats:
    """Row sums between the cuts. On long segments einsum is several times faster than reduceat."""
    if len(cuts) > 8:
        sums: Floats = np.add.reduceat(tile, cuts, axis=1)
        return sums
    edges = pairwise([*cuts.tolist(), tile.shape[1]])
    return np.array([np.einsum("ij->i", tile[:, left:right]) for left, right in edges]).T
