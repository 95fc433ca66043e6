"""The sweep, its verdict, and the checks for chance and stability."""

from itertools import combinations
from random import Random

import numpy as np
import pytest

from cluster_validity import InputError, adjusted_rand_score
from cluster_validity.choosing.chance import check_chance
from cluster_validity.choosing.stability import check_stability
from cluster_validity.clustering import METHODS, dendrite
from cluster_validity.jobs import finish
from cluster_validity.partition import Partition
from cluster_validity.report import build_report
from cluster_validity.sampling import uniform
from helpers import analyse, as_csv, blobs, example, gaussian

every_method = pytest.mark.parametrize("method", METHODS)


def swept(text, method="kmeans", first=2, last=10):
    analysis = analyse(text)
    finish(analysis.start_sweep(method, first, last).run())
    return analysis


def ch_by_k(analysis):
    return [scored.scores["calinski_harabasz"] for scored in analysis.sweep.scored]


def verdict(analysis):
    return " ".join(build_report(analysis)["sweep"]["verdict"])


def test_iris_by_kmeans():
    analysis = swept(example("iris"))
    assert ch_by_k(analysis)[:2] == pytest.approx([513.9245, 561.6278], abs=1e-4)
    assert "Calinski–Harabasz prefers k = 3; Silhouette and Davies-Bouldin prefer k = 2" in verdict(
        analysis
    )
    assert "At k = 3, clusters 2 and 3 are a close pair" in verdict(analysis)


def test_the_dendrite_method_beats_cutting_one_edge_at_a_time():
    sweep = swept("0\n1\n2\n3\n4\n5", "dendrite").sweep
    assert [s.scores["calinski_harabasz"] for s in sweep.scored] == pytest.approx(
        [13.5, 16, 11, 8.5]
    )
    assert set(sweep.how) == {"every cut tried"}
    assert sweep.held == "Stopped at k = 5: the index needs k < N, and N = 6."


def components(n, edges):
    labels = list(range(n))
    for one, other in edges:
        labels = [labels[one] if label == labels[other] else label for label in labels]
    return np.array([sorted(set(labels)).index(label) for label in labels])


def least_wgss_by_brute_force(points, k):
    n, tree = len(points), []
    for edge in sorted(
        combinations(range(n), 2), key=lambda e: ((points[e[0]] - points[e[1]]) ** 2).sum()
    ):
        if len(set(components(n, tree)[list(edge)])) == 2:
            tree.append(edge)
    return min(Partition(points, components(n, kept)).wgss for kept in combinations(tree, n - k))


@pytest.mark.parametrize("seed", range(4))
def test_the_dendrite_method_against_brute_force(seed, monkeypatch):
    points = gaussian(seed, 12, 2)
    right = [least_wgss_by_brute_force(points, k) for k in range(2, 7)]
    tried = swept(as_csv(points), "dendrite", 2, 6).sweep
    assert [scored.partition.wgss for scored in tried.scored] == pytest.approx(right, rel=1e-9)
    monkeypatch.setattr(dendrite, "EXHAUSTIVE_WORK", 0)
    exchanged = swept(as_csv(points), "dendrite", 2, 6).sweep
    assert exchanged.how[1:] == ["improved by exchanging cuts"] * 4
    assert np.mean([scored.partition.wgss for scored in exchanged.scored] / np.array(right)) < 1.05


@every_method
def test_four_blobs(method):
    analysis = swept(example("blobs"), method, 2, 7)
    assert "Calinski–Harabasz, Silhouette" in verdict(analysis)
    assert build_report(analysis)["sweep"]["prefers"]["calinski_harabasz"] == 4
    chance = finish(check_chance(analysis.sweep))
    assert (chance["k"], chance["structure"]) == (4, True)
    assert ch_by_k(analysis)[2] > 2 * chance["band"][2]["high"]


@pytest.mark.parametrize(
    "shape", [[[1, 0], [0, 1]], [[10, 10], [-1, 1]]], ids=["square", "slanted strip"]
)
def test_uniform_data_has_no_structure(shape):
    points = uniform(Random(1), 300, 2) @ np.array(shape, float)
    chance = finish(check_chance(swept(as_csv(points), last=6).sweep))
    assert not chance["structure"]
    assert chance["k"] == 1
    assert chance["message"].startswith("No sign of clusters")


def test_separate_blobs_are_stable_and_a_split_blob_is_not():
    points, labels = blobs(240, 8, 3)
    found = finish(check_stability(Partition(points, labels), "kmeans", 0))
    assert min(cluster["jaccard"] for cluster in found["clusters"]) > 0.95
    split = np.where((labels == 2) & (points[:, 0] > points[labels == 2, 0].mean()), 3, labels)
    found = finish(check_stability(Partition(points, split, "ABCD"), "ward", 0))
    assert [cluster["reading"] for cluster in found["clusters"]] == [
        "stable",
        "stable",
        "dissolves",
        "dissolves",
    ]
    assert found["message"].startswith("Dissolving: “C” and “D”.")
    assert "Ward’s method" in found["message"]


@every_method
def test_identical_points_hold_the_range_and_are_not_ranked(method):
    analysis = swept("x\n" + "0.1\n0.7\n5.3\n5.4\n" * 4, method)
    found = build_report(analysis)
    assert found["sweep"]["held"] == "Stopped at k = 4: the data has only 4 distinct points."
    assert found["partitions"][-1]["wgss"] == 0
    assert found["sweep"]["prefers"]["calinski_harabasz"] == 3
    assert "CH is unbounded there" in verdict(analysis)
    assert finish(check_chance(analysis.sweep))["gaps"][-1]["gap"] is None


@every_method
@pytest.mark.parametrize("unit", [1, 1e-100, 1e120])
def test_tight_clusters_far_apart_are_found(method, unit):
    labels = np.arange(120) % 4
    points = (
        gaussian(0, 120, 2) + np.array([[0, 0], [30, 0], [1e10, 0], [1e10, 30]])[labels]
    ) * unit
    (scored,) = swept(as_csv(points), method, 4, 4).sweep.scored
    assert adjusted_rand_score(labels, scored.partition.codes) == 1


@every_method
def test_a_partition_depends_on_neither_the_run_nor_the_range(method):
    text = as_csv(gaussian(1, 200, 3))
    assert ch_by_k(swept(text, method, 2, 6))[2:4] == ch_by_k(swept(text, method, 4, 5))


def test_the_verdict_points_at_singletons_and_the_end_of_the_range():
    points = np.vstack([blobs(90, 2, 6, apart=9)[0], [[60, 60]]])
    said = verdict(swept(as_csv(points), last=5))
    assert "has 1 singleton" in said
    assert "at the end of the range, k = 5" in said


@pytest.mark.parametrize(
    ("first", "last", "words"), [(1, 5, "at least 2"), (5, 3, "at least 2"), (4, 9, "N = 4")]
)
def test_an_impossible_range(first, last, words):
    with pytest.raises(InputError, match=words):
        swept(example("good-split"), "ward", first, last)


def test_scores_on_different_rows_are_not_like_for_like():
    (notice,) = build_report(swept(example("noise"), last=3))["notices"]
    assert "“dbscan” on 122; the sweep on 136" in notice["message"]
