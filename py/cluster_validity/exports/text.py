"""The report for reading in a terminal."""

import textwrap
from collections.abc import Iterator, Sequence

from ..phrases import figure, printable
from ..report import Report, all_partitions
from .wording import comparison_rows, preparation, score_rows

WIDTH = 96


def text_report(report: Report) -> str:
    return "".join(printable(line).rstrip() + "\n" for line in _lines(report))


def _wrapped(text: str, lead: str = "") -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead))


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))


def _lines(report: Report) -> Iterator[str]:
    files = " + ".join(report["input"]["files"])
    yield from _wrapped(
        f"{files}{': ' * bool(files)}{report['input']['summary']} {preparation(report)}"
    )
    for notice in report["notices"]:
        yield from _wrapped(notice["message"], "  ! ")
    sweep, everything = report.get("sweep"), all_partitions(report)
    favourite = sweep and sweep["prefers"].get("calinski_harabasz")
    for partition in everything:
        if "how" not in partition or partition["k"] == favourite or "stability" in partition:
            yield from ("", *_partition(partition, len(report["features"])))
    if sum("error" not in partition for partition in everything) > 1 or sweep:
        yield from ("", "Comparison (* marks the best)", *_aligned(comparison_rows(report)))
    if sweep:
        yield from _sweep(sweep, report["partitions"])


def _partition(partition: Report, d: int) -> Iterator[str]:
    if "error" in partition:
        yield from _wrapped(f"{partition['name']}: not scored. {partition['error']}")
        return
    yield f"{partition['name']}: N = {partition['n']:,}, d = {d:,}, k = {partition['k']:,}"
    bgss, wgss, tss = (figure(partition[key]) for key in ("bgss", "wgss", "tss"))
    yield f"  BGSS {bgss} + WGSS {wgss} = TSS {tss}"
    yield from _aligned(score_rows(partition)[1:])
    for notice in partition["notices"]:
        yield from _wrapped(notice["message"], "  ! ")
    if stability := partition.get("stability"):
        rows = [[c["label"], figure(c["jaccard"], 3), c["reading"]] for c in stability["clusters"]]
        yield from ("", *_aligned([["Cluster", "Mean Jaccard", "Reading"], *rows]))
        yield from _wrapped(stability["message"], "  ")


def _sweep(sweep: Report, partitions: list[Report]) -> Iterator[str]:
    ks_by_search: dict[str, list[str]] = {}
    for partition in partitions:
        ks_by_search.setdefault(partition["how"], []).append(str(partition["k"]))
    searches = "; ".join(f"{how} for k = {', '.join(ks)}" for how, ks in ks_by_search.items())
    yield ""
    for sentence in filter(
        None, (f"Made by {sweep['method_name']}: {searches}.", sweep["held"], *sweep["verdict"])
    ):
        yield from _wrapped(sentence)
    if chance := sweep["chance"]:
        band = {
            row["k"]: f"{figure(row['low'], 4)} to {figure(row['high'], 4)}"
            for row in chance["band"]
        }
        rows = [
            [
                str(g["k"]),
                "unbounded" if g["gap"] is None else f"{g['gap']:.3f}",
                f"{g['error']:.3f}",
                band.get(g["k"], ""),
            ]
            for g in chance["gaps"]
        ]
        yield from ("", *_aligned([["k", "Gap", "Error", "CH of structureless data"], *rows]))
        yield from _wrapped(chance["message"])
