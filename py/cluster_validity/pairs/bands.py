"""Measuring one band of rows against every column that it needs."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..arrays import IN_BROWSER, Floats, Ints, Mask, centre_of, grouped_order, run_starts
from ..distances import Targets
from ..jobs import Job, Progress
from ..partition import Partition
from .extremes import Extremes
from .pruning import Pruning
from .tiles import Tiles

BAND_ROWS = 256
BAND_CELLS = 600_000  # A band has fewer rows where rows x cells would pass this.
# Natively, a wider tile would wake BLAS's threads, which cost more than they give at this size.
TILE_COLUMNS = 512 if IN_BROWSER else 256
WAITING_VALUES = 2_000_000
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
        self.height = min(BAND_ROWS, max(16, BAND_CELLS // int(self.cells[-1] + 1)))
        self.bands = list(self._bands(visited))
        self.record = Extremes(len(partitions))  # The best yet, to pass over what cannot win.
        if not with_extremes:
            self.record.best[:] = -np.inf
        elif self.pruning:
            self.record.best[0] = self.pruning.reach**2

    def _bands(self, rows: Ints) -> Iterator[Ints]:
        """A large cell starts a band of its own; small cells share one."""
        edges = np.array([*run_starts(self.cells[rows]).tolist(), len(rows)])
        large = np.flatnonzero(edges[1:] - edges[:-1] >= self.height // 4)
        cuts = sorted({0, len(rows), *edges[large].tolist(), *edges[large + 1].tolist()})
        for start, stop in pairwise(cuts):
            count = math.ceil((stop - start) / self.height)
            ends = [start + (stop - start) * part // count for part in range(count + 1)]
            yield from (rows[top:bottom] for top, bottom in pairwise(ends))

    def bands_at_once(self) -> int:
        """How many bands' results may wait in memory together."""
        cells = (self.cells[-1] + 1) / len(self.bands) + 2
        each = self.bases[-1] * self.height + self.once * cells * self.n / 2
        return max(2, int(2 * WAITING_VALUES / each))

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
        starts = run_starts(self.cells[columns])
        heads = columns[starts]
        row_starts = run_starts(self.cells[band]) if self.once else band[:0]
        tiles = Tiles(
            rows,
            Targets(points, centre=centre_of(rows)),
            starts,
            columns.searchsorted(band),
            [*row_starts.tolist(), len(band)],
            self.record.bars(self.codes[:, band], self.codes[:, heads]),
        )
        scratch = np.empty(len(band) * min(TILE_COLUMNS, len(columns)))
        for left in range(0, len(columns), TILE_COLUMNS):
            tiles.measure(left, min(left + TILE_COLUMNS, len(columns)), scratch)
            yield Progress("", left / len(columns))

        found = Extremes(len(self.codes))
        if tiles.extremes is not None:
            found.search(self.codes, band, heads, tiles.extremes, self.record)
            self.record.merge(found)
        # The band's pairs with itself were measured from both ends already.
        later = slice(len(band), None if self.once else 0)
        to_clusters = self._by_cluster(tiles.totals.T.copy(), heads)
        to_cells = tiles.to_cells[:, later]
        return Visit(band, to_clusters, wanted, columns[later], band[row_starts], to_cells, found)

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
