"""One blocked pass over the pairs of points, for the silhouettes and Dunn of many partitions.

Points are sorted into *cells*, whose members share a cluster in every partition. A *band* of rows
is measured against the columns one *tile* at a time, and each tile is reduced at once to what
the indices need. No N x N array ever exists.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..arrays import Ints
from ..jobs import Job, Progress
from ..partition import Partition
from ..sharing import in_pieces
from .bands import Walk
from .extremes import PointPair
from .tally import MeanDistances, Tally

__all__ = ["MeanDistances", "PairSummary", "PointPair", "mean_distances", "summarise_pairs"]


class PairSummary(NamedTuple):
    means: MeanDistances
    closest: PointPair
    widest: PointPair


def summarise_pairs(partitions: Sequence[Partition]) -> Job[list[PairSummary]]:
    """Everything that silhouette and Dunn need, for partitions of the same points."""
    walk = Walk(partitions, with_extremes=True)
    tally = yield from _run(walk)
    return [
        PairSummary(means, *tally.extremes.pairs(index, walk.points, walk.cells, walk.order))
        for index, means in enumerate(tally.finish())
    ]


def mean_distances(partition: Partition, rows: Ints | None = None) -> Job[MeanDistances]:
    """The silhouette's a and b alone. With `rows`, only those entries are filled."""
    tally = yield from _run(Walk([partition], with_extremes=False, rows=rows))
    return tally.finish()[0]


def _run(walk: Walk) -> Job[Tally]:
    tally = Tally(walk)
    work = len(walk.points) * walk.points.size
    task = "Measuring pairs of points"
    for step in in_pieces(walk.visit, len(walk.bands), task, work, walk.bands_at_once()):
        if isinstance(step, Progress):
            yield step
        else:
            tally.add(step)
    return tally
