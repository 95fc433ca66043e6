"""The silhouette: exact, simplified and sampled."""

import math
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints, grouped_order
from ..pairs import MeanDistances
from ..partition import Partition
from ..sampling import permutation

SAMPLE_SIZE = 1000
NORMAL_95 = 1.959963984540054
READINGS = ((0.70, "strong structure"), (0.50, "reasonable structure"), (0.25, "weak structure"))


def _widths(partition: Partition, own: Floats, other: Floats) -> Floats:
    larger = np.maximum(own, other)
    defined = (larger > 0) & (partition.sizes > 1)[partition.codes]
    widths: Floats = np.divide(other - own, larger, out=np.zeros(partition.n), where=defined)
    return widths


def silhouette_widths(partition: Partition, means: MeanDistances) -> Floats:
    """(b - a) / max(a, b) for each point; 0 for a singleton and where a = b = 0."""
    return _widths(partition, means.own, means.other)


def simplified_parts(partition: Partition) -> tuple[Floats, Floats, Floats]:
    """Each point's a, b and silhouette, with a and b measured to centroids."""
    squares_to_other = np.empty(partition.n)
    for block, squares in partition.exact_centroids.squares_to(partition.points):
        squares[partition.codes[block], np.arange(squares.shape[1])] = np.inf
        squares_to_other[block] = squares.min(axis=0)
    own, other = np.sqrt(partition.squares), np.sqrt(squares_to_other)
    return own, other, _widths(partition, own, other)


def simplified_silhouette(partition: Partition) -> float:
    return float(simplified_parts(partition)[2].mean())


def reading(mean: float) -> str:
    """The usual rule of thumb for a mean silhouette."""
    return next((words for floor, words in READINGS if mean > floor), "little structure")


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    drawn: int


def draw_sample(partition: Partition, seed: int, size: int = SAMPLE_SIZE) -> Ints:
    """Points from every cluster in proportion to its size, and two at least for a variance."""
    sizes = partition.sizes
    counts = np.maximum(2, np.ceil(sizes * (size / partition.n)))
    shuffled = permutation(partition.n, seed)
    grouped = shuffled[grouped_order(partition.codes[shuffled], partition.k)]
    drawn: Ints = grouped[np.arange(partition.n) < (partition.starts + counts).repeat(sizes)]
    return drawn


def sampled_silhouette(partition: Partition, sample: Ints, widths: Floats) -> Estimate:
    """The stratified estimate of the mean from the sample's widths, with its 95% interval."""
    codes, values = partition.codes[sample], widths[sample]
    counts = np.bincount(codes)
    means = np.bincount(codes, values) / counts
    variances = np.bincount(codes, (values - means[codes]) ** 2) / np.maximum(counts - 1, 1)
    weights = partition.sizes / partition.n
    undrawn = 1 - counts / partition.sizes
    margin = NORMAL_95 * math.sqrt(weights**2 @ (undrawn * variances / counts))
    value = float(weights @ means)
    return Estimate(value, max(value - margin, -1.0), min(value + margin, 1.0), len(sample))
