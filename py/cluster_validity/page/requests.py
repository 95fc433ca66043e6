"""The page's requests. A long one yields progress and partial results, then returns its last.

What the first score does not need is imported where it is used, to keep start-up short.
"""

import time
from collections.abc import Generator, Iterator
from typing import Any

from ..analysis import Analysis
from ..errors import InputError
from ..jobs import Job, Progress
from ..reading.dataset import Dataset, Reading, Side, labels_come_first
from ..reading.source import Source, split_lines
from ..reading.summary import summarise
from ..reading.sums import read_sums
from ..report import build_report, sums_report
from ..saved import is_saved_report, saved_report_text
from ..scoring import Scored
from ..settings import PAGE_LIMITS, settings_from
from ..working import cluster_points, steps
from .preview import preview

ROW_SECONDS = 0.15  # Rows that finish closer together than this are shown together.
Answer = dict[str, Any]
Updates = Generator[Progress | Answer, None, Answer]
Window = list[int]  # The first and one past the last.


class Requests:
    def __init__(self) -> None:
        self.sources: dict[str, Source] = {}
        self.forget()

    def forget(self) -> None:
        """Drop all that was made from the sources, before more is made: the heap never shrinks."""
        self._reading: Reading | None = None
        self._dataset: Dataset | None = None
        self._analysis: Analysis | None = None

    @property
    def analysis(self) -> Analysis:
        if not self._analysis:
            raise InputError("There are no points yet.")
        return self._analysis

    def _scored(self, name: str) -> Scored:
        found = next((scored for scored in self.analysis.everything if scored.name == name), None)
        if not found:
            raise InputError(f"The partition “{name}” is no longer there.")
        return found

    def _side(self, field: str) -> Side:
        assert self._reading
        return self._reading.sides[field == "labels"]

    def labels_first(self) -> bool:
        return labels_come_first(self.sources["points"], self.sources["labels"], PAGE_LIMITS)

    def analyse(self, settings: dict[str, Any]) -> Updates:
        self._analysis = None
        if is_saved_report(self.sources["points"]):
            return {"saved": saved_report_text(self.sources["points"])}
        chosen = settings_from(settings)
        if not (self._reading and self._dataset and self._reading.settings.reads_like(chosen)):
            self.forget()
            self._reading = Reading(
                self.sources["points"], self.sources.get("labels"), chosen, PAGE_LIMITS
            )
        try:
            self._dataset = self._dataset or self._reading.read()
            analysis = self._analysis = Analysis(self._reading, self._dataset, chosen)
        except InputError as error:
            return {"error": error.describe(), "reading": self._described(self._reading, error)}
        obstacle = analysis.obstacle()
        rest = self.resume()
        if not obstacle:
            next(rest)  # Sets the second worker going before this one stops to report.
        first = {"reading": self._described(self._reading), "report": build_report(analysis)}
        if obstacle:
            return first | {"error": obstacle.describe()}
        yield first
        return (yield from rest)

    def resume(self) -> Updates:
        analysis = self.analysis
        yield from analysis.complete()
        if any(len(scored.selection.noise) for scored in analysis.labelings):
            yield self._report()
            yield from analysis.compare_noise_policies()
        return self._report()

    def _report(self) -> Answer:
        return {"report": build_report(self.analysis)}

    def _described(self, reading: Reading, error: InputError | None = None) -> Answer:
        line = {error.field: error.line} if error else {}
        previews = {side.field: preview(side, line.get(side.field)) for side in reading.sides}
        return {"summary": summarise(reading), **previews}

    def preview(self, field: str, line: int | None, page: int) -> Answer | None:
        return preview(self._side(field), line, page)

    def text(self, field: str, longest: int) -> str | None:
        """The text of an uploaded file, if it has one that is short enough to edit."""
        opened = self._side(field).opened
        if not opened or not opened.text or len(opened.text) > longest:
            return None
        return "\n".join(split_lines(opened.text))

    def sweep(self, method: str, first: int, last: int) -> Updates:
        sweep = self.analysis.start_sweep(method, first, last)
        yield self._report()
        yield from self._with_rows(sweep.run(), sweep.scored)
        return self._report()

    def _with_rows(
        self, job: Iterator[Progress], rows: list[Scored]
    ) -> Iterator[Progress | Answer]:
        shown, last = 0, time.monotonic()
        for progress in job:
            if len(rows) > shown and time.monotonic() > last + ROW_SECONDS:
                shown, last = len(rows), time.monotonic()
                yield self._report()
            yield progress

    def chance(self) -> Updates:
        from ..choosing.chance import check_chance

        analysis = self.analysis
        assert analysis.sweep
        analysis.chance = yield from check_chance(analysis.sweep)
        return self._report()

    def stability(self, partition: str, method: str) -> Updates:
        from ..choosing.stability import check_stability

        analysis, scored = self.analysis, self._scored(partition)
        check = check_stability(scored.partition, method, analysis.settings.seed)
        analysis.stability[scored] = yield from check
        return self._report()

    def steps(self, partition: str, clusters: Window, features: Window) -> Answer:
        return steps(self._scored(partition), slice(*clusters), slice(*features))

    def points(
        self, partition: str, cluster: int, points: Window, features: Window
    ) -> list[Answer]:
        return cluster_points(self._scored(partition), cluster, slice(*points), slice(*features))

    def clusters(self, partition: str, clusters: Window, features: Window) -> Answer:
        from ..diagnostics import cluster_profiles

        return cluster_profiles(self._scored(partition), slice(*clusters), slice(*features))

    def indices(self, partition: str, clusters: Window) -> Answer:
        from ..diagnostics import companion_working

        return companion_working(self._scored(partition), slice(*clusters))

    def scatter(self, partition: str | None, axes: list[int] | None) -> Answer:
        from .plots import scatter

        return scatter(self.analysis, self._scored(partition) if partition else None, axes)

    def thumbnails(self) -> Answer:
        from .plots import thumbnails

        return thumbnails(self.analysis)

    def export(self, kind: str, partition: str) -> Answer:
        from ..exports import EXPORTS

        filename, media_type, write = EXPORTS[kind]
        text = write(self.analysis, self._scored(partition))
        return {"filename": filename, "type": media_type, "text": text}

    def warm_up(self) -> Job[None]:
        from .warm_up import warm_up

        return warm_up()

    def sums(self, n: str, k: str, bgss: str, wgss: str) -> Answer:
        return sums_report(read_sums(n, k, bgss, wgss))
