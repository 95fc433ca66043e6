"""scikit-learn's answers. It cannot run in Pyodide, so the test run saves them for there first."""

import json
import sys
from functools import cache

import numpy as np

from helpers import TESTS, blobs, example, gaussian, read

SAVED = TESTS.parent / ".cache" / "peer.json"
KS = range(2, 11)
LABEL_PAIRS = [
    ([0, 0, 0], [1, 1, 1]),
    ([0, 1, 2], [2, 1, 0]),
    ([0, 0, 0], [0, 1, 2]),
    ([0, 1, 2], [0, 0, 0]),
    ([0], [0]),
    ([0, 0, 1, 1], [0, 1, 0, 1]),
    ([0, 0, 1, 2, 2, 2], [0, 0, 1, 1, 2, 0]),
    ([at % 7 for at in range(500)], [at * at % 11 for at in range(500)]),
]


@cache
def data_sets():
    wine = read(example("wine"))
    return {
        "blobs": blobs(900, 2, 5, seed=1),
        "overlapping": blobs(1200, 10, 4, seed=2, apart=0.7),
        "structureless": (gaussian(3, 500, 5), np.arange(500) % 3),
        "wide": blobs(150, 120, 6, seed=4, apart=0.5),
        "many clusters": blobs(600, 3, 150, seed=5),
        "wine": (wine.points, wine.labelings[0].labels.codes),
    }


def compute():
    from sklearn import cluster, metrics

    answers = {
        name: {
            "calinski_harabasz": metrics.calinski_harabasz_score(points, labels),
            "davies_bouldin": metrics.davies_bouldin_score(points, labels),
            "widths": metrics.silhouette_samples(points, labels).tolist(),
            "kmeans": [
                cluster.KMeans(k, n_init=10, random_state=0).fit(points).inertia_ for k in KS
            ],
            "ward": [cluster.AgglomerativeClustering(k).fit_predict(points).tolist() for k in KS],
        }
        for name, (points, labels) in data_sets().items()
    }
    for id in ("adjusted_rand", "normalized_mutual_info", "fowlkes_mallows"):
        answers[id] = [getattr(metrics, f"{id}_score")(*pair) for pair in LABEL_PAIRS]
    return answers


@cache
def answers():
    return json.loads(SAVED.read_text()) if sys.platform == "emscripten" else compute()


if __name__ == "__main__":
    SAVED.write_text(json.dumps(compute()))
