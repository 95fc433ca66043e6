"""One blocked pass over the pairs of points, for the silhouettes and Dunn of many partitions.

Points are sorted into *cells*, whose members share a cluster in every partition. A *band* of
rows is measured against the columns one tile at a time, and each tile is reduced to a sum, a
least and a greatest distance per cell. No N x N array ever exists.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints, Mask, centre_of, grouped_order, product, run_starts, squared_norms
from .distances import Targets
from .extremes import Extremes, PointPair
from .jobs import Job, Progress
from .partition import Partition
from .pruning import Pruning

BAND_ROWS = 128
TILE_COLUMNS = 768
# Visiting each pair once means holding every point's sum to every cluster. Past this many
# sums, each pair is visited from both ends and a band is finished at once.
HELD_SUMS = 3_000_000
HELD_SUMS_PER_POINT = 200


class MeanDistances(NamedTuple):
    """Per point: mean distance within its cluster, and to the nearest other, which is named."""

    own: Floats
    other: Floats
    neighbour: Ints


class PairSummary(NamedTuple):
    means: MeanDistances
    closest: PointPair
    widest: PointPair


def summarise_pairs(partitions: Sequence[Partition]) -> Job[list[PairSummary]]:
    """Everything that silhouette and Dunn need, for partitions of the same points."""
    walk = _Walk(partitions, with_extremes=True)
    means = yield from walk.run()
    assert walk.extremes
    return [
        PairSummary(mean, *walk.extremes.pairs(index, walk.points, walk.order))
        for index, mean in enumerate(means)
    ]


def mean_distances(partition: Partition, rows: Ints | None = None) -> Job[MeanDistances]:
    """The silhouette's a and b alone. With `rows`, only those entries are filled."""
    return (yield from _Walk([partition], with_extremes=False, rows=rows).run())[0]


class _Walk:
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
        self.pruning = Pruning(first, self.once) if len(partitions) == 1 else None
        codes = np.array([partition.codes for partition in partitions])
        self.order = self.pruning.order if self.pruning else np.lexsort(codes[::-1])
        self.codes: Ints = codes[:, self.order]
        self.points: Floats = first.points.take(self.order, axis=0)
        changes = (self.codes[:, 1:] != self.codes[:, :-1]).any(axis=0)
        self.cells: Ints = np.concatenate(([0], changes.cumsum()))
        self.rows = np.arange(n) if rows is None else np.sort(self.order.argsort()[rows])

        self.extremes = Extremes(self.codes, self.cells) if with_extremes else None
        self.sums = np.zeros((self.bases[-1], n if self.once else 0))
        self.means = [
            MeanDistances(np.zeros(n), np.zeros(n), np.zeros(n, np.intp)) for _ in partitions
        ]

    def run(self) -> Job[list[MeanDistances]]:
        scratch = np.empty(BAND_ROWS * TILE_COLUMNS)
        done = 0
        for band in self._bands():
            self._visit(band, scratch)
            done += len(band)
            left = 1 - done / len(self.rows)
            yield Progress("Measuring pairs of points", 1 - (left * left if self.once else left))
        if self.once:
            for start in range(0, self.n, 8192):
                stop = min(start + 8192, self.n)
                rows = self.rows[start:stop]
                self._finish(rows, self.sums[:, start:stop], self._wanted(rows))
        return self.means

    def _bands(self) -> Iterator[Ints]:
        """Runs of rows. A large cell starts a band of its own; small cells share one."""
        edges = np.append(run_starts(self.cells[self.rows]), len(self.rows))
        large = np.flatnonzero(np.diff(edges) >= BAND_ROWS // 2)
        cuts = sorted({0, len(self.rows), *edges[large].tolist(), *edges[large + 1].tolist()})
        for start, stop in pairwise(cuts):
            yield from np.array_split(self.rows[start:stop], -((start - stop) // BAND_ROWS))

    def _wanted(self, rows: Ints) -> Mask | None:
        return self.pruning.wanted(rows) if self.pruning else None

    def _visit(self, band: Ints, scratch: Floats) -> None:
        rows = self.points.take(band, axis=0)
        centre = centre_of(rows)
        first = int(band[0]) if self.once else 0
        wanted = self._wanted(band)
        if self.pruning and wanted is not None:
            reach = self.extremes.reach() if self.extremes else None
            radius = float(np.sqrt(squared_norms(rows - centre).max()))
            columns = self.pruning.columns(band, wanted, first, centre, radius, reach)
            targets = Targets(self.points.take(columns, axis=0), centre=centre)
        else:
            columns = np.arange(first, self.n)
            targets = Targets(self.points[first:], centre=centre)

        starts = run_starts(self.cells[columns])
        heads = columns[starts]
        shape = (len(band), len(starts))
        totals = np.zeros(shape)
        least, greatest = np.full(shape, np.inf), np.zeros(shape)
        shared = self.extremes.shared_cells(band, heads) if self.extremes else 0
        shared_end = starts[shared] if shared < len(starts) else len(columns)
        band_cells = [*run_starts(self.cells[band]).tolist(), len(band)]
        by_cell = np.empty((len(band_cells) - 1, len(columns) if self.once else 0))
        selves = columns.searchsorted(band)
        factors, floors = targets.factors(rows)
        highest_floor = floors.max()

        for left in range(0, len(columns), TILE_COLUMNS):
            right = min(left + TILE_COLUMNS, len(columns))
            tile = scratch[: len(band) * (right - left)].reshape(len(band), -1)
            product(factors, targets.terms[:, left:right], out=tile)
            span = slice(starts.searchsorted(left, "right") - 1, starts.searchsorted(right))
            cuts = np.maximum(starts[span] - left, 0)

            own = np.arange(*selves.searchsorted((left, right)))
            diagonal = own, selves[own] - left
            tile[diagonal] = np.inf
            lows = np.minimum.reduceat(tile, cuts, axis=1)
            if lows.min() < highest_floor and (lows < floors[:, None]).any():
                targets.mend(tile, floors, rows, first=left)
                lows = np.minimum.reduceat(tile, cuts, axis=1)
            tile[diagonal] = 0
            if self.extremes:
                np.minimum(least[:, span], lows, out=least[:, span])
            if left < shared_end:
                highs = greatest[:, span.start : min(span.stop, shared)]
                part = tile[:, : shared_end - left]
                np.maximum(highs, np.maximum.reduceat(part, cuts[: highs.shape[1]], 1), out=highs)

            np.sqrt(tile, out=tile)
            totals[:, span] += _segment_sums(tile, cuts)
            if self.once:
                for cell, (top, bottom) in enumerate(pairwise(band_cells)):
                    np.einsum("ij->j", tile[top:bottom], out=by_cell[cell, left:right])

        if self.extremes:
            self.extremes.consider(band, heads, least, greatest)
        sums = self._by_cluster(totals.T.copy(), heads)
        if not self.once:
            self._finish(band, sums, wanted)
            return
        self.sums[:, band[0] : band[-1] + 1] += sums
        # The band's pairs with itself were measured from both ends already.
        self._credit(band[band_cells[:-1]], by_cell[:, len(band) :], columns[len(band) :])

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

    def _credit(self, heads: Ints, by_cell: Floats, columns: Ints) -> None:
        """Give later points their sums to the band's cells, whose first points are `heads`."""
        if not len(columns):
            return
        where = columns if self.pruning else slice(columns[0], None)
        clusters = self.codes[:, heads] + self.bases[:-1, None]
        for row in clusters:
            starts = run_starts(row).tolist()
            for top, bottom in pairwise([*starts, len(row)]):
                run = by_cell[top] if bottom - top == 1 else by_cell[top:bottom].sum(axis=0)
                self.sums[row[top]][where] += run

    def _finish(self, rows: Ints, sums: Floats, wanted: Mask | None) -> None:
        places, across = self.order[rows], np.arange(len(rows))
        for index, (sizes, result) in enumerate(zip(self.sizes, self.means, strict=True)):
            own = self.codes[index, rows]
            part = sums[self.bases[index] : self.bases[index + 1]]
            result.own[places] = part[own, across] / np.maximum(sizes[own] - 1, 1)
            means = part / sizes[:, None]
            means[own, across] = np.inf
            if wanted is not None:
                means[~wanted] = np.inf
            nearest = result.neighbour[places] = means.argmin(axis=0)
            result.other[places] = means[nearest, across]


def _segment_sums(tile: Floats, cuts: Ints) -> Floats:
    """Row sums between the cuts. On long segments einsum is several times faster than reduceat."""
    if len(cuts) > 8:
        sums: Floats = np.add.reduceat(tile, cuts, axis=1)
        return sums
    edges = pairwise([*cuts.tolist(), tile.shape[1]])
    return np.array([np.einsum("ij->i", tile[:, left:right]) for left, right in edges]).T
