"""Lay out the standard library, NumPy and chardet as the site has them: tree.py OUT STDLIB WHEEL...

Most of start-up is Python importing modules that the first score never calls. So a few modules
are replaced here with stand-ins, which put that off until they are used.
"""

import ast
import re
import sys
import zipfile
from pathlib import Path

# These run when one of their names is first used, not when they are imported. With each is
# what start-up does ask of it. The event loop and the installer serve only micropip.
DEFERRED = {
    "asyncio/__init__.py": "",
    "ctypes/__init__.py": "",
    "pickle.py": "",
    "_colorize.py": "",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": """
import collections, site
SITE_PACKAGES, DSO_DIR = map(collections.UserString, (site.getsitepackages()[0], "/usr/lib"))
def init_loaded_packages(): pass
""",
    "site-packages/numpy/lib/format.py": "",
    "site-packages/numpy/lib/_format_impl.py": "_MAX_HEADER_SIZE = 10000",
    "site-packages/numpy/linalg/__init__.py": """
def matrix_power(*arguments): return __getattr__("matrix_power")(*arguments)
""",
}
RUN_ON_FIRST_USE = """
def __getattr__(name):
    if name.startswith("__") and name != "__all__":
        raise AttributeError(name)
    from importlib.util import find_spec
    spec = find_spec(_real)
    if not spec:
        raise ModuleNotFoundError(name=__name__)
    module = globals()
    hook = module.pop("__getattr__")
    try:
        exec(spec.loader.get_code(_real), module)
    except ImportError:
        module["__getattr__"] = hook
        raise
    if name not in module:
        raise AttributeError(name)
    return module[name]
"""
# The first two only attach documentation; the third imports every module of numpy.lib.
EMPTIED = ("_core/_add_newdocs.py", "_core/_add_newdocs_scalars.py", "lib/__init__.py")
LAZY = ("lib.", "matrixlib")
NUMPY_INIT = """
from ._globals import _CopyMode, _NoValue
from .version import __version__
from . import _core
from ._core import *

def __getattr__(name):
    from importlib import import_module
    if name == "linalg":
        return import_module("numpy.linalg")
    if name not in _HOMES:
        raise AttributeError(f"module 'numpy' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module("numpy." + _HOMES[name]), name)
    return value
"""


def homes_of_names(numpy_init: str) -> dict[str, str]:
    """The module that each public name comes from, by NumPy's own imports."""
    return {
        alias.name: node.module
        for node in ast.walk(ast.parse(numpy_init))
        if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith(LAZY)
        for alias in node.names
    }


def main(library: Path, standard_library: Path, *wheels: Path) -> None:
    zipfile.ZipFile(standard_library).extractall(library)
    for wheel in wheels:
        zipfile.ZipFile(wheel).extractall(library / "site-packages")
    for name, at_once in DEFERRED.items():
        real = "_deferred_" + re.sub(r"\W", "_", name.removesuffix(".py"))
        (library / name).rename(library / f"{real}.py")
        (library / name).write_text(f"_real = {real!r}\n{at_once}{RUN_ON_FIRST_USE}")
    # Importing makes no garbage, so collecting waits until the package is in.
    (library / "sitecustomize.py").write_text("import gc; gc.disable()")
    numpy = library / "site-packages" / "numpy"
    for name in EMPTIED:
        (numpy / name).write_text("")
    homes = homes_of_names((numpy / "__init__.py").read_text(encoding="utf-8"))
    (numpy / "__init__.py").write_text(f"_HOMES = {homes!r}{NUMPY_INIT}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
