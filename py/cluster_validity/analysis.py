"""Everything known about one input. The page and the command line both work through this."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from .catalogue import BY_ID
from .errors import InputError
from .jobs import Job
from .notices import NOISE_POLICIES, Notice, left_out_notices, partition_notices
from .preparation import labelings_of, prepare
from .reading.dataset import Dataset, Labeling, Reading
from .scoring import Scored, score_pairs
from .settings import Settings

if TYPE_CHECKING:
    from .choosing.sweep import Sweep

COMPARED_UNDER_NOISE = {"calinski_harabasz", "silhouette", "davies_bouldin"}


class Analysis:
    """Creating one gives the quick indices; `complete` adds the slow ones."""

    def __init__(
        self,
        reading: Reading,
        dataset: Dataset,
        settings: Settings,
        wanted: Collection[str] = tuple(BY_ID),
    ) -> None:
        self.reading, self.dataset, self.settings = reading, dataset, settings
        self.wanted = {"calinski_harabasz", *wanted}
        self.labelings: list[Scored] = []
        self.failures: dict[str, InputError] = {}
        self.sweep: Sweep | None = None
        self.chance: dict[str, Any] | None = None
        self.stability: dict[Scored, dict[str, Any]] = {}
        self._under_noise: dict[Scored, dict[str, Scored]] = {}
        self._notices: dict[Scored, list[Notice]] = {}
        for place, labeling in enumerate(labelings_of(dataset, settings)):
            try:
                scored = self._score(labeling, settings, self.wanted, fuzzy=place == 0)
            except InputError as error:
                self.failures[labeling.name] = error
                continue
            self.labelings.append(scored)
            others = self._under_noise[scored] = {}
            for policy in NOISE_POLICIES if len(scored.selection.noise) else ():
                changed = settings._replace(noise=policy)  # type: ignore[arg-type]
                with suppress(InputError):
                    others[policy] = self._score(
                        labeling, changed, self.wanted & COMPARED_UNDER_NOISE
                    )

    def _score(
        self,
        labeling: Labeling,
        settings: Settings,
        wanted: Collection[str],
        *,
        fuzzy: bool = False,
    ) -> Scored:
        selection, partition = prepare(self.dataset, labeling, settings)
        return Scored(
            labeling.name,
            self.dataset,
            settings,
            selection,
            partition,
            wanted,
            labeling=labeling,
            fuzzy=fuzzy,
        )

    def obstacle(self) -> InputError | None:
        """Why there is no labeling to show, if there is none."""
        if self.labelings:
            return None
        unlabelled = InputError(
            f"These {len(self.dataset.lines):,} points have no labels, so there is no clustering "
            "to score. Add a label column, give the labels separately, or have them clustered.",
            field="unlabelled",
        )
        return next(iter(self.failures.values()), unlabelled)

    def complete(self) -> Job[None]:
        yield from score_pairs(self.labelings)

    def compare_noise_policies(self) -> Job[None]:
        for others in self._under_noise.values():
            for other in others.values():
                yield from score_pairs([other])

    def start_sweep(self, method: str, first: int, last: int) -> Sweep:
        from .choosing.sweep import Sweep  # Not needed for the first score.

        sweep = Sweep(self.dataset, self.settings, self.wanted, method, first, last)
        self.stability = {s: found for s, found in self.stability.items() if s.labeling}
        self._notices = {s: found for s, found in self._notices.items() if s.labeling}
        self.sweep, self.chance = sweep, None
        return sweep

    @property
    def everything(self) -> list[Scored]:
        return self.labelings + (self.sweep.scored if self.sweep else [])

    def notices(self, scored: Scored) -> list[Notice]:
        if scored not in self._notices:
            self._notices[scored] = list(partition_notices(scored))
        return [
            *left_out_notices(scored, self._under_noise.get(scored, {})),
            *self._notices[scored],
        ]
