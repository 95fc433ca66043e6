"""Work in independent pieces, shared with a second interpreter when there is one.

This side takes the pieces from the first on and the partner from the last back, until they meet.
Neither waits for the other, so a slow or dead partner costs nothing, and pieces are always
yielded in order, so the result does not depend on who did what.
"""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import Any, Protocol

from .jobs import Job, Progress, T

Pieces = Callable[[int], Job[T]]


class Partner(Protocol):
    finished: dict[int, Any]

    def begin(self, piece: Pieces[Any], count: int) -> bool:
        """Start on the last piece. False if other work has the partner."""

    def end(self) -> None: ...


PARTNER: ContextVar[Partner | None] = ContextVar("partner", default=None)
# Array operations below which sending work costs more than doing it.
WORTH_SHARING = 3_000_000


def in_pieces(piece: Pieces[T], count: int, task: str, work: float) -> Iterator[Progress | T]:
    """Progress, and the result of each piece in turn. `piece` must pickle."""
    partner = PARTNER.get()
    if not (partner and count > 1 and work > WORTH_SHARING and partner.begin(piece, count)):
        partner = None
    finished = partner.finished if partner else {}
    try:
        for index in range(count):
            job = piece(index)
            while index not in finished:
                try:
                    fraction = next(job).fraction
                except StopIteration as done:
                    finished[index] = done.value
                else:
                    yield Progress(task, (index + len(finished) + fraction) / count)
            if partner and index + len(finished) >= count:
                partner.end()
                partner = None
            yield finished.pop(index)
    finally:
        if partner:
            partner.end()


def all_pieces(piece: Pieces[T], count: int, task: str, work: float) -> Job[list[T]]:
    return gather(in_pieces(piece, count, task, work))


def gather(steps: Iterator[Progress | T]) -> Job[list[T]]:
    results = []
    for step in steps:
        if isinstance(step, Progress):
            yield step
        else:
            results.append(step)
    return results
