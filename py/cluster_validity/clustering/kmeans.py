"""k-means: greedy k-means++ seeds, ten restarts, Lloyd's iterations."""

import math
from functools import partial
from random import Random

import numpy as np

from ..arrays import Floats, Ints, blocks, centre_of, group_sums, product, squared_norms
from ..distances import Targets
from ..jobs import Job, Progress, as_part
from ..sharing import all_pieces, in_pieces
from .result import Clustering, Clusterings, by_first_appearance

RESTARTS = 10
MOST_ITERATIONS = 300
# Every restart runs until a step gains under this share of its WGSS. By then their order has
# settled, and only the leaders go on to the slow last digits.
ROUGH_GAIN = 3e-3
FINE_GAIN = 2e-5
# Where WGSS is under this share of TSS, dot products and TSS - BGSS have too few digits for it.
TIGHT_SHARE = 1e-6
SMALL_DATA = 5000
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
    points, k = targets.points, ks[place]
    runs = _Runs(targets, points[seeds[:, :k]])
    best = yield from runs.settle()
    if points.size <= SMALL_DATA:
        # Few points make rough local optima. Moving one centre elsewhere often gets out of them.
        centres = runs.centres[[best] * RESTARTS]
        centres[np.arange(RESTARTS), np.arange(RESTARTS) * k // RESTARTS] = points[seeds[:, k - 1]]
        moved = _Runs(targets, centres)
        other = yield from moved.settle()
        if moved.wgss[other] < runs.wgss[best]:
            runs, best = moved, other
    return Clustering(by_first_appearance(runs.labels[best]), f"best of {RESTARTS} restarts")


class _Runs:
    """Several restarts that step together, so that each NumPy call serves them all."""

    def __init__(self, targets: Targets, centres: Floats) -> None:
        self.targets = targets
        self.centres = centres
        restarts, self.k, _ = centres.shape
        self.labels = np.full((restarts, len(targets.points)), -1, np.intp)
        self.sums = np.zeros_like(centres)
        self.wgss = np.full(restarts, np.inf)
        self.tss = float(targets.terms[-2].sum())
        self.is_tight = False

    def settle(self) -> Job[int]:
        """Run them all, finish the leaders, and return the best."""
        yield from as_part(self.iterate(np.arange(RESTARTS), ROUGH_GAIN), TASK, 0, 2)
        leaders = self.wgss.argsort(kind="stable")[: max(1, 3000 // len(self.targets.points))]
        yield from as_part(self.iterate(leaders, FINE_GAIN), TASK, 1, 2)
        return int(self.wgss.argmin())

    def iterate(self, active: Ints, least_gain: float) -> Job[None]:
        n = len(self.targets.points)
        for iteration in range(MOST_ITERATIONS):
            before, was_tight = self.wgss[active], self.is_tight
            for group in blocks(len(active), self.k * n // 8):
                runs = active[group]
                for run, labels in zip(runs.tolist(), self._assign(runs), strict=True):
                    self._move_centres(run, labels)
                yield Progress(TASK, iteration / (iteration + 5))
            after = self.wgss[active]
            if self.is_tight == was_tight:
                active = active[before - after > least_gain * after]
            if not len(active):
                return

    def _assign(self, runs: Ints) -> Ints:
        """Each point's nearest centre in each run."""
        n, d = self.targets.points.shape
        centres = self.centres[runs].reshape(-1, d)
        factors, _ = self.targets.factors(centres)
        labels = np.empty((len(runs), n), np.intp)
        for block in blocks(n, min(len(centres), 256)):
            squares = (
                self.targets.squared_from(centres, among=block)
                if self.is_tight
                else product(factors, self.targets.terms[:, block])
            )
            labels[:, block] = _least_of(squares.reshape(len(runs), self.k, -1))
        return labels

    def _move_centres(self, run: int, labels: Ints) -> None:
        points, old = self.targets.points, self.labels[run]
        sizes = np.bincount(labels, minlength=self.k)
        if not sizes.all():
            _fill_empty(labels, sizes, squared_norms(points - self.centres[run][labels]))
        if old[0] < 0 or self.is_tight:
            self.sums[run] = group_sums(points, labels, self.k)
        elif len(moved := (old != labels).nonzero()[0]):
            rows = points.take(moved, axis=0)
            self.sums[run] += group_sums(rows, labels[moved], self.k)
            self.sums[run] -= group_sums(rows, old[moved], self.k)
        means = self.centres[run] = self.sums[run] / sizes[:, None]
        self.labels[run] = labels
        self.wgss[run] = self.tss - (means * self.sums[run]).sum()
        if self.wgss[run] < TIGHT_SHARE * self.tss:
            self.is_tight = True
            self.wgss[run] = squared_norms(points - means[labels]).sum()


def _fill_empty(labels: Ints, sizes: Ints, squares: Floats) -> None:
    """Give each empty cluster the worst-placed point that its own cluster can spare."""
    for empty in np.flatnonzero(sizes == 0):
        point = np.where(sizes[labels] > 1, squares, -1).argmax()
        sizes[labels[point]] -= 1
        labels[point], sizes[empty] = empty, 1


def _least_of(squares: Floats) -> Ints:
    """argmin over the middle axis, which NumPy does slowly. This writes each position into the
    last bits of its values, and takes the least as an integer. It spoils `squares`."""
    count = squares.shape[1]
    mask = (1 << (count - 1).bit_length()) - 1
    bits = squares.view(np.int64)
    bits |= mask
    bits ^= np.arange(count, dtype=np.int64)[:, None] ^ mask
    least: Ints = bits.min(axis=1) & mask
    return least
