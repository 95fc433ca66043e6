"""Results as files. Each function takes the analysis and the partition that is open."""

import json
from collections.abc import Callable
from typing import NamedTuple

from ..analysis import Analysis
from ..report import build_report
from ..scoring import Scored
from .document import working_document
from .latex import to_latex
from .markdown import to_markdown
from .snippet import python_snippet
from .tables import ROWS_FILE, rows_csv, scores_csv


class Export(NamedTuple):
    filename: str
    media_type: str
    write: Callable[[Analysis, Scored], str]


def _report(analysis: Analysis, _: Scored) -> str:
    return json.dumps(build_report(analysis), indent=2, allow_nan=False) + "\n"


EXPORTS = {
    "markdown": Export("working.md", "text/markdown", lambda *a: to_markdown(working_document(*a))),
    "latex": Export("working.tex", "application/x-tex", lambda *a: to_latex(working_document(*a))),
    "scores": Export("scores.csv", "text/csv", lambda analysis, _: scores_csv(analysis)),
    "rows": Export(ROWS_FILE, "text/csv", rows_csv),
    "json": Export("report.json", "application/json", _report),
    "python": Export("reproduce.py", "text/x-python", python_snippet),
}
