"""The working as a document, before it is written as Markdown or LaTeX."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..analysis import Analysis
from ..catalogue import FORMULAS
from ..diagnostics import companion_working
from ..phrases import figure
from ..report import build_report
from ..scoring import Scored
from ..working import cluster_points, steps
from .wording import comparison_rows, preparation, score_rows

MOST_POINTS = 200
FEATURES_PER_TABLE = 5
EVERYTHING = slice(None)


class Heading(NamedTuple):
    text: str
    level: int = 2


class Formula(NamedTuple):
    """LaTeX of our own making. Users' text never goes in one."""

    latex: str


class Grid(NamedTuple):
    """The first row is the header."""

    rows: Sequence[Sequence[str]]


Block = Heading | Formula | Grid | str


def working_document(analysis: Analysis, scored: Scored) -> Iterator[Block]:
    report, partition = build_report(analysis), scored.partition
    work = steps(scored, EVERYTHING, EVERYTHING)
    entry = next(
        p for p in (*report["partitions"], *report.get("labelings", ())) if p["name"] == scored.name
    )
    yield Heading(f"Calinski–Harabasz index of {scored.name}", 1)
    yield f"N = {partition.n}, d = {partition.d}, k = {partition.k}. {preparation(report)}"
    yield report["input"]["summary"]
    yield Grid(score_rows(entry))
    yield from (notice["message"] for notice in report["notices"] + entry["notices"])
    yield from _centroids(work)
    yield from _sums(scored, work)
    yield from _index(work)
    yield from _companions(scored)
    if len(analysis.everything) > 1:
        yield Heading("Comparison")
        yield Grid(comparison_rows(report))
        yield "An asterisk marks the best of each column."
    if sweep := report.get("sweep"):
        yield from sweep["verdict"]
        if sweep["chance"]:
            yield sweep["chance"]["message"]
    if "stability" in entry:
        yield entry["stability"]["message"]


def _number(value: float) -> str:
    digits, _, exponent = figure(value).partition("e")
    return rf"({digits}\times 10^{{{int(exponent)}}})" if exponent else digits


def _total(name: str, terms: list[float], total: float) -> Formula:
    added = " + ".join(map(_number, terms)) + " = " if len(terms) <= 6 else ""
    return Formula(rf"\mathrm{{{name}}} = {added}{_number(total)}")


def _centroids(work: dict[str, Any]) -> Iterator[Block]:
    yield Heading("1. Centroids")
    yield Formula(FORMULAS["centroids"])
    overall = {"label": "All points", "size": work["index"]["n"], "centroid": work["centre"]}
    for start in range(0, work["d"], FEATURES_PER_TABLE):
        part = slice(start, start + FEATURES_PER_TABLE)
        rows = [
            [
                row["label"],
                str(row["size"]),
                *(figure(v, work["digits"]) for v in row["centroid"][part]),
            ]
            for row in (*work["clusters"], overall)
        ]
        yield Grid([["Cluster", "Size", *work["features"][part]], *rows])


def _sums(scored: Scored, work: dict[str, Any]) -> Iterator[Block]:
    clusters, index = work["clusters"], work["index"]
    yield Heading("2. Between clusters: BGSS")
    yield Formula(FORMULAS["bgss"])
    rows = [[c["label"], str(c["size"]), figure(c["square"]), figure(c["bgss"])] for c in clusters]
    yield Grid([["Cluster", "Size", "Squared distance to the overall centroid", "Product"], *rows])
    yield _total("BGSS", [cluster["bgss"] for cluster in clusters], index["bgss"])

    yield Heading("3. Within clusters: WGSS")
    yield Formula(FORMULAS["wgss"])
    if index["n"] <= MOST_POINTS:
        rows = [
            [cluster["label"], str(point["line"]), figure(point["square"])]
            for cluster in clusters
            for point in cluster_points(scored, cluster["index"], EVERYTHING, EVERYTHING)
        ]
        yield Grid([["Cluster", "Line", "Squared distance to its centroid"], *rows])
    else:
        yield "Each point’s distance to its centroid is in the CSV of the rows."
    rows = [[cluster["label"], figure(cluster["wgss"])] for cluster in clusters]
    yield Grid([["Cluster", "Sum of squared distances"], *rows])
    yield _total("WGSS", [cluster["wgss"] for cluster in clusters], index["wgss"])


def _index(work: dict[str, Any]) -> Iterator[Block]:
    index, check = work["index"], work["check"]
    n, k, bgss, wgss = index["n"], index["k"], _number(index["bgss"]), _number(index["wgss"])
    yield Heading("4. The index")
    yield Formula(FORMULAS["calinski_harabasz"])
    ratio = rf"\frac{{{_number(index['between'])}}}{{{_number(index['within'])}}}"
    result = f" = {_number(index['score'])}" if index["wgss"] else ""
    yield Formula(rf"\mathrm{{CH}} = \frac{{{bgss}/({k}-1)}}{{{wgss}/({n}-{k})}} = {ratio}{result}")
    yield from (notice["message"] for notice in index["notices"])
    yield Heading("Check")
    yield Formula(rf"{FORMULAS['tss']} = {_number(check['tss'])}")
    yield Formula(rf"\mathrm{{BGSS}}+\mathrm{{WGSS}} = {bgss} + {wgss} = {_number(check['sum'])}")
    yield "The two agree." if check["holds"] else "The two differ: do not trust these sums."


def _companions(scored: Scored) -> Iterator[Block]:
    work = companion_working(scored, EVERYTHING)
    yield Heading("Davies-Bouldin")
    yield Formula(FORMULAS["davies_bouldin"])
    rows = [
        [
            c["label"],
            figure(c["scatter"]),
            c["rival"]["label"],
            figure(c["distance"]),
            "undefined" if c["ratio"] is None else figure(c["ratio"]),
        ]
        for c in work["davies_bouldin"]
    ]
    yield Grid([["Cluster", "Scatter", "Worst competitor", "Distance", "Ratio"], *rows])
    if work["silhouette"]:
        yield Heading("Silhouette")
        yield Formula(FORMULAS["silhouette"])
        rows = [
            [c["label"], *(figure(c[key]) for key in ("size", "mean", "low", "high", "negative"))]
            for c in work["silhouette"]["clusters"]
        ]
        yield Grid([["Cluster", "Size", "Mean", "Lowest", "Highest", "Negative"], *rows])
        yield Heading("Dunn")
        yield Formula(FORMULAS["dunn"])
        for words, pair in zip(("Closest", "Widest"), work["dunn"].values(), strict=True):
            one, other = (end["line"] for end in pair["ends"])
            yield f"{words} pair: lines {one} and {other}, {figure(pair['distance'])} apart."
    if parts := work["xie_beni"]:
        yield Heading("Xie-Beni")
        below = rf"{parts['n']}\times {_number(parts['squared_gap'])}"
        yield Formula(rf"{FORMULAS['xie_beni']} = \frac{{{_number(parts['total'])}}}{{{below}}}")
    if table := work["agreement"]:
        yield Heading("Against the known labels")
        rows = [[row["label"], *map(str, row["counts"])] for row in table["rows"]]
        yield Grid([["Cluster", *table["classes"]], *rows])
