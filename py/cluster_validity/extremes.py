"""The two pairs of points that decide Dunn's index, found during the pass over the pairs."""

import math
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints, squared_norms


class PointPair(NamedTuple):
    first: int
    second: int
    distance: float


class Extremes:
    """Per partition: the closest pair in different clusters and the widest in one cluster.

    Each is held as a point and the first point of a cell; `pairs` finds the partner in it.
    """

    def __init__(self, codes: Ints, cells: Ints) -> None:
        self.codes = codes
        self.cells = cells
        # Row 0 holds the closest pairs. Row 1 holds the widest, negated so both are minima.
        self.best = np.full((2, len(codes)), np.inf)
        self.places = np.zeros((2, len(codes), 2), np.intp)

    def reach(self) -> float:
        """No pair farther apart than this can still be a closest pair."""
        return math.sqrt(self.best[0].max())

    def shared_cells(self, band: Ints, heads: Ints) -> int:
        """How many leading cells cover all that share a cluster with a row of the band."""
        ours, theirs = self.codes[:, band], self.codes[:, heads]
        between = (theirs >= ours.min(axis=1)[:, None]) & (theirs <= ours.max(axis=1)[:, None])
        return int(np.flatnonzero(between.any(axis=0))[-1]) + 1

    def consider(self, band: Ints, heads: Ints, least: Floats, greatest: Floats) -> None:
        """Take in the least and greatest squared distances from each row to each cell."""
        for widest, values in enumerate((least, -greatest)):
            best = self.best[widest]
            candidates = np.flatnonzero(values < best.max())
            row, cell = np.divmod(candidates, len(heads))
            ends, found = np.array([band[row], heads[cell]]), values.take(candidates)
            for index, codes in enumerate(self.codes):
                better = np.flatnonzero(found < best[index])
                one, other = codes[ends[:, better]]
                better = better[one == other if widest else one != other]
                if len(better):
                    winner = better[found[better].argmin()]
                    best[index] = found[winner]
                    self.places[widest, index] = ends[:, winner]

    def pairs(self, index: int, points: Floats, order: Ints) -> list[PointPair]:
        """The closest and the widest pair of one partition, measured again from differences."""
        pairs = []
        for widest, (row, head) in enumerate(self.places[:, index]):
            members = np.flatnonzero(self.cells == self.cells[head])
            squares = squared_norms(points[members] - points[row])
            partner = squares.argmax() if widest else squares.argmin()
            ends = sorted((int(order[row]), int(order[members[partner]])))
            pairs.append(PointPair(ends[0], ends[1], math.sqrt(squares[partner])))
        return pairs
