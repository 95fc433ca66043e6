"""Every index against exact arithmetic, on the data that breaks the usual formulas."""

from functools import cache

import numpy as np
import pytest

import cluster_validity as cv
from cluster_validity import arrays
from cluster_validity.indices.dunn import dunn
from cluster_validity.indices.silhouette import silhouette_widths
from cluster_validity.jobs import finish
from cluster_validity.pairs import bands, summarise_pairs
from cluster_validity.partition import Partition
from exact import exact_fuzzy_xie_beni, exact_scores
from helpers import as_csv, blobs, gaussian, report

INTERNAL = [
    "calinski_harabasz",
    "davies_bouldin",
    "silhouette",
    "simplified_silhouette",
    "dunn",
    "xie_beni",
]


def with_sentinel(points, value, row):
    points = points.copy()
    points[row, 0] = value
    return points


AWKWARD = {
    "plain": lambda x, y: (x, y),
    "overlapping": lambda x, y: (gaussian(5, *x.shape), y),
    "timestamps": lambda x, y: (x + 1.7e9, y),
    "offset near the last digit": lambda x, y: (x.round() + 2.0**50, y),
    "nanometres": lambda x, y: (x * 1e-9, y),
    "squares overflow": lambda x, y: (x * 1e200, y),
    "squares underflow": lambda x, y: (x * 1e-200, y),
    "duplicates": lambda x, y: ((x / 3).round() / 10, y),
    "identical within clusters": lambda x, y: (x[y] / 10, y),
    "tight and far": lambda x, y: (x * 1e-3 + (y // 2)[:, None] * 1e9, y),
    "a cluster in two far halves": lambda x, y: (x + (np.arange(len(x)) % 2)[:, None] * 1e6, y),
    "sentinel in the first row": lambda x, y: (with_sentinel(x, -999_999_999, 0), y),
    "huge sentinel": lambda x, y: (with_sentinel(x, 9.97e36, 7), y),
    "near ties on a grid": lambda x, y: (x.round() + gaussian(6, *x.shape) * 1e-8, y),
    "one feature": lambda x, y: (x[:, :1], y),
    "many tiny clusters": lambda x, y: (x, np.arange(len(x)) * 2 // 3),
}


@cache
def awkward(kind, n):
    points, labels = AWKWARD[kind](*blobs(n, 3, 5, apart=4))
    return points, labels, exact_scores(points, labels.tolist())


def close_to(id, right):
    return (
        pytest.approx(right, abs=1e-7)
        if "silhouette" in id
        else pytest.approx(right, rel=1e-9, abs=0)
    )


def assert_exact(points, labels, right):
    for id in INTERNAL:
        score = getattr(cv, f"{id}_score")
        if right[id] is None:
            with pytest.raises(cv.UndefinedIndexError):
                score(points, labels)
        else:
            assert score(points, labels) == close_to(id, right[id]), id
    assert cv.silhouette_samples(points, labels).tolist() == close_to("silhouette", right["widths"])
    assert cv.sampled_silhouette_score(points, labels).value == close_to(
        "silhouette", right["silhouette"]
    )


@pytest.fixture(params=["one block", "many blocks", "many blocks, from both ends"])
def blocking(request, monkeypatch):
    if request.param != "one block":
        monkeypatch.setattr(bands, "BAND_ROWS", 6)
        monkeypatch.setattr(bands, "TILE_COLUMNS", 11)
        monkeypatch.setattr(arrays, "BLOCK_VALUES", 50)
    if request.param.endswith("both ends"):
        monkeypatch.setattr(bands, "HELD_SUMS", 0)
        monkeypatch.setattr(bands, "HELD_SUMS_PER_POINT", 0)


@pytest.mark.usefixtures("blocking")
@pytest.mark.parametrize("kind", AWKWARD)
def test_awkward_data(kind):
    assert_exact(*awkward(kind, 70))


@pytest.mark.usefixtures("blocking")
@pytest.mark.parametrize(
    "kind", ["plain", "overlapping", "tight and far", "duplicates", "huge sentinel"]
)
def test_partitions_that_share_a_pass(kind):
    points, labels, _ = awkward(kind, 70)
    labelings = [labels % 2, labels, np.arange(70) % 7, np.arange(70) // 2]
    partitions = [Partition(points, codes) for codes in labelings]
    for partition, pairs in zip(partitions, finish(summarise_pairs(partitions)), strict=True):
        right = exact_scores(points, partition.codes.tolist())
        assert silhouette_widths(partition, pairs.means).tolist() == close_to(
            "silhouette", right["widths"]
        )
        assert dunn(pairs) == close_to("dunn", right["dunn"])


@pytest.mark.parametrize(
    "kind", ["timestamps", "tight and far", "sentinel in the first row", "duplicates"]
)
def test_thousands_of_points_at_the_real_block_size(kind):
    """Too many for exact arithmetic; plain differences are good to 1e-15."""
    points, labels = AWKWARD[kind](*blobs(2500, 3, 5, apart=3))
    widths, separation, diameter = [], np.inf, 0
    sizes = np.bincount(labels)
    for point, label in zip(points, labels, strict=True):
        distances = np.sqrt(((points - point) ** 2).sum(axis=1))
        sums = np.bincount(labels, distances)
        own, other = sums[label] / (sizes[label] - 1), np.delete(sums / sizes, label).min()
        widths.append((other - own) / max(own, other))
        separation = min(separation, distances[labels != label].min())
        diameter = max(diameter, distances[labels == label].max())
    assert cv.silhouette_samples(points, labels).tolist() == close_to("silhouette", widths)
    assert cv.dunn_score(points, labels) == close_to("dunn", separation / diameter)


@pytest.mark.parametrize("fuzzifier", [2, 3])
@pytest.mark.parametrize("kind", ["plain", "timestamps", "nanometres", "squares overflow"])
def test_fuzzy_xie_beni(kind, fuzzifier):
    points, labels, _ = awkward(kind, 70)
    shares = np.abs(gaussian(3, 70, 5)) + 5 * np.eye(5)[labels]
    shares /= shares.sum(axis=1, keepdims=True)
    right = exact_fuzzy_xie_beni(points, shares, fuzzifier)
    assert cv.xie_beni_score(points, shares, fuzzifier=fuzzifier) == close_to("xie_beni", right)


@pytest.mark.parametrize("scale", ["zscore", "minmax"])
@pytest.mark.parametrize(
    "kind", ["timestamps", "squares overflow", "squares underflow", "huge sentinel"]
)
def test_scaling_one_feature_changes_no_score(kind, scale):
    points, labels, _ = awkward(kind, 70)
    right = exact_scores(points[:, :1], labels.tolist())
    scores = report(as_csv(points[:, :1], cluster=labels), scale=scale)["partitions"][0]["scores"]
    assert {id: scores[id] for id in INTERNAL} == {id: close_to(id, right[id]) for id in INTERNAL}


@pytest.mark.parametrize(
    ("kind", "words"), [("squares overflow", "too large"), ("squares underflow", "too little")]
)
def test_sums_that_a_float_cannot_hold_are_refused(kind, words):
    points, labels, _ = awkward(kind, 70)
    with pytest.raises(cv.InputError, match=words):
        report(as_csv(points, cluster=labels))


def test_a_ratio_that_a_float_cannot_hold_is_refused():
    with pytest.raises(cv.InputError, match="too large"):
        cv.calinski_harabasz_score([0, 1e-90, 1e90, 1e90], list("AABB"))


def test_a_negligible_value_is_no_obstacle():
    assert cv.calinski_harabasz_score([1e-300, 1, 5, 6], list("AABB")) == 50


def test_pair_counts_past_32_bits():
    rows = np.arange(100_000)
    halves, parity = rows // 50_000, rows % 2
    assert cv.adjusted_rand_score(halves, parity) == -1 / 99_998
    assert cv.fowlkes_mallows_score(halves, parity) == pytest.approx(24_999 / 49_999, rel=1e-15)
    assert cv.normalized_mutual_info_score(halves, parity) == 0


def test_the_sampled_interval_holds_the_exact_value_about_95_times_in_100():
    points, labels = blobs(600, 2, 3, apart=1.5)
    exact = cv.silhouette_score(points, labels)
    estimates = [
        cv.sampled_silhouette_score(points, labels, size=120, seed=seed) for seed in range(100)
    ]
    assert 88 <= sum(low <= exact <= high for _, low, high, _ in estimates) <= 99
    assert {estimate.drawn for estimate in estimates} == {120}
