"""The report: plain data, the same for the page and for --json. docs/exports.md describes it."""

import sys
from collections.abc import Iterator
from typing import Any

import numpy as np

from . import __version__
from .analysis import Analysis
from .catalogue import INDICES
from .choosing.verdict import best, preferences, verdict
from .errors import InputError
from .indices.dispersion import Sums, calinski_harabasz, mean_squares
from .notices import Notice, reading_notices, zero_wgss_notice
from .partition import check_cluster_count
from .phrases import listed, quoted
from .reading.summary import summarise
from .scoring import Scored, by_rows
from .settings import METHOD_NAMES

FORMAT = 1
Report = dict[str, Any]


def build_report(analysis: Analysis) -> Report:
    settings, sweep = analysis.settings, analysis.sweep
    labelings = [_partition(analysis, scored) for scored in analysis.labelings]
    labelings += [_failure(name, error) for name, error in analysis.failures.items()]
    everything = analysis.everything
    report = {
        "format": FORMAT,
        "versions": {
            "cluster_validity": __version__,
            "numpy": np.__version__,
            "python": sys.version.split()[0],
        },
        "input": {
            "files": [side.source.name for side in analysis.reading.sides if side.source.name],
            "rows": len(analysis.dataset.lines),
            "summary": summarise(analysis.reading),
        },
        "features": analysis.dataset.features,
        "known_labels": analysis.dataset.truth.name if analysis.dataset.truth else None,
        "settings": {
            name: getattr(settings, name)
            for name in ("scale", "noise", "noise_label", "fuzzifier", "seed")
        },
        "notices": [
            n.describe() for n in (*reading_notices(analysis.reading), *_unlike(everything))
        ],
        "partitions": labelings,
        "best": {
            index.id: [scored.name for scored in best(everything, index)]
            for index in INDICES
            if len(everything) > 1
        },
    }
    if sweep:
        made = [
            _partition(analysis, scored) | {"how": how}
            for scored, how in zip(sweep.scored, sweep.how, strict=True)
        ]
        report |= {"partitions": made, "labelings": labelings, "sweep": _sweep(analysis)}
    return report


def all_partitions(report: Report) -> list[Report]:
    """The user's labelings, then a sweep's partitions."""
    return [*report.get("labelings", ()), *report["partitions"]]


def _partition(analysis: Analysis, scored: Scored) -> Report:
    partition, selection, lines = scored.partition, scored.selection, scored.dataset.lines
    entry = {
        "name": scored.name,
        "n": partition.n,
        "k": partition.k,
        "bgss": partition.bgss,
        "wgss": partition.wgss,
        "tss": partition.tss,
        "scores": {i.id: scored.scores[i.id] for i in scored.wanted if i.id in scored.scores},
        "undefined": scored.undefined,
        "notices": [notice.describe() for notice in analysis.notices(scored)],
        "left_out": {
            "missing": lines[selection.incomplete].tolist(),
            "noise": lines[selection.noise].tolist(),
            "excluded": lines[selection.excluded].tolist(),
        },
        "clusters": {
            "label": partition.names,
            "size": partition.sizes.tolist(),
            "bgss": partition.between.tolist(),
            "wgss": partition.within.tolist(),
        },
    }
    if "sampled_silhouette" in scored.scores:
        entry["sampled_silhouette"] = scored.estimate._asdict()
    if scored in analysis.stability:
        entry["stability"] = analysis.stability[scored]
    return entry


def _failure(name: str, error: InputError) -> Report:
    return {
        "name": name,
        **dict.fromkeys(("n", "k", "bgss", "wgss", "tss")),
        "scores": {index.id: None for index in INDICES if index.needs != "truth"},
        "notices": [Notice("not_scored", str(error), error.choices).describe()],
        "error": str(error),
    }


def _unlike(everything: list[Scored]) -> Iterator[Notice]:
    groups = by_rows(everything)
    if len(groups) > 1:
        sizes = "; ".join(
            f"{listed(dict.fromkeys(map(_called, group)), 3)} on {group[0].partition.n:,}"
            for group in groups
        )
        yield Notice(
            "different_rows",
            f"These partitions were scored on different rows ({sizes}), so their scores are not "
            "like for like. Leaving awkward points out flatters a partition.",
        )


def _called(scored: Scored) -> str:
    return quoted(scored.name) if scored.labeling else "the sweep"


def _sweep(analysis: Analysis) -> Report:
    sweep = analysis.sweep
    assert sweep
    chosen = preferences(sweep.scored) if sweep.finished else {}
    return {
        "method": sweep.method,
        "method_name": METHOD_NAMES[sweep.method],
        "k": [sweep.ks[0], sweep.ks[-1]],
        "held": sweep.held,
        "finished": sweep.finished,
        "prefers": {id: scored.partition.k for id, scored in chosen.items()},
        "verdict": verdict(sweep.scored) if sweep.finished else [],
        "chance": analysis.chance,
    }


def sums_report(sums: Sums) -> Report:
    """The last step of the working, which needs no points."""
    check_cluster_count(sums.n, sums.k)
    between, within = mean_squares(sums)
    return {
        **sums._asdict(),
        "between": between,
        "within": within,
        "score": calinski_harabasz(sums),
        "notices": [zero_wgss_notice().describe()] if sums.wgss == 0 else [],
    }
