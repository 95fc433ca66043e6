"""The whole way from what the user gave to points, labelings, known labels and memberships."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..errors import Choice, InputError
from ..phrases import listed, quoted
from ..settings import Limits, Role, Settings
from .column import Column, Labels
from .join import Key, find_key, label_rows
from .names import hint_of
from .roles import Roles, guess_roles
from .source import Source
from .table import Dialect, Opened, Table, open_source, read_table


class Labeling(NamedTuple):
    name: str
    labels: Labels


class Memberships(NamedTuple):
    names: list[str]
    values: Floats
    lines: Ints


class Dataset(NamedTuple):
    """One entry per row of the user's table. A missing value is NaN, a missing label -1."""

    features: list[str]
    points: Floats
    lines: Ints
    labelings: list[Labeling]
    truth: Labeling | None
    memberships: Memberships | None
    row_names: Column | None


class Side:
    """The points' source or the labels', as far as reading it has got."""

    def __init__(self, field: str, source: Source) -> None:
        self.field = field
        self.source = source
        self.opened: Opened | None = None
        self.table: Table | None = None
        self.roles: Roles = {}
        self.rows: Ints | slice = slice(None)  # For each point, its row in this table.

    def having(self, role: Role) -> list[Column]:
        return [column for column, guess in self.roles.items() if guess.role == role]

    def setting(self, name: str) -> str:
        return (
            f"labels_{name}"
            if self.field == "labels" and f"labels_{name}" in Settings._fields
            else name
        )

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Errors raised inside are about this source, and their remedies change its settings."""
        try:
            yield
        except InputError as error:
            if self.field == "labels":
                error.field = "labels"
                error.args = (f"In the labels: {error}",)
                error.choices = [
                    Choice(label, {self.setting(name): value for name, value in changes.items()})
                    for label, changes in error.choices
                ]
            raise


class Reading:
    """Reads in stages and keeps each, so that a preview can be shown beside an error."""

    def __init__(
        self, points: Source, labels: Source | None, settings: Settings, limits: Limits
    ) -> None:
        self.points = Side("points", points)
        self.labels = Side("labels", labels) if labels else None
        self.sides = [self.points, self.labels] if self.labels else [self.points]
        self.settings = settings
        self.limits = limits
        self.key: Key | None = None

    def read(self) -> Dataset:
        settings = self.settings
        dialect = Dialect(settings.separator, settings.decimal, settings.header, settings.sheet)
        table = self._read_table(self.points, dialect, None)
        if self.labels:
            dialect = Dialect(
                settings.labels_separator,
                settings.decimal,
                settings.labels_header,
                settings.labels_sheet,
            )
            labels = self._read_table(self.labels, dialect, table)
            self.key = None if settings.join_by_row else find_key(table, labels)
        self._assign_roles()
        if self.labels:
            self.labels.rows = label_rows(table, labels, self.key)
        return self._dataset(table)

    def _read_table(self, side: Side, dialect: Dialect, points: Table | None) -> Table:
        with side.blamed():
            side.opened = open_source(side.source, dialect, self.limits, for_labels=bool(points))
            vector = self.labels is not None
            side.table = read_table(side.opened.rows, dialect, self.limits, points, vector=vector)
        return side.table

    def _assign_roles(self) -> None:
        settings = self.settings
        fixed: dict[Column, Role] = dict.fromkeys(self.key or (), "ignored")
        if self.key and self.key.is_measurement:
            del fixed[self.key.of_points]
        named: Mapping[Role, tuple[Sequence[str], list[Side]]] = {
            "feature": (settings.features, self.sides[:1]),
            "labeling": (settings.label, self.sides[-1:]),
            "truth": (settings.truth, self.sides[::-1]),
            "membership": (settings.memberships, self.sides[::-1]),
        }
        told: dict[Column, Role] = {}
        for role, (references, sides) in named.items():
            for column in (_find_column(reference, sides) for reference in references):
                if told.setdefault(column, role) != role:
                    raise InputError(f"Column {quoted(column.name)} was given two roles.")
        closed = {role for role, (references, _) in named.items() if references}

        for side in reversed(self.sides):
            assert side.table
            chosen = settings.roles if side is self.points else settings.labels_roles
            ours = {c: role for c, role in (fixed | told).items() if c in side.table.columns}
            ours |= {c: chosen[c.name] for c in side.table.columns if c.name in chosen}
            with side.blamed():
                side.roles = guess_roles(
                    side.table.columns,
                    ours,
                    closed | ({"truth"} if "truth" in ours.values() else set()),
                    holds_points=side is self.points,
                    labelled_elsewhere=side is self.points and self.labels is not None,
                )
            for column in set(self.key or ()).intersection(side.roles):
                if side.roles[column].role == "ignored":
                    side.roles[column] = side.roles[column]._replace(reason="the key")

    def _dataset(self, table: Table) -> Dataset:
        features = self.points.having("feature")
        if not features:
            raise InputError(
                "There are no points to score: no column is a feature. Each row needs at least "
                "one number besides its label; the columns are "
                f"{listed(quoted(column.name) for column in table.columns)}."
            )
        points = _matrix(features)
        labelings: list[Labeling] = []
        truths: list[Labeling] = []
        memberships = None
        for side in reversed(self.sides):
            likeliest_first = sorted(side.having("labeling"), key=_likelihood)
            for found, columns in ((labelings, likeliest_first), (truths, side.having("truth"))):
                for column in columns:
                    taken = any(column.name == labeling.name for labeling in found)
                    codes, names = column.labels
                    name = column.name + " (points)" * taken
                    found.append(Labeling(name, Labels(codes[side.rows], names)))
            if not memberships and (columns := side.having("membership")):
                with side.blamed():
                    values, lines = _matrix(columns)[side.rows], columns[0].lines[side.rows]
                memberships = Memberships([column.name for column in columns], values, lines)
        unused = self.points.having("ignored")
        names_rows = (c for c in unused if c.is_discrete and c.is_unique)
        return Dataset(
            [column.name for column in features],
            points,
            table.lines,
            labelings,
            truths[0] if truths else None,
            memberships,
            min(names_rows, key=lambda column: column.is_numeric, default=None),
        )


def _likelihood(column: Column) -> tuple[int, int]:
    hint = hint_of(column.name)
    return (0, 0) if hint == "cluster" else (1, 0) if hint else (2, -column.position)


def _matrix(columns: Sequence[Column]) -> Floats:
    """The columns side by side. Of several faults, the one nearest the top is reported."""
    values, faults = np.empty((len(columns[0].content), len(columns))), []
    for at, column in enumerate(columns):
        try:
            values[:, at] = column.checked_numbers()
        except InputError as fault:
            faults.append(fault)
    if faults:
        raise min(faults, key=lambda fault: fault.line or 0)
    return values


def _find_column(reference: str, sides: Sequence[Side]) -> Column:
    columns = [column for side in sides if side.table for column in side.table.columns]
    wanted = reference.strip()
    for matches in (
        lambda column: column.name == wanted,
        lambda column: column.name.casefold() == wanted.casefold(),
        lambda column: str(column.position) == wanted,
    ):
        if found := next(filter(matches, columns), None):
            return found
    raise InputError(
        f"There is no column {quoted(reference)}. "
        f"The columns are {listed((quoted(column.name) for column in columns), 20)}."
    )


def labels_come_first(first: Source, second: Source, limits: Limits) -> bool:
    """Of two files given together, whether the first holds the labels."""

    def measurements(source: Source) -> tuple[int, int]:
        try:
            rows = open_source(source, Dialect(), limits, for_labels=False).rows
            columns = read_table(rows, Dialect(), limits, vector=True).columns
        except InputError:
            return 0, 0
        numeric = [c for c in columns if c.is_numeric and hint_of(c.name) is None]
        return sum(not c.is_whole for c in numeric), sum(c.distinct for c in numeric)

    return measurements(first) < measurements(second)
