"""Is it stable? Cluster-wise Jaccard agreement under the bootstrap (Hennig 2007)."""

from random import Random
from typing import Any

import numpy as np

from ..arrays import count_distinct
from ..clustering import METHODS
from ..clustering.result import collect
from ..errors import InputError
from ..indices.agreement import Contingency
from ..jobs import Job, as_part
from ..partition import Partition
from ..phrases import listed, quoted
from ..sampling import with_replacement
from .sweep import LARGEST_K

STABLE = 0.75
DISSOLVES = 0.6


def check_stability(partition: Partition, method: str, seed: int) -> Job[dict[str, Any]]:
    """Re-cluster resamples into as many clusters, and match each cluster to its most alike."""
    k = partition.k
    if k > LARGEST_K:
        raise InputError(f"Re-clustering goes up to k = {LARGEST_K}, and k = {k:,}.", field="sweep")
    count = 50 if partition.n <= 2000 else 20
    random = Random(f"{seed}/resample")
    totals, seen, used = np.zeros(k), np.zeros(k), 0
    for part in range(count):
        # A point drawn twice counts once, or its copies would make a cluster by themselves.
        rows = np.flatnonzero(np.bincount(with_replacement(random, partition.n)))
        points = partition.points[rows]
        if count_distinct(points) < k:
            continue
        work = collect(METHODS[method].cluster(points, range(k, k + 1), seed + 1 + part))
        (found,) = yield from as_part(work, "Re-clustering resamples", part, count)
        table = Contingency(partition.codes[rows], found.codes)
        unions = table.known_sizes[table.known] + table.found_sizes[table.found] - table.counts
        agreement = np.zeros(k)
        np.maximum.at(agreement, table.known, table.counts / unions)
        totals += agreement
        seen += agreement > 0
        used += 1
    if not seen.all():
        raise InputError(
            f"There are too few distinct points to resample {k} clusters.", field="sweep"
        )

    clusters = [
        {"label": name, "size": size, "jaccard": mean, "reading": _reading(mean)}
        for name, size, mean in zip(
            partition.names, partition.sizes.tolist(), (totals / seen).tolist(), strict=True
        )
    ]
    findings = [
        f"{verb}: {listed(names)}."
        for word, verb in (("dissolves", "Dissolving"), ("doubtful", "Doubtful"))
        if (
            names := [
                quoted(cluster["label"]) for cluster in clusters if cluster["reading"] == word
            ]
        )
    ]
    return {
        "method": method,
        "resamples": used,
        "clusters": clusters,
        "message": f"{' '.join(findings) or f'All {k} clusters are stable.'} "
        f"{used} resamples were re-clustered with {METHODS[method].name} at k = {k}.",
    }


def _reading(mean: float) -> str:
    return "stable" if mean >= STABLE else "doubtful" if mean >= DISSOLVES else "dissolves"
