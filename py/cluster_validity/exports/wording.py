"""Sentences and tables that the text report and the exported working share."""

from ..catalogue import BY_ID, HEADLINE
from ..phrases import figure
from ..report import Report, all_partitions

SCALINGS = {"none": "not scaled", "zscore": "z-scored", "minmax": "scaled to 0–1"}
NOISE = {
    "drop": "left out",
    "cluster": "counted as one cluster",
    "singletons": "counted as singletons",
}


def preparation(report: Report) -> str:
    settings = report["settings"]
    return f"Features are {SCALINGS[settings['scale']]}; any noise is {NOISE[settings['noise']]}."


def score_rows(partition: Report) -> list[list[str]]:
    rows = [["Index", "Value", "Reading"]]
    for id, value in partition["scores"].items():
        remark = partition["undefined"].get(id, f"{BY_ID[id].better} is better")
        if id == "calinski_harabasz" and partition["wgss"] == 0:
            remark = "a convention: WGSS = 0"
        if id == "sampled_silhouette":
            sample = partition[id]
            interval = f"{figure(sample['low'], 4)} to {figure(sample['high'], 4)}"
            remark += f"; 95% interval {interval}, from {sample['drawn']:,} points"
        rows.append([BY_ID[id].name, "undefined" if value is None else figure(value), remark])
    return rows


def comparison_rows(report: Report) -> list[list[str]]:
    scored = [partition for partition in all_partitions(report) if "error" not in partition]
    ids = [id for id in (*HEADLINE, "xie_beni", "adjusted_rand") if id in scored[0]["scores"]]

    def cell(partition: Report, id: str) -> str:
        if id == "calinski_harabasz" and partition["wgss"] == 0:
            return "unbounded"
        if (value := partition["scores"].get(id)) is None:
            return "undefined" if id in partition["scores"] else "not computed"
        return figure(value) + "*" * (partition["name"] in report["best"].get(id, ()))

    rows = [[p["name"], str(p["n"]), str(p["k"]), *(cell(p, id) for id in ids)] for p in scored]
    return [["Partition", "N", "k", *(BY_ID[id].name for id in ids)], *rows]
