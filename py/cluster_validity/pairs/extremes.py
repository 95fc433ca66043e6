"""The two pairs of points that decide Dunn's index."""

import math
import sys
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints, blocks, squared_norms


class PointPair(NamedTuple):
    first: int
    second: int
    distance: float


class Extremes:
    """Per partition: the closest pair in different clusters and the widest in one cluster.

    Each is held as a point and the first point of a cell; `pairs` finds the partner in it.
    """

    def __init__(self, partitions: int) -> None:
        # Row 0 holds the closest pairs. Row 1 holds the widest, negated so both are minima.
        self.best = np.full((2, partitions), np.inf)
        self.places = np.zeros((2, partitions, 2), np.intp)

    def bars(self, ours: Ints, theirs: Ints) -> Floats:
        """What a pair from rows in clusters `ours` to each cell of `theirs` must reach to count."""
        low, high = ours.min(axis=1)[:, None], ours.max(axis=1)[:, None]
        possible = np.array([(theirs != low) | (low != high), (theirs >= low) & (theirs <= high)])
        bars: Floats = np.where(possible, self.best[:, :, None], -np.inf).max(axis=1)
        return bars

    def search(
        self, codes: Ints, band: Ints, heads: Ints, squares: Floats, record: "Extremes"
    ) -> None:
        """Look through each row's least and greatest to each cell for any that reach a record."""
        for block in blocks(len(band), len(heads) * 4):
            for widest, values in enumerate(squares[:, block]):
                bars = np.minimum(record.best[widest], self.best[widest])
                candidates = np.flatnonzero(values <= min(bars.max(), sys.float_info.max))
                row, cell = np.divmod(candidates, len(heads))
                ends, found = np.array([band[block][row], heads[cell]]), values.take(candidates)
                for index in np.flatnonzero(bars >= found.min(initial=np.inf)).tolist():
                    good = np.flatnonzero(found <= bars[index])
                    one, other = codes[index][ends[:, good]]
                    good = good[one == other if widest else one != other]
                    if len(good) and (best := found[good].min()) < self.best[widest, index]:
                        self.best[widest, index] = best
                        self.places[widest, index] = ends[:, good[found[good].argmin()]]

    def merge(self, other: "Extremes") -> None:
        better = other.best < self.best
        self.best[better], self.places[better] = other.best[better], other.places[better]

    def pairs(self, index: int, points: Floats, cells: Ints, order: Ints) -> list[PointPair]:
        """The closest and the widest pair of one partition, measured again from differences."""
        pairs = []
        for widest, (row, head) in enumerate(self.places[:, index]):
            start, stop = cells.searchsorted((cells[head], cells[head] + 1))
            squares = squared_norms(points[start:stop] - points[row])
            partner = squares.argmax() if widest else squares.argmin()
            ends = sorted((int(order[row]), int(order[start + partner])))
            pairs.append(PointPair(ends[0], ends[1], math.sqrt(squares[partner])))
        return pairs
