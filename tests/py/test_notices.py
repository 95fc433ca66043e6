"""Notices come when they apply, with the right numbers and a remedy that works."""

import numpy as np
import pytest

from cluster_validity import InputError, calinski_harabasz_score, silhouette_score
from cluster_validity.phrases import figure
from helpers import as_csv, blobs, example, read, report


def notices(text, **settings):
    return {
        notice["code"]: notice for notice in report(text, **settings)["partitions"][0]["notices"]
    }


def ch(text, **settings):
    return report(text, **settings)["partitions"][0]["scores"]["calinski_harabasz"]


@pytest.mark.parametrize("name", ["iris", "blobs", "moons", "circles", "good-split", "unequal"])
def test_clean_examples_get_none(name):
    assert notices(example(name)) == {}


@pytest.mark.parametrize("seed", range(30))
def test_clean_blobs_get_none(seed):
    points, labels = blobs(30 + 20 * seed, 1 + seed % 3, 2 + seed % 4, seed, apart=20)
    assert notices(as_csv(points, cluster=labels)) == {}


def with_outlier():
    points, labels = blobs(90, 2, 3)
    points[40] += 60
    return as_csv(points, cluster=labels)


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (example("dominant"), "dominant_feature", "“income”"),
        (with_outlier(), "outliers", "1 outlying point (line 42)"),
    ],
    ids=["dominant", "outlier"],
)
def test_the_remedy_gives_the_promised_score(text, code, words):
    notice = notices(text)[code]
    remedy = notice["choices"][0]["settings"]
    assert words in notice["message"]
    assert f"CH is {figure(ch(text, **remedy))}." in notice["message"]
    assert code not in notices(text, **remedy)


def test_a_constant_feature_is_judged_by_its_own_scale():
    text = (
        f"x,flat,tiny,cluster\n0,0.3,1e-20,A\n1,{0.1 + 0.2},2e-20,A\n5,0.3,6e-20,B\n6,0.3,7e-20,B"
    )
    notice = notices(text)["constant_feature"]
    assert notice["message"].startswith("“flat” has")
    assert report(text, **notice["choices"][0]["settings"])["features"] == ["x", "tiny"]
    assert ch(text, scale="zscore") == pytest.approx(50)


def test_noise_gives_scikit_learns_numbers_too():
    dataset = read(example("noise"))
    data = dataset.points, dataset.labelings[0].labels.codes
    message = notices(example("noise"))["noise_left_out"]["message"]
    assert f"as scikit-learn does: CH {figure(calinski_harabasz_score(*data))}," in message
    assert f"Silhouette {figure(silhouette_score(*data))}." in message
    assert f"as singletons: CH {figure(ch(example('noise'), noise='singletons'))}," in message


def test_scaling_is_over_the_rows_that_are_scored():
    clean = "x,y,cluster\n0,1,A\n1,3,A\n5,2,B\n6,7,B"
    assert ch(clean + "\n900,0,-1\n,500,A", scale="zscore") == ch(clean, scale="zscore")


@pytest.mark.parametrize("name", ["moons", "circles"])
def test_the_wrong_partition_wins_in_the_traps(name):
    assert report(example(name))["best"]["calinski_harabasz"] == ["kmeans"]


def test_a_row_of_memberships_that_does_not_sum_to_one():
    with pytest.raises(InputError, match=r"line 3 sum to 0\.9"):
        report("x,u1,u2\n0,.9,.1\n1,.7,.2\n5,.1,.9\n6,.2,.8")


def test_the_k_error_says_what_was_left_out():
    with pytest.raises(InputError, match=r"k = 1 and N = 3.*leaving out 2 rows of noise"):
        report(as_csv(np.array([[0.5], [1], [2], [9], [20]]), cluster=[0, 0, 0, -1, -1]))
