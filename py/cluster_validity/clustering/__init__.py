"""Ways to cluster points for each k of a range."""

from collections.abc import Callable
from typing import NamedTuple

from ..arrays import Floats
from . import dendrite, kmeans, ward
from .result import Clusterings


class Method(NamedTuple):
    name: str
    cluster: Callable[[Floats, range, int], Clusterings]


METHODS = {
    "kmeans": Method("k-means", kmeans.cluster),
    "ward": Method("Ward’s method", lambda points, ks, _seed: ward.cluster(points, ks)),
    "dendrite": Method(
        "the dendrite method", lambda points, ks, _seed: dendrite.cluster(points, ks)
    ),
}
