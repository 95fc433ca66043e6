"""Ward's method by the nearest-neighbour chain, which needs only the live clusters' centroids."""

import numpy as np

from ..arrays import Floats, Ints, centre_of
from ..distances import Targets
from ..jobs import Job, Progress
from .result import Clustering, Clusterings, by_first_appearance

Merge = tuple[float, int, int]  # The rise in WGSS, and a point from each of the two clusters.


def cluster(points: Floats, ks: range) -> Clusterings:
    merges = yield from _merges(points)
    merges.sort(key=lambda merge: merge[0])
    for k in ks:
        yield Clustering(by_first_appearance(_cut(merges, len(points), k)), "cut of Ward’s tree")


def _merges(points: Floats) -> Job[list[Merge]]:
    """All N - 1 merges. Live clusters fill the leading slots; the last moves into any gap."""
    n = len(points)
    targets = Targets(points - centre_of(points))
    centroids = targets.points
    inverse_sizes = np.ones(n)
    member, height = list(range(n)), [0.0] * n
    merges: list[Merge] = []
    chain: list[int] = []
    links: list[float] = []
    for live in range(n, 1, -1):
        while True:
            if not chain:
                chain, links = [live - 1], [np.inf]
            tip = chain[-1]
            costs = targets.squared_from_target(tip, live)
            costs /= inverse_sizes[:live] + inverse_sizes[tip]
            if len(chain) > 2:
                costs[chain[:-2]] = np.inf  # Rounding must not lead the chain into itself.
            nearest = int(costs.argmin())
            if len(chain) > 1 and (nearest == chain[-2] or costs[nearest] >= links[-1]):
                break
            chain.append(nearest)
            links.append(float(costs[nearest]))

        kept, gone = sorted(chain[-2:])
        # Nor may it sort a merge ahead of those that made its parts.
        height[kept] = max(links[-1], height[kept], height[gone])
        del chain[-2:], links[-2:]
        merges.append((height[kept], member[kept], member[gone]))
        size_kept, size_gone = 1 / inverse_sizes[kept], 1 / inverse_sizes[gone]
        inverse = inverse_sizes[kept] = 1 / (size_kept + size_gone)
        step = (centroids[gone] - centroids[kept]) * (size_gone * inverse)
        targets.replace(kept, centroids[kept] + step)

        last = live - 1
        targets.move(last, gone)
        inverse_sizes[gone], member[gone], height[gone] = (
            inverse_sizes[last],
            member[last],
            height[last],
        )
        chain = [gone if slot == last else slot for slot in chain]
        if live % 16 == 0:
            yield Progress("Clustering with Ward’s method", 1 - (live / n) ** 2)
    return merges


def _cut(merges: list[Merge], n: int, k: int) -> Ints:
    """Apply the cheapest N - k merges. Each is the last that its second point stands for."""
    roots = np.arange(n)
    for _, kept, gone in merges[: n - k]:
        roots[gone] = kept
    while not np.array_equal(above := roots[roots], roots):
        roots = above
    return roots
