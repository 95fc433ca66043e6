"""Adding the bands' sums up into each point's mean distances."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints, Mask, blocks, run_starts
from .bands import Visit, Walk
from .extremes import Extremes


class MeanDistances(NamedTuple):
    """Per point: mean distance within its cluster, and to the nearest other, which is named."""

    own: Floats
    other: Floats
    neighbour: Ints


class Tally:
    def __init__(self, walk: Walk) -> None:
        self.walk = walk
        self.extremes = Extremes(len(walk.sizes))
        self._sums = np.zeros((walk.bases[-1], walk.n if walk.once else 0))
        self._means = [
            MeanDistances(np.zeros(walk.n), np.zeros(walk.n), np.zeros(walk.n, np.intp))
            for _ in walk.sizes
        ]

    def add(self, visit: Visit) -> None:
        walk, band, later = self.walk, visit.band, visit.later
        self.extremes.merge(visit.extremes)
        if not walk.once:
            self._average(band, visit.to_clusters, visit.wanted)
            return
        self._sums[:, band[0] : band[-1] + 1] += visit.to_clusters
        if not len(later):
            return
        unbroken = later[-1] - later[0] == len(later) - 1
        where = slice(later[0], later[-1] + 1) if unbroken else later
        for clusters in walk.codes[:, visit.cell_heads] + walk.bases[:-1, None]:
            for top, bottom in pairwise([*run_starts(clusters).tolist(), len(clusters)]):
                run = visit.to_cells[top:bottom]
                self._sums[clusters[top]][where] += run[0] if len(run) == 1 else run.sum(axis=0)

    def finish(self) -> list[MeanDistances]:
        pruning = self.walk.pruning
        for block in blocks(self._sums.shape[1], min(len(self._sums), 32)):
            rows = np.arange(block.start, block.stop)
            self._average(rows, self._sums[:, block], pruning.wanted(rows) if pruning else None)
        return self._means

    def _average(self, rows: Ints, sums: Floats, wanted: Mask | None) -> None:
        walk = self.walk
        places, across = walk.order[rows], np.arange(len(rows))
        for index, (sizes, result) in enumerate(zip(walk.sizes, self._means, strict=True)):
            own = walk.codes[index, rows]
            part = sums[walk.bases[index] : walk.bases[index + 1]]
            result.own[places] = part[own, across] / np.maximum(sizes[own] - 1, 1)
            means = part / sizes[:, None]
            means[own, across] = np.inf
            if wanted is not None:
                means[~wanted] = np.inf  # Pruned, so the sum may be partial.
            nearest = result.neighbour[places] = means.argmin(axis=0)
            result.other[places] = means[nearest, across]
