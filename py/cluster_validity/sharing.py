"""Work in independent pieces, shared with a second worker when there is one.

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

    def begin(self, piece: Pieces[Any], places: range) -> bool:
        """Start on these pieces. False if other work has the partner."""

    def end(self) -> None: ...


PARTNER: ContextVar[Partner | None] = ContextVar("partner", default=None)
# Array operations below which sending work costs more than doing it.
WORTH_SHARING = 3_000_000


def in_pieces(
    piece: Pieces[T], count: int, task: str, work: float, at_once: int | None = None
) -> Iterator[Progress | T]:
    """Progress, and the result of each piece in turn. `piece` must pickle.

    The partner's results wait until their turn, so large ones are shared `at_once` at a time.
    """
    step = at_once or count
    for start in range(0, count, step):
        places = range(start, min(start + step, count))
        yield from _meet(piece, places, count, task, work > WORTH_SHARING and len(places) > 1)


def _meet(
    piece: Pieces[T], places: range, count: int, task: str, share: bool
) -> Iterator[Progress | T]:
    partner = PARTNER.get() if share else None
    if partner and not partner.begin(piece, places[:0:-1]):
        partner = None
    finished = partner.finished if partner else {}
    try:
        for index in places:
            job = piece(index)
            while index not in finished:
                try:
                    fraction = next(job).fraction
                except StopIteration as done:
                    finished[index] = done.value
                else:
                    yield Progress(task, min((index + len(finished) + fraction) / count, 1))
            if partner and (index + 1 in finished or index == places[-1]):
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
