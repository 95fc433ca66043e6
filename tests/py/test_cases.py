"""The made-up files in tests/cases, through the command line."""

import json

import pytest

from cluster_validity.__main__ import main
from helpers import CASES

EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


def cases(refused):
    chosen = [case for case in EXPECTED if ("error_mentions" in case) == refused]
    return pytest.mark.parametrize("case", chosen, ids=lambda case: case["name"])


@pytest.fixture(autouse=True)
def in_cases(monkeypatch):
    monkeypatch.chdir(CASES)


@cases(refused=False)
def test_scored(case, capsys):
    assert main([*case["args"], "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    partition = next(
        p for p in report["partitions"] if case.get("partition", p["name"]) == p["name"]
    )
    assert [partition["n"], len(report["features"]), partition["k"]] == case["n_d_k"]
    for id, right in case["scores"].items():
        assert partition["scores"][id] == (right and pytest.approx(right, rel=1e-9, abs=0))
    codes = {notice["code"] for notice in report["notices"] + partition["notices"]}
    assert codes >= set(case.get("notices", ()))


@cases(refused=True)
def test_refused(case, capsys):
    assert main([*case["args"], "--json"]) == 2
    message = capsys.readouterr().err.lower()
    assert [word for word in case["error_mentions"] if word.lower() not in message] == []
