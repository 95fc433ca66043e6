"""Ways to cluster points for each k of a range."""

from collections.abc import Callable

from ..arrays import Floats
from . import dendrite, kmeans, ward
from .result import Clusterings

# Each takes the points, the range of k and a seed.
METHODS: dict[str, Callable[[Floats, range, int], Clusterings]] = {
    "kmeans": kmeans.cluster,
    "ward": lambda points, ks, _seed: ward.cluster(points, ks),
    "dendrite": lambda points, ks, _seed: dendrite.cluster(points, ks),
}
