"""Everything that a user can choose. The page sends these as JSON; the command line as options."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, get_args

from .errors import InputError

Role = Literal["feature", "labeling", "truth", "membership", "ignored"]
Scale = Literal["none", "zscore", "minmax"]
Noise = Literal["drop", "cluster", "singletons"]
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

    scale: Scale = "none"
    noise: Noise = "drop"
    noise_label: str | None = None
    exclude_lines: Sequence[int] = ()
    fuzzifier: float = 2.0
    seed: int = 0

    def reads_like(self, other: "Settings") -> bool:
        """Whether the two differ only in what comes after reading: `scale` and the rest."""
        reading = slice(self._fields.index("scale"))
        return self[reading] == other[reading]


def settings_from(given: Mapping[str, Any]) -> Settings:
    """Settings that came as JSON, perhaps in a link that someone has edited."""
    settings = Settings(**{name: given[name] for name in Settings._fields if name in given})
    roles = {*settings.roles.values(), *settings.labels_roles.values()}
    if (
        set(given) - set(Settings._fields)
        or roles - set(get_args(Role))
        or settings.scale not in get_args(Scale)
        or settings.noise not in get_args(Noise)
        or settings.decimal not in (None, ".", ",")
    ):
        raise InputError("These settings are damaged. Choose the file or an example again.")
    return settings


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
