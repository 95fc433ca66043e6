"""Long work is a generator that yields its progress, so that a caller can show it or stop."""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    task: str
    fraction: float


Job = Generator[Progress, None, T]


def finish(job: Job[T], watch: Callable[[Progress], object] = lambda _: None) -> T:
    """Run a job to its end."""
    while True:
        try:
            watch(next(job))
        except StopIteration as done:
            result: T = done.value
            return result


def as_part(job: Job[T], task: str, part: int, parts: int) -> Job[T]:
    """Report a job's progress as one of several equal parts of a larger task."""
    while True:
        try:
            fraction = next(job).fraction
        except StopIteration as done:
            result: T = done.value
            return result
        yield Progress(task, (part + fraction) / parts)
