"""Freshly seeded data for the benchmark."""

import numpy as np

SPREAD = {"blobs": 10.0, "overlapping": 1.0, "structureless": 0.0}


def make(seed, kind, n, d, k):
    random = np.random.default_rng([seed, n, d, k])
    labels = random.permutation(n) % k
    centres = random.uniform(-1, 1, (k, d)) * SPREAD[kind]
    return (centres[labels] + random.normal(size=(n, d))).round(5), labels


def write_csv(path, points, labels):
    header = ",".join([*(f"f{at}" for at in range(points.shape[1])), "cluster"])
    formats = ["%.5f"] * points.shape[1] + ["%d"]
    np.savetxt(path, np.c_[points, labels], formats, ",", header=header, comments="")
