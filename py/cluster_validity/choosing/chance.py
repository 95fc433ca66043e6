"""Is it more than chance? The gap statistic of Tibshirani, Walther and Hastie (2001)."""

import math
from functools import partial
from random import Random
from typing import Any

import numpy as np

from ..arrays import Floats, centre_of, product
from ..clustering import METHODS
from ..indices.dispersion import calinski_harabasz
from ..jobs import Job
from ..partition import Partition
from ..projection import EXACT_FEATURES, principal_axes
from ..sampling import uniform
from ..sharing import all_pieces, gather
from .sweep import Sweep

# A gap counts as clear when it passes the gap at k = 1 by this many standard errors.
CLEAR_ERRORS = 3


def check_chance(sweep: Sweep) -> Job[dict[str, Any]]:
    """Cluster uniform points of the same extent with the same method, and compare."""
    points, seed = sweep.selection.points, sweep.settings.seed
    sides, box = _box(points)
    count = 20 if len(points) <= 2000 else 10
    reference = partial(_reference, len(points), sides, sweep.method, sweep.ks, seed)
    task = "Clustering structureless data"
    logs, scores = zip(*(yield from all_pieces(reference, count, task, math.inf)), strict=True)

    ks = [1, *sweep.ks]
    gaps = np.mean(logs, axis=0) - _log_dispersions([scored.partition for scored in sweep.scored])
    errors = np.std(logs, axis=0) * math.sqrt(1 + 1 / count)
    settled = np.flatnonzero(gaps[:-1] >= gaps[1:] - errors[1:])
    chosen = int(settled[0]) if len(settled) else len(ks) - 1
    clear = bool((gaps - gaps[0] > CLEAR_ERRORS * errors).any())
    return {
        "references": count,
        "box": box,
        "k": ks[chosen],
        "structure": clear,
        "gaps": [
            {"k": k, "gap": gap if math.isfinite(gap) else None, "error": error}
            for k, gap, error in zip(ks, gaps.tolist(), errors.tolist(), strict=True)
        ],
        "band": [
            {"k": k, "low": min(values), "high": max(values)}
            for k, values in zip(sweep.ks, zip(*scores, strict=True), strict=True)
        ],
        "message": _message(ks, gaps, errors, chosen, clear=clear),
    }


def _reference(
    n: int, sides: Floats, method: str, ks: range, seed: int, draw: int
) -> Job[tuple[list[float], list[float]]]:
    """Log WGSS from k = 1, and CH, of one structureless data set."""
    # Distances do not depend on how the box is turned, so it is not turned back.
    points = uniform(Random(f"{seed}/reference/{draw}"), n, len(sides)) * sides
    found = yield from gather(METHODS[method](points, ks, seed))
    partitions = [Partition(points, clustering.codes) for clustering in found]
    return _log_dispersions(partitions), [*map(calinski_harabasz, partitions)]


def _log_dispersions(partitions: list[Partition]) -> list[float]:
    sums = [partitions[0].tss, *(partition.wgss for partition in partitions)]
    return [math.log(value) if value else -math.inf for value in sums]


def _box(points: Floats) -> tuple[Floats, str]:
    """The sides of the tighter box round the points: along the features or the principal axes."""
    centred = points - centre_of(points)
    centred = centred[:, np.ptp(centred, axis=0) > 0]
    sides = np.ptp(centred, axis=0)
    if len(sides) <= EXACT_FEATURES:
        turned = np.ptp(product(principal_axes(centred), centred.T.copy()), axis=1)
        if not turned.all() or np.log(turned).sum() < np.log(sides).sum():
            return turned, "principal axes"
    return sides, "features"


def _message(ks: list[int], gaps: Floats, errors: Floats, chosen: int, *, clear: bool) -> str:
    k = ks[chosen]
    if not clear:
        rule = "answers k = 1" if k == 1 else f"leans to k = {k}, but by no more than chance allows"
        return (
            "No sign of clusters: structureless data of the same extent splits about as well. "
            f"The gap statistic {rule}."
        )
    found = (
        "More than chance: the points split better than structureless data does. "
        f"The gap statistic answers k = {k}"
    )
    peak = int(gaps.argmax())
    if gaps[peak] > gaps[chosen] + CLEAR_ERRORS * errors[peak]:
        return f"{found}, where it first levels off, but the gap is larger at k = {ks[peak]}."
    return f"{found}{', the end of the range' * (k == ks[-1])}."
