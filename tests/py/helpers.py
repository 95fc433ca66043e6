"""Shared by the tests. Random numbers come from `random`: the site ships no numpy.random."""

from pathlib import Path
from random import Random

import numpy as np

from cluster_validity.analysis import Analysis
from cluster_validity.jobs import finish
from cluster_validity.reading.dataset import Reading
from cluster_validity.reading.source import Source
from cluster_validity.report import build_report
from cluster_validity.settings import PAGE_LIMITS, Settings

TESTS = Path(__file__).parent.parent
CASES = TESTS / "cases"
FIXTURES = TESTS / "fixtures"
EXAMPLES = TESTS.parent / "static" / "examples"


def reading_of(points, labels=None, **settings):
    labels = None if labels is None else Source("", labels)
    return Reading(Source("", points), labels, Settings(**settings), PAGE_LIMITS)


def read(points, labels=None, **settings):
    return reading_of(points, labels, **settings).read()


def analyse(points, labels=None, **settings):
    reading = reading_of(points, labels, **settings)
    analysis = Analysis(reading, reading.read(), reading.settings)
    finish(analysis.complete())
    finish(analysis.compare_noise_policies())
    return analysis


def report(points, labels=None, **settings):
    analysis = analyse(points, labels, **settings)
    if obstacle := analysis.obstacle():
        raise obstacle
    return build_report(analysis)


def example(name):
    return (EXAMPLES / f"{name}.csv").read_text()


def gaussian(seed, *shape):
    random = Random(seed)
    return np.array([random.gauss() for _ in range(np.prod(shape))]).reshape(shape)


def blobs(n, d, k, seed=0, apart=6.0):
    labels = np.array(Random(seed).sample(range(n), n)) % k
    return gaussian(seed + 1, k, d)[labels] * apart + gaussian(seed + 2, n, d), labels


def as_csv(points, **labelings):
    header = [f"x{at}" for at in range(points.shape[1])] + list(labelings)
    rows = zip(*points.T.tolist(), *labelings.values(), strict=True)
    return "\n".join(",".join(map(str, row)) for row in (header, *rows))
