"""Results as files, and the command line's own output."""

import csv
import io
import json
import re

import pytest

from cluster_validity.__main__ import main
from cluster_validity.exports import EXPORTS
from cluster_validity.jobs import finish
from helpers import CASES, EXAMPLES, FIXTURES, analyse, example

HOSTILE = (
    'name,=x,@y,"<b>cluster</b>"\n'
    '=1+1,-1.5,0,"=HYPERLINK(""x"")"\n'
    '+cmd,-2.5,1,"=HYPERLINK(""x"")"\n'
    " -2+3,5,1,\\input{a}|$_%\n"
    "-7,6,2,\\input{a}|$_%\n"
    "gap,,2,\\input{a}|$_%\n"
)


def exported(kind, analysis):
    return EXPORTS[kind].write(analysis, analysis.everything[0])


def rows_of(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


def test_text_never_becomes_a_formula_and_negatives_stay_numbers():
    header, *rows = rows_of(exported("rows", analyse(HOSTILE)))
    assert header[:3] == ["name", "'=x", "'@y"]
    assert [row[0] for row in rows] == ["'=1+1", "'+cmd", "'-2+3", "-7", "gap"]
    assert rows[0][1:5] == ["-1.5", "0.0", *['\'=HYPERLINK("x")'] * 2]
    assert rows[4][4:] == ["", "6", "", ""]


def test_rows_carry_distances_silhouettes_and_the_sweep():
    analysis = analyse(example("good-split"))
    finish(analysis.start_sweep("ward", 2, 3).run())
    header, first, *_ = rows_of(exported("rows", analysis))
    found = dict(zip(header, first, strict=True))
    assert (found["distance_to_centroid"], found["ward k=2"], found["ward k=3"]) == (
        "0.5",
        "1",
        "1",
    )
    assert float(found["silhouette"]) == pytest.approx(9 / 11)
    scores = rows_of(exported("scores", analysis))
    assert [row[0] for row in scores] == ["partition", "cluster", "ward k=2", "ward k=3"]
    assert scores[1][scores[0].index("calinski_harabasz")] == "50.0"


def test_exported_rows_read_back_as_the_same_points():
    first = analyse(example("noise"))
    finish(first.start_sweep("ward", 2, 3).run())
    again = analyse(exported("rows", first).encode())
    finish(again.start_sweep("ward", 2, 2).run())
    assert again.dataset.features == ["x", "y"]
    assert again.labelings[0].scores == pytest.approx(first.labelings[0].scores)
    assert len({scored.name for scored in again.everything}) == len(again.everything) == 5


@pytest.mark.parametrize("kind", ["markdown", "latex"])
def test_the_working_has_the_users_numbers(kind):
    text = exported(kind, analyse(example("good-split")))
    assert r"\mathrm{BGSS} = 12.5 + 12.5 = 25" in text
    assert r"\frac{25/(2-1)}{1/(4-2)} = \frac{25}{0.5} = 50" in text


def test_markup_is_escaped():
    analysis = analyse(HOSTILE)
    markdown, latex = exported("markdown", analysis), exported("latex", analysis)
    assert not re.search(r"(?<!\\)<", markdown)
    assert r"\\input{a}\|\$\_%" in markdown
    assert r"\textbackslash{}input\{a\}|\$\_\%" in latex
    assert "\\input" not in latex


def holds_all_of(new, old):
    """A later report may add fields, but keeps every one of the fixture's, with its meaning."""
    if isinstance(old, dict):
        return all(key in new and (key in PROSE or holds_all_of(new[key], old[key])) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == (pytest.approx(old, rel=1e-9) if isinstance(old, float) else old)


PROSE = ("versions", "message", "summary", "verdict", "files", "choices")
SAVED_WITH = [
    str(EXAMPLES / "noise.csv"),
    "--sweep",
    "ward",
    "--k",
    "2:4",
    "--chance",
    "--stability",
]


def test_a_report_of_format_1_is_still_what_we_write(capsys):
    assert main([*SAVED_WITH, "--json"]) == 0
    saved = json.loads((FIXTURES / "report-format-1.json").read_text())
    assert holds_all_of(json.loads(capsys.readouterr().out), saved)


def test_a_report_of_format_1_opens_whole(capsys):
    assert main([str(FIXTURES / "report-format-1.json")]) == 0
    text = capsys.readouterr().out
    for part in (
        "dbscan: N = 122",
        "1715.7",
        "Left out 14 noise",
        "ward k=4",
        "Mean Jaccard",
        "Gap",
    ):
        assert part in text


@pytest.mark.parametrize(
    ("text", "words"), [('{"format": 2}', "newer release"), ('{"format": 1, "par', "damaged")]
)
def test_a_report_that_cannot_be_opened(text, words, tmp_path, capsys):
    (tmp_path / "report.json").write_text(text)
    assert main([str(tmp_path / "report.json")]) == 2
    assert words in capsys.readouterr().err


def test_control_codes_do_not_reach_the_terminal(tmp_path, capsys):
    (tmp_path / "a.csv").write_text("x\x1b[2J,cluster\n0,A\n1,A\n5,B\n6,B", encoding="utf-8-sig")
    assert main([str(tmp_path / "a.csv")]) == 0
    assert "\x1b" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["absent.csv"], "Cannot read absent.csv"),
        (["clean.csv", "--label", "kind"], "no column “kind”"),
        (["clean.csv", "--ignore", "z"], "no column named “z”"),
        (["clean.csv", "--label", "x", "--features", "x,y"], "two roles"),
        (["no-labels.csv"], "--sweep kmeans"),
        (["fuzzy.csv", "--fuzzifier", "0.5"], "at least 1"),
    ],
)
def test_command_line_errors(arguments, words, monkeypatch, capsys):
    monkeypatch.chdir(CASES)
    assert main(arguments) == 2
    assert words in capsys.readouterr().err


def test_only_the_indices_asked_for(capsys):
    assert main([str(CASES / "clean.csv"), "--indices", "sampled_silhouette", "--json"]) == 0
    scores = json.loads(capsys.readouterr().out)["partitions"][0]["scores"]
    assert list(scores) == ["calinski_harabasz", "sampled_silhouette"]
