"""Principal axes, for drawing many features on a flat page and for fitting a box to the points."""

from random import Random

import numpy as np

from .arrays import Floats, product
from .sampling import uniform

EXACT_FEATURES = 100


def principal_axes(centred: Floats) -> Floats:
    """Unit rows by falling variance: all of them, or past `EXACT_FEATURES` the leading few."""
    points = centred / (np.abs(centred).max() or 1.0)
    basis = np.eye(points.shape[1]) if points.shape[1] <= EXACT_FEATURES else _leading_space(points)
    reduced = points if len(basis) == points.shape[1] else product(basis, points.T.copy()).T
    vectors = np.linalg.eigh(reduced.T @ reduced)[1].T[::-1]
    axes = product(vectors, basis)
    # An axis has no sign of its own; fixing one keeps plots alike on every platform.
    heaviest = axes[np.arange(len(axes)), np.abs(axes).argmax(axis=1)]
    signed: Floats = axes * np.sign(heaviest)[:, None]
    return signed


def _leading_space(points: Floats) -> Floats:
    """Subspace iteration: a few passes over the points, where a full solution is cubic."""
    basis = uniform(Random(0), 6, points.shape[1]) - 0.5
    across = points.T.copy()
    for _ in range(8):
        basis = np.linalg.qr(product(product(basis, across), points).T)[0].T.copy()
    return basis
