"""k-means: greedy k-means++ seeds, ten restarts, Lloyd's iterations."""

import math
from functools import partial
from random import Random

import numpy as np

from ..arrays import Floats, Ints, blocks, centre_of, group_sums, squared_norms
from ..distances import Targets
from ..jobs import Job, Progress, as_part
from ..sharing import all_pieces, in_pieces
from .result import Clustering, Clusterings, by_first_appearance

RESTARTS = 10
MOST_ITERATIONS = 300
# Every restart runs until a step gains under this share of its WGSS. By then their order has
# settled, and only the leaders go on to the slow last digits.
ROUGH_GAIN = 2e-3
FINE_GAIN = 1e-6
TASK = "Clustering with k-means"
SEEDING = "Choosing starting points"


def cluster(points: Floats, ks: range, seed: int) -> Clusterings:
    """The best of ten restarts for each k. The points must have at least `ks[-1]` distinct."""
    centred = points - centre_of(points)
    targets = Targets(centred, centre=np.zeros(points.shape[1]))
    work = points.size * ks[-1] * RESTARTS * 4
    seeds = yield from all_pieces(partial(_seeds, targets, ks[-1], seed), RESTARTS, SEEDING, work)
    yield from in_pieces(partial(_best_run, targets, np.array(seeds), ks), len(ks), TASK, work * 4)


def _seeds(targets: Targets, count: int, seed: int, restart: int) -> Job[list[int]]:
    """One restart's starting points. The first k of them are a k-means++ start for any k."""
    points, random = targets.points, Random(f"{seed}/{restart}")
    chosen = [random.randrange(len(points))]
    nearest = targets.squared_from(points[chosen])[0]
    for place in range(1, count):
        weights = nearest.cumsum()
        draws = [random.random() * weights[-1] for _ in range(3 + int(math.log(place + 1)))]
        trials = np.minimum(weights.searchsorted(draws, "right"), len(points) - 1)
        outcomes = targets.squared_from(points[trials])
        np.minimum(outcomes, nearest, out=outcomes)
        best = np.einsum("ij->i", outcomes).argmin()
        chosen.append(int(trials[best]))
        nearest = outcomes[best]
        yield Progress(SEEDING, place / count)
    return chosen


def _best_run(targets: Targets, seeds: Ints, ks: range, place: int) -> Job[Clustering]:
    runs = _Runs(targets, targets.points[seeds[:, : ks[place]]])
    yield from as_part(runs.iterate(np.arange(RESTARTS), ROUGH_GAIN), TASK, 0, 2)
    # Few points make rough local optima, and finishing more of the restarts costs little.
    leaders = runs.wgss.argsort(kind="stable")[: max(1, 4000 // len(targets.points))]
    yield from as_part(runs.iterate(leaders, FINE_GAIN), TASK, 1, 2)
    best = runs.labels[runs.wgss.argmin()]
    return Clustering(by_first_appearance(best), f"best of {RESTARTS} restarts")


class _Runs:
    """Several restarts that step together, so that each NumPy call serves them all."""

    def __init__(self, targets: Targets, centres: Floats) -> None:
        self.targets = targets
        self.centres = centres
        restarts, self.k, _ = centres.shape
        self.labels = np.full((restarts, len(targets.points)), -1, np.intp)
        self.sums = np.zeros_like(centres)
        self.wgss = np.full(restarts, np.inf)

    def iterate(self, active: Ints, least_gain: float) -> Job[None]:
        n = len(self.targets.points)
        for iteration in range(MOST_ITERATIONS):
            before = self.wgss[active]
            for group in blocks(len(active), self.k * n):
                self._step(active[group])
                yield Progress(TASK, iteration / (iteration + 5))
            after = self.wgss[active]
            active = active[before - after > least_gain * after]
            if not len(active):
                return

    def _step(self, runs: Ints) -> None:
        labels, squares = self._assign(runs)
        points = self.targets.points
        for run, new, nearest in zip(runs.tolist(), labels, squares, strict=True):
            sizes = np.bincount(new, minlength=self.k)
            if not sizes.all():
                _fill_empty(new, sizes, nearest)
            old = self.labels[run]
            if old[0] < 0:
                self.sums[run] = group_sums(points, new, self.k)
            elif len(moved := np.flatnonzero(old != new)):
                rows = points.take(moved, axis=0)
                self.sums[run] += group_sums(rows, new[moved], self.k)
                self.sums[run] -= group_sums(rows, old[moved], self.k)
            means = self.sums[run] / sizes[:, None]
            gain = sizes @ squared_norms(means - self.centres[run])
            self.wgss[run] = max(nearest.sum() - gain, 0.0)
            self.labels[run], self.centres[run] = new, means

    def _assign(self, runs: Ints) -> tuple[Ints, Floats]:
        """Each point's nearest centre in each run, and the squared distance to it."""
        n, d = self.targets.points.shape
        centres = self.centres[runs].reshape(-1, d)
        labels, squares = np.empty((len(runs), n), np.intp), np.empty((len(runs), n))
        for block in blocks(n, min(len(centres), 256)):
            distances = self.targets.squared_from(centres, among=block)
            distances = distances.reshape(len(runs), self.k, -1)
            labels[:, block] = distances.argmin(axis=1)
            squares[:, block] = distances.min(axis=1)
        return labels, squares


def _fill_empty(labels: Ints, sizes: Ints, squares: Floats) -> None:
    """Give each empty cluster the worst-placed point that its own cluster can spare."""
    for empty in np.flatnonzero(sizes == 0):
        point = np.where(sizes[labels] > 1, squares, -1).argmax()
        sizes[labels[point]] -= 1
        labels[point], sizes[empty] = empty, 1
