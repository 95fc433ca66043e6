"""Davies-Bouldin and Xie-Beni: scatter within clusters against the gaps between centres."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints, blocks, squared_norms
from ..distances import Targets
from ..errors import UndefinedIndexError
from ..partition import Partition
from ..phrases import quoted

# Centres coincide when their gap is below this share of their clusters' scatter.
COINCIDENT = 1e-12


class Rivals(NamedTuple):
    """Each cluster's worst competitor, and the closest two centres of all."""

    rival: Ints
    gap: Floats
    ratio: Floats
    closest: tuple[int, int]
    closest_gap: float

    def coincide(self, cluster: int) -> bool:
        return bool(self.ratio[cluster] > 1 / COINCIDENT)

    def coincident(self) -> tuple[int, int] | None:
        worst = int(self.ratio.argmax())
        return (worst, int(self.rival[worst])) if self.coincide(worst) else None


def find_rivals(anchors: Floats, offsets: Floats, scatter: Floats) -> Rivals:
    k = len(anchors)
    targets = Targets(anchors, offsets, centre=anchors[0] + offsets[0])
    rival, nearest = np.empty(k, np.intp), np.empty(k, np.intp)
    gap, ratio, least = np.empty(k), np.empty(k), np.empty(k)
    for block in blocks(k, k):
        gaps = np.sqrt(targets.squared_from(anchors[block], offsets[block]))
        rows = np.arange(len(gaps))
        selves = rows, rows + block.start
        gaps[selves] = np.inf
        spans = scatter[block, None] + scatter
        ratios = np.divide(spans, gaps, out=np.full(gaps.shape, np.inf), where=gaps > 0)
        ratios[selves] = -1
        worst = rival[block] = ratios.argmax(axis=1)
        gap[block], ratio[block] = gaps[rows, worst], ratios[rows, worst]
        nearest[block] = gaps.argmin(axis=1)
        least[block] = gaps[rows, nearest[block]]
    first = int(least.argmin())
    return Rivals(rival, gap, ratio, (first, int(nearest[first])), float(least[first]))


def centroid_rivals(partition: Partition) -> Rivals:
    return find_rivals(partition.anchors, partition.offsets, partition.scatter)


def _require_apart(rivals: Rivals, names: Sequence[str]) -> None:
    if pair := rivals.coincident():
        one, other = (quoted(names[cluster]) for cluster in pair)
        raise UndefinedIndexError(
            f"Clusters {one} and {other} have the same centre, and this index divides by the "
            "distance between centres."
        )


def davies_bouldin(partition: Partition, rivals: Rivals) -> float:
    """The mean over clusters of the worst ratio of scatter to distance."""
    _require_apart(rivals, partition.names)
    return float(rivals.ratio.mean())


class Compactness(NamedTuple):
    """The parts of Xie-Beni: weighted squared distances, and the centres that they lead to."""

    total: float
    n: int
    rivals: Rivals
    names: Sequence[str]


def hard_compactness(partition: Partition, rivals: Rivals) -> Compactness:
    return Compactness(partition.wgss, partition.n, rivals, partition.names)


def fuzzy_compactness(
    points: Floats, memberships: Floats, fuzzifier: float, names: Sequence[str]
) -> Compactness:
    peaks = memberships.max(axis=0)
    if not peaks.all():
        empty = quoted(names[peaks.argmin()])
        raise UndefinedIndexError(f"No point has any membership in {empty}, so it has no centre.")
    anchors = points[memberships.argmax(axis=0)]
    offsets, scatter, total = np.empty_like(anchors), np.empty(len(anchors)), 0.0
    for cluster, (column, peak) in enumerate(zip(memberships.T, peaks.tolist(), strict=True)):
        # Relative to their peak, the weights cannot all underflow under a large fuzzifier.
        weights = (column / peak) ** fuzzifier
        relative = points - anchors[cluster]
        offsets[cluster] = weights @ relative / weights.sum()
        spread = float(weights @ squared_norms(relative - offsets[cluster]))
        scatter[cluster] = math.sqrt(spread / weights.sum())
        total += spread * peak**fuzzifier
    return Compactness(total, len(points), find_rivals(anchors, offsets, scatter), names)


def xie_beni(parts: Compactness) -> float:
    """Mean weighted squared distance to the centres, over the least squared gap between two."""
    _require_apart(parts.rivals, parts.names)
    return parts.total / parts.n / parts.rivals.closest_gap**2
