"""What a clustering method yields."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..arrays import Ints
from ..jobs import Progress


class Clustering(NamedTuple):
    codes: Ints
    how: str
    tree: Ints | None = None  # Each point's parent in a spanning tree; the root is its own.


Clusterings = Iterator[Progress | Clustering]


def by_first_appearance(labels: Ints) -> Ints:
    """Renumber clusters in the order that the rows meet them, so colours hold from k to k."""
    first = np.full(labels.max() + 1, len(labels))
    np.minimum.at(first, labels, np.arange(len(labels)))
    ranks: Ints = first.argsort().argsort()
    return ranks[labels]
