"""Dunn's index."""

from ..errors import UndefinedIndexError
from ..pairs import PairSummary


def dunn(pairs: PairSummary) -> float:
    """The least distance between clusters over the largest distance within one."""
    if pairs.widest.distance == 0:
        raise UndefinedIndexError(
            "Every cluster has a diameter of 0, and this index divides by the largest diameter."
        )
    return pairs.closest.distance / pairs.widest.distance
