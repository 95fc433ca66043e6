"""A few lines of pandas and scikit-learn that reproduce the scores under the same choices."""

import numpy as np

from ..analysis import Analysis
from ..phrases import figure
from ..reading.column import Column
from ..scoring import Scored
from .tables import ROWS_FILE, user_columns

SCALERS = {"zscore": "StandardScaler", "minmax": "MinMaxScaler"}
INTERNAL = ("calinski_harabasz", "davies_bouldin", "silhouette")
EXTERNAL = ("adjusted_rand", "normalized_mutual_info", "fowlkes_mallows")


def python_snippet(analysis: Analysis, scored: Scored) -> str:
    """Columns go by position, so none of the user's text but a file's name enters the code."""
    columns = [column for column, _ in user_columns(analysis)]
    reading = analysis.reading
    truth = next((c for side in reading.sides[::-1] for c in side.having("truth")), None)
    own = _label_column(analysis, scored, truth)
    label = len(columns) if own is None else columns.index(own)
    features = [columns.index(column) for column in reading.points.having("feature")]
    in_one_run = features == list(range(features[0], features[-1] + 1))
    scaler = SCALERS.get(analysis.settings.scale)

    lines = [
        "import pandas as pd",
        f"from sklearn import metrics{', preprocessing' * bool(scaler)}",
        "",
    ]
    if own is None:
        lines += [
            f"# {ROWS_FILE} is the export of your rows. Rows that were left out have no cluster.",
            f"rows = pd.read_csv({ROWS_FILE!r}, dtype=str, keep_default_na=False)",
            f"rows = rows[rows.iloc[:, {label}] != '']",
        ]
    else:
        header = "" if own.title is not None else ", header=None"
        name = reading.points.source.name
        lines.append(f"rows = pd.read_csv({name!a}, dtype=str, keep_default_na=False{header})")
    span = f"{features[0]}:{features[-1] + 1}" if in_one_run else features
    lines += [f"X = rows.iloc[:, {span}].astype(float)", f"labels = rows.iloc[:, {label}]"]
    if scaler:
        lines.append(f"X = preprocessing.{scaler}().fit_transform(X)")
    if truth:
        tidy = "" if _is_tidy(truth) else ".map(lambda v: v.removesuffix('.0'))"
        lines.append(f"known = rows.iloc[:, {columns.index(truth)}]{tidy}")
    lines.append("")
    for id in (*INTERNAL, *EXTERNAL):
        if id in scored.scores:
            value = scored.scores[id]
            ours = (
                "undefined; scikit-learn prints a stand-in" if value is None else figure(value, 8)
            )
            data = "X" if id in INTERNAL else "known"
            lines.append(f"print({id!r}, metrics.{id}_score({data}, labels))  # {ours}")
    return "\n".join(lines) + "\n"


def _is_tidy(column: Column) -> bool:
    return len(set(column.cells)) == len(column.labels.names)


def _label_column(analysis: Analysis, scored: Scored, truth: Column | None) -> Column | None:
    """The labels' column, if pandas reads the user's own file just as it was scored."""
    side = analysis.reading.points
    table = side.table
    assert table
    assert side.opened
    label = next((c for c in side.having("labeling") if c.name == scored.name), None)
    data, text = side.source.data, side.opened.text
    first = 1 + table.has_header
    plain = (
        label is not None
        and not analysis.reading.labels
        and isinstance(data, bytes)
        and data.isascii()
        and text is not None
        and not any(mark in text for mark in (", ", " ,", " #", ",,", ",\n", ",\r", "'", "\0"))
        and table.rows.form == "comma"
        and len(text.strip().splitlines()) == table.height + table.has_header
        and np.array_equal(scored.lines, np.arange(first, first + table.height))
        and [column.position for column in table.columns] == list(range(1, len(table.rows[0]) + 1))
        and all(column.is_plain for column in side.having("feature"))
        and all(map(_is_tidy, filter(None, (label, truth))))
        and scored.partition.k == len(label.labels.names)
    )
    return label if plain else None
