"""One line on how the input was read: what was used and what was set aside."""

from ..phrases import counted, listed, on_lines
from ..settings import Role
from .dataset import Reading, Side

TITLES: dict[Role, str] = {
    "feature": "Features",
    "labeling": "Labels",
    "truth": "Known labels",
    "membership": "Memberships",
}


def summarise(reading: Reading) -> str:
    points = reading.points
    if not points.table:
        return ""
    parts = [f"{counted(points.table.height, 'row')} ({_form(points)})"]
    for role, title in TITLES.items():
        if columns := [column for side in reading.sides[::-1] for column in side.having(role)]:
            count = f" ({len(columns):,})" if len(columns) > 6 else ""
            parts.append(f"{title}{count}: {listed(column.name for column in columns)}")
    if reading.labels and reading.labels.table:
        by = reading.key.of_points.name if reading.key else "row order"
        parts.append(f"Separate labels ({_form(reading.labels)}) matched by {by}")
    aside = [
        f"{column.name} ({side.roles[column].reason})"
        for side in reading.sides
        for column in side.having("ignored")
        if column not in (reading.key or ())
    ]
    if aside:
        parts.append(f"Set aside: {listed(aside, 8)}")
    return ". ".join(parts) + "."


def _form(side: Side) -> str:
    assert side.table
    assert side.opened
    table = side.table
    traits = [table.rows.form if side.opened.sheet is None else f"sheet “{side.opened.sheet}”"]
    if any(column.decimal == "," and not column.is_discrete for column in table.columns):
        traits.append("decimal commas")
    traits.append("with a header" if table.has_header else "no header")
    if table.skipped:
        traits.append(f"{on_lines(table.skipped)} skipped")
    return ", ".join(traits)
