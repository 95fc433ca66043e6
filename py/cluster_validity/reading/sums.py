"""The four numbers of the “I only have the sums” form."""

import math

from ..errors import InputError
from ..indices.dispersion import Sums
from ..phrases import quoted
from .cells import to_number


def read_sums(n: str, k: str, bgss: str, wgss: str) -> Sums:
    return Sums(_count("N", n), _count("k", k), _amount("BGSS", bgss), _amount("WGSS", wgss))


def _count(name: str, text: str) -> int:
    value = _amount(name, text, marks=".")
    if not value.is_integer() or value > 1e15:
        raise InputError(f"{name} is a count, so it must be a whole number, not {quoted(text)}.")
    return int(value)


def _amount(name: str, text: str, marks: str = ".,") -> float:
    text = text.strip()
    readings = [value for mark in marks if (value := to_number(text, mark)) is not None]
    if not readings or not math.isfinite(readings[0]):
        raise InputError(f"{name} must be a number, and {quoted(text)} is not one.")
    if "," in text and len(set(readings)) > 1:
        raise InputError(
            f"{name} could be {readings[0]:g} or {readings[1]:g}. Type the one that you mean."
        )
    if readings[0] < 0:
        raise InputError(f"{name} cannot be negative, but it is {text}.")
    return readings[0]
