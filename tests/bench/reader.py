"""Our reader beside a bare np.loadtxt of the same text, in whichever runtime runs this."""

import io
import json
import statistics
import time

import numpy as np

from cluster_validity.reading.dataset import Reading
from cluster_validity.reading.source import Source
from cluster_validity.settings import PAGE_LIMITS, Settings


def compare(text):
    def ours():
        Reading(Source("", text), None, Settings(), PAGE_LIMITS).read()

    def bare():
        np.loadtxt(io.StringIO(text), delimiter=",", skiprows=1)

    times = {ours: [], bare: []}
    for work in [ours, bare] * 15:
        start = time.perf_counter()
        work()
        times[work].append((time.perf_counter() - start) * 1000)
    return json.dumps([statistics.median(values) for values in times.values()])
