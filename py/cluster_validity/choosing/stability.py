"""Is it stable? Cluster-wise Jaccard agreement under the bootstrap (Hennig 2007)."""

from functools import partial
from random import Random
from typing import Any

import numpy as np

from ..arrays import Floats, Ints, count_distinct
from ..clustering import METHODS
from ..errors import InputError
from ..indices.agreement import Contingency
from ..jobs import Job
from ..partition import Partition
from ..phrases import listed, quoted
from ..sampling import with_replacement
from ..settings import METHOD_NAMES
from ..sharing import all_pieces, gather
from .sweep import LARGEST_K

STABLE = 0.75
DISSOLVES = 0.6


def check_stability(partition: Partition, method: str, seed: int) -> Job[dict[str, Any]]:
    """Re-cluster resamples into as many clusters, and match each cluster to its most alike."""
    k = partition.k
    if k > LARGEST_K:
        raise InputError(f"Re-clustering goes up to k = {LARGEST_K}, and k = {k:,}.", field="sweep")
    count = 50 if partition.n <= 2000 else 20
    resample = partial(_resample, partition.points, partition.codes, method, seed)
    agreements = np.array(
        (yield from all_pieces(resample, count, "Re-clustering resamples", np.inf))
    )
    totals, seen = agreements.sum(axis=0), (agreements > 0).sum(axis=0)
    used = int(agreements.any(axis=1).sum())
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
        f"{used} resamples were re-clustered with {METHOD_NAMES[method]} at k = {k}.",
    }


def _resample(points: Floats, codes: Ints, method: str, seed: int, draw: int) -> Job[Floats]:
    """Each cluster's best Jaccard agreement in one resample; 0 where it could not be judged."""
    k = int(codes.max()) + 1
    agreement = np.zeros(k)
    # A point drawn twice counts once, or its copies would make a cluster by themselves.
    drawn = with_replacement(Random(f"{seed}/resample/{draw}"), len(points))
    rows = np.flatnonzero(np.bincount(drawn))
    if count_distinct(points[rows]) >= k:
        work = METHODS[method](points[rows], range(k, k + 1), seed + 1 + draw)
        (found,) = yield from gather(work)
        table = Contingency(codes[rows], found.codes)
        unions = table.known_sizes[table.known] + table.found_sizes[table.found] - table.counts
        np.maximum.at(agreement, table.known, table.counts / unions)
    return agreement


def _reading(mean: float) -> str:
    mean = round(mean, 2)  # As it is shown.
    return "stable" if mean >= STABLE else "doubtful" if mean >= DISSOLVES else "dissolves"
