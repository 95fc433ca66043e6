"""What needs pandas or scikit-learn themselves, and so cannot run in Pyodide."""

import pandas as pd
import pytest

import cluster_validity as cv
from cluster_validity.__main__ import main
from helpers import CASES, EXAMPLES


def test_the_library_takes_pandas_objects():
    frame = pd.read_csv(EXAMPLES / "iris.csv").sample(frac=1, random_state=0)
    points, labels = frame.drop(columns="species"), frame["species"]
    for data in (
        (points, labels),
        (points.convert_dtypes(), labels.astype("category")),
        (points, frame[["species"]]),
    ):
        assert cv.calinski_harabasz_score(*data) == pytest.approx(487.3308763749)
    with pytest.raises(ValueError, match="missing"):
        cv.silhouette_score([0, 1, 5], pd.Series([0, pd.NA, 1], dtype="Int64"))


@pytest.mark.parametrize(
    ("arguments", "reads_own_file"),
    [
        (["clean.csv"], True),
        (["no-header-label-first.csv", "--scale", "minmax"], True),
        (["truth.csv", "--scale", "zscore"], True),
        (["noise.csv", "--noise", "cluster"], True),
        (["noise.csv", "--noise", "singletons"], False),
        (["noise.csv", "--scale", "zscore"], False),
        (["missing-cells.csv"], False),
        (["label-spellings.csv"], False),
        (["windows-1252.csv"], False),
        (["thousands-and-minus.csv"], False),
        (["workbook.xlsx"], False),
        (["fuzzy.csv"], False),
        (["projection.csv", "--labels", "clusters.csv"], False),
        (["no-labels.csv", "--sweep", "ward"], False),
    ],
)
def test_the_snippet_reproduces_the_scores(
    arguments, reads_own_file, tmp_path, monkeypatch, capsys
):
    def export(kind):
        assert main([*arguments, "--export", kind]) == 0
        return capsys.readouterr().out

    monkeypatch.chdir(CASES)
    code = export("python")
    assert ("scored-rows.csv" not in code) == reads_own_file
    if not reads_own_file:
        (tmp_path / "scored-rows.csv").write_text(export("rows"), encoding="utf-8")
        monkeypatch.chdir(tmp_path)
    exec(code, {})
    printed = [float(line.split()[1]) for line in capsys.readouterr().out.splitlines()]
    promised = [
        float(line.rpartition("# ")[2]) for line in code.splitlines() if line.startswith("print")
    ]
    assert len(printed) >= 3
    assert printed == pytest.approx(promised, rel=1e-7)
