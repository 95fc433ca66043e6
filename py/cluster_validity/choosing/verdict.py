"""Which partition each index prefers, and what explains it when they differ."""

import math
from collections.abc import Iterator, Sequence

from ..catalogue import BY_ID, HEADLINE, Index
from ..indices.silhouette import READINGS, reading
from ..phrases import counted, figure, listed
from ..scoring import Scored

CLOSE_PAIR = 0.7  # Two clusters whose scatters add up to this share of their distance.
NEAR_TIE = 0.03


def ranked(everything: Sequence[Scored], index: Index) -> list[tuple[float, Scored]]:
    """Best first. CH's conventional 1.0 for WGSS = 0 takes no part."""
    values = [
        (value, scored)
        for scored in everything
        if (value := scored.scores.get(index.id)) is not None
        and not (index.id == "calinski_harabasz" and scored.unbounded)
    ]
    return sorted(values, key=lambda pair: pair[0], reverse=index.better == "higher")


def best(everything: Sequence[Scored], index: Index) -> list[Scored]:
    order = ranked(everything, index)
    return [scored for value, scored in order if math.isclose(value, order[0][0], rel_tol=1e-9)]


def preferences(sweep: Sequence[Scored]) -> dict[str, Scored]:
    return {id: found[0] for id in HEADLINE if (found := best(sweep, BY_ID[id]))}


def verdict(sweep: Sequence[Scored]) -> list[str]:
    """A first sentence on who prefers what, then what to know about it."""
    if len(sweep) == 1:
        return [f"Only k = {sweep[0].partition.k} was tried, so there is nothing to choose from."]
    prefers = preferences(sweep)
    backers: dict[Scored, list[str]] = {}
    for id, scored in prefers.items():
        backers.setdefault(scored, []).append(BY_ID[id].name)
    claims = [
        f"{listed(names)} prefer{'s' * (len(names) == 1)} k = {scored.partition.k}"
        for scored, names in backers.items()
    ]
    opening = "The indices agree" if len(backers) == 1 else "The indices disagree"
    reasons = list(_disagreements(prefers)) if len(backers) > 1 else []
    return [
        f"{opening}: {'; '.join(claims)}." if claims else "No index ranks these partitions.",
        *reasons,
        *_cautions(sweep, backers),
        "These are preferences among the partitions tried, not proof of how many groups exist.",
    ]


def _disagreements(prefers: dict[str, Scored]) -> Iterator[str]:
    choices = sorted(set(prefers.values()), key=lambda scored: scored.partition.k)
    explained = False
    for scored in choices:
        partition, rivals = scored.partition, scored.rivals
        if alone := int((partition.sizes == 1).sum()):
            explained = True
            yield (
                f"k = {partition.k} has {counted(alone, 'singleton')}. A singleton has no scatter, "
                "which flatters Davies-Bouldin, and counts as 0 in the silhouette."
            )
        worst = int(rivals.ratio.argmax())
        ratio, coarser = rivals.ratio[worst], choices[0].rivals.ratio.max()
        if (
            scored is choices[1]
            and min(CLOSE_PAIR, 1.5 * coarser) < ratio < math.inf
            and ratio > coarser
        ):
            explained = True
            pair = listed(sorted((worst + 1, int(rivals.rival[worst]) + 1)))
            yield (
                f"At k = {partition.k}, clusters {pair} are a close pair: their scatters add up "
                f"to {figure(ratio, 2)} times the distance between their centroids. Splitting "
                "them lowers WGSS, which CH rewards, while indices that look at the nearest "
                "cluster mark it down."
            )
    dunn = prefers.get("dunn")
    if dunn and list(prefers.values()).count(dunn) == 1:
        closest = dunn.pairs.closest
        lines = listed(dunn.lines[[closest.first, closest.second]].tolist())
        yield (
            f"Dunn rests on just two pairs of points (at k = {dunn.partition.k} the closest is on "
            f"lines {lines}), so it often stands apart."
        )
    elif not explained:
        yield (
            "No singleton or close pair explains it. CH weighs all the variance, while the "
            "silhouette and Davies-Bouldin look at each cluster’s nearest neighbour."
        )


def _cautions(sweep: Sequence[Scored], backers: dict[Scored, list[str]]) -> Iterator[str]:
    for scored in sweep:
        if scored.unbounded:
            yield (
                f"At k = {scored.partition.k} every cluster’s points are identical: WGSS = 0, so "
                "CH is unbounded there and is left out of its ranking."
            )
    first, last = sweep[0], sweep[-1]
    if last in backers and not last.unbounded:
        yield (
            f"The best value of {listed(backers[last])} is at the end of the range, "
            f"k = {last.partition.k}, and may improve beyond it."
        )
    if first in backers:
        below = (
            "No index can score k = 1; the chance check can."
            if first.partition.k == 2
            else "A lower k may do better."
        )
        yield f"k = {first.partition.k} is the start of the range. {below}"
    order = ranked(sweep, BY_ID["calinski_harabasz"])
    if len(order) > 1 and order[1][0] > (1 - NEAR_TIE) * order[0][0]:
        pair = listed(
            f"k = {scored.partition.k} ({figure(value, 4)})" for value, scored in order[:2]
        )
        yield f"CH barely separates {pair}."
    widths = ranked(sweep, BY_ID["silhouette"])
    if widths and widths[0][0] <= READINGS[-1][0]:
        top = widths[0][0]
        yield f"Even the best silhouette, {figure(top, 2)}, reads as {reading(top)}."
