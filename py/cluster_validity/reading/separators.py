"""Splitting a line into cells, and guessing what separates them."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from ..errors import Choice, InputError
from .cells import is_missing, is_number, tidy, vector_in
from .rows import Row

SPACES = " "
MIXED = ", "
NAMES = {
    "\t": "tab",
    ";": "semicolon",
    "|": "pipe",
    ",": "comma",
    SPACES: "spaces",
    MIXED: "commas or spaces",
    "\n": "one column",
}
_QUOTED = r""""((?:[^"\\]|\\.|"")*)"|'([^']*)'(?![^\s,;])"""
_WORDS = {
    SPACES: re.compile(rf"{_QUOTED}|([^ \t]+)"),
    MIXED: re.compile(rf"{_QUOTED}|([^\s,;]+)"),
}


def split(line: str, separator: str, quote: str = '"') -> Row:
    if separator == "\n":
        return [tidy(line)]
    if separator == SPACES and '"' not in line and "'" not in line:
        return line.split()
    if separator in _WORDS:
        return [
            double.replace('\\"', '"').replace('""', '"').strip() or single.strip() or bare
            for double, single, bare in _WORDS[separator].findall(line)
        ]
    if quote not in line:
        cells = line.split(separator)
        return [cell.strip() for cell in cells] if "'" not in line else [*map(tidy, cells)]
    try:
        reader = csv.reader([line], delimiter=separator, quotechar=quote, skipinitialspace=True)
        return [cell.strip() for cell in next(reader)]
    except csv.Error as error:
        raise InputError(f"A quoted cell cannot be read ({error}). Check its quotes.") from error


def guess_separator(sample: Sequence[str], *, for_labels: bool) -> str:
    """The first separator that gives rows of equal length, a column of numbers and no leftovers."""
    fits = {}
    for separator in ("\t", ";", "|", ",", SPACES, MIXED):
        fit = _Fit(sample, separator)
        if not fit.regular:
            continue
        fits[separator] = fit
        if for_labels:
            if separator not in _WORDS or len(sample) == 1 or fit.keyed or fit.numeric == fit.width:
                return separator
        elif fit.numeric and (fit.headed or not fit.glued):
            if separator == SPACES and not fit.headed:
                _ask_if_commas_could_separate(fit, sample)
            return separator
    if for_labels or not fits or sum(map(is_number, sample)) * 2 > len(sample):
        return "\n"
    return next(iter(fits))


def _ask_if_commas_could_separate(fit: "_Fit", sample: Sequence[str]) -> None:
    with_commas = [column for column in fit.columns if any("," in cell for cell in column)]
    if len(with_commas) == 1 and all(cell.count(",") == 1 for cell in with_commas[0]):
        cell = with_commas[0][0]
        if fit.numeric < 3 and all(map(is_number, with_commas[0])):
            raise InputError(
                f"Is “{cell}” two numbers, or one with a decimal comma? Both fit every line.",
                choices=[
                    Choice("Two numbers", {"separator": MIXED}),
                    Choice("One number", {"separator": SPACES, "decimal": ","}),
                ],
            )


class _Fit:
    """How well one separator splits a sample of lines."""

    def __init__(self, sample: Sequence[str], separator: str) -> None:
        self.regular = False
        if separator not in _WORDS and not any(separator in line for line in sample):
            return
        rows = [split(line, separator) for line in sample]
        # Later rows count for more, so that titles do not outvote a short table.
        votes: Counter[int] = Counter()
        for place, row in enumerate(rows):
            votes[len(row)] += (3 if any(map(is_number, row[:8])) else 1) * (len(rows) + place)
        self.width = votes.most_common(1)[0][0]
        body = [row for row in rows if len(row) == self.width]
        self.regular = self.width > 1 and votes[self.width] * 2 >= votes.total()
        self.headed = len(body) > 1 and not any(map(is_number, body[0]))
        self.headed = self.headed and not any(map(_holds_several, body[0]))
        self.columns = [
            [cell for cell in column if not is_missing(cell)]
            for column in [*zip(*body[self.headed :], strict=True)][:24]
        ]
        self.numeric = sum(sum(map(_is_data, c)) * 2 >= len(c) > 0 for c in self.columns)
        self.keyed = len(body) > 2 and len({row[0] for row in body}) == len(body)

    @property
    def glued(self) -> bool:
        """Whether some column is really several: its cells differ and split into numbers."""
        return any(
            sum(map(_holds_several, column)) * 2 > len(column)
            and len(set(column)) * 2 > len(column)
            for column in self.columns
        )


def _is_data(cell: str) -> bool:
    return is_number(cell) or vector_in(cell) is not None


def _holds_several(cell: str) -> bool:
    pieces = re.split(r"[\s,;]+", cell)
    return len(pieces) > 1 and not is_number(cell) and all(map(is_number, pieces[:-1]))
