"""Agreement between a partition and known labels."""

import math

import numpy as np

from ..arrays import Ints, run_starts


def _pairs_within(counts: Ints) -> int:
    # Python integers: NumPy's are 32 bits wide in the browser.
    return sum(count * (count - 1) for count in counts.tolist()) // 2


def _entropy(counts: Ints) -> float:
    shares = counts / counts.sum()
    return float(-(shares * np.log(shares)).sum())


class Contingency:
    """How many points each cluster shares with each known class. Only filled cells are held."""

    def __init__(self, known: Ints, found: Ints) -> None:
        self.n = len(known)
        self.known_sizes: Ints = np.bincount(known)
        self.found_sizes: Ints = np.bincount(found)
        # One number for each cell, in 64 bits because the browser's default has 32.
        cells = np.sort(found.astype(np.int64) * len(self.known_sizes) + known)
        starts = run_starts(cells)
        self.found: Ints = (cells[starts] // len(self.known_sizes)).astype(np.intp)
        self.known: Ints = (cells[starts] % len(self.known_sizes)).astype(np.intp)
        self.counts: Ints = np.concatenate((starts[1:], [self.n])) - starts

        self.pairs = self.n * (self.n - 1) // 2
        self.pairs_in_both = _pairs_within(self.counts)
        self.pairs_in_known = _pairs_within(self.known_sizes)
        self.pairs_in_found = _pairs_within(self.found_sizes)

    @property
    def entropies(self) -> tuple[float, float]:
        return _entropy(self.known_sizes), _entropy(self.found_sizes)

    @property
    def mutual_information(self) -> float:
        counts = self.counts.astype(np.float64)
        expected = self.known_sizes[self.known].astype(np.float64) * self.found_sizes[self.found]
        # log1p of an exact difference keeps its digits when the labelings are near independent.
        logs = np.log1p((counts * self.n - expected) / expected)
        return max(math.fsum((counts * logs).tolist()) / self.n, 0.0)


def adjusted_rand(table: Contingency) -> float:
    both, known, found = table.pairs_in_both, table.pairs_in_known, table.pairs_in_found
    if both == known == found:
        return 1.0
    chance = 2 * known * found
    return (2 * both * table.pairs - chance) / ((known + found) * table.pairs - chance)


def normalized_mutual_info(table: Contingency) -> float:
    if len(table.counts) == len(table.known_sizes) == len(table.found_sizes):
        return 1.0
    return table.mutual_information / (sum(table.entropies) / 2)


def fowlkes_mallows(table: Contingency) -> float:
    if table.pairs_in_both == 0:
        return 0.0
    return table.pairs_in_both / math.sqrt(table.pairs_in_known * table.pairs_in_found)
