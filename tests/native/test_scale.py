"""Memory, counted by tracemalloc, which sees NumPy's arrays."""

import tracemalloc

import pytest

from helpers import analyse, as_csv, blobs


@pytest.mark.parametrize("k", [5, 300, 5000])
def test_no_array_grows_with_n_squared(k):
    points, labels = blobs(10_000, 10, k, apart=1)
    text = as_csv(points, cluster=labels)
    tracemalloc.start()
    (scored,) = analyse(text).labelings
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert scored.has_pairs
    assert peak < 100e6
