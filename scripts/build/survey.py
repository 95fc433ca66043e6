"""Use the package as the page does, inside Pyodide, and list the files that Python loads."""

import json
import sys
from importlib import import_module
from typing import Any

from cluster_validity.catalogue import FORMULAS, HEADLINE, INDICES
from cluster_validity.page.session import Session
from cluster_validity.reading.separators import NAMES
from cluster_validity.settings import METHOD_NAMES, PAGE_LIMITS

TABLE = "a,b,c,d,e,cluster\n" + "\n".join(
    f"{at % 7}.5,{at % 5},{at % 3},1,{at % 4},{at % 2}" for at in range(30)
)
WINDOWS = {"clusters": [0, 9], "features": [0, 4]}


def ask(session: Session, method: str, /, **parameters: Any) -> None:
    session.start("survey", 0, method, json.dumps(parameters))
    while session.busy():
        message = session.advance()
        if message and json.loads(message)["kind"] in ("error", "needs"):
            raise RuntimeError(message)


def score_typed_text(session: Session) -> None:
    session.set_source("points", "", TABLE)
    ask(session, "analyse", settings={})
    ask(session, "steps", partition="cluster", **WINDOWS)


def do_all_else(session: Session) -> None:
    """NumPy and the standard library import some modules only when they are first called."""
    import gzip
    import pickle
    from pkgutil import walk_packages

    import numpy

    from cluster_validity import __path__ as folders
    from cluster_validity.exports import EXPORTS

    pickle.loads(pickle.dumps(numpy.ones(2)))
    for module in walk_packages(folders, "cluster_validity."):
        if not module.name.endswith(("__main__", "workbook")):
            import_module(module.name)
    session.set_source("points", "", memoryview(gzip.compress(f"Größe{TABLE}".encode("cp1252"))))
    ask(session, "analyse", settings={"scale": "zscore"})
    ask(session, "scatter", partition="cluster", axes=None)
    for method in METHOD_NAMES:
        ask(session, "sweep", method=method, first=2, last=3)
    ask(session, "chance")
    for kind in EXPORTS:
        ask(session, "export", kind=kind, partition="cluster")


def loaded_files(library: str) -> list[str]:
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    paths = [spec.origin for spec in specs if spec and spec.has_location]
    return sorted({path.removeprefix(f"{library}/") for path in paths if path.startswith(library)})


def survey(library: str) -> str:
    session = Session()
    score_typed_text(session)
    to_start = loaded_files(library)
    do_all_else(session)
    return json.dumps(
        {
            "imported": [to_start, loaded_files(library)],
            "formulas": FORMULAS,
            "catalogue": {
                "indices": [index.describe() for index in INDICES],
                "headline": HEADLINE,
                "methods": METHOD_NAMES,
                "separators": NAMES,
                "limits": PAGE_LIMITS._asdict(),
            },
        }
    )
