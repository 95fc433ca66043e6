"""The dendrite method (Caliński and Harabasz 1974): cut the minimum spanning tree into k parts."""

import math
from itertools import combinations, islice

import numpy as np

from ..arrays import BLOCK_VALUES, Floats, Ints, centre_of, group_sums, squared_norms
from ..distances import Targets
from ..jobs import Job, Progress, as_part
from .result import Clustering, Clusterings, by_first_appearance

# Every cut is tried while that takes at most this many array operations.
EXHAUSTIVE_WORK = 25_000_000
ROUNDING = 1e-11
TASK = "Cutting the spanning tree"


def cluster(points: Floats, ks: range) -> Clusterings:
    n, d = points.shape
    parents = yield from as_part(spanning_tree(points), "Growing the spanning tree", 0, 2)
    tree = _Tree(points, parents)
    cuts: list[int] = []
    # Each k starts from the one before, so its answer does not depend on the range asked for.
    for k in range(2, ks[-1] + 1):
        if (k <= 40 and math.comb(n - 1, k - 2) * n * (d + k) <= EXHAUSTIVE_WORK) or k == 2:
            search, how = tree.try_every_cut(k), "every cut tried"
        else:
            search, how = tree.exchange_cuts(cuts), "improved by exchanging cuts"
        cuts = yield from as_part(search, TASK, ks[-1] + k - 3, 2 * (ks[-1] - 1))
        if k in ks:
            yield Clustering(by_first_appearance(tree.labels(cuts)), how, parents)


def spanning_tree(points: Floats) -> Job[Ints]:
    """Each point's parent in the minimum spanning tree rooted at point 0, by Prim's method."""
    n = len(points)
    targets = Targets(points.copy())
    # Points outside the tree fill the leading slots. The newest one in it is in slot `current`.
    point, link = np.arange(n), np.zeros(n, np.intp)
    nearest = np.full(n, np.inf)
    parents = np.zeros(n, np.intp)
    current = 0
    for outside in range(n - 1, 0, -1):
        squares = targets.squared_from_target(current, outside + 1)
        closer = np.flatnonzero(squares < nearest[: outside + 1])
        nearest[closer], link[closer] = squares[closer], point[current]
        targets.move(outside, current)
        point[current], link[current] = point[outside], link[outside]
        nearest[current] = nearest[outside]
        current = int(nearest[:outside].argmin())
        parents[point[current]] = link[current]
        if outside % 32 == 0:
            yield Progress(TASK, 1 - (outside / n) ** 2)
    return parents


class _Tree:
    """Nodes in preorder, so a subtree is a range. Cut v removes the edge above node v."""

    def __init__(self, points: Floats, parents: Ints) -> None:
        self.n = n = len(points)
        above = parents.tolist()
        children: list[list[int]] = [[] for _ in range(n)]
        for child in range(1, n):
            children[above[child]].append(child)
        order, stack = [], [0]
        while stack:
            order.append(stack.pop())
            stack += children[order[-1]]
        sizes = [1] * n
        for node in order[:0:-1]:
            sizes[above[node]] += sizes[node]
        self.order = np.array(order)
        self.nodes = np.arange(n)
        self.ends: Ints = self.nodes + np.array(sizes)[self.order]
        self.points: Floats = (points - centre_of(points))[self.order]

    def labels(self, cuts: list[int]) -> Ints:
        labels = np.empty(self.n, np.intp)
        labels[self.order] = self._parts(np.array([sorted(cuts)], np.intp))[0]
        return labels

    def _parts(self, cuts: Ints) -> Ints:
        """For each row of rising cuts, the part that each node falls in."""
        parts = np.zeros((len(cuts), self.n), np.intp)
        for part, cut in enumerate(cuts.T, 1):
            if len(cuts) == 1:
                parts[0, cut[0] : self.ends[cut[0]]] = part
            else:
                parts[(self.nodes >= cut[:, None]) & (self.nodes < self.ends[cut, None])] = part
        return parts

    def _subtree_sums(self, values: Floats) -> Floats:
        running = np.zeros((len(values), self.n + 1, *values.shape[2:]))
        values.cumsum(axis=1, out=running[:, 1:])
        sums: Floats = running.take(self.ends, axis=1) - running[:, :-1]
        return sums

    def wgss_after_one_more(self, cuts: Ints) -> Floats:
        """For each row of rising cuts, WGSS with each further cut; infinite where there is none."""
        count, k = len(cuts), cuts.shape[1] + 1
        rows = np.arange(count)[:, None]
        parts = self._parts(cuts) + rows * k
        sizes = np.bincount(parts.ravel(), minlength=count * k).astype(np.float64)
        repeated = np.tile(self.points, (count, 1))
        means = group_sums(repeated, parts.ravel(), count * k) / sizes[:, None]
        residuals = self.points - means.take(parts, axis=0)
        # A part's residuals sum to zero, so parts cut off lower down drop out of a subtree's
        # sum. Counts are made to do the same by taking each part's size away at its top.
        counts = np.ones((count, self.n))
        counts[rows, cuts] -= sizes.reshape(count, k)[:, 1:]
        below, whole = self._subtree_sums(counts), sizes[parts]
        balance = below * (whole - below) / whole
        gains = np.full(balance.shape, -np.inf)
        np.divide(squared_norms(self._subtree_sums(residuals)), balance, gains, where=balance > 0)
        # Where a cut takes away nearly all of WGSS, the rest is lost in rounding. Erring high
        # leaves the choice to an order of the same cuts that does not end on that one.
        before = squared_norms(residuals.reshape(count, -1))[:, None] * (1 + ROUNDING)
        after: Floats = before - gains
        return after

    def try_every_cut(self, k: int) -> Job[list[int]]:
        choices = combinations(range(1, self.n), k - 2)
        total, done = math.comb(self.n - 1, k - 2), 0
        least, best = math.inf, []
        while batch := list(islice(choices, max(1, BLOCK_VALUES // self.points.size))):
            after = self.wgss_after_one_more(np.array(batch, np.intp))
            row, cut = divmod(int(after.argmin()), self.n)
            if after[row, cut] < least:
                least, best = after[row, cut], [*batch[row], cut]
            done += len(batch)
            yield Progress(TASK, done / total)
        return best

    def exchange_cuts(self, fewer: list[int]) -> Job[list[int]]:
        """Add the best cut, then move each cut in turn to its best place until none moves."""
        cuts = [*fewer, int(self._after(fewer).argmin())]
        settled = 1
        while settled < len(cuts):
            oldest, *cuts = cuts
            after = self._after(cuts)
            best = int(after.argmin())
            moved = after[best] < after[oldest] - ROUNDING * after[np.isfinite(after)].max()
            cuts.append(best if moved else oldest)
            settled = 1 if moved else settled + 1
            yield Progress(TASK, settled / len(cuts))
        return cuts

    def _after(self, cuts: list[int]) -> Floats:
        after: Floats = self.wgss_after_one_more(np.array([sorted(cuts)], np.intp))[0]
        return after
