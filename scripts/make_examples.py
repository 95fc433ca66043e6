"""Write the example files that come from scikit-learn. Run it from the project's root."""

from pathlib import Path
from typing import Any

import numpy as np
from sklearn import cluster, datasets  # type: ignore[import-untyped]

FOLDER = Path("static/examples")


def write(name: str, features: list[str], points: Any, **labelings: Any) -> None:
    rows = [[*features, *labelings]]
    for point, *labels in zip(points, *labelings.values(), strict=True):
        rows.append([*(f"{value:g}" for value in point), *map(str, labels)])
    (FOLDER / f"{name}.csv").write_text("".join(",".join(row) + "\n" for row in rows))


def kmeans(points: Any, k: int) -> Any:
    return cluster.KMeans(k, n_init=10, random_state=0).fit_predict(points) + 1


iris = datasets.load_iris()
names = ["sepal length", "sepal width", "petal length", "petal width"]
write("iris", names, iris.data, species=iris.target_names[iris.target])
wine = datasets.load_wine()
write("wine", wine.feature_names, wine.data, cultivar=wine.target + 1)

centres = [[0, 0], [7, 1], [2, 7], [9, 8]]
points, blob = datasets.make_blobs(160, centers=centres, random_state=3)
write("blobs", ["x", "y"], points.round(2), cluster=blob + 1)

for name, (points, side), words in (
    ("moons", datasets.make_moons(160, noise=0.06, random_state=0), ["upper", "lower"]),
    (
        "circles",
        datasets.make_circles(160, noise=0.04, factor=0.45, random_state=0),
        ["outer", "inner"],
    ),
):
    points = points.round(3)
    write(name, ["x", "y"], points, shape_label=np.array(words)[side], kmeans=kmeans(points, 2))

random = np.random.default_rng(1)
ages = np.concatenate([random.normal(27, 3.5, 30), random.normal(58, 4.5, 30)]).round()
incomes = random.normal(52_000, 13_000, 60).round(-2)
write("dominant", ["age", "income"], np.c_[ages, incomes], group=["younger"] * 30 + ["older"] * 30)

points = datasets.make_blobs(120, centers=centres[:3], cluster_std=0.6, random_state=1)[0]
points = np.vstack([points, random.uniform(-4, 11, (16, 2))]).round(2)
write("noise", ["x", "y"], points, dbscan=cluster.DBSCAN(eps=0.9).fit_predict(points))
