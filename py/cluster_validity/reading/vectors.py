"""A cell that holds a whole point, such as "[0.1, 0.2]", as pandas saves a column of embeddings."""

from ..settings import Limits
from .cells import is_text, vector_in
from .rows import Row, Rows
from .source import check_shape


def spread_vectors(rows: Rows, limits: Limits) -> Rows:
    """Give each value of such a column a column of its own."""
    model = rows[len(rows) // 2]
    lengths = {
        place: len(values) for place, cell in enumerate(model) if (values := vector_in(cell))
    }
    if not lengths:
        return rows
    check_shape(len(rows) - 1, len(model) - len(lengths) + sum(lengths.values()), limits)

    def spread(place: int, cell: str) -> Row:
        if place not in lengths:
            return [cell]
        numbers = range(1, lengths[place] + 1)
        return vector_in(cell) or [
            f"{cell} {number}" if is_text(cell) else cell for number in numbers
        ]

    wide = [
        [value for place, cell in enumerate(rows[at]) for value in spread(place, cell)]
        for at in range(len(rows))
    ]
    return Rows(wide, rows.lines, rows.form)
