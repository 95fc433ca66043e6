"""On well-scaled data scikit-learn is a sound reference."""

import numpy as np
import pytest

import cluster_validity as cv
from cluster_validity.clustering import METHODS
from cluster_validity.jobs import finish
from cluster_validity.partition import Partition
from cluster_validity.sharing import gather
from peer import KS, LABEL_PAIRS, answers, data_sets

every_data_set = pytest.mark.parametrize("name", data_sets())


def clustered(method, name):
    points, _ = data_sets()[name]
    return [
        Partition(points, found.codes) for found in finish(gather(METHODS[method](points, KS, 0)))
    ]


@every_data_set
def test_internal_indices(name):
    data, right = data_sets()[name], answers()[name]
    assert cv.calinski_harabasz_score(*data) == pytest.approx(right["calinski_harabasz"], rel=1e-9)
    assert cv.davies_bouldin_score(*data) == pytest.approx(right["davies_bouldin"], rel=1e-9)
    assert cv.silhouette_samples(*data).tolist() == pytest.approx(right["widths"], abs=1e-7)


@pytest.mark.parametrize("id", ["adjusted_rand", "normalized_mutual_info", "fowlkes_mallows"])
def test_agreement_with_its_edge_cases(id):
    ours = [getattr(cv, f"{id}_score")(*pair) for pair in LABEL_PAIRS]
    assert ours == pytest.approx(answers()[id], rel=1e-9, abs=1e-15)


@every_data_set
def test_kmeans_is_within_half_a_percent(name):
    partitions = clustered("kmeans", name)
    assert [partition.k for partition in partitions] == list(KS)
    assert (
        np.mean([partition.wgss for partition in partitions] / np.array(answers()[name]["kmeans"]))
        < 1.005
    )


@every_data_set
def test_ward_gives_the_same_partitions(name):
    for partition, right in zip(clustered("ward", name), answers()[name]["ward"], strict=True):
        assert cv.adjusted_rand_score(right, partition.codes) == 1
