"""The page's requests, as the worker drives them."""

import base64
import json
import math

import numpy as np
import pytest

from cluster_validity import sharing
from cluster_validity.page.partner import Assistant
from cluster_validity.page.session import Session
from helpers import as_csv, blobs, example, gaussian

ALL = [0, 1000]


def drain(session, between_steps=lambda: None):
    messages = []
    while session.busy():
        between_steps()
        if text := session.advance():
            messages.append(json.loads(text))
    return messages


def ask(session, method, between_steps=lambda: None, /, **parameters):
    session.start(method, 1, method, json.dumps(parameters))
    return drain(session, between_steps)[-1]["value"]


def opened(text, **settings):
    session = Session()
    session.set_source("points", "", text)
    ask(session, "analyse", settings=settings)
    return session


def floats(encoded):
    return np.frombuffer(base64.b64decode(encoded["$floats"]))


def test_ch_comes_first_and_the_slow_indices_follow():
    session = Session()
    session.set_source("points", "iris.csv", memoryview(example("iris").encode()))
    session.start("analyse", 1, "analyse", '{"settings": {}}')
    messages = [message for message in drain(session) if message["kind"] != "progress"]
    first, last = (message["value"]["report"]["partitions"][0]["scores"] for message in messages)
    assert "calinski_harabasz" in first
    assert set(last) - set(first) == {"silhouette", "dunn", "sampled_silhouette"}


def test_the_latest_request_on_a_channel_wins():
    session = opened(example("blobs"))
    session.start("sweep", 1, "sweep", '{"method": "kmeans", "first": 2, "last": 9}')
    session.advance()
    session.start("sweep", 2, "sweep", '{"method": "ward", "first": 2, "last": 3}')
    messages = drain(session)
    assert {message["id"] for message in messages} == {2}
    assert [p["name"] for p in messages[-1]["value"]["report"]["partitions"]] == [
        "ward k=2",
        "ward k=3",
    ]


@pytest.mark.parametrize("settings", [{"scale": "log"}, {"roles": {"x": "boss"}}, {"colour": 1}])
def test_settings_that_do_not_exist_are_refused(settings):
    assert "damaged" in ask(opened(example("iris")), "analyse", settings=settings)["message"]


def test_the_working_adds_up_through_any_window():
    session = opened(example("wine"), scale="zscore")
    steps = ask(session, "steps", partition="cultivar", clusters=ALL, features=[4, 8])
    assert steps["centre"] == [0, 0, 0, 0]
    assert steps["check"]["holds"]
    assert steps["check"]["tss"] == pytest.approx(178 * 13)
    for cluster in steps["clusters"]:
        shown = math.dist(cluster["centroid"], steps["centre"]) ** 2
        assert cluster["size"] * (shown + cluster["rest"]) == pytest.approx(cluster["bgss"])
        rows = ask(
            session,
            "points",
            partition="cultivar",
            cluster=cluster["index"],
            points=ALL,
            features=[4, 8],
        )
        squares = [math.dist(row["point"], cluster["centroid"]) ** 2 + row["rest"] for row in rows]
        assert sum(squares) == pytest.approx(cluster["wgss"])


def test_diagnostics_name_the_users_rows():
    session = opened("# note\nname,x,cluster,known\np,0,A,a\nq,1,A,a\nr,5,A,b\ns,10,B,b\nt,12,B,b")
    found = ask(session, "indices", partition="cluster", clusters=ALL)
    assert [[end["line"] for end in pair["ends"]] for pair in found["dunn"].values()] == [
        [5, 6],
        [3, 5],
    ]
    worst = found["silhouette"]["worst"][0]
    assert (worst["name"], worst["a"], worst["b"], worst["neighbour"]["label"]) == (
        "r",
        4.5,
        6,
        "B",
    )
    assert [row["counts"] for row in found["agreement"]["rows"]] == [[2, 1], [0, 2]]
    assert [(row["scatter"], row["distance"]) for row in found["davies_bouldin"]] == [
        (2, 9),
        (1, 9),
    ]
    profile = ask(session, "clusters", partition="cluster", clusters=ALL, features=ALL)["clusters"][
        0
    ]
    assert (profile["typical"][0]["name"], profile["outlying"][0]["name"]) == ("q", "r")
    assert profile["wgss_share"] == 14 / 16


def test_principal_components_say_what_they_show():
    assert (
        ask(opened(example("iris")), "scatter", partition="species", axes=None)["shown"] == "97.8%"
    )


def test_many_features_get_the_same_components_by_iteration():
    points, labels = blobs(80, 300, 3)
    plot = ask(opened(as_csv(points, cluster=labels)), "scatter", partition="cluster", axes=None)
    variances = np.linalg.svd(points - points.mean(axis=0), compute_uv=False)[:2] ** 2
    assert [(floats(axis) ** 2).sum() for axis in plot["coordinates"]] == pytest.approx(
        variances.tolist()
    )


def test_identical_points_can_be_drawn():
    plot = ask(
        opened("a,b,c,cluster\n" + "1,2,3,A\n1,2,3,B\n" * 2),
        "scatter",
        partition="cluster",
        axes=None,
    )
    assert floats(plot["coordinates"][0]).tolist() == [0, 0, 0, 0]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (("10", "2", "90", "20"), 36),
        (("1,000", "3", "1,5", " 997 "), 0.75),
        (("10", "2", "90", "0"), 1),
        (("10", "1", "90", "20"), "k = 1"),
        (("10", "11", "90", "20"), "more clusters than points"),
        (("10.5", "2", "90", "20"), "whole number"),
        (("10", "2", "-90", "20"), "negative"),
        (("10", "2", "9o", "20"), "“9o” is not one"),
        (("10", "2", "1,500", "20"), "1500 or 1.5"),
    ],
)
def test_the_sums_alone(values, expected):
    answer = ask(Session(), "sums", **dict(zip(("n", "k", "bgss", "wgss"), values, strict=True)))
    assert (
        expected in answer["message"] if isinstance(expected, str) else answer["score"] == expected
    )


@pytest.mark.parametrize("steps_per_turn", [0, 1, 40], ids=["dead", "slow", "fast"])
def test_a_second_worker_changes_no_digit(steps_per_turn, monkeypatch):
    monkeypatch.setattr(sharing, "WORTH_SHARING", 0)
    monkeypatch.setattr("cluster_validity.page.session.SLICE_SECONDS", -1)
    text = as_csv((gaussian(0, 500, 2) * 4).round(), cluster=np.arange(500) % 3)
    delivered = []

    def deliver(message):
        delivered.append(message)
        partner.receive(memoryview(message))

    def assist():
        token = sharing.PARTNER.set(None)
        for _ in range(steps_per_turn):
            assistant.advance()
        sharing.PARTNER.reset(token)

    assistant, together = Assistant(deliver), opened(text)
    partner = together.share_with(lambda message: assistant.receive(memoryview(message)))
    reports = []
    for session in (together, opened(text)):
        ask(session, "analyse", assist, settings={})
        ask(session, "sweep", assist, method="kmeans", first=2, last=4)
        reports.append(ask(session, "chance", assist))
    assert reports[0] == reports[1]
    assert bool(delivered) == bool(steps_per_turn)


def test_warming_up_leaves_the_users_analysis_alone():
    session = opened(example("good-split"))
    assert ask(session, "warm_up") is None
    assert ask(session, "resume")["report"]["partitions"][0]["n"] == 4
