"""Use the package as the page does, inside Pyodide, and list the files that Python loaded."""

import json
import sys

from cluster_validity.catalogue import FORMULAS, HEADLINE, INDICES
from cluster_validity.clustering import METHODS
from cluster_validity.exports import EXPORTS
from cluster_validity.page import warm_up  # noqa: F401
from cluster_validity.page.session import Session
from cluster_validity.reading.separators import NAMES
from cluster_validity.reading.source import decode, unpack
from cluster_validity.settings import PAGE_LIMITS


def use_the_page() -> None:
    """NumPy and the standard library import some modules only when they are first called."""
    session = Session()
    rows = [f"{at % 7}.5,{at % 5},{at % 3}.25,{at % 2}" for at in range(30)]
    session.set_source("points", "", "\n".join(rows))
    requests: list[tuple[str, object]] = [
        ("analyse", {"settings": {"scale": "zscore"}}),
        ("scatter", {"partition": None, "axes": None}),
        *(("sweep", {"method": method, "first": 2, "last": 3}) for method in METHODS),
        ("chance", {}),
        *(("export", {"kind": kind, "partition": "Column 4"}) for kind in EXPORTS),
    ]
    for method, arguments in requests:
        session.start("survey", 0, method, json.dumps(arguments))
        while session.busy():
            message = session.advance()
            if message and json.loads(message)["kind"] in ("error", "needs"):
                raise RuntimeError(message)


def loaded_files() -> set[str]:
    """Paths within the standard library or site-packages. Frozen modules need no file."""
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    paths = [spec.origin for spec in specs if spec and spec.has_location]
    inner = {path.rpartition(".zip/")[2].rpartition("site-packages/")[2] for path in paths}
    return {path for path in inner if not path.startswith("/")}


def survey() -> str:
    use_the_page()
    to_start = loaded_files()
    import gzip

    decode(unpack(gzip.compress("Größe;Länge".encode("cp1252")), PAGE_LIMITS))
    return json.dumps(
        {
            "imported": [sorted(to_start), sorted(loaded_files() - to_start)],
            "formulas": FORMULAS,
            "catalogue": {
                "indices": [index.describe() for index in INDICES],
                "headline": HEADLINE,
                "methods": {id: method.name for id, method in METHODS.items()},
                "separators": NAMES,
                "limits": PAGE_LIMITS._asdict(),
            },
        }
    )
