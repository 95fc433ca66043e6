"""One partition of the user's points, with its scores and what they were worked out from."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from .arrays import Floats, Ints
from .catalogue import INDICES
from .errors import UndefinedIndexError
from .indices import separation, silhouette
from .indices.agreement import Contingency
from .jobs import Job, as_part
from .pairs import PairSummary, mean_distances, summarise_pairs
from .partition import Partition
from .preparation import Selection, in_natural_order
from .reading.column import Labels
from .reading.dataset import Dataset, Labeling
from .settings import Settings


class Scored:
    """The indices that need only centroids are scored at once; `score_pairs` adds the rest."""

    partition: Partition
    pairs: PairSummary
    widths: Floats
    estimate: silhouette.Estimate

    def __init__(
        self,
        name: str,
        dataset: Dataset,
        settings: Settings,
        selection: Selection,
        partition: Partition,
        wanted: Collection[str],
        *,
        labeling: Labeling | None = None,
        fuzzy: bool = False,
    ) -> None:
        self.name = name
        self.dataset = dataset
        self.settings = settings
        self.selection = selection
        self.partition = partition
        self.labeling = labeling  # None for a partition made by a sweep.
        self.memberships = dataset.memberships if fuzzy else None
        self.wanted = [
            index
            for index in INDICES
            if index.id in wanted and (index.needs != "truth" or dataset.truth)
        ]
        self.scores: dict[str, float | None] = {}
        self.undefined: dict[str, str] = {}
        self.has_pairs = False
        self.score("centroids", "truth")

    def score(self, *ready: str) -> None:
        for index in self.wanted:
            if index.needs not in ready:
                continue
            try:
                value = index.score(self)
                if not math.isfinite(value):
                    raise UndefinedIndexError("Its value is too large for a floating-point number.")
                self.scores[index.id] = value
            except UndefinedIndexError as reason:
                self.scores[index.id], self.undefined[index.id] = None, str(reason)

    def wants(self, need: str) -> bool:
        return any(index.needs == need for index in self.wanted)

    @property
    def unbounded(self) -> bool:
        return self.partition.wgss == 0

    @cached_property
    def lines(self) -> Ints:
        return self.dataset.lines[self.selection.rows]

    @cached_property
    def rivals(self) -> separation.Rivals:
        return separation.centroid_rivals(self.partition)

    @cached_property
    def compactness(self) -> separation.Compactness:
        if not self.memberships:
            return separation.hard_compactness(self.partition, self.rivals)
        names, values, _ = self.memberships
        return separation.fuzzy_compactness(
            self.partition.points, values[self.selection.rows], self.settings.fuzzifier, names
        )

    @cached_property
    def known(self) -> Labels:
        assert self.dataset.truth
        codes, names = self.dataset.truth.labels
        return in_natural_order(Labels(codes[self.selection.rows], names))

    @cached_property
    def contingency(self) -> Contingency:
        return Contingency(self.known.codes, self.partition.codes)


def by_rows(everything: Iterable[Scored]) -> list[list[Scored]]:
    """The partitions, grouped by which of the user's rows they score."""
    groups: dict[bytes, list[Scored]] = {}
    for scored in everything:
        groups.setdefault(scored.selection.rows.tobytes(), []).append(scored)
    return list(groups.values())


def score_pairs(everything: Sequence[Scored]) -> Job[None]:
    """Add the slow indices. Partitions of the same rows share one pass over the pairs."""
    groups = by_rows(s for s in everything if s.wants("pairs") and not s.has_pairs)
    for part, group in enumerate(groups):
        walk = summarise_pairs([scored.partition for scored in group])
        summaries = yield from as_part(walk, "Measuring pairs of points", part, len(groups))
        for scored, summary in zip(group, summaries, strict=True):
            scored.pairs, scored.has_pairs = summary, True
            scored.widths = silhouette.silhouette_widths(scored.partition, summary.means)
            scored.score("pairs")
    for scored in everything:
        if scored.wants("sample"):
            yield from _score_sample(scored)


def _score_sample(scored: Scored) -> Job[None]:
    partition = scored.partition
    sample = silhouette.draw_sample(partition, scored.settings.seed)
    if scored.has_pairs:
        widths = scored.widths
    else:
        means = yield from mean_distances(partition, sample)
        widths = silhouette.silhouette_widths(partition, means)
    scored.estimate = silhouette.sampled_silhouette(partition, sample, widths)
    scored.score("sample")
