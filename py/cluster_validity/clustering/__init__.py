"""Ways to cluster points for each k of a range."""

from collections.abc import Callable
from typing import NamedTuple

from ..arrays import Floats
from .dendrite import dendrite
from .kmeans import kmeans
from .result import Clusterings
from .ward import ward


class Method(NamedTuple):
    name: str
    cluster: Callable[[Floats, range, int], Clusterings]


METHODS = {
    "kmeans": Method("k-means", kmeans),
    "ward": Method("Ward’s method", lambda points, ks, _seed: ward(points, ks)),
    "dendrite": Method("the dendrite method", lambda points, ks, _seed: dendrite(points, ks)),
}
