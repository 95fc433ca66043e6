"""The working of the companion indices, and what each cluster and feature contributes."""

from contextlib import suppress
from typing import Any

import numpy as np

from .errors import UndefinedIndexError
from .indices.silhouette import reading, simplified_parts
from .pairs import PointPair
from .scoring import Scored
from .working import digits_needed, row_of

WORST_POINTS = 10
MOST_CLASSES = 20
MOST_FEATURES = 30


def cluster_profiles(scored: Scored, clusters: slice, features: slice) -> dict[str, Any]:
    partition = scored.partition
    centroids = partition.centroids + scored.selection.scaling.origin
    profiles = []
    for index in range(partition.k)[clusters]:
        members = partition.members(index)
        outward = members[partition.squares[members].argsort(kind="stable")].tolist()
        shown = min(2, max(1, len(outward) // 2))
        profiles.append(
            {
                "index": index,
                "label": partition.names[index],
                "size": len(members),
                "centroid": centroids[index, features].tolist(),
                "wgss_share": _share(partition.within[index], partition.wgss),
                "bgss_share": _share(partition.between[index], partition.bgss),
                "typical": [row_of(scored, point) for point in outward[:shown]],
                "outlying": [row_of(scored, point) for point in outward[:0:-1][:shown]],
            }
        )
    totals, between, within = (
        partition.feature_totals,
        partition.feature_between,
        partition.feature_within,
    )
    return {
        "clusters": profiles,
        "digits": digits_needed(scored),
        "features": scored.dataset.features[features],
        "dispersion": [
            {
                "name": scored.dataset.features[at],
                "tss_share": _share(totals[at], partition.tss),
                "bgss_share": _share(between[at], partition.bgss),
                "wgss_share": _share(within[at], partition.wgss),
                "explained": _share(between[at], totals[at]),
            }
            for at in (-totals).argsort(kind="stable")[:MOST_FEATURES]
        ],
    }


def _share(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None


def companion_working(scored: Scored, clusters: slice) -> dict[str, Any]:
    """Parts that wait on the pass over the pairs, or on known labels, are None without them."""
    return {
        "davies_bouldin": _davies_bouldin(scored, clusters),
        "simplified": _simplified(scored, clusters),
        "xie_beni": _xie_beni(scored),
        "silhouette": _silhouette(scored, clusters) if scored.has_pairs else None,
        "dunn": {
            "closest": _pair(scored, scored.pairs.closest),
            "widest": _pair(scored, scored.pairs.widest),
        }
        if scored.has_pairs
        else None,
        "agreement": _agreement(scored, clusters) if scored.dataset.truth else None,
    }


def _cluster(scored: Scored, index: int) -> dict[str, Any]:
    return {"index": int(index), "label": scored.partition.names[index]}


def _davies_bouldin(scored: Scored, clusters: slice) -> list[dict[str, Any]]:
    scatter, rivals = scored.partition.scatter, scored.rivals
    return [
        {
            **_cluster(scored, index),
            "scatter": float(scatter[index]),
            "rival": _cluster(scored, rivals.rival[index]),
            "rival_scatter": float(scatter[rivals.rival[index]]),
            "distance": float(rivals.gap[index]),
            "ratio": None if rivals.coincide(index) else float(rivals.ratio[index]),
        }
        for index in range(scored.partition.k)[clusters]
    ]


def _simplified(scored: Scored, clusters: slice) -> list[dict[str, Any]]:
    partition = scored.partition
    means = [
        np.bincount(partition.codes, part) / partition.sizes for part in simplified_parts(partition)
    ]
    return [
        {**_cluster(scored, index), "means": [float(mean[index]) for mean in means]}
        for index in range(partition.k)[clusters]
    ]


def _xie_beni(scored: Scored) -> dict[str, Any] | None:
    with suppress(UndefinedIndexError):
        total, n, rivals, names = scored.compactness
        return {
            "total": total,
            "n": n,
            "closest": [names[index] for index in rivals.closest],
            "squared_gap": rivals.closest_gap**2,
            "fuzzifier": scored.settings.fuzzifier if scored.memberships else None,
        }
    return None


def _silhouette(scored: Scored, clusters: slice) -> dict[str, Any]:
    partition, widths, means = scored.partition, scored.widths, scored.pairs.means
    rows = []
    for index in range(partition.k)[clusters]:
        own = widths[partition.members(index)]
        rows.append(
            {
                **_cluster(scored, index),
                "size": len(own),
                "mean": float(own.mean()),
                "low": float(own.min()),
                "high": float(own.max()),
                "negative": int((own < 0).sum()),
                # Enough of the falling curve to draw it at any size.
                "profile": np.sort(own)[::-1][
                    np.linspace(0, len(own) - 1, min(len(own), 120)).round().astype(np.intp)
                ].tolist(),
            }
        )
    return {
        "mean": float(widths.mean()),
        "reading": reading(float(widths.mean())),
        "clusters": rows,
        "worst": [
            {
                **_point(scored, point),
                "a": float(means.own[point]),
                "b": float(means.other[point]),
                "neighbour": _cluster(scored, means.neighbour[point]),
                "width": float(widths[point]),
            }
            for point in widths.argsort(kind="stable")[:WORST_POINTS].tolist()
        ],
    }


def _point(scored: Scored, point: int) -> dict[str, Any]:
    return {**row_of(scored, point), "cluster": _cluster(scored, scored.partition.codes[point])}


def _pair(scored: Scored, pair: PointPair) -> dict[str, Any]:
    return {
        "ends": [_point(scored, pair.first), _point(scored, pair.second)],
        "distance": pair.distance,
    }


def _agreement(scored: Scored, clusters: slice) -> dict[str, Any]:
    """Past `MOST_CLASSES`, the smaller known classes share one last column."""
    table, names = scored.contingency, scored.known.names
    largest = np.sort((-table.known_sizes).argsort(kind="stable")[:MOST_CLASSES])
    column = np.full(len(names), len(largest))
    column[largest] = np.arange(len(largest))
    counts = np.zeros((scored.partition.k, column.max() + 1), np.intp)
    np.add.at(counts, (table.found, column[table.known]), table.counts)
    others = [f"{len(names) - len(largest):,} others"] * (len(names) > len(largest))
    return {
        "classes": [names[at] for at in largest] + others,
        "rows": [
            {**_cluster(scored, index), "counts": counts[index].tolist()}
            for index in range(scored.partition.k)[clusters]
        ],
        "pairs": table.pairs,
        "in_found": table.pairs_in_found,
        "in_known": table.pairs_in_known,
        "in_both": table.pairs_in_both,
        "information": table.mutual_information,
        "entropies": table.entropies,
    }
