"""The library's functions: the reference values, and what they take and refuse."""

import numpy as np
import pytest

import cluster_validity as cv
from helpers import example, report


def split(text):
    clusters = [[float(value) for value in cluster.split(",")] for cluster in text.split("|")]
    return [[x] for c in clusters for x in c], [q for q, c in enumerate(clusters) for _ in c]


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        (
            "0,1|5,6",
            {
                "calinski_harabasz": 50,
                "davies_bouldin": 0.2,
                "silhouette": 0.797980,
                "dunn": 4,
                "xie_beni": 0.01,
            },
        ),
        ("0,5|1,6", {"calinski_harabasz": 0.08}),
        ("0,1,2,3|7,8", {"calinski_harabasz": 384 / 11, "davies_bouldin": 0.25}),
        ("0,2|8|10", {"calinski_harabasz": 16.5, "davies_bouldin": 25 / 189}),
        (
            "0,1,5|10,12",
            {"davies_bouldin": 1 / 3, "silhouette": 0.655455, "dunn": 1, "xie_beni": 0.039506},
        ),
        (".1,.1,.1|.7,.7,.7", {"calinski_harabasz": 1, "davies_bouldin": 0}),
    ],
)
def test_reference_values(text, scores):
    assert {id: getattr(cv, f"{id}_score")(*split(text)) for id in scores} == pytest.approx(
        scores, abs=5e-7
    )


def test_iris():
    partition = report(example("iris"))["partitions"][0]
    assert (partition["bgss"], partition["wgss"]) == pytest.approx((592.0732, 89.2974))
    ids = ("calinski_harabasz", "davies_bouldin", "silhouette", "dunn")
    right = [487.3308763749, 0.7513707095, 0.5034774407, 0.0584805321]
    assert [partition["scores"][id] for id in ids] == pytest.approx(right, abs=1e-10)


@pytest.mark.parametrize("text", ["-1,1|-2,2", ".1,.3|.2,.2|5,6", "1000.1,1000.3|1000.2,1000.2"])
@pytest.mark.parametrize("score", [cv.davies_bouldin_score, cv.xie_beni_score])
def test_coincident_centroids_are_named(score, text):
    with pytest.raises(ValueError, match="“0” and “1” have the same centre"):
        score(*split(text))


@pytest.mark.parametrize(
    "labels",
    [
        [-1, -1, 7, 7],
        [True, True, False, False],
        [1, 1, "1", "1"],
        [0.5, 0.5, 2, 2.0],
        np.array([-128, -128, 127, 127], np.int8),
        np.array([0, 0, 2**62, 2**62], np.int64),
        np.array([["a"], ["a"], ["b"], ["b"]]),
    ],
)
def test_labels_are_scored_as_given(labels):
    assert cv.calinski_harabasz_score([0, 1, 5, 6], labels) == 50


def test_the_callers_array_is_left_alone():
    points = np.array([[0.0], [1], [5], [6]])
    points.flags.writeable = False
    assert cv.dunn_score(X=points, labels=[0, 0, 1, 1]) == 4


@pytest.mark.parametrize(
    ("points", "labels", "words"),
    [
        ([0, 1, 5], [0, 0, 0], "1 < k < N, but k = 1"),
        ([0, 1, 5], [0, 1, 2], "1 < k < N, but k = 3"),
        ([0, 1, 5], [0, 0], "3 points but 2 labels"),
        ([0, np.nan, 5], [0, 0, 1], r"X\[1, 0\] is nan"),
        ([0, 1, np.inf], [0, 0, 1], r"X\[2, 0\] is inf"),
        ([[0, 1], [2], [3]], [0, 0, 1], "all as long"),
        (["a", "b", "c"], [0, 0, 1], "real numbers"),
        ([1j, 2, 3], [0, 0, 1], "real numbers"),
        ([], [], "shape"),
        ([0, 1, 5], [0, 0, None], "position 2 is missing"),
        ([0, 1, 5], [0, np.nan, 0], "position 1 is missing"),
    ],
)
def test_bad_input(points, labels, words):
    with pytest.raises(ValueError, match=words):
        cv.silhouette_score(points, labels)


def test_memberships_must_sum_to_one_but_may_be_rounded():
    assert cv.xie_beni_score([0, 1, 5], [[0.33, 0.33, 0.33], [0.8, 0.1, 0.1], [0, 0.1, 0.9]]) > 0
    with pytest.raises(ValueError, match=r"row 1 sum to 0\.9"):
        cv.xie_beni_score([0, 1, 5], [[0.9, 0.1], [0.8, 0.1], [0.1, 0.9]])
