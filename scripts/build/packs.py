"""Compile Python to bytecode and bundle it into packs. This runs inside Pyodide, at build time.

A pack is a line of JSON that lists [path, size] pairs, followed by the files' bytes.
"""

import importlib.util
import json
import marshal
import warnings
from collections.abc import Iterable
from pathlib import Path

LIBRARY = Path("/tree")


def files_in(folder: Path, pattern: str = "**/*") -> set[str]:
    return {str(path.relative_to(folder)) for path in folder.glob(pattern) if path.is_file()}


def write(name: str, target: str, folder: Path, paths: Iterable[str]) -> None:
    """Each module becomes a .pyc with no source beside it, which Python imports as it stands."""
    warnings.simplefilter("ignore", SyntaxWarning)
    files = {}
    for path in sorted(paths):
        data = (folder / path).read_bytes()
        if path.endswith(".py"):
            code = compile(data, path, "exec", optimize=2, dont_inherit=True)
            files[f"{path}c"] = importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        else:
            files[path] = data
    index = json.dumps([[f"{target}/{path}", len(data)] for path, data in files.items()])
    Path("/out", name).write_bytes(b"".join([index.encode(), b"\n", *files.values()]))


def pack_runtime(target: str, to_start: list[str], to_work: list[str]) -> None:
    """What the first score loads, what the rest of the page's work adds, and what micropip may."""
    start = {*to_start, "_deferred__colorize.py", "dataclasses.py"}  # So that errors can be shown.
    decoding = files_in(LIBRARY, "encodings/*") | files_in(LIBRARY, "site-packages/chardet/**/*")
    functions = files_in(LIBRARY, "site-packages/numpy/lib/_*_impl.py")
    more = (set(to_work) | decoding | functions | files_in(LIBRARY, "_deferred_*")) - start
    rest = files_in(LIBRARY) - files_in(LIBRARY, "site-packages/**/*") - start - more
    write("start", target, LIBRARY, start)
    write("more", target, LIBRARY, more)
    write("rest", target, LIBRARY, rest)


def pack_package(target: str) -> None:
    modules = files_in(Path("/py"), "cluster_validity/**/*.py") - {"cluster_validity/__main__.py"}
    write("package", f"{target}/site-packages", Path("/py"), modules)
