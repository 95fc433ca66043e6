"""Guessing what each column is for. docs/input.md lists these rules in the same order."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..errors import Choice, InputError
from ..memberships import sums_to_one
from ..phrases import listed, quoted
from ..settings import Role
from .column import Column
from .names import hint_of, names_a_membership, names_an_axis, projection_of, words_of

# Fewer rows than this may count 1, 2, 3 by accident.
ENOUGH_ROWS = 8
_PLAIN_NAMES = (("cluster",), ("clusters",), ("subcluster",))


class Guess(NamedTuple):
    role: Role
    reason: str = ""
    # The role that it may well have instead. The user is then asked.
    otherwise: Role | None = None


Roles = dict[Column, Guess]


def guess_roles(
    columns: Sequence[Column],
    fixed: Mapping[Column, Role],
    closed: set[Role],
    *,
    holds_points: bool,
    labelled_elsewhere: bool,
) -> Roles:
    """A role for every column. No guess adds a column to a `closed` role."""
    roles: Roles = {column: Guess(role, "your choice") for column, role in fixed.items()}
    free = [column for column in columns if column not in fixed]
    if "membership" not in closed:
        roles |= _memberships(free)
    for column in free:
        if column not in roles and (guess := _by_name(column)):
            if guess.role == "truth" and "truth" in closed:
                guess = Guess("labeling", guess.reason)
            roles[column] = guess

    def rest() -> list[Column]:
        return [column for column in free if column not in roles]

    def having(*wanted: Role) -> list[Column]:
        return [column for column, guess in roles.items() if guess.role in wanted]

    labelled = labelled_elsewhere or bool(having("labeling", "truth", "membership"))
    roles |= _row_numbers(rest(), columns[0], holds_points=holds_points, labelled=labelled)
    known = [column for column in having("truth") if column not in fixed]
    if not (labelled_elsewhere or having("labeling", "membership") or "labeling" in closed):
        if known:
            roles |= dict.fromkeys(known, Guess("labeling", "its name"))
        elif holds_points:
            roles |= _unnamed_labels(rest(), columns, bool(having("feature")))
        else:
            roles |= _label_file_columns(rest())
    for column in [column for column in having("truth") if column not in fixed][1:]:
        roles[column] = Guess("ignored", "other known labels are used")
    if holds_points and "feature" not in closed:
        roles |= _projections([column for column in rest() if column.is_numeric])
    for column in rest():
        is_feature = column.is_numeric and holds_points
        roles[column] = Guess("feature") if is_feature else Guess("ignored", _kind(column))
    for column in free:
        if roles[column].role in closed:
            roles[column] = Guess("ignored", "not chosen")
    return {column: roles[column] for column in columns}


def _kind(column: Column) -> str:
    return "not labels" if column.is_numeric else "text"


def _by_name(column: Column) -> Guess | None:
    if column.is_empty:
        return Guess("ignored", "empty")
    hint = None if column.title is None else hint_of(column.title)
    if hint == "by-product":
        return Guess("ignored", "made by the clustering")
    # Subclusters may be called 1.1 and 1.2; no other name overrides fractions.
    if hint is None or not (column.is_discrete or words_of(column.name) in _PLAIN_NAMES):
        return None
    if hint == "identifier" and (column.title or column.is_unique):
        return Guess("ignored", "an identifier" if column.title else "row names")
    if hint == "record" and column.is_unique:
        return Guess("ignored", "an identifier")
    count = len(column.content)
    # A label may be all but unique where the name says nothing else. Captions are wholly unique.
    bare = len([word for word in words_of(column.name) if len(word) > 2]) == 1
    few = column.distinct * 2 <= count or count < ENOUGH_ROWS
    if (hint == "cluster" and (few or bare)) or (
        hint == "group" and (few or (bare and not column.is_unique))
    ):
        return Guess("labeling", "its name")
    if hint == "known" and few:
        return Guess("truth", "its name")
    return None


def _memberships(columns: Sequence[Column]) -> Roles:
    named = [c for c in columns if c.title and names_a_membership(c.title) and c.is_numeric]
    named = [c for c in named if len(c.present) and 0 <= c.present.min() <= c.present.max() <= 1]
    if len(named) < 2 or all(column.is_whole for column in named):
        return {}
    values = np.array([column.numbers.values for column in named]).T
    explicit = all("member" in column.name.lower() for column in named)
    if explicit or sums_to_one(values[~np.isnan(values).any(axis=1)]).sum() * 2 > len(values):
        return dict.fromkeys(named, Guess("membership", "shares that sum to 1"))
    return {}


def _row_numbers(
    free: Sequence[Column], leftmost: Column, *, holds_points: bool, labelled: bool
) -> Roles:
    numeric = [column for column in free if column.is_numeric]
    fractional = any(not column.is_whole for column in numeric)
    roles: Roles = {}
    for column in numeric:
        if (
            names_an_axis(column.title)
            or not column.is_whole
            or not column.is_unique
            or len(column.present) < 4
        ):
            continue
        # It cannot be an identifier if nothing else would be left to measure.
        others = [other for other in numeric if other is not column and other not in roles]
        labels_among_them = not labelled and len(free) == len(numeric)
        if holds_points and len(others) <= (labels_among_them and not fractional):
            continue
        values, first = column.present, column is leftmost
        many = len(values) >= ENOUGH_ROWS
        gapless = np.ptp(values) == len(values) - 1
        rising = bool((values[1:] > values[:-1]).all())
        if gapless and (many or not holds_points or (rising and fractional and values[0] <= 1)):
            roles[column] = Guess("ignored", "row numbers")
        elif first and gapless and rising and values[0] in (0, 1) and len(others) > 1:
            roles[column] = Guess("feature", "it counts the rows", "ignored")
        elif first and many and (rising or (column.title is None and values.min() >= 1e4)):
            reason = (
                f"its whole numbers never {'fall' if rising else 'repeat'}, like an identifier’s"
            )
            roles[column] = (
                Guess("ignored", reason, "feature")
                if fractional
                else Guess("feature", reason, "ignored")
            )
    return roles


def _is_coded(column: Column) -> bool:
    """Whole numbers from 0 or 1 with no gap, and perhaps -1 for noise."""
    values = set(column.present.tolist()) - {-1}
    return not values or (min(values) in (0, 1) and max(values) - min(values) == len(values) - 1)


def _unnamed_labels(free: Sequence[Column], columns: Sequence[Column], has_features: bool) -> Roles:
    """No name says where the labels are: take repeating text, or else whole numbers at an end."""
    if not free:
        return {}
    count = len(free[0].content)
    texts = [column for column in free if not column.is_numeric]
    repeating = [c for c in texts if c.distinct < count and (c.distinct * 2 <= count or count < 20)]
    several = [column for column in repeating if column.distinct > 1]
    ends = [
        column
        for column in dict.fromkeys([free[-1], free[0]])
        if column.is_whole
        and (has_features or len(free) - len(texts) > 1)
        and _looks_like_labels(column, free)
    ]
    if several or (repeating and not ends):
        return dict.fromkeys(several or repeating[-1:], Guess("labeling", "its text repeats"))
    if not ends:
        # Names that all differ, where labels usually stand: scoring them explains the k rule.
        last = [c for c in texts if c is columns[-1] and c.title is None and count < 20]
        return dict.fromkeys(last, Guess("labeling", "its place"))
    ends.sort(key=lambda column: (column.distinct == 1, not _is_coded(column)))
    tied = len(ends) == 2 and _is_coded(ends[1]) and ends[1].distinct > 1
    if tied and len(free) > 2 and not any(column.is_whole for column in free[1:-1]):
        raise InputError(
            f"Which column holds the labels? {quoted(ends[1].name)} and {quoted(ends[0].name)} "
            "both hold a few repeating whole numbers.",
            choices=[Choice(c.name, {"roles": {c.name: "labeling"}}) for c in reversed(ends)],
        )
    doubt: Role | None = "feature" if ends[0].title not in (None, "y", "c") else None
    return {ends[0]: Guess("labeling", "it holds a few repeating whole numbers", doubt)}


def _looks_like_labels(column: Column, free: Sequence[Column]) -> bool:
    """Whole numbers that repeat, and either run from 0 or 1 or are far fewer than the others'."""
    count, titles = len(column.content), {(other.title or "").lower() for other in free}
    if "x" in titles and (column.title or "").lower() in ("x", "y", "z"):
        return False  # A coordinate. Beside x1 and x2, though, y is a target.
    if _is_coded(column):
        return column.distinct * 2 <= count or column.distinct < count < ENOUGH_ROWS
    others = [other for other in free if other is not column and other.is_whole]
    return (
        column.title is None
        and column.distinct <= min(30, count / 3)
        and all(other.distinct > 2 * column.distinct for other in others[:20])
    )


def _label_file_columns(free: Sequence[Column]) -> Roles:
    repeating = [column for column in free if column.is_discrete and not column.is_unique]
    return dict.fromkeys(repeating or free[-1:], Guess("labeling", "its values repeat"))


def _projections(numeric: Sequence[Column]) -> Roles:
    """Two or three plotting coordinates beside other numbers are not more features."""
    kinds: dict[str | None, list[Column]] = {}
    for column in numeric:
        kinds.setdefault(projection_of(column.name), []).append(column)
    plain = kinds.pop(None, [])
    if any(words_of(column.name)[:1] in (("pc",), ("pca",)) for column in plain):
        plain += kinds.pop("pca", [])  # The first of many components.
    groups = [group for group in kinds.values() if len(group) > 1]
    if not groups or (len(groups) == 1 and not plain):
        return {}
    drawn = [column for group in groups for column in group]
    if plain and ("pca" in kinds and len(groups) == 1) and len(plain) >= len(drawn):
        return dict.fromkeys(drawn, Guess("ignored", "a projection of the features", "feature"))
    options = [group for group in (*groups, plain) if group]
    raise InputError(
        f"Which columns are the points? {listed(quoted(c.name) for c in groups[0])} are an "
        "embedding, and distances in it do not mix with the other numeric columns.",
        choices=[
            Choice(
                listed((column.name for column in option), 4),
                {"roles": {c.name: "feature" if c in option else "ignored" for c in numeric}},
            )
            for option in options
        ],
    )
