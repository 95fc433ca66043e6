"""Seeded random numbers, the same on every platform and without numpy.random's 2 MB."""

import math
from random import Random

import numpy as np

from .arrays import Floats, Ints


def uniform(random: Random, *shape: int) -> Floats:
    bits = np.frombuffer(random.randbytes(8 * math.prod(shape)), "<u8") >> np.uint64(11)
    shares: Floats = bits * 2.0**-53
    return shares.reshape(shape)


def with_replacement(random: Random, count: int) -> Ints:
    return (uniform(random, count) * count).astype(np.intp)


def permutation(count: int, seed: int) -> Ints:
    return uniform(Random(seed), count).argsort()
