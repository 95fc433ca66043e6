"""Compile Python to bytecode and bundle it into packs. This runs inside Pyodide, at build time.

A pack is a line of JSON that lists [path, size] pairs, followed by the files' bytes.
"""

import importlib.util
import json
import marshal
import sys
import warnings
import zipfile
from collections.abc import Callable
from pathlib import Path

STANDARD = f"/lib/python{sys.version_info.major}.{sys.version_info.minor}"
SITE = f"{STANDARD}/site-packages"
# These only attach documentation to NumPy's C functions.
EMPTIED = ("numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py")

Files = dict[str, bytes]


def compiled(folder: str, files: Files) -> Files:
    """Each module as a .pyc with no source beside it, which Python imports as it stands."""
    warnings.simplefilter("ignore", SyntaxWarning)
    result = {}
    for name, data in files.items():
        if name.endswith(".py"):
            code = compile(
                b"" if name in EMPTIED else data, name, "exec", optimize=2, dont_inherit=True
            )
            result[f"{folder}/{name}c"] = (
                importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            )
        else:
            result[f"{folder}/{name}"] = data
    return result


def unzipped(path: str | Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def wheel(name: str) -> Files:
    return unzipped(next(Path("/wheels").glob(f"{name}-*.whl")))


def write(name: str, files: Files) -> None:
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths]).encode()
    Path("/out", name).write_bytes(b"".join([index, b"\n", *(files[path] for path in paths)]))


def pack_runtime(to_start: list[str], to_decode: list[str]) -> None:
    """Three packs: what the page's work loads, what decoding a file adds, and all the rest."""
    library = unzipped(f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip")

    def take(wanted: Callable[[str], bool]) -> Files:
        return compiled(
            STANDARD, {name: library.pop(name) for name in sorted(filter(wanted, library))}
        )

    numpy = {name: data for name, data in wheel("numpy").items() if name in to_start}
    chardet = {name: data for name, data in wheel("chardet").items() if name.startswith("chardet/")}
    write("start", take(lambda name: name in to_start) | compiled(SITE, numpy))
    codecs = take(lambda name: name in to_decode or name.startswith("encodings/"))
    write("text", codecs | compiled(SITE, chardet))
    write("rest", take(lambda _: True))


def pack_package() -> None:
    sources = sorted(Path("/py").glob("cluster_validity/**/*.py"))
    files = {
        str(path.relative_to("/py")): path.read_bytes()
        for path in sources
        if path.name != "__main__.py"
    }
    write("package", compiled(SITE, files))
