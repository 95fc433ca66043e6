"""The library's functions. They take lists, arrays or pandas objects and score labels as given."""

# ruff: noqa: N803  (X is scikit-learn's name, and callers pass it by keyword)
from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from .arrays import Floats, Ints, blocks
from .errors import InputError
from .indices import agreement, separation, silhouette
from .indices.dispersion import calinski_harabasz
from .indices.dunn import dunn
from .jobs import finish
from .memberships import check_fuzzifier, check_memberships
from .pairs import mean_distances, summarise_pairs
from .partition import Partition, check_magnitudes

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


def _matrix(values: ArrayLike, name: str) -> Floats:
    try:
        if np.iscomplexobj(given := np.asarray(values)):
            raise TypeError("complex numbers have no order")
        matrix = np.ascontiguousarray(given, dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"{name} must be rows of real numbers, all as long: {error}") from error
    if matrix.ndim == 1:
        matrix = matrix[:, None]
    if matrix.ndim != 2 or not matrix.size:
        raise InputError(f"{name} must be rows by columns, but its shape is {given.shape}.")
    return matrix


def _points(X: ArrayLike) -> Floats:
    points = _matrix(X, "X")
    sizes = (np.abs(points[block]) for block in blocks(*points.shape))
    ranges = np.array([(part.min(), part.max()) for part in sizes])
    largest = float(ranges.max())
    if not math.isfinite(largest):
        row, column = np.argwhere(~np.isfinite(points))[0]
        raise InputError(f"X[{row}, {column}] is {points[row, column]}, not a finite number.")
    if largest > 1e100 or ranges.min() < 1e-100:
        # No index depends on the unit, and multiplying by a power of two is exact.
        points = np.ldexp(points, 300 - math.frexp(largest)[1])
        check_magnitudes(points)
    return points


def _encode(labels: ArrayLike, count: int | None = None) -> tuple[Ints, Sequence[object]]:
    """Codes from 0 and the label behind each."""
    # An array made from a mixed list would turn 1 and "1" into the same text.
    values = np.asarray(labels)
    if values.dtype.kind in "US" and not isinstance(labels, np.ndarray):
        values = np.asarray(labels, dtype=object)
    if values.ndim == 2 and values.shape[1] == 1:
        values = values[:, 0]
    if values.ndim != 1 or not len(values):
        raise InputError(f"Labels must be one per point, but their shape is {values.shape}.")
    if count is not None and len(values) != count:
        raise InputError(f"There are {count:,} points but {len(values):,} labels.")
    if values.dtype.kind == "i" and (low := int(values.min())) + len(values) > int(values.max()):
        shifted = (values.astype(np.int64, copy=False) - low).astype(np.intp, copy=False)
        present = np.bincount(shifted) > 0
        names = [low + place for place in np.flatnonzero(present).tolist()]
        return shifted if len(names) == len(present) else (present.cumsum() - 1)[shifted], names
    items = values.tolist()
    code_of = {label: code for code, label in enumerate(dict.fromkeys(items))}
    for label in code_of:
        if label is None or (not isinstance(label, str) and str(label) in ("nan", "NaT", "<NA>")):
            raise InputError(f"The label at position {items.index(label)} is missing ({label}).")
    return np.fromiter(map(code_of.__getitem__, items), np.intp, len(items)), list(code_of)


def _partition(X: ArrayLike, labels: ArrayLike) -> Partition:
    points = _points(X)
    return Partition(points, *_encode(labels, len(points)))


def calinski_harabasz_score(X: ArrayLike, labels: ArrayLike) -> float:
    """Between-cluster over within-cluster dispersion, each per degree of freedom.

    Higher is better. It is 1.0 by convention when WGSS = 0. Caliński and Harabasz (1974).

    >>> calinski_harabasz_score([[0], [1], [5], [6]], ["A", "A", "B", "B"])
    50.0
    """
    return calinski_harabasz(_partition(X, labels))


def davies_bouldin_score(X: ArrayLike, labels: ArrayLike) -> float:
    """The mean over clusters of the worst ratio of scatter to centroid distance.

    Lower is better. Undefined when two centroids coincide. Davies and Bouldin (1979).

    >>> davies_bouldin_score([[0], [2], [8], [10]], [0, 0, 1, 1])
    0.25
    """
    partition = _partition(X, labels)
    return separation.davies_bouldin(partition, separation.centroid_rivals(partition))


def silhouette_samples(X: ArrayLike, labels: ArrayLike) -> Floats:
    """Each point's silhouette, from -1 to 1. Rousseeuw (1987).

    >>> silhouette_samples([[0], [2], [8]], [0, 0, 1]).round(2).tolist()
    [0.75, 0.67, 0.0]
    """
    partition = _partition(X, labels)
    return silhouette.silhouette_widths(partition, finish(mean_distances(partition)))


def silhouette_score(X: ArrayLike, labels: ArrayLike) -> float:
    """The exact mean silhouette. Higher is better.

    >>> round(silhouette_score([[0], [1], [5], [6]], [0, 0, 1, 1]), 6)
    0.79798
    """
    return float(silhouette_samples(X, labels).mean())


def simplified_silhouette_score(X: ArrayLike, labels: ArrayLike) -> float:
    """The mean silhouette with distances measured to centroids. Higher is better.

    >>> round(simplified_silhouette_score([[0], [1], [5], [6]], [0, 0, 1, 1]), 6)
    0.89899
    """
    return silhouette.simplified_silhouette(_partition(X, labels))


def sampled_silhouette_score(
    X: ArrayLike, labels: ArrayLike, *, size: int = silhouette.SAMPLE_SIZE, seed: int = 0
) -> silhouette.Estimate:
    """An estimate of the mean silhouette from about `size` points, with its 95% interval.

    >>> sampled_silhouette_score([[0], [1], [5], [6]], [0, 0, 1, 1]).drawn
    4
    """
    partition = _partition(X, labels)
    sample = silhouette.draw_sample(partition, seed, size)
    widths = silhouette.silhouette_widths(partition, finish(mean_distances(partition, sample)))
    return silhouette.sampled_silhouette(partition, sample, widths)


def dunn_score(X: ArrayLike, labels: ArrayLike) -> float:
    """The least distance between clusters over the largest diameter. Higher is better.

    Undefined when every diameter is 0. Dunn (1974).

    >>> dunn_score([[0], [1], [5], [6]], [0, 0, 1, 1])
    4.0
    """
    return dunn(finish(summarise_pairs([_partition(X, labels)]))[0])


def xie_beni_score(X: ArrayLike, labels: ArrayLike, *, fuzzifier: float = 2.0) -> float:
    """Compactness over separation, from labels or from an N x k matrix of memberships.

    Lower is better. Undefined when two centres coincide. Xie and Beni (1991).

    >>> xie_beni_score([[0], [1], [5], [6]], [0, 0, 1, 1])
    0.01
    """
    if np.ndim(labels) == 2 and np.shape(labels)[1] > 1:
        points, memberships = _points(X), _matrix(labels, "Memberships")
        if len(memberships) != len(points):
            raise InputError(f"There are {len(points):,} points but {len(memberships):,} rows.")
        check_fuzzifier(fuzzifier)
        check_memberships(memberships)
        names = [str(column) for column in range(memberships.shape[1])]
        parts = separation.fuzzy_compactness(points, memberships, fuzzifier, names)
    else:
        partition = _partition(X, labels)
        parts = separation.hard_compactness(partition, separation.centroid_rivals(partition))
    return separation.xie_beni(parts)


def _contingency(labels_true: ArrayLike, labels_pred: ArrayLike) -> agreement.Contingency:
    known = _encode(labels_true)[0]
    return agreement.Contingency(known, _encode(labels_pred, len(known))[0])


def adjusted_rand_score(labels_true: ArrayLike, labels_pred: ArrayLike) -> float:
    """Agreement on pairs of points: 0 by chance, 1 at best. Hubert and Arabie (1985).

    >>> adjusted_rand_score([0, 0, 1, 1], [0, 1, 0, 1])
    -0.5
    """
    return agreement.adjusted_rand(_contingency(labels_true, labels_pred))


def normalized_mutual_info_score(labels_true: ArrayLike, labels_pred: ArrayLike) -> float:
    """Mutual information over the arithmetic mean of the two entropies, from 0 to 1.

    >>> normalized_mutual_info_score([0, 0, 1, 1], ["b", "b", "a", "a"])
    1.0
    """
    return agreement.normalized_mutual_info(_contingency(labels_true, labels_pred))


def fowlkes_mallows_score(labels_true: ArrayLike, labels_pred: ArrayLike) -> float:
    """The geometric mean of pairwise precision and recall. Fowlkes and Mallows (1983).

    >>> fowlkes_mallows_score([0, 0, 1, 1], [0, 1, 0, 1])
    0.0
    """
    return agreement.fowlkes_mallows(_contingency(labels_true, labels_pred))
