"""Euclidean distances at the speed of dot products and the accuracy of differences."""

import math

import numpy as np

from .arrays import IN_BROWSER, Floats, blocks, centre_of, product, squared_norms

# A dot product's rounding grows with a point's distance from the centre. Squared distances
# above this share of its square keep ten digits; those below are taken from differences.
TRUSTED_SHARE = 3e-6


class Targets:
    """Points prepared for measuring many distances to them.

    A centroid is held as a point plus an offset, whose sum would round. Pass the two apart.
    """

    def __init__(
        self, points: Floats, offsets: Floats | None = None, centre: Floats | None = None
    ) -> None:
        count, d = points.shape
        self.points = points
        self.offsets = offsets
        self.trusted_share = TRUSTED_SHARE * math.sqrt(d + 2)
        self.centre = centre_of(points) if centre is None else centre
        # einsum needs each feature in one run. BLAS does not, and wide points are slow to turn.
        self.terms = np.empty((d + 2, count), order="C" if IN_BROWSER or d < 32 else "F")
        shifted = np.subtract(points.T, self.centre[:, None], out=self.terms[:d])
        if offsets is not None:
            shifted += offsets.T
        np.einsum("ij,ij->j", shifted, shifted, out=self.terms[d])
        self.terms[d + 1] = 1

    def replace(self, index: int, point: Floats) -> None:
        self.points[index] = point
        shifted = self.terms[:-2, index] = point - self.centre
        self.terms[-2, index] = shifted @ shifted

    def move(self, source: int, index: int) -> None:
        self.points[index] = self.points[source]
        self.terms[:, index] = self.terms[:, source]

    def factors(self, rows: Floats, offsets: Floats | None = None) -> tuple[Floats, Floats]:
        """What multiplies `terms` into squared distances, and each row's least trusted one."""
        count, d = rows.shape
        shifted = rows - self.centre if offsets is None else rows - self.centre + offsets
        factors = np.empty((count, d + 2))
        np.multiply(shifted, -2, out=factors[:, :d])
        factors[:, d] = 1
        norms = factors[:, d + 1] = squared_norms(shifted)
        return factors, norms * self.trusted_share

    def mend(
        self,
        squared: Floats,
        floors: Floats,
        rows: Floats,
        offsets: Floats | None = None,
        first: int = 0,
    ) -> None:
        """Replace entries under their row's floor. Column 0 of `squared` is target `first`."""
        doubtful = np.flatnonzero(squared < floors[:, None])
        for block in blocks(len(doubtful), rows.shape[1]):
            row, column = np.divmod(doubtful[block], squared.shape[1])
            differences = rows.take(row, axis=0) - self.points.take(column + first, axis=0)
            if offsets is not None:
                differences += offsets.take(row, axis=0)
            if self.offsets is not None:
                differences -= self.offsets.take(column + first, axis=0)
            squared[row, column] = squared_norms(differences)

    def squared_from(
        self, rows: Floats, offsets: Floats | None = None, among: slice = slice(0, None)
    ) -> Floats:
        """Squared distances, one row of the result for each of `rows`."""
        factors, floors = self.factors(rows, offsets)
        squared = product(factors, self.terms[:, among])
        if squared.min() < floors.max():
            self.mend(squared, floors, rows, offsets, among.start)
        return squared

    def squared_from_target(self, index: int, count: int) -> Floats:
        """Squared distances from one target to the first `count`, with infinity for itself."""
        factors = self.terms[:, index] * -2
        norm = self.terms[-2, index]
        factors[-2], factors[-1] = 1, norm
        squared = product(factors[None], self.terms[:, :count])
        row: Floats = squared[0]
        row[index] = np.inf
        floor = norm * self.trusted_share
        if row[row.argmin()] < floor:
            self.mend(squared, np.array([floor]), self.points[index : index + 1])
        return row
