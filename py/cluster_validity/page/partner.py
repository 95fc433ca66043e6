"""The two ends of sharing work between two workers. The page's script only carries the bytes."""

import pickle
from collections.abc import Callable, Iterator
from typing import Any

from ..jobs import Progress
from ..sharing import Pieces
from .warm_up import warm_up

Send = Callable[[bytes], object]


class RemotePartner:
    """The first worker's view of the second."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._ticket = 0
        self.engaged = False
        self.finished: dict[int, Any] = {}

    def begin(self, piece: Pieces[Any], places: range) -> bool:
        if self.engaged:
            return False
        self._ticket += 1
        self.engaged, self.finished = True, {}
        self._send(pickle.dumps((self._ticket, piece, places)))
        return True

    def end(self) -> None:
        self.engaged, self.finished = False, {}
        self._send(pickle.dumps((self._ticket, None, range(0))))

    def receive(self, message: memoryview) -> None:
        ticket, index, result = pickle.loads(message)
        if self.engaged and ticket == self._ticket:
            self.finished[index] = result


class Assistant:
    """The second worker. New work takes the place of the old."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._steps: Iterator[Progress] | None = warm_up()

    def receive(self, message: memoryview) -> None:
        self._steps = self._work(*pickle.loads(message))

    def _work(self, ticket: int, piece: Pieces[Any], places: range) -> Iterator[Progress]:
        for index in places:
            self._send(pickle.dumps((ticket, index, (yield from piece(index)))))

    def busy(self) -> bool:
        return self._steps is not None

    def advance(self) -> None:
        if self._steps and next(self._steps, None) is None:
            self._steps = None
