"""The inner loop: a band of rows against one tile of columns, reduced while it is in cache."""

from itertools import pairwise

import numpy as np

from ..arrays import Floats, Ints, product
from ..distances import Targets


class Tiles:
    """For each row and each cell of the columns: the total, least and greatest distance.

    `starts` are the cells' first columns, `selves` the rows' own columns and `row_cells` the edges
    of the rows' cells. `bars` has two rows: per cell, the squared distance that a closest pair
    must come under, and minus the one that a widest pair must pass. Extremes are looked for only
    in tiles that reach a bar.
    """

    def __init__(
        self,
        rows: Floats,
        targets: Targets,
        starts: Ints,
        selves: Ints,
        row_cells: list[int],
        bars: Floats,
    ) -> None:
        self.rows, self.targets, self.starts = rows, targets, starts
        self.selves, self.row_cells = selves, row_cells
        self.closest_bars, self.widest_bars = bars[0].tolist(), (-bars[1]).tolist()
        self.factors, self.floors = targets.factors(rows)
        self.highest_floor = self.floors.max()
        self.totals = np.zeros((len(rows), len(starts)))
        self.extremes: Floats | None = None  # The least, and the greatest negated.
        self.to_cells = np.empty((len(row_cells) - 1, len(targets.points)))

    def measure(self, left: int, right: int, scratch: Floats) -> None:
        tile = scratch[: len(self.rows) * (right - left)].reshape(len(self.rows), -1)
        product(self.factors, self.targets.terms[:, left:right], out=tile)
        first, stop = self.starts.searchsorted((left + 1, right)).tolist()
        cells = slice(first - 1, stop)
        cuts = self.starts[cells] - left
        cuts[0] = 0

        own = np.arange(*self.selves.searchsorted((left, right)))
        diagonal = own, self.selves[own] - left
        tile[diagonal] = np.inf
        # As integers, floats sort alike and compare faster; a negative one is least either way.
        bits = tile.view(np.int64)
        lowest = tile.flat[bits.argmin()]
        if lowest < self.highest_floor:
            self.targets.mend(tile, self.floors, self.rows, first=left)
            lowest = np.float64(0)
        if lowest <= max(self.closest_bars[cells]):
            self._record(0, cells, np.minimum.reduceat(tile, cuts, axis=1))
        tile[diagonal] = 0
        if (bar := min(self.widest_bars[cells])) < np.inf and tile.flat[bits.argmax()] >= bar:
            self._record(1, cells, -np.maximum.reduceat(tile, cuts, axis=1))

        np.sqrt(tile, out=tile)
        self.totals[:, cells] += _segment_sums(tile, cuts)
        for cell, (top, bottom) in enumerate(pairwise(self.row_cells)):
            np.einsum("ij->j", tile[top:bottom], out=self.to_cells[cell, left:right])

    def _record(self, widest: int, cells: slice, values: Floats) -> None:
        if self.extremes is None:
            self.extremes = np.full((2, *self.totals.shape), np.inf)
        held = self.extremes[widest, :, cells]
        np.minimum(held, values, out=held)


def _segment_sums(tile: Floats, cuts: Ints) -> Floats:
    """Row sums between the cuts. On long segments einsum is several times faster than reduceat."""
    if len(cuts) > 8:
        sums: Floats = np.add.reduceat(tile, cuts, axis=1)
        return sums
    edges = pairwise([*cuts.tolist(), tile.shape[1]])
    return np.array([np.einsum("ij->i", tile[:, left:right]) for left, right in edges]).T
