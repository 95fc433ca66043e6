"""Names for the array types, and the few array idioms that NumPy lacks."""

import sys
from collections.abc import Iterator
from typing import Any

import numpy as np

Floats = np.ndarray[Any, np.dtype[np.float64]]
Ints = np.ndarray[Any, np.dtype[np.intp]]
Mask = np.ndarray[Any, np.dtype[np.bool_]]

BLOCK_VALUES = 1 << 17
IN_BROWSER = sys.platform == "emscripten"


def product(left: Floats, right: Floats, out: Floats | None = None) -> Floats:
    """Matrix product. NumPy for WebAssembly has no BLAS, and einsum is its fastest loop."""
    result: Floats = (
        np.einsum("ik,kj->ij", left, right, out=out)
        if IN_BROWSER
        else np.matmul(left, right, out=out)
    )
    return result


def squared_norms(rows: Floats) -> Floats:
    norms: Floats = np.einsum("...j,...j->...", rows, rows)
    return norms


def blocks(count: int, width: int) -> Iterator[slice]:
    """Slices of `count` rows, each small enough that rows x `width` values stay in cache."""
    step = max(1, BLOCK_VALUES // max(1, width))
    return (slice(start, min(start + step, count)) for start in range(0, count, step))


def run_starts(values: Ints) -> Ints:
    """Where each run of equal values begins."""
    return np.flatnonzero(np.concatenate(([True], values[1:] != values[:-1])))


def grouped_order(codes: Ints, count: int) -> Ints:
    """The stable order that groups equal codes. Narrow integers get NumPy's radix sort."""
    return codes.astype(np.min_scalar_type(count)).argsort(kind="stable")


def group_sums(rows: Floats, codes: Ints, count: int) -> Floats:
    """The sum of the rows that carry each code."""
    width = rows.shape[1]
    cells = (codes * width)[:, None] + np.arange(width)
    sums = np.bincount(cells.ravel(), rows.ravel(), count * width)
    return sums.astype(np.float64, copy=False).reshape(count, width)


def centre_of(points: Floats) -> Floats:
    """The mean, taken from the first point so that identical points give themselves exactly."""
    centre: Floats = points[0] + np.einsum("ij->j", points - points[0]) / len(points)
    return centre


def count_distinct(points: Floats) -> int:
    # Adding zero turns -0.0 into 0.0, so that equal rows have equal bytes.
    rows = np.ascontiguousarray(points + 0.0)
    return len(set(rows.view(f"V{rows.shape[1] * rows.itemsize}").ravel().tolist()))
