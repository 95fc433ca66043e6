"""The Calinski–Harabasz index."""

import math
from typing import NamedTuple, Protocol

from ..errors import InputError


class Dispersion(Protocol):
    @property
    def n(self) -> int: ...
    @property
    def k(self) -> int: ...
    @property
    def bgss(self) -> float: ...
    @property
    def wgss(self) -> float: ...


class Sums(NamedTuple):
    """All that the index needs, for those who have no points."""

    n: int
    k: int
    bgss: float
    wgss: float


def mean_squares(sums: Dispersion) -> tuple[float, float]:
    """Between-cluster and within-cluster dispersion, each per degree of freedom."""
    return sums.bgss / (sums.k - 1), sums.wgss / (sums.n - sums.k)


def calinski_harabasz(sums: Dispersion) -> float:
    if sums.wgss == 0:
        return 1.0  # scikit-learn's convention; the report flags it
    between, within = mean_squares(sums)
    if within == 0 or math.isinf(between / within):
        raise InputError(
            f"BGSS ({sums.bgss:.3g}) over WGSS ({sums.wgss:.3g}) is too large for a "
            "floating-point number. Look for a placeholder among the values."
        )
    return between / within
