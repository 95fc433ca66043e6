"""Cluster the points for each k of a range, and score every partition."""

from collections.abc import Collection

from ..arrays import Ints, count_distinct
from ..clustering import METHODS
from ..errors import InputError
from ..jobs import Job, Progress
from ..partition import Partition
from ..phrases import counted
from ..preparation import select
from ..reading.dataset import Dataset
from ..scoring import Scored, score_pairs
from ..settings import Settings

LARGEST_K = 500
MOST_VALUES = 100


class Sweep:
    """`scored` grows as the job runs, so rows can be shown as they finish."""

    def __init__(
        self,
        dataset: Dataset,
        settings: Settings,
        wanted: Collection[str],
        method: str,
        first: int,
        last: int,
    ) -> None:
        self.dataset, self.settings, self.wanted, self.method = dataset, settings, wanted, method
        self.selection = select(dataset, settings)
        self.ks, self.held = self._range(first, last)
        self.scored: list[Scored] = []
        self.how: list[str] = []
        self.tree: Ints | None = None
        self.finished = False

    def _range(self, first: int, last: int) -> tuple[range, str | None]:
        if not 2 <= first <= last:
            raise InputError(
                f"The range of k must rise from at least 2, but it is {first} to {last}.",
                field="sweep",
            )
        n, distinct = len(self.selection.rows), count_distinct(self.selection.points)
        most, reason = min(
            (n - 1, f"the index needs k < N, and N = {n:,}"),
            (distinct, f"the data has only {counted(distinct, 'distinct point')}"),
            (LARGEST_K, f"a sweep goes no higher than k = {LARGEST_K}"),
            (first + MOST_VALUES - 1, f"a sweep takes {MOST_VALUES} values of k at most"),
        )
        if most < first:
            raise InputError(f"There is no k from {first} to try: {reason}.", field="sweep")
        held = f"Stopped at k = {most}: {reason}." if most < last else None
        return range(first, min(last, most) + 1), held

    def run(self) -> Job[None]:
        points = self.selection.points
        for step in METHODS[self.method](points, self.ks, self.settings.seed):
            if isinstance(step, Progress):
                yield step
                continue
            partition = Partition(points, step.codes)
            name = f"{self.method} k={partition.k}"
            while any(labeling.name == name for labeling in self.dataset.labelings):
                name += " (new)"  # An exported table of rows has columns named like this.
            self.scored.append(
                Scored(name, self.dataset, self.settings, self.selection, partition, self.wanted)
            )
            self.how.append(step.how)
            self.tree = step.tree
        yield from score_pairs(self.scored)
        self.finished = True
