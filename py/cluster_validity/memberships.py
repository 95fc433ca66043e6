"""What makes a table of fuzzy memberships valid."""

import math

import numpy as np

from .arrays import Floats, Ints, Mask
from .errors import InputError
from .phrases import figure


def check_fuzzifier(fuzzifier: float) -> None:
    if not 1 <= fuzzifier < math.inf:
        raise InputError(
            f"The fuzzifier must be at least 1, not {fuzzifier:g}. The usual one is 2."
        )


def sums_to_one(memberships: Floats) -> Mask:
    """Which rows sum to 1, allowing for the rounding of the decimals that they were saved with."""
    places = next(
        (
            places
            for places in range(2, 6)
            if np.array_equal(memberships.round(places), memberships)
        ),
        6,
    )
    allowed = min(0.05, memberships.shape[1] * 0.5 * 10.0**-places) + 1e-12
    return np.asarray(np.abs(memberships.sum(axis=1) - 1) <= allowed)


def check_memberships(memberships: Floats, lines: Ints | None = None) -> None:
    in_range: Mask = (memberships.min(axis=1) >= 0) & (memberships.max(axis=1) <= 1)
    wrong = np.flatnonzero(~in_range)
    if not len(wrong):
        wrong = np.flatnonzero(~sums_to_one(memberships))
    if len(wrong):
        row = int(wrong[0])
        line = None if lines is None else int(lines[row])
        place = f"in row {row}" if line is None else f"on line {line}"
        seen = f"sum to {figure(memberships[row].sum())}" if in_range[row] else "leave 0 to 1"
        raise InputError(
            f"The memberships {place} {seen}. Each must lie between 0 and 1, and a row must sum "
            "to 1. Check that every membership column is included.",
            line=line,
        )
