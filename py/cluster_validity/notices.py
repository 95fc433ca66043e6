"""What changes the reading of a score, said only when it applies and with the user's numbers."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from .arrays import Floats, Mask
from .catalogue import BY_ID
from .errors import Choice, InputError, UndefinedIndexError
from .indices import separation
from .indices.dispersion import calinski_harabasz
from .partition import Partition
from .phrases import counted, figure, listed, on_lines, percent, quoted
from .preparation import Scaling, constant_features, in_natural_order
from .reading.column import Labels
from .reading.dataset import Reading
from .scoring import Scored

DOMINANT_SHARE = 0.9
OUTLIER_DISTANCE = 6  # Times the median distance to a centroid.
OUTLIER_SHARE = 0.3
NOISE_POLICIES = {"cluster": "as one cluster", "singletons": "as singletons"}


class Notice(NamedTuple):
    code: str
    message: str
    choices: Sequence[Choice] = ()

    def describe(self) -> dict[str, Any]:
        return {**self._asdict(), "choices": [choice._asdict() for choice in self.choices]}


def reading_notices(reading: Reading) -> Iterator[Notice]:
    """Questions about columns whose role could well be another."""
    for side in reading.sides:
        doubts: dict[tuple[str, str, str], list[str]] = {}
        for column, (role, reason, otherwise) in side.roles.items():
            if otherwise:
                doubts.setdefault((role, reason, otherwise), []).append(column.name)
        for (taken, reason, other), names in doubts.items():
            verb = "is" if len(names) == 1 else "are"
            done = {"ignored": "set aside", "feature": "used as a feature"}.get(
                taken, "used as labels"
            )
            label = "Set aside" if other == "ignored" else "Use as a feature"
            yield Notice(
                "uncertain_role",
                f"{listed(map(quoted, names))} {verb} {done}; note that {reason}. Is that right?"
                if taken == "feature"
                else f"{listed(map(quoted, names))} {verb} {done} ({reason}). Is that right?",
                [
                    Choice(label, {side.setting("roles"): dict.fromkeys(names, other)}),
                    Choice("Yes", {side.setting("roles"): dict.fromkeys(names, taken)}),
                ],
            )


def left_out_notices(scored: Scored, alternatives: Mapping[str, Scored]) -> Iterator[Notice]:
    selection, lines = scored.selection, scored.dataset.lines
    if len(selection.incomplete):
        where = on_lines(lines[selection.incomplete].tolist())
        count = counted(len(selection.incomplete), "row")
        yield Notice("rows_left_out", f"Left out {count} with a missing value: {where}.")
    if len(selection.excluded):
        yield Notice(
            "rows_excluded",
            f"Left out at your request: {on_lines(lines[selection.excluded].tolist())}.",
            [Choice("Put back", {"exclude_lines": []})],
        )
    if count_noise := len(selection.noise):
        share = percent(count_noise / (count_noise + scored.partition.n))
        others = [
            f" Counted {NOISE_POLICIES[policy]}{', as scikit-learn does' * (policy == 'cluster')}: "
            f"{_scores(other)}."
            for policy, other in alternatives.items()
        ]
        yield Notice(
            "noise_left_out",
            f"Left out {counted(count_noise, 'noise point')} ({share}).{''.join(others)}",
            [
                Choice(f"Count {NOISE_POLICIES[policy]}", {"noise": policy})
                for policy in alternatives
            ],
        )


def _scores(scored: Scored) -> str:
    return ", ".join(
        f"{'CH' if id == 'calinski_harabasz' else BY_ID[id].name} "
        f"{'undefined' if value is None else figure(value)}"
        for id, value in scored.scores.items()
    )


def partition_notices(scored: Scored) -> Iterator[Notice]:
    if scored.unbounded:
        yield zero_wgss_notice()
    constant = constant_features(scored.partition.points)
    yield from _dominant_feature(scored, constant)
    yield from _constant_features(scored, constant)
    yield from _singletons(scored)
    if pair := scored.rivals.coincident():
        names = listed(quoted(scored.partition.names[cluster]) for cluster in pair)
        yield Notice(
            "coincident_centroids",
            f"Clusters {names} have the same centroid, so indices built on centroids cannot tell "
            "them apart, and Davies-Bouldin is undefined.",
        )
    yield from _outliers(scored)


def zero_wgss_notice() -> Notice:
    return Notice(
        "zero_wgss",
        "WGSS = 0: the points of every cluster are identical, so the ratio has no finite value. "
        "1.0 is scikit-learn’s convention for this case, not a score to compare.",
    )


def _partition_of(scored: Scored, points: Floats, kept: Mask | slice) -> Partition:
    labels = Labels(scored.partition.codes[kept], scored.partition.names)
    return Partition(points[kept], *in_natural_order(labels))


def _dominant_feature(scored: Scored, constant: Mask) -> Iterator[Notice]:
    """It must dominate within clusters too: merely separating them is what a feature is for."""
    partition = scored.partition
    if scored.settings.scale != "none" or (~constant).sum() < 2 or scored.unbounded:
        return
    top = int(partition.feature_totals.argmax())
    share = partition.feature_totals[top] / partition.tss
    if share < DOMINANT_SHARE or partition.feature_within[top] < DOMINANT_SHARE * partition.wgss:
        return
    scaled = Partition(Scaling(partition.points, "zscore").apply(partition.points), partition.codes)
    yield Notice(
        "dominant_feature",
        f"{quoted(scored.dataset.features[top])} makes up {percent(share)} of the dispersion, so "
        f"the other features barely count. "
        f"After z-scoring, CH is {figure(calinski_harabasz(scaled))}.",
        [Choice("Z-score the features", {"scale": "zscore"})],
    )


def _constant_features(scored: Scored, constant: Mask) -> Iterator[Notice]:
    if names := [scored.dataset.features[at] for at in np.flatnonzero(constant)]:
        remedy = Choice("Set aside", {"roles": dict.fromkeys(names, "ignored")})
        has = "has one value in all" if len(names) == 1 else "each have one value in all"
        yield Notice(
            "constant_feature",
            f"{listed(map(quoted, names))} {has} {scored.partition.n:,} rows, which adds nothing "
            "to any distance.",
            [] if constant.all() else [remedy],
        )


def _singletons(scored: Scored) -> Iterator[Notice]:
    partition = scored.partition
    alone = partition.sizes == 1
    if not alone.any():
        return
    names = listed((quoted(partition.names[at]) for at in np.flatnonzero(alone)), 4)
    try:
        rest = _partition_of(scored, partition.points, ~alone[partition.codes])
        score = separation.davies_bouldin(rest, separation.centroid_rivals(rest))
        without = f" For the other clusters alone it is {figure(score)}."
    except (InputError, UndefinedIndexError):
        without = ""
    from_noise = scored.labeling and scored.settings.noise == "singletons"
    yield Notice(
        "singletons",
        f"{alone.sum():,} of {partition.k:,} clusters {'has' if alone.sum() == 1 else 'have'} a "
        f"single point ({names}). A singleton has no scatter, "
        f"which flatters Davies-Bouldin.{without}",
        [Choice("Leave noise out", {"noise": "drop"})] if from_noise else [],
    )


def _outliers(scored: Scored) -> Iterator[Notice]:
    partition = scored.partition
    squares = partition.squares
    if partition.n < 10 or scored.unbounded:
        return
    # A wild point drags its centroid along, so each is judged against its own cluster too.
    limit = OUTLIER_DISTANCE**2 * _median(squares)
    far = squares > limit
    if squares[far].sum() < OUTLIER_SHARE * partition.wgss or limit == 0:
        return
    for cluster in np.flatnonzero(np.bincount(partition.codes[far])).tolist():
        members = partition.members(cluster)
        ratio = min(OUTLIER_DISTANCE, (len(members) - 1) * 0.8)
        far[members] &= (squares[members] > ratio**2 * _median(squares[members])) & (ratio > 1)
    share = squares[far].sum() / partition.wgss
    if share < OUTLIER_SHARE or far.sum() > max(3, partition.n // 50):
        return
    try:
        rest = scored.dataset.points[scored.selection.rows]
        rest = Scaling(rest[~far], scored.settings.scale).apply(rest)
        score = calinski_harabasz(_partition_of(scored, rest, ~far))
    except InputError:
        return
    lines = scored.lines[far].tolist()
    # Several points can share a line, as in a Python list.
    by_line = np.count_nonzero(scored.dataset.lines[:, None] == lines) == len(lines)
    them = "it" if len(lines) == 1 else "them"
    remedy = Choice(
        f"Leave {them} out", {"exclude_lines": [*scored.settings.exclude_lines, *lines]}
    )
    yield Notice(
        "outliers",
        f"{percent(share)} of WGSS comes from {counted(len(lines), 'outlying point')} "
        f"({on_lines(lines)}). Without {them}, CH is {figure(score)}.",
        [remedy] if by_line else [],
    )


def _median(values: Floats) -> float:
    middle = (len(values) - 1) // 2
    return float(np.partition(values, middle)[middle])
