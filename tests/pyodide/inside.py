"""Runs pytest inside Pyodide, with the package and NumPy as the site ships them."""

import os
import shutil
import sys
from pathlib import Path
from types import ModuleType

import numpy as np
import pytest

import cluster_validity


def run(arguments):
    shipped = Path(cluster_validity.__file__)
    assert shipped.suffix == ".pyc"
    assert not (Path(np.__file__).parent / "random").exists()
    # The page has no use for the command line, so the site leaves it out.
    shutil.copy("/project/py/cluster_validity/__main__.py", shipped.parent)
    # Hypothesis seeds numpy.random when it finds NumPy, and nothing here draws from it.
    unused = np.random = sys.modules["numpy.random"] = ModuleType("numpy.random")
    unused.seed = unused.get_state = unused.set_state = lambda *_: None

    os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = "/tmp/hypothesis"
    os.chdir("/project")
    options = ["-o", "pythonpath=tests/py", "--capture=sys", "-p", "no:faulthandler"]
    return int(pytest.main([*options, *(arguments or ["tests/py"])]))
