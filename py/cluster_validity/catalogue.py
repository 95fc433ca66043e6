"""Every index: its name, direction, range, formula, source and the function that gives it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from .indices import agreement, separation, silhouette
from .indices.dispersion import calinski_harabasz
from .indices.dunn import dunn

if TYPE_CHECKING:
    from .scoring import Scored


class Index(NamedTuple):
    id: str
    name: str
    better: Literal["higher", "lower"]
    range: str
    formula: str
    meaning: str
    citation: str
    needs: Literal["centroids", "pairs", "sample", "truth"]
    score: Callable[[Scored], float]

    def describe(self) -> dict[str, Any]:
        return {field: value for field, value in self._asdict().items() if field != "score"}


INDICES = (
    Index(
        "calinski_harabasz",
        "Calinski–Harabasz",
        "higher",
        "0 and up",
        r"\mathrm{CH}=\frac{\mathrm{BGSS}/(k-1)}{\mathrm{WGSS}/(N-k)}",
        "Dispersion between clusters over dispersion within them, each per degree of freedom.",
        "Caliński and Harabasz 1974",
        "centroids",
        lambda scored: calinski_harabasz(scored.partition),
    ),
    Index(
        "silhouette",
        "Silhouette",
        "higher",
        "−1 to 1",
        r"s_i=\frac{b_i-a_i}{\max(a_i,\,b_i)}",
        "The mean of s over the points: a is a point’s mean distance to the rest of its cluster, "
        "b its mean distance to the nearest other cluster.",
        "Rousseeuw 1987",
        "pairs",
        lambda scored: float(scored.widths.mean()),
    ),
    Index(
        "davies_bouldin",
        "Davies-Bouldin",
        "lower",
        "0 and up",
        r"\mathrm{DB}=\frac{1}{k}\sum_{q=1}^{k}\max_{r\ne q}\frac{S_q+S_r}{\lVert c_q-c_r\rVert}",
        "Each cluster against its worst competitor. S is the mean distance to the centroid.",
        "Davies and Bouldin 1979",
        "centroids",
        lambda scored: separation.davies_bouldin(scored.partition, scored.rivals),
    ),
    Index(
        "dunn",
        "Dunn",
        "higher",
        "0 and up",
        r"D=\frac{\text{least distance between clusters}}"
        r"{\text{largest distance within a cluster}}",
        "Two pairs of points decide it, so one stray point can move it a long way.",
        "Dunn 1974",
        "pairs",
        lambda scored: dunn(scored.pairs),
    ),
    Index(
        "xie_beni",
        "Xie-Beni",
        "lower",
        "0 and up",
        r"\mathrm{XB}=\frac{\sum_q\sum_i u_{iq}^{m}\,\lVert x_i-v_q\rVert^2}"
        r"{N\,\min_{q\ne r}\lVert v_q-v_r\rVert^2}",
        "Compactness over the squared distance between the two closest centres. With hard labels "
        "each membership u is 0 or 1.",
        "Xie and Beni 1991",
        "centroids",
        lambda scored: separation.xie_beni(scored.compactness),
    ),
    Index(
        "simplified_silhouette",
        "Simplified silhouette",
        "higher",
        "−1 to 1",
        r"a_i=\lVert x_i-c_q\rVert,\quad b_i=\min_{r\ne q}\lVert x_i-c_r\rVert",
        "The silhouette with a and b measured to centroids. It usually reads higher.",
        "after Rousseeuw 1987",
        "centroids",
        lambda scored: silhouette.simplified_silhouette(scored.partition),
    ),
    Index(
        "sampled_silhouette",
        "Sampled silhouette",
        "higher",
        "−1 to 1",
        r"\hat{s}=\sum_{q=1}^{k}\frac{n_q}{N}\,\bar{s}_q",
        "An estimate: points drawn from every cluster are scored against all points, and the "
        "clusters’ means are weighted by size.",
        "Rousseeuw 1987",
        "sample",
        lambda scored: scored.estimate.value,
    ),
    Index(
        "adjusted_rand",
        "Adjusted Rand",
        "higher",
        "−0.5 to 1",
        r"\mathrm{ARI}=\frac{T-PQ/M}{(P+Q)/2-PQ/M}",
        "Of all M pairs of points, P share a cluster, Q share a known label and T share both. "
        "Chance gives 0.",
        "Hubert and Arabie 1985",
        "truth",
        lambda scored: agreement.adjusted_rand(scored.contingency),
    ),
    Index(
        "normalized_mutual_info",
        "Normalized mutual information",
        "higher",
        "0 to 1",
        r"\mathrm{NMI}=\frac{I(U;V)}{(H(U)+H(V))/2}",
        "What the clusters tell of the known labels, over the mean of the two entropies.",
        "Vinh, Epps and Bailey 2010",
        "truth",
        lambda scored: agreement.normalized_mutual_info(scored.contingency),
    ),
    Index(
        "fowlkes_mallows",
        "Fowlkes-Mallows",
        "higher",
        "0 to 1",
        r"\mathrm{FM}=\frac{T}{\sqrt{PQ}}",
        "The geometric mean of precision and recall over pairs of points.",
        "Fowlkes and Mallows 1983",
        "truth",
        lambda scored: agreement.fowlkes_mallows(scored.contingency),
    ),
)
BY_ID = {index.id: index for index in INDICES}
HEADLINE = ("calinski_harabasz", "silhouette", "davies_bouldin", "dunn")

# The steps of the working, beside the indices' own formulas.
FORMULAS = {index.id: index.formula for index in INDICES} | {
    "centroids": r"c=\frac{1}{N}\sum_{i=1}^{N}x_i\qquad c_q=\frac{1}{n_q}\sum_{x\in C_q}x",
    "bgss": r"\mathrm{BGSS}=\sum_{q=1}^{k}n_q\,\lVert c_q-c\rVert^2",
    "wgss": r"\mathrm{WGSS}=\sum_{q=1}^{k}\sum_{x\in C_q}\lVert x-c_q\rVert^2",
    "tss": r"\mathrm{TSS}=\sum_{i=1}^{N}\lVert x_i-c\rVert^2",
    "gap": r"\mathrm{Gap}(k)=\overline{\log\mathrm{WGSS}^{*}_k}-\log\mathrm{WGSS}_k",
}
