"""Everything that a user can choose. The page sends these as JSON; the command line as options."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

Role = Literal["feature", "labeling", "truth", "membership", "ignored"]
METHOD_NAMES = {"kmeans": "k-means", "ward": "Ward’s method", "dendrite": "the dendrite method"}


class Settings(NamedTuple):
    """None leaves a choice to the reader's guess."""

    separator: str | None = None
    decimal: str | None = None
    header: bool | None = None
    sheet: str | None = None
    labels_separator: str | None = None
    labels_header: bool | None = None
    labels_sheet: str | None = None
    join_by_row: bool = False

    # Roles by column name, one column at a time.
    roles: Mapping[str, Role] = {}
    labels_roles: Mapping[str, Role] = {}
    # Or all the columns of a role at once, each by name or by position from 1.
    features: Sequence[str] = ()
    label: Sequence[str] = ()
    truth: Sequence[str] = ()
    memberships: Sequence[str] = ()

    scale: Literal["none", "zscore", "minmax"] = "none"
    noise: Literal["drop", "cluster", "singletons"] = "drop"
    noise_label: str | None = None
    exclude_lines: Sequence[int] = ()
    fuzzifier: float = 2.0
    seed: int = 0

    def reads_like(self, other: "Settings") -> bool:
        """Whether the two differ only in what comes after reading: `scale` and the rest."""
        reading = slice(self._fields.index("scale"))
        return self[reading] == other[reading]


class Limits(NamedTuple):
    rows: float
    values: float
    megabytes: float
    advice: str


PAGE_LIMITS = Limits(
    10_000,
    2_000_000,
    50,
    "For larger data use the Python package, cluster-validity: it has no row cap.",
)
# Bounds what a small archive may unpack to.
PACKAGE_LIMITS = Limits(
    float("inf"), float("inf"), 2_000, "Load the data yourself and call the library's functions."
)
