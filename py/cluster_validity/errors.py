"""The errors that this package raises on purpose."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Choice(NamedTuple):
    """A remedy or an answer: what its button says, and the settings that it changes."""

    label: str
    settings: dict[str, Any]


class InputError(ValueError):
    """Input that cannot be scored. The message says what was seen, where, and what to do."""

    def __init__(
        self,
        message: str,
        *,
        field: str = "points",
        line: int | None = None,
        cell: str | None = None,
        choices: Sequence[Choice] = (),
    ) -> None:
        super().__init__(message)
        self.field = field
        self.line = line
        self.cell = cell
        self.choices = choices

    def describe(self) -> dict[str, Any]:
        return {
            "message": str(self),
            "field": self.field,
            "line": self.line,
            "cell": self.cell,
            "choices": [choice._asdict() for choice in self.choices],
        }


class UndefinedIndexError(ValueError):
    """An index has no value for this partition. The message says why."""
