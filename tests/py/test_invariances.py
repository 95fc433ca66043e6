"""Every index of the catalogue, through every change that must not move it."""

import math

import numpy as np
import pytest

import cluster_validity as cv
from cluster_validity.catalogue import INDICES
from cluster_validity.sampling import permutation
from helpers import blobs

POINTS, LABELS = blobs(300, 3, 4, apart=2)
KNOWN = np.where(np.arange(300) % 5, LABELS, 0)
ORDER = permutation(300, 1)
COS, SIN = math.cos(0.7), math.sin(0.7)

CHANGES = {
    "row order": (POINTS[ORDER], LABELS[ORDER], KNOWN[ORDER]),
    "relabelling": (POINTS, [f"group {9 - label}" for label in LABELS], 1000 - KNOWN * 7),
    "translation": (POINTS + np.array([1e4, -3e3, 0.5]), LABELS, KNOWN),
    "rotation": (POINTS @ np.array([[COS, -SIN, 0], [SIN, COS, 0], [0, 0, -1]]), LABELS, KNOWN),
    "shrinking": (POINTS * 3e-12, LABELS, KNOWN),
    "growing": (POINTS * 7e120, LABELS, KNOWN),
}


def score(index, points, labels, known):
    value = getattr(cv, f"{index.id}_score")(known if index.needs == "truth" else points, labels)
    return getattr(value, "value", value)


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("index", INDICES, ids=lambda index: index.id)
def test_unmoved(index, change):
    before = score(index, POINTS, LABELS, KNOWN)
    assert score(index, *CHANGES[change]) == pytest.approx(before, rel=1e-9)


@pytest.mark.parametrize("index", INDICES, ids=lambda index: index.id)
def test_better_means_better(index):
    good, shuffled = (score(index, POINTS, labels, KNOWN) for labels in (LABELS, LABELS[ORDER]))
    assert (good > shuffled) == (index.better == "higher")
